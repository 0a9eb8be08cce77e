#include "plumb/report/audit_request.h"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"
#include "plumb/report/baseline.h"
#include "plumb/report/internal/accept_comments.h"
#include "plumb/report/internal/table_reading.h"

namespace plumb {
namespace {

using report_detail::read_tables_up_to;
using report_detail::TableReading;

/// The files that gave the audit something to judge or to report.
std::set<std::string> files_with_positions(const ServerTables& tables) {
    std::set<std::string> files;
    const auto add = [&](const auto&... lists) {
        (std::ranges::for_each(lists, [&](const auto& row) { files.insert(*row.origin.file); }), ...);
    };
    const WorldDb& db = tables.rows;
    add(db.starts, db.teleports, db.triggers, db.trigger_targets, db.graveyards, db.graveyard_links,
        db.spell_targets, db.creatures, db.game_objects, db.waypoints, db.entrances, db.points,
        db.refused_sql);
    for (const Unchecked& unread : tables.unread) files.insert(unread.file);
    return files;
}

[[noreturn]] void refuse_empty_sources(const ServerTables& tables) {
    const std::vector<std::string>& unknown = tables.rows.tables_not_read;
    throw Error("the sources hold no position, so there is nothing to audit",
                "Check that they are the world database, with its rows." +
                    (unknown.empty() ? ""
                                     : printable(fmt::format(" These tables are not known: {}.",
                                                             fmt::join(unknown, ", ")))));
}

void require_rereadable(const std::vector<std::string>& sources) {
    for (const std::string& source : sources) {
        if (std::error_code ignored; !std::filesystem::is_other(source, ignored)) continue;
        throw Error("it is a pipe, and the sources must be read once for each update that they hold",
                    "Save it as a file.")
            .at(source);
    }
}

void require_tables(const WorldDb& db, const std::vector<std::string>& wanted) {
    std::vector<std::string> names;
    names.reserve(db.tables.size());
    for (const auto& table : db.tables) names.push_back(to_lower(table->name));
    for (const std::string& table : wanted) {
        if (std::ranges::count(names, to_lower(table)) > 0) continue;
        throw Error(fmt::format("the sources have no table {}", in_quotes(table)),
                    fmt::format("{}They have: {}.", did_you_mean(table, names), fmt::join(names, ", ")));
    }
}

MeshSource audit_mesh_named(const std::string& text) {
    for (const MeshSource source : {MeshSource::server, MeshSource::built}) {
        if (equal_ignoring_case(name(source), text)) return source;
    }
    throw Error(fmt::format("there is no mesh {}", in_quotes(text)), "Give server or built.");
}

/// The first part is taken over whole, since it may have an entry for each of millions of rows.
template <class Entry>
void append(std::vector<Entry> part, std::vector<Entry>& whole) {
    if (whole.empty()) whole.swap(part);
    std::ranges::move(part, std::back_inserter(whole));
}

void merge(AuditResult part, AuditResult& whole) {
    whole.checked += part.checked;
    append(std::move(part.unchecked), whole.unchecked);
    append(std::move(part.findings), whole.findings);
    for (RuleNotRun& skipped : part.rules_not_run) {
        const auto is_same = [&](const RuleNotRun& other) {
            return other.rule == skipped.rule && other.reason == skipped.reason;
        };
        if (std::ranges::none_of(whole.rules_not_run, is_same))
            whole.rules_not_run.push_back(std::move(skipped));
    }
}

std::vector<std::string> scope_of(const World& world, const AuditRequest& request) {
    std::vector<std::string> zones;
    for (const std::string& zone : request.zones) {
        const std::string name = world.zone(zone).name;
        zones.push_back(name.empty() ? zone : name);
    }
    std::vector<std::string> scope;
    const auto add = [&](std::string_view noun, const std::vector<std::string>& names) {
        if (!names.empty())
            scope.push_back(
                fmt::format("{}{} {}", noun, names.size() > 1 ? "s" : "", fmt::join(names, ", ")));
    };
    add("map", request.maps);
    add("zone", zones);
    add("table", request.tables);
    add("rule", request.rules);
    if (request.errors_only) scope.emplace_back("errors only");
    add("file", request.only);
    return scope;
}

/// A request whose names are looked up and whose baseline is read, so that only the tables are lacking.
class PreparedAudit {
public:
    PreparedAudit(const World& world, const AuditRequest& request) : world_(world), request_(request) {
        options_.error_yards = request.error_yards;
        options_.note_yards = request.note_yards;
        options_.progress = request.progress;
        options_.assume_maps = request.assume_maps;
        for (const std::string& rule : request.rules) options_.rules.push_back(parse_rule(rule));
        for (const std::string& map : request.maps) options_.maps.push_back(parse_map_filter(world, map));
        for (const std::string& zone : request.zones) options_.zones.push_back(world.zone(zone).id);
        if (request.mesh) options_.mesh = audit_mesh_named(*request.mesh);
        if (request.baseline) baseline_ = read_text_file(*request.baseline);
    }

    /// Audits what the reading holds of the request, and adds it to the report.
    void add(const TableReading& reading) { add(reading.tables, reading.in_place, reading.repeated); }

    void add(const ServerTables& tables, const std::vector<std::string>& files,
             const std::vector<std::string>& repeated = {}) {
        const std::set<std::string> with_positions = files_with_positions(tables);
        if (is_first_) {
            if (with_positions.empty() && !tables.sources.empty()) refuse_empty_sources(tables);
            require_tables(tables.rows, request_.tables);
            is_first_ = false;
        }
        files_ = files;
        std::vector<sql::Directive> directives = tables.directives;
        std::erase_if(directives, [&](const sql::Directive& each) { return !picks("", each.file); });
        const report_detail::AcceptComments comments(directives);

        options_.row_filter = [this](const Origin& row) { return picks(row.table->name, *row.file); };
        AuditResult result = audit(world_, tables.rows, options_);
        add_unread(tables, result);
        add_tables_not_read(tables);
        for (const std::string& file : files) {
            if (with_positions.contains(file) || tables.tables_not_read_by_file.contains(file)) continue;
            if (std::ranges::count(repeated, file) == 0) {
                report_.files_without_positions.push_back(file);
            } else {
                result.unchecked.push_back(
                    {"the dump includes this update, and running it again set no position", "", "", file, 0});
            }
        }
        if (request_.errors_only)
            std::erase_if(result.findings, [](const Finding& f) { return f.severity != Severity::error; });
        report_.accepted +=
            std::erase_if(result.findings, [&](const Finding& f) { return comments.accept(f); });
        merge(std::move(result), report_.result);
    }

    AuditReport finish() {
        std::ranges::stable_sort(report_.result.findings, {},
                                 [](const Finding& f) { return std::tie(*f.row.file, f.row.line); });
        if (request_.baseline)
            report_.accepted += apply_baseline(report_.result, baseline_, *request_.baseline);
        report_.baseline = baseline_;
        report_.scope = scope_of(world_, request_);
        report_.tables_not_read.assign(not_read_.begin(), not_read_.end());
        return std::move(report_);
    }

private:
    /// An empty `table` is one that is not known, and so may be any.
    [[nodiscard]] bool picks(const std::string& table, const std::string& file) const {
        const auto is_table = [&](const std::string& wanted) { return equal_ignoring_case(wanted, table); };
        if (!request_.tables.empty() && !table.empty() && std::ranges::none_of(request_.tables, is_table))
            return false;
        return request_.only.empty() || std::ranges::count(files_, file) > 0;
    }

    /// Counts what never became a row. That includes a refused statement whose finding a filter left out.
    void add_unread(const ServerTables& tables, AuditResult& result) const {
        for (const Unchecked& unread : tables.unread) {
            if (picks(unread.table, unread.file)) result.unchecked.push_back(unread);
        }
        std::set<std::pair<std::string_view, std::uint32_t>> found;
        for (const Finding& finding : result.findings) {
            if (finding.row.key.empty()) found.emplace(*finding.row.file, finding.row.line);
        }
        for (const auto& [origin, reason] : tables.rows.refused_sql) {
            if (!picks(origin.table->name, *origin.file) || found.contains({*origin.file, origin.line}))
                continue;
            result.unchecked.push_back(
                {"MariaDB would refuse the statement", origin.table->name, "", *origin.file, origin.line});
        }
    }

    void add_tables_not_read(const ServerTables& tables) {
        if (request_.only.empty())
            not_read_.insert(tables.rows.tables_not_read.begin(), tables.rows.tables_not_read.end());
        for (const auto& [file, names] : tables.tables_not_read_by_file) {
            if (picks("", file)) not_read_.insert(names.begin(), names.end());
        }
    }

    const World& world_;
    const AuditRequest& request_;
    AuditOptions options_;
    std::string baseline_;
    std::vector<std::string> files_;  ///< Those of `request_.only` that are being audited.
    std::set<std::string> not_read_;
    bool is_first_ = true;
    AuditReport report_;
};

}  // namespace

ServerTables read_server_tables(const std::vector<std::string>& sources) {
    return read_tables_up_to(sources, {}).tables;
}

AuditReport run_audit(const World& world, const std::vector<std::string>& sources,
                      const AuditRequest& request) {
    PreparedAudit prepared(world, request);
    TableReading reading = read_tables_up_to(sources, request.only);
    if (request.warn) std::ranges::for_each(reading.tables.warnings, request.warn);
    prepared.add(reading);
    while (!reading.passed.empty()) {
        require_rereadable(sources);
        reading = read_tables_up_to(sources, reading.passed);
        prepared.add(reading);
    }
    return prepared.finish();
}

AuditReport audit_tables(const World& world, const ServerTables& tables, const AuditRequest& request) {
    const auto is_last = [&](const std::string& update) {
        return !tables.files.empty() && report_detail::is_same_update(tables.files.back(), update);
    };
    if (!std::ranges::all_of(request.only, is_last)) return run_audit(world, tables.sources, request);
    PreparedAudit prepared(world, request);
    prepared.add(tables, request.only.empty() ? request.only : std::vector{tables.files.back()});
    return prepared.finish();
}

}  // namespace plumb
