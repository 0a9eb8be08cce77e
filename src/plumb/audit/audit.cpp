#include "plumb/audit/audit.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "plumb/audit/internal/rules.h"
#include "plumb/audit/internal/stored_paths.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"

namespace plumb {
namespace audit_detail {
namespace {

enum class Membership { outside, unknown, inside };

Membership zone_membership(const Sources& sources, const Survey& survey) {
    const std::vector<AreaId>& zones = sources.options.zones;
    const auto is_wanted = [&](std::optional<AreaId> id) { return std::ranges::count(zones, id) > 0; };
    const auto inside_if = [](bool inside) { return inside ? Membership::inside : Membership::outside; };
    const Subject& subject = survey.subject;
    // A refused statement may hold rows of any zone.
    if (zones.empty() || subject.thing == Thing::refused_sql) return Membership::inside;
    const auto& [area, zone, doubt] = survey.whereabouts;
    if (area) return inside_if(is_wanted(area) || is_wanted(zone));
    if (subject.stored_zone || is_wanted(subject.stored_area) || doubt.empty() ||
        subject.site == Site::transport)
        return inside_if(is_wanted(subject.stored_zone) || is_wanted(subject.stored_area));
    // A row that nothing places, for lack of a tile, may be in any zone of its map.
    const auto is_on_its_map = [&](const AreaRow& row) {
        return row.map == subject.map && is_wanted(row.id);
    };
    return std::ranges::any_of(sources.world.tables().areas, is_on_its_map) ? Membership::unknown
                                                                            : Membership::outside;
}

Unchecked unchecked_row(const Origin& row, std::string reason) {
    return {std::move(reason), row.table->name, key_text(row), *row.file, row.line};
}

void note_not_run(Rule rule, std::string_view reason, std::vector<RuleNotRun>& noted) {
    const auto is_same = [&](const RuleNotRun& other) {
        return other.rule == rule && other.reason == reason;
    };
    if (std::ranges::none_of(noted, is_same)) noted.push_back({rule, std::string(reason)});
}

void judge_row(const Context& context, std::span<const RuleRow> rules, const Survey& survey,
               AuditResult& result) {
    std::optional<Unchecked> unchecked;
    for (const auto& [info, judge] : rules) {
        Verdict verdict(context, info.rule, survey);
        judge(context, survey, verdict);
        std::ranges::move(verdict.findings, std::back_inserter(result.findings));
        if (!verdict.not_run.empty()) note_not_run(info.rule, verdict.not_run, result.rules_not_run);
        if (verdict.unchecked.empty()) continue;
        if (!unchecked) unchecked = unchecked_row(*survey.subject.row, std::move(verdict.unchecked));
        unchecked->rules.push_back(info.rule);
    }
    if (unchecked) {
        result.unchecked.push_back(*std::move(unchecked));
    } else if (survey.subject.is_row()) {
        ++result.checked;
    }
}

AuditResult judge_all(const Context& context) {
    std::vector<RuleRow> rules = rule_table();
    std::erase_if(rules, [&](const RuleRow& row) { return !context.wants(row.info.rule); });
    const Surveys surveys(context);
    AuditResult result;
    for (std::size_t row = 0; row < surveys.size(); ++row) {
        const Survey survey = surveys[row];
        if (!survey.subject.selected) continue;
        const Membership membership = zone_membership(context, survey);
        if (membership == Membership::inside) judge_row(context, rules, survey, result);
        if (membership == Membership::unknown)
            result.unchecked.push_back(unchecked_row(*survey.subject.row, survey.whereabouts.doubt));
    }
    std::ranges::stable_sort(result.findings, {},
                             [](const Finding& f) { return std::tie(*f.row.file, f.row.line); });
    attach_paths(context.db, result.findings);
    return result;
}

}  // namespace
}  // namespace audit_detail

MapId parse_map_filter(const World& world, std::string_view text) {
    const auto id = parse_integer(text);
    return id && std::in_range<std::uint32_t>(*id) ? static_cast<MapId>(*id) : world.map(text).require_id();
}

AuditResult audit(const World& world, const WorldDb& db, const AuditOptions& options) {
    if (!(options.error_yards > 0 && options.note_yards > 0))
        throw Error("a tolerance is not above 0", "Give it in yards.");
    const GameObjects objects(world, db);
    return audit_detail::judge_all(audit_detail::Context({world, db, options, objects}));
}

std::vector<Unchecked> unread_positions(const Database& database) {
    std::vector<Unchecked> unread;
    std::vector<DbWarning> warnings = database.warnings();
    // What MariaDB would refuse is a finding.
    for (const auto& refused : database.refused_statements()) warnings[refused.warning].lost_from.reset();
    for (const DbWarning& warning : warnings) {
        if (!warning.lost_from) continue;
        unread.push_back({"a row or a whole statement was left out, with a warning", *warning.lost_from, "",
                          warning.file, warning.line});
    }
    for (const UnmatchedUpdate& update : database.unmatched_updates())
        unread.push_back(
            {"an UPDATE of a position matches no row", update.table, "", update.file, update.line});
    return unread;
}

}  // namespace plumb
