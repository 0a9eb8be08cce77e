/// The rules about where a row is in the world.

#include <algorithm>

#include <fmt/format.h>

#include "plumb/audit/internal/rules.h"
#include "plumb/coords/convert.h"

namespace plumb::audit_detail {
namespace {

/// How high a shelf or a stack may be that the game data lacks: older extractors leave furniture out.
constexpr double furniture_height = 4;

/// Whether the row has this stance. If its stance is unknown, the row is unchecked.
bool has_stance(Stance stance, const Survey& survey, Verdict& verdict) {
    if (!has_place(survey, verdict)) return false;
    if (survey.footing.stance == Stance::unknown) verdict.cannot_judge(survey.footing.why_unknown);
    return survey.footing.stance == stance;
}

/// Why players will not meet this row as a fault, wherever it is. Empty if they will.
std::string_view excuse_of(const Subject& subject) {
    if (subject.disabled) return "it is never spawned";
    if (subject.recorded) return "it was recorded from the real game";
    return subject.habits.scenery ? "it is scenery" : "";
}

/// An error, or a note that gives its excuse: that of the row, or else `excuse`.
Finding& report_misplaced(const Survey& survey, std::string message, std::string_view excuse,
                          Verdict& verdict) {
    if (const std::string_view own = excuse_of(survey.subject); !own.empty()) excuse = own;
    if (excuse.empty()) return verdict.report(Severity::error, std::move(message));
    return verdict.report(Severity::note, fmt::format("{}, but {}", message, excuse));
}

std::string_view why_height_is_not_fixed(const Survey& survey) {
    const Subject& subject = survey.subject;
    if (subject.thing == Thing::spell_target) return "a spell's target may be meant to be off the floor";
    if (subject.map_assumed || subject.maps.size() > 1) return "its map is not certain";
    if (subject.row->table->z_column.empty()) return "no UPDATE can pick this row alone";
    return survey.footing.doubt;
}

void report_gap(const Context& context, const Survey& survey, std::string_view excuse, Verdict& verdict) {
    const Footing& footing = survey.footing;
    std::string message =
        footing.splash ? fmt::format("{:.2f} yards above the {} at {:.3f}", footing.gap,
                                     name(*footing.splash), survey.subject.position->z() - footing.gap)
                       : fmt::format("{:.2f} yards {} the floor at {:.3f}", footing.gap,
                                     footing.stance == Stance::in_air ? "above" : "under", footing.floor_z);
    Finding& finding = footing.gap < context.options.error_yards
                           ? verdict.report(Severity::note, std::move(message))
                           : report_misplaced(survey, std::move(message), excuse, verdict);
    finding.ground_z = footing.floor_z;
    if (finding.severity == Severity::note) return;
    finding.why_no_fix = why_height_is_not_fixed(survey);
    if (finding.why_no_fix.empty()) finding.fixed_z = footing.floor_z;
}

void judge_depth(const Context& context, const Survey& survey, Verdict& verdict) {
    if (has_stance(Stance::under_ground, survey, verdict))
        report_gap(context, survey, survey.footing.still_shows ? "its model still shows" : "", verdict);
}

std::string_view excuse_for_height(const Survey& survey) {
    const Footing& footing = survey.footing;
    if (survey.subject.thing == Thing::spell_target) return "a spell may aim there, or mean the fall";

    const bool may_be_shelved =
        survey.subject.thing == Thing::object && footing.near_building && footing.gap < furniture_height;
    return may_be_shelved ? "it may rest on furniture that the game data lacks" : "";
}

void judge_height(const Context& context, const Survey& survey, Verdict& verdict) {
    if (has_stance(Stance::in_air, survey, verdict))
        report_gap(context, survey, excuse_for_height(survey), verdict);
}

void judge_void(const Context&, const Survey& survey, Verdict& verdict) {
    if (!has_stance(Stance::in_void, survey, verdict)) return;
    const std::string message =
        survey.subject.site == Site::transport
            ? "it is not on its ship, in whose own axes a passenger's position is"
            : fmt::format("there is no floor above or below it ({})", name(survey.footing.why_void));
    report_misplaced(survey, message,
                     survey.subject.thing == Thing::spell_target ? "a spell may aim there" : "", verdict)
        .why_no_fix = "there is no floor to put it on";
}

/// The explanation that this rule gives, or null. A row whose footing is unknown is unchecked.
const Explanation* explanation_by(Rule rule, const Survey& survey, Verdict& verdict) {
    if (survey.explanation != nullptr) return survey.explanation->rule == rule ? survey.explanation : nullptr;
    if (has_place(survey, verdict) && survey.footing.stance == Stance::unknown)
        verdict.cannot_judge(survey.footing.why_unknown);
    return nullptr;
}

void judge_axes(const Context&, const Survey& survey, Verdict& verdict) {
    const Explanation* explanation = explanation_by(Rule::swapped_axes, survey, verdict);
    if (explanation == nullptr) return;
    const ServerPosition meant = to_server(explanation->meant);
    Finding& finding = report_misplaced(survey,
                                        fmt::format("{}: {:.3f} {:.3f} {:.3f} is on the ground",
                                                    explanation->cause, meant.x(), meant.y(), meant.z()),
                                        "", verdict);
    finding.related = {meant};
    finding.why_no_fix = "its axes are mixed up, so a new height would hide the mistake";
}

void judge_which_map(const Context& context, const Survey& survey, Verdict& verdict) {
    const Explanation* explanation = explanation_by(Rule::wrong_map, survey, verdict);
    if (explanation == nullptr) return;
    // A server's own code may summon a creature on a map where no row does, and start its path there.
    const bool map_is_inferred = !survey.subject.maps.empty() && !survey.subject.is(TableKind::waypoints);
    report_misplaced(
        survey,
        fmt::format("it is nowhere on map {}, and on a floor of map {} ({})", number(*survey.map),
                    number(explanation->map), context.world.map(explanation->map).row()->name),
        map_is_inferred ? "something else may start it there" : "", verdict)
        .why_no_fix = "its map is wrong, so a new height would hide the mistake";
}

std::string_view excuse_for_enclosure(const Survey& survey) {
    const Subject& subject = survey.subject;
    if (survey.confinement->sticks_out) return "it is near enough to the face to show";
    if (subject.thing != Thing::object) return "";
    if (!subject.habits.gathered) return "it may be built into its stand";
    const auto is_during = [](std::int32_t event) { return event > 0; };
    const bool is_festive =
        subject.presence != nullptr && std::ranges::any_of(subject.presence->events, is_during);
    return is_festive ? "a festival may hide it on purpose" : "";
}

void judge_enclosure(const Context&, const Survey& survey, Verdict& verdict) {
    if (!must_be_in_the_open(survey.subject) || !has_place(survey, verdict)) return;
    if (survey.footing.stance == Stance::unknown) return verdict.cannot_judge(survey.footing.why_unknown);
    if (survey.confinement == nullptr) return;
    const auto& [solid, missing_model, sticks_out] = *survey.confinement;
    if (!solid)
        return missing_model.empty()
                   ? verdict.cannot_run("left out for the rows of maps whose models the game data lacks")
                   : verdict.cannot_judge(missing_model);
    if (survey.subject.habits.anywhere == Leave::unknown)
        return verdict.cannot_judge("no template says whether it may be hidden");
    // What is deep in the ground is inside whatever stands there too, and `under-ground` says the more useful
    // thing.
    if (survey.footing.stance == Stance::under_ground && survey.footing.gap > waist_height)
        return verdict.leave_to(Rule::under_ground, "it is under the ground");
    report_misplaced(
        survey,
        fmt::format("it is inside {}, {:.2f} yards from its nearest face", solid->model, solid->depth),
        excuse_for_enclosure(survey), verdict)
        .why_no_fix = "it must be moved sideways";
}

void judge_zone(const Context& context, const Survey& survey, Verdict& verdict) {
    const Subject& subject = survey.subject;
    if ((!subject.stored_zone && !subject.stored_area) || subject.site == Site::transport ||
        !has_place(survey, verdict))
        return;
    const auto& [area, zone, doubt] = survey.whereabouts;
    // Start rows of some races name an area as their zone.
    const bool zone_fits = !subject.stored_zone || subject.stored_zone == area || subject.stored_zone == zone;
    const bool area_fits = !subject.stored_area || subject.stored_area == area;
    if (zone_fits && area_fits) return;
    if (!doubt.empty()) return verdict.cannot_judge(doubt);
    const Area found = context.world.find_area(zone_fits ? *area : *zone).value();
    verdict.report(Severity::note,
                   fmt::format("it stores {} {}, and is in {} ({})", zone_fits ? "area" : "zone",
                               number(zone_fits ? *subject.stored_area : *subject.stored_zone),
                               number(found.id), found.name));
}

void judge_twin(const Context&, const Survey& survey, Verdict& verdict) {
    if (!survey.twin) return;
    verdict
        .report(Severity::note,
                fmt::format("{} is the same thing in the same spot", key_text(*survey.twin->row)))
        .related = {*survey.twin->position};
}

constexpr RuleRow place_rows[] = {
    {{Rule::under_ground, "under-ground", Severity::error,
      "The position is under the floor that it belongs on."},
     judge_depth},
    {{Rule::in_air, "in-air", Severity::error, "Something that cannot fly or hang is above its floor."},
     judge_height},
    {{Rule::no_ground, "no-ground", Severity::error, "There is no floor at all above or below the position."},
     judge_void},
    {{Rule::swapped_axes, "swapped-axes", Severity::error,
      "The position is nowhere, but is on the ground with its axes put right."},
     judge_axes},
    {{Rule::wrong_map, "wrong-map", Severity::error,
      "The position is nowhere on its map, and on a floor of exactly one other."},
     judge_which_map},
    {{Rule::inside_solid, "inside-solid", Severity::error,
      "The position is inside a tree, a rock or a wall."},
     judge_enclosure},
    {{Rule::wrong_zone, "wrong-zone", Severity::note,
      "The stored zone or area is not the one at the position."},
     judge_zone},
    {{Rule::duplicate, "duplicate", Severity::note, "The same thing is spawned twice in one spot."},
     judge_twin},
};

}  // namespace

std::span<const RuleRow> place_rules() { return place_rows; }

}  // namespace plumb::audit_detail
