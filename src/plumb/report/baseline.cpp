#include "plumb/report/baseline.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "plumb/base/error.h"
#include "plumb/base/escape.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/notation/position_json.h"
#include "plumb/report/internal/baseline_parts.h"
#include "plumb/report/internal/fix_statement.h"
#include "plumb/report/internal/statement_identity.h"

namespace plumb {
namespace {

using Entry = nlohmann::ordered_json;

constexpr int baseline_version = 1;
constexpr std::string_view baseline_format = "plumb-audit-baseline";

/// A dump holds six digits of a coordinate, and a live server all of them.
constexpr double same_place = 0.1;

struct Accepted {
    std::string table;  ///< In its own letter case.
    std::optional<MapId> map;
    std::optional<ServerPosition> position;
    std::string statement;  ///< See `statement_identity`.
    bool is_spent = false;  ///< An entry for a statement accepts one finding, as two may read alike.

    [[nodiscard]] bool covers(const Finding& finding) const {
        if (is_spent || (!statement.empty() && statement != report_detail::statement_identity(finding)))
            return false;
        if (map != finding.map || position.has_value() != finding.position.has_value()) return false;
        return !position || distance(to_canonical(*position), to_canonical(*finding.position)) <= same_place;
    }
};

using RowKey = std::tuple<Rule, std::string, std::vector<std::int64_t>>;

RowKey key_of(const Finding& finding) {
    return {finding.rule, to_lower(finding.row.table->name), finding.row.key};
}

std::string entry_line(const RowKey& row, const Accepted& accepted) {
    Entry entry{{"rule", name(std::get<Rule>(row))},
                {"table", accepted.table},
                {"key", std::get<std::vector<std::int64_t>>(row)},
                {"map", accepted.map ? Entry(number(*accepted.map)) : Entry()},
                {"position", accepted.position ? Entry::parse(to_json(*accepted.position)) : Entry()}};
    if (!accepted.statement.empty()) entry["statement"] = accepted.statement;
    return '\n' + printable_json(entry.dump(-1, ' ', false, Entry::error_handler_t::replace));
}

nlohmann::json parse_baseline(std::string_view text) {
    const auto refuse_nesting = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
        if (depth > 8)
            throw Error("it is nested too deeply to be a baseline", "Write it again.")
                .with(Remedy::write_baseline);
        return false;
    };
    // This pass keeps nothing: with a callback, keeping n entries takes n * n steps. So do n ordered keys.
    std::ignore = nlohmann::json::parse(text, refuse_nesting, true, true);
    const auto document = nlohmann::json::parse(text, nullptr, true, true);
    if (!document.is_object() || document.value("format", "") != baseline_format) {
        throw Error("it is not a baseline", "Give a file that an audit wrote.").with(Remedy::write_baseline);
    }
    if (document.at("version") != baseline_version) {
        throw Error(fmt::format("its version is {}, and this program reads {}", document["version"].dump(),
                                baseline_version),
                    "Use a newer plumb.");
    }
    return document.at("accepted");
}

std::multimap<RowKey, Accepted> read_accepted(std::string_view text) {
    std::multimap<RowKey, Accepted> accepted;
    std::string place;
    try {
        for (const nlohmann::json& entry : parse_baseline(text)) {
            place = fmt::format("entry {}: ", accepted.size() + 1);
            Accepted where{.table = entry.at("table").get<std::string>(),
                           .statement = entry.value("statement", "")};
            if (!entry.at("map").is_null()) where.map = MapId{entry["map"].get<std::uint32_t>()};
            if (!entry.at("position").is_null())
                where.position = to_server(to_canonical(position_from_json(entry["position"].dump())));
            accepted.emplace(RowKey{parse_rule(entry.at("rule").get<std::string>()), to_lower(where.table),
                                    entry.at("key").get<std::vector<std::int64_t>>()},
                             where);
        }
    } catch (const Entry::exception& error) {
        const std::string_view cause = error.what();
        throw Error(place + printable(cause.substr(cause.find("] ") + 2)), "Mend it, or write it again.")
            .with(Remedy::write_baseline);
    }
    return accepted;
}

/// For each table in lower case and each key, the index of a finding for each distinct `UPDATE`.
using FixesByRow =
    std::map<std::pair<std::string, std::vector<std::int64_t>>, std::map<std::string, std::size_t>>;

FixesByRow fixes_by_row(const AuditResult& result) {
    FixesByRow fixes;
    for (std::size_t i = 0; i < result.findings.size(); ++i) {
        const Finding& finding = result.findings[i];
        if (const auto statement = report_detail::fix_statement(finding))
            fixes[{to_lower(finding.row.table->name), finding.row.key}].emplace(*statement, i);
    }
    return fixes;
}

}  // namespace

report_detail::BaselineParts report_detail::baseline_parts(const AuditResult& result,
                                                           std::string_view earlier) {
    const FixesByRow fixes = fixes_by_row(result);
    std::multimap<RowKey, BaselineParts::Line> lines;
    const auto add = [&](const RowKey& row, const Accepted& accepted, std::optional<std::size_t> finding) {
        lines.emplace(row, BaselineParts::Line{entry_line(row, accepted), finding});
        const auto& [rule, table, key] = row;
        const auto of_row = fixes.find({table, key});
        if (of_row == fixes.end()) return;
        for (const auto& [statement, index] : of_row->second) {
            const Finding& fixed = result.findings[index];
            if (fixed.rule == rule || !accepted.covers(fixed)) continue;
            Accepted moved = accepted;
            if (moved.position) moved.position = moved.position->with_z(*fixed.fixed_z);
            lines.emplace(row, BaselineParts::Line{entry_line(row, moved), finding, index});
        }
    };
    if (!earlier.empty()) {
        for (const auto& [row, accepted] : read_accepted(earlier)) add(row, accepted, std::nullopt);
    }
    for (std::size_t i = 0; i < result.findings.size(); ++i) {
        const Finding& finding = result.findings[i];
        add(key_of(finding),
            {finding.row.table->name, finding.map, finding.position, statement_identity(finding)}, i);
    }
    BaselineParts parts{.head = fmt::format(R"({{"format":"{}","version":{},"accepted":[)", baseline_format,
                                            baseline_version),
                        .separator = ",",
                        .tail = "\n]}\n"};
    for (auto& [key, line] : lines) parts.lines.push_back(std::move(line));
    return parts;
}

std::string to_baseline(const AuditResult& result) {
    auto [head, separator, tail, lines] = report_detail::baseline_parts(result);
    std::erase_if(lines, [](const auto& line) { return line.after_fix.has_value(); });
    std::string text = head;
    for (const auto& line : lines) text.append(&line == &lines.front() ? "" : separator).append(line.text);
    return text + tail;
}

std::size_t apply_baseline(AuditResult& result, std::string_view baseline, const std::string& file) {
    try {
        auto accepted = read_accepted(baseline);
        return std::erase_if(result.findings, [&](const Finding& finding) {
            const auto [first, last] = accepted.equal_range(key_of(finding));
            const auto entry =
                std::find_if(first, last, [&](const auto& each) { return each.second.covers(finding); });
            if (entry != last) entry->second.is_spent = !entry->second.statement.empty();
            return entry != last;
        });
    } catch (const Error& error) {
        throw error.at(file);
    }
}

}  // namespace plumb
