#include "plumb/audit/internal/rules.h"

#include <algorithm>

namespace plumb::audit_detail {

Context::Context(const Sources& sources)
    : Sources(sources),
      triggers(world.tables(), db),
      graveyards(world.tables(), db),
      knows_creature_templates(db.has_whole(TableKind::creature_templates) &&
                               serves_most(db.creatures, db.creature_templates)),
      knows_object_templates(db.has_whole(TableKind::object_templates) &&
                             serves_most(db.game_objects, db.object_templates)) {}

Finding& Verdict::report(Severity severity, std::string message) {
    const Subject& subject = survey_.subject;
    const auto named = [&](std::optional<AreaId> id) {
        return id ? sources_.world.find_area(*id) : std::nullopt;
    };
    return findings.emplace_back(
        Finding{.rule = rule_,
                .severity = severity,
                .row = *subject.row,
                .name = std::string(name_of(sources_.db, subject)),
                .message = std::move(message),
                .map = survey_.map,
                .position = subject.position,
                .entry = subject.entries.empty() ? std::nullopt : std::optional(subject.entries.front()),
                .zone = named(survey_.whereabouts.zone ? survey_.whereabouts.zone : subject.stored_zone),
                .area = named(survey_.whereabouts.area),
                .why_no_fix = severity == Severity::note ? "it is only a note" : "only heights are fixed"});
}

std::vector<RuleRow> rule_table() {
    std::vector<RuleRow> table;
    for (const auto rows : {number_rules(), place_rules(), link_rules(), path_rules()})
        table.insert(table.end(), rows.begin(), rows.end());
    return table;
}

bool has_place(const Survey& survey, Verdict& verdict) {
    const Subject& subject = survey.subject;
    if (!subject.stands() || survey.explanation != nullptr) return false;
    if (subject.is_off_map()) {
        verdict.leave_to(Rule::off_map, "it is off the map");
    } else if (subject.site == Site::no_map) {
        verdict.cannot_judge("nothing that starts it gives its map");
    } else if (subject.site == Site::unknown_map) {
        verdict.leave_to(Rule::unknown_map, "its map is not in Map.dbc");
    }
    return subject.has_place();
}

}  // namespace plumb::audit_detail
