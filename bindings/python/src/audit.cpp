#include <cmath>
#include <set>
#include <span>
#include <utility>

#include "handle.h"
#include "plumb/report/baseline.h"
#include "plumb/report/json.h"
#include "plumb/report/page.h"
#include "plumb/report/report.h"
#include "plumb/report/warnings.h"
#include "positions.h"
#include "rules.h"
#include "tables.h"
#include "world.h"

namespace plumb::python {
namespace {

/// Python's `AuditResult`. Its rows become objects once, on first use.
struct Audited {
    AuditReport report;
    py::object world;
    std::vector<std::string> warnings;  ///< Those of the tables and of the world, for `to_json`.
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
        "fixed_z"_a = finding.fixed_z, "entry"_a = finding.entry,
        "zone"_a = or_none(finding.zone, area_object), "area"_a = or_none(finding.area, area_object),
        "related"_a = tuple_of(finding.related, server_position_object),
        "why_no_fix"_a = text_or_none(finding.why_no_fix));
}

py::object unchecked_object(const Unchecked& row) {
    return package_class("Unchecked")(text(row.reason), text(row.table), text_or_none(row.key),
                                      path_text(row.file), row.line,
                                      tuple_of(row.rules, [](Rule rule) { return text(name(rule)); }));
}

py::object rule_not_run_object(const RuleNotRun& skipped) {
    return package_class("RuleNotRun")(name(skipped.rule), text(skipped.reason));
}

/// A lone string would be read a letter at a time.
std::vector<std::string> read_filter(const py::iterable& items, const std::string& argument,
                                     std::string (*read_item)(py::handle) = read_id_or_name) {
    if (PyUnicode_Check(items.ptr()) || PyBytes_Check(items.ptr()))
        throw py::type_error(argument + " takes a list, not one string");
    std::vector<std::string> read;
    for (const py::handle item : items) read.push_back(read_item(item));
    return read;
}

double read_yards(double yards, const std::string& argument) {
    if (!std::isfinite(yards) || yards <= 0) throw py::value_error(argument + " must be yards above 0");
    return yards;
}

Audited audit_db(const World& world, const ServerTables& db, const py::iterable& maps,
                 const py::iterable& zones, const py::iterable& rules, double tolerance,
                 double note_tolerance, const py::iterable& tables, const py::iterable& only,
                 bool errors_only, py::handle baseline, const std::optional<std::string>& mesh) {
    std::vector<std::string> warnings;
    warnings.reserve(db.warnings.size());
    for (const DbWarning& warning : db.warnings) warnings.push_back(warning_text(warning));
    const std::set<std::string> known(warnings.begin(), warnings.end());  // `open_db` has warned of these.
    const std::size_t first_new = warnings.size();
    const auto keep_if_new = [&](const DbWarning& warning) {
        if (std::string line = warning_text(warning); !known.contains(line))
            warnings.push_back(std::move(line));
    };
    const AuditRequest request{
        .maps = read_filter(maps, "maps"),
        .zones = read_filter(zones, "zones"),
        .rules = read_filter(rules, "rules"),
        .tables = read_filter(tables, "tables"),
        .only = read_filter(only, "only", read_path),
        .error_yards = read_yards(tolerance, "tolerance"),
        .note_yards = read_yards(note_tolerance, "note_tolerance"),
        .errors_only = errors_only,
        .baseline = baseline.is_none() ? std::nullopt : std::optional(read_path(baseline)),
        .warn = keep_if_new,
        .mesh = mesh};
    AuditReport report = without_gil([&] { return audit_tables(world, db, request); });
    for (std::string& problem : take_all_warnings(world)) warnings.push_back(std::move(problem));
    for (const std::string& warning : std::span(warnings).subspan(first_new)) warn(warning);
    return {std::move(report), py::cast(&world, py::return_value_policy::reference), std::move(warnings)};
}

py::str html_of(const Audited& audited) {
    const auto& world = audited.world.cast<const World&>();
    std::vector<DamagedTile> damaged;
    PageOptions options = page_options(audited.report);
    options.damaged = [&](const DamagedTile& gap) { damaged.push_back(gap); };
    const std::string page = ask(world, [&] { return to_html(world, audited.report.result, options); });
    for (const DamagedTile& gap : damaged) warn(warning_text(gap));
    if (const auto warning = page_size_warning(page)) warn(*warning);
    return text(page);
}

py::str audit_as_json(const Audited& audited) {
    return text(audit_json(audited.world.cast<const World&>(), audited.report, audited.warnings, true));
}

py::tuple findings_of(Audited& audited) {
    if (!audited.findings) audited.findings = tuple_of(audited.report.result.findings, finding_object);
    return *audited.findings;
}

py::tuple unchecked_of(Audited& audited) {
    if (!audited.unchecked) audited.unchecked = tuple_of(audited.report.result.unchecked, unchecked_object);
    return *audited.unchecked;
}

}  // namespace

void bind_audit(py::module_& module) {
    handle_class<Audited>(module, "AuditResult", "audit", "What an audit found.")
        .def_property_readonly(
            "checked", [](const Audited& audited) { return audited.report.result.checked; },
            "How many rows every rule could judge, findings included.")
        .def_property_readonly("findings", findings_of, "By file and line.")
        .def_property_readonly("unchecked", unchecked_of, "Each other row, with its first reason.")
        .def_property_readonly(
            "tables_not_read",
            [](const Audited& audited) {
                return tuple_of(audited.report.tables_not_read,
                                [](const std::string& table) { return text(table); });
            },
            "The tables that seem to hold positions and are not known.")
        .def_property_readonly(
            "rules_not_run",
            [](const Audited& audited) {
                return tuple_of(audited.report.result.rules_not_run, rule_not_run_object);
            },
            "The rules that lacked a table, a file or a mesh, each with its reason.")
        .def(
            "to_fix_sql", [](const Audited& audited) { return text(to_fix_sql(audited.report.result)); },
            "An UPDATE for each finding that has a fixed_z.")
        .def(
            "to_sarif", [](const Audited& audited) { return text(to_sarif(audited.report.result)); },
            "SARIF 2.1.0.")
        .def_property_readonly(
            "accepted", [](const Audited& audited) { return audited.report.accepted; },
            "How many findings the baseline and comments left out.")
        .def(
            "to_baseline", [](const Audited& audited) { return text(to_baseline(audited.report.result)); },
            "The text of a file that accepts these findings, for the baseline argument of audit.")
        .def("to_html", html_of, "One web page with the findings on their maps.")
        .def("to_json", audit_as_json, "The JSON document of `plumb audit`, with each unchecked row listed.")
        .def("__repr__", [](const Audited& audited) {
            const AuditResult& result = audited.report.result;
            return py::str("<plumb.AuditResult: {} findings; {} rows checked, {} unchecked>")
                .format(result.findings.size(), result.checked, result.unchecked.size());
        });
    const AuditOptions usual;
    module.def("audit", audit_db, "world"_a, "db"_a, py::kw_only(), "maps"_a = py::tuple(),
               "zones"_a = py::tuple(), "rules"_a = py::tuple(), "tolerance"_a = usual.error_yards,
               "note_tolerance"_a = usual.note_yards, "tables"_a = py::tuple(), "only"_a = py::tuple(),
               "errors_only"_a = false, "baseline"_a = py::none(), "mesh"_a = py::none(),
               "Checks every stored position against the world, on every core. A filter that is not empty\n"
               "narrows the rows. The tolerances are the yards off the ground for an error and for a note.\n"
               "only names files whose rows to audit, and baseline is the path of a file from to_baseline.\n"
               "mesh is \"server\" or \"built\": the navigation mesh for the rules about paths.");
}

}  // namespace plumb::python
