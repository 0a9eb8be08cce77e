#include "plumb/report/internal/page_data.h"

#include <cmath>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/notation/position_text.h"
#include "plumb/report/internal/baseline_parts.h"
#include "plumb/report/internal/fix_statement.h"
#include "plumb/report/internal/page_clusters.h"

namespace plumb::report_detail {
namespace {

/// A list in the page's data that holds each distinct value once, so that rows can refer to it by index.
class SharedValues {
public:
    std::size_t index_of(const nlohmann::json& value) {
        const auto [place, is_new] = indices_.try_emplace(value, list.size());
        if (is_new) list.push_back(value);
        return place->second;
    }

    nlohmann::json list = nlohmann::json::array();

private:
    std::map<nlohmann::json, std::size_t> indices_;
};

nlohmann::json triple(ServerPosition position) {
    return {to_thousandths(position.x()), to_thousandths(position.y()), to_thousandths(position.z())};
}

nlohmann::json triples(const std::vector<ServerPosition>& positions) {
    nlohmann::json list = nlohmann::json::array();
    for (const ServerPosition position : positions) {
        if (is_valid(position)) list.push_back(triple(position));
    }
    return list;
}

std::string area_name(const Area& area) {
    return area.name.empty() ? "Area " + std::to_string(number(area.id)) : printable(area.name);
}

void add_place(nlohmann::json& json, const Finding& finding) {
    if (finding.map) json["map"] = number(*finding.map);
    if (finding.zone) json["zone"] = area_name(*finding.zone);
    if (finding.area) json["area"] = area_name(*finding.area);
    if (finding.map && finding.position) json["go"] = go_command(*finding.map, *finding.position);
    if (!marker_of(finding)) return;
    json["at"] = triple(*finding.position);
    if (finding.ground_z) json["floor"] = to_thousandths(*finding.ground_z);
    if (!finding.related.empty()) json[leg_of(finding) ? "leg" : "related"] = triples(finding.related);
}

void add_fix(nlohmann::json& json, const Finding& finding) {
    if (finding.fixed_z) json["proposed"] = to_thousandths(*finding.fixed_z);
    const auto statement = fix_statement(finding);
    if (statement && statement->starts_with("UPDATE")) {
        json["sql"] = fix_paragraph(finding);
    } else if (finding.fixed_z) {
        json["whyNoFix"] = "its table has no key and height that an UPDATE can name";
    } else {
        json["whyNoFix"] =
            finding.why_no_fix.empty() ? "no height is proposed" : printable(finding.why_no_fix);
    }
}

void add_findings(nlohmann::json& data, const AuditResult& result) {
    const auto clusters = clusters_of(result.findings);
    SharedValues files;
    std::map<const void*, std::size_t> paths;
    data["findings"] = data["paths"] = nlohmann::json::array();
    for (const Finding& finding : result.findings) {
        const Origin& row = finding.row;
        nlohmann::json json{{"rule", name(finding.rule)},
                            {"severity", name(finding.severity)},
                            {"table", printable(row.table->name)},
                            {"key", printable(key_text(row))},
                            {"name", printable(finding.name)},
                            {"message", printable(finding.message)},
                            {"file", files.index_of(printable(*row.file))},
                            {"line", row.line}};
        if (finding.entry) json["entry"] = *finding.entry;
        if (const auto cluster = clusters[data["findings"].size()]) json["cluster"] = *cluster;
        if (finding.path) {
            const auto [path, is_new] = paths.try_emplace(finding.path.get(), paths.size());
            if (is_new) data["paths"].push_back(triples(*finding.path));
            json["path"] = path->second;
        }
        add_place(json, finding);
        add_fix(json, finding);
        data["findings"].push_back(std::move(json));
    }
    data["files"] = std::move(files.list);
}

nlohmann::json unchecked_json(const AuditResult& result) {
    SharedValues kinds;
    nlohmann::json rows = nlohmann::json::array();
    for (const Unchecked& row : result.unchecked) {
        nlohmann::json rules = nlohmann::json::array();
        for (const Rule rule : row.rules) rules.push_back(name(rule));
        const std::size_t kind = kinds.index_of({{"reason", printable(row.reason)},
                                                 {"table", printable(row.table)},
                                                 {"file", printable(row.file)},
                                                 {"rules", rules}});
        rows.push_back({kind, printable(row.key), row.line});
    }
    return {{"kinds", std::move(kinds.list)}, {"rows", std::move(rows)}};
}

nlohmann::json gaps_json(const AuditResult& result, const PageOptions& options) {
    nlohmann::json gaps = nlohmann::json::array();
    for (const std::string& table : options.tables_not_read)
        gaps.push_back({{"name", printable(table)}, {"reason", "This table was not read."}});
    for (const auto& [rule, reason] : result.rules_not_run)
        gaps.push_back({{"name", name(rule)}, {"reason", "This rule did not run: " + printable(reason)}});
    return gaps;
}

nlohmann::json baseline_json(const BaselineParts& parts) {
    nlohmann::json lines = nlohmann::json::array();
    for (const auto& [text, finding, after_fix] : parts.lines) {
        lines.push_back({text, finding ? nlohmann::json(*finding) : nlohmann::json()});
        if (after_fix) lines.back().push_back(*after_fix);
    }
    return {{"head", parts.head},
            {"separator", parts.separator},
            {"tail", parts.tail},
            {"lines", std::move(lines)}};
}

}  // namespace

std::optional<CanonicalPosition> marker_of(const Finding& finding) {
    if (!finding.map || !finding.position) return std::nullopt;
    const CanonicalPosition position = to_canonical(*finding.position);
    const bool has_place =
        to_tile(position).is_within_map_grid() && std::isfinite(to_thousandths(position.z()));
    return has_place ? std::optional(position) : std::nullopt;
}

std::optional<std::pair<CanonicalPosition, CanonicalPosition>> leg_of(const Finding& finding) {
    const bool is_leg = finding.rule == Rule::no_path || finding.rule == Rule::blocked_leg;
    if (!is_leg || finding.related.size() != 2 ||
        !std::ranges::all_of(finding.related, [](ServerPosition end) { return is_valid(end); }))
        return std::nullopt;
    return std::pair(to_canonical(finding.related[0]), to_canonical(finding.related[1]));
}

double to_thousandths(double yards) { return std::round(yards * 1000) / 1000; }

nlohmann::json page_data(const AuditResult& result, const PageOptions& options) {
    nlohmann::json data{{"audited", options.audited},   {"synthetic", options.synthetic},
                        {"accepted", options.accepted}, {"outsideView", options.outside_view},
                        {"checked", result.checked},    {"sqlHead", fix_sql_head}};
    data["scope"] = printable(fmt::to_string(fmt::join(options.scope, "; ")));
    data["unchecked"] = unchecked_json(result);
    data["gaps"] = gaps_json(result, options);
    data["baseline"] = baseline_json(baseline_parts(result, options.baseline));
    for (const RuleInfo& rule : audit_rules()) data["rules"][std::string(rule.name)] = rule.summary;
    add_findings(data, result);
    return data;
}

}  // namespace plumb::report_detail
