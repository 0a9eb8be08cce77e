#include <cmath>
#include <utility>

#include "handle.h"
#include "plumb/report/report.h"
#include "positions.h"
#include "rules.h"
#include "tables.h"
#include "world.h"

namespace plumb::python {
namespace {

/// Python's `AuditResult`. Its rows become objects once, on first use.
struct Audited {
    AuditResult result;
    std::optional<py::tuple> findings;
    std::optional<py::tuple> unchecked;
};

py::object finding_object(const Finding& finding) {
    const Origin& row = finding.row;
    const py::dict key;
    for (std::size_t i = 0; i < row.key.size(); ++i) key[text(row.table->key_columns.at(i))] = row.key[i];
    return package_class("Finding")(
        "rule"_a = name(finding.rule), "severity"_a = name(finding.severity),
        "table"_a = text(row.table->name), "key"_a = key, "file"_a = path_text(*row.file),
        "line"_a = row.line, "name"_a = text_or_none(finding.name), "message"_a = text(finding.message),
        "map"_a = or_none(finding.map, [](MapId id) { return py::int_(number(id)); }),
        "position"_a = or_none(finding.position, server_position_object), "ground_z"_a = finding.ground_z,
        "fixed_z"_a = finding.fixed_z);
}

py::object unchecked_object(const Unchecked& row) {
    return package_class("Unchecked")(text(row.reason), text(row.table), text_or_none(row.key),
                                      path_text(row.file), row.line);
}

/// A lone string would be read a letter at a time.
std::vector<std::string> read_filter(const py::iterable& items, const std::string& argument) {
    if (PyUnicode_Check(items.ptr()) || PyBytes_Check(items.ptr()))
        throw py::type_error(argument + " takes a list, not one string");
    std::vector<std::string> read;
    for (const py::handle item : items) read.push_back(read_id_or_name(item));
    return read;
}

double read_yards(double yards, const std::string& argument) {
    if (!std::isfinite(yards) || yards <= 0) throw py::value_error(argument + " must be yards above 0");
    return yards;
}

Audited run_audit(const World& world, const Tables& db, const py::iterable& maps, const py::iterable& zones,
                  const py::iterable& rules, double tolerance, double note_tolerance) {
    AuditOptions options{.error_yards = read_yards(tolerance, "tolerance"),
                         .note_yards = read_yards(note_tolerance, "note_tolerance")};
    for (const std::string& map : read_filter(maps, "maps"))
        options.maps.push_back(without_gil([&] { return parse_map_filter(world, map); }));
    for (const std::string& zone : read_filter(zones, "zones"))
        options.zones.push_back(without_gil([&] { return world.zone(zone).id; }));
    for (const std::string& rule : read_filter(rules, "rules")) options.rules.push_back(parse_rule(rule));
    AuditResult result = without_gil([&] { return audit(world, db.rows, options); });
    result.unchecked.insert(result.unchecked.end(), db.unread.begin(), db.unread.end());
    return {std::move(result)};
}

py::tuple findings_of(Audited& audited) {
    if (!audited.findings) audited.findings = tuple_of(audited.result.findings, finding_object);
    return *audited.findings;
}

py::tuple unchecked_of(Audited& audited) {
    if (!audited.unchecked) audited.unchecked = tuple_of(audited.result.unchecked, unchecked_object);
    return *audited.unchecked;
}

}  // namespace

void bind_audit(py::module_& module) {
    handle_class<Audited>(module, "AuditResult", "audit", "What an audit found.")
        .def_property_readonly(
            "checked", [](const Audited& audited) { return audited.result.checked; },
            "How many rows every rule could judge, findings included.")
        .def_property_readonly("findings", findings_of, "By file and line.")
        .def_property_readonly("unchecked", unchecked_of, "Each other row, with its first reason.")
        .def(
            "to_fix_sql", [](const Audited& audited) { return text(to_fix_sql(audited.result)); },
            "An UPDATE for each finding that has a fixed_z.")
        .def(
            "to_sarif", [](const Audited& audited) { return text(to_sarif(audited.result)); }, "SARIF 2.1.0.")
        .def("__repr__", [](const Audited& audited) {
            const AuditResult& result = audited.result;
            return py::str("<plumb.AuditResult: {} findings; {} rows checked, {} unchecked>")
                .format(result.findings.size(), result.checked, result.unchecked.size());
        });
    const AuditOptions usual;
    module.def("audit", run_audit, "world"_a, "db"_a, py::kw_only(), "maps"_a = py::tuple(),
               "zones"_a = py::tuple(), "rules"_a = py::tuple(), "tolerance"_a = usual.error_yards,
               "note_tolerance"_a = usual.note_yards,
               "Checks every stored position against the world, on every core. A filter that is not empty\n"
               "narrows the rows. The tolerances are the yards off the ground for an error and for a note.");
}

}  // namespace plumb::python
