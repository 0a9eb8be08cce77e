/// The rules about the ways that creatures and players must go.

#include <fmt/format.h>

#include "plumb/audit/internal/rules.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"

namespace plumb::audit_detail {
namespace {

/// Whether the rule runs on the row. `applies` says whether the row is of a kind that the rule judges.
bool runs_on(bool applies, const Survey& survey, Verdict& verdict) {
    if (survey.meshes.any()) return applies && has_place(survey, verdict);
    verdict.not_run = survey.meshes.why_absent();
    if (applies) verdict.cannot_run(survey.meshes.why_absent());
    return false;
}

/// Returns false, having told `verdict` why, if nothing is known of the leg's way.
bool was_tried(const Leg& leg, const Survey& survey, Verdict& verdict) {
    if (leg.route == Route::no_mesh) {
        verdict.cannot_run(survey.meshes.why_absent());
    } else if (leg.end_misplaced_by) {
        verdict.leave_to(*leg.end_misplaced_by, leg.why_unknown);
    } else if (leg.route == Route::unknown) {
        verdict.cannot_judge(leg.why_unknown);
    }
    return leg.route != Route::no_mesh && leg.route != Route::unknown;
}

constexpr std::string_view line_is_unknown = "its leg passes a model or a tile that is missing";

std::string leg_name(const Leg& leg) {
    return fmt::format("from point {} {}to point {}", leg.from_point, leg.closes ? "back " : "",
                       leg.to_point);
}

std::string obstacle_text(const Leg& leg) {
    const ServerPosition at = to_server(*leg.line.obstacle);
    return fmt::format("through {} at {:.1f} {:.1f} {:.1f}",
                       leg.line.meets_terrain ? "a hill" : "a wall or another model", at.x(), at.y(), at.z());
}

void report_leg(const Leg& leg, Severity severity, std::string message, Verdict& verdict) {
    Finding& finding = verdict.report(severity, std::move(message));
    finding.related = {*leg.from->position, *leg.to->position};
    if (severity == Severity::error)
        finding.why_no_fix = "a point must be moved, or points added between the two";
}

std::string why_no_way(const Leg& leg) {
    const double apart = distance(to_canonical(*leg.from->position), to_canonical(*leg.to->position));
    const std::string ends = leg_name(leg);
    if (leg.route == Route::too_long)
        return fmt::format("the leg {} is {:.0f} yards long, and servers search {:.0f}", ends, apart,
                           leg.most_yards());
    if (leg.route == Route::too_many_polygons)
        return fmt::format("the way {} crosses {} polygons, and the server keeps {}", ends, leg.polygons,
                           leg.most_steps);
    if (leg.route == Route::off_mesh) return fmt::format("the leg {} has an end off the mesh", ends);
    return fmt::format("no way of under {:.0f} yards leads {}, {:.1f} yards off", leg.most_yards(), ends,
                       apart);
}

bool is_skipped(const Leg& leg, const Pathing& pathing) {
    return leg.route == Route::too_long && pathing.skips_long_legs;
}

/// Why players may never see the creature fail on this leg. Empty if they will.
std::string excuse_for_leg(const Leg& leg, const Pathing& pathing) {
    if (!leg.line.fails() && !is_skipped(leg, pathing))
        return leg.route == Route::too_long ? "the straight line is clear"
                                            : "the straight line is clear, so the mesh may be at fault";
    if (leg.falls_short_by)
        return fmt::format("a way leads to within {:.1f} yards, and the rest is clear", *leg.falls_short_by);
    if (leg.route == Route::too_many_polygons) return "the creature gets part of the way";
    if (!leg.use.patrolled) return "no spawn patrols the path unless a script starts it";
    if (leg.use.runs_script) return fmt::format("what point {} starts may move the creature", leg.from_point);
    // An escort or a messenger is removed at its last point, often by the server's own code.
    if (leg.closes && leg.route == Route::too_long) return "the path may be meant to end at its last point";
    if (leg.from->recorded && leg.to->recorded) return "it was recorded from the real game";
    if (leg.to->habits.aloft == Leave::unknown) return "no template says whether the creature flies";
    return "";
}

void judge_way(const Context& context, const Survey& survey, Verdict& verdict) {
    if (!runs_on(is_path_point(survey.subject), survey, verdict)) return;
    for (const Leg& leg : survey.legs) {
        if (!was_tried(leg, survey, verdict) || leg.route == Route::found || leg.route == Route::straight)
            continue;
        const Pathing pathing = pathing_of(context.db);
        const bool line_fails = leg.line.fails();
        if (!line_fails && leg.line.unknown && !is_skipped(leg, pathing)) {
            verdict.cannot_judge(line_is_unknown);
            continue;
        }
        // A server that never searches has no use for a way, as long as the straight line is sound.
        if (!line_fails && !pathing.searches) continue;
        std::string message = why_no_way(leg);
        if (is_skipped(leg, pathing)) {
            message += "; the creature skips the point";
        } else if (line_fails) {
            message +=
                "; the straight line goes " + (leg.line.obstacle ? obstacle_text(leg) : "through the air");
        }
        const std::string excuse = excuse_for_leg(leg, pathing);
        if (!excuse.empty()) message += ", but " + excuse;
        report_leg(leg, excuse.empty() ? Severity::error : Severity::note, std::move(message), verdict);
    }
}

std::string what_follows(const Leg& leg, const Pathing& pathing) {
    switch (leg.gait) {
        case Gait::flies: return "the creature may fly, or is invisible";
        case Gait::swims: return "the creature swims straight";
        case Gait::rides: return "a passenger walks straight";
        case Gait::walks: break;
    }
    return fmt::format(
        "{} {:.0f} yards",
        pathing.searches ? "the way round is" : "the server goes straight, though there is a way round of",
        leg.length);
}

void judge_line(const Context& context, const Survey& survey, Verdict& verdict) {
    if (!runs_on(is_path_point(survey.subject), survey, verdict)) return;
    for (const Leg& leg : survey.legs) {
        if (!was_tried(leg, survey, verdict)) continue;
        if (leg.route != Route::found && leg.route != Route::straight) {
            verdict.leave_to(Rule::no_path, "its leg has no way at all");
        } else if (leg.line.obstacle) {
            report_leg(leg, Severity::note,
                       fmt::format("the straight line {} goes {}; {}", leg_name(leg), obstacle_text(leg),
                                   what_follows(leg, pathing_of(context.db))),
                       verdict);
        } else if (leg.line.unknown) {
            verdict.cannot_judge(line_is_unknown);
        }
    }
}

void judge_patrol(const Context& context, const Survey& survey, Verdict& verdict) {
    const Subject& subject = survey.subject;
    // The rule reads no mesh. It goes with the other rules about paths, unless it is asked for by name.
    if (!survey.meshes.any() && !context.names(Rule::missing_path)) {
        verdict.not_run = survey.meshes.why_absent();
        return;
    }
    if (!subject.is(TableKind::creatures)) return;
    const Patrol patrol = context.db.creatures[subject.index].patrol;
    if (patrol == Patrol::path_unknown)
        verdict.cannot_judge("it patrols, and the tables of paths were not given whole");
    if (patrol != Patrol::lacks_path) return;
    const std::string message = "it is set to patrol, and neither it nor its template has a path";
    if (subject.disabled) {
        verdict.report(Severity::note, message + ", but it is never spawned");
    } else {
        verdict.report(Severity::error, message + ", so it does not patrol").why_no_fix =
            "it needs a path, or another type of movement";
    }
}

void judge_access(const Context& context, const Survey& survey, Verdict& verdict) {
    if (!runs_on(must_be_reached(survey.subject), survey, verdict)) return;
    if (survey.meshes.find(*survey.subject.map) == nullptr)
        return verdict.cannot_run(survey.meshes.why_absent());
    if (survey.access == nullptr) return;
    const auto& [why_unknown, misplaced_by, off_mesh] = *survey.access;
    if (misplaced_by) return verdict.leave_to(*misplaced_by, why_unknown);
    if (!why_unknown.empty()) return verdict.cannot_judge(why_unknown);
    if (context.db.trigger_targets.empty() || !context.db.has_whole(TableKind::trigger_targets))
        return verdict.cannot_judge("no way to it was found, and no whole table of portals was given");
    verdict.report(
        Severity::note,
        fmt::format("{}, but a jump, a lift, a ship or a script may take players there",
                    off_mesh ? "there is nowhere to stand within reach of it"
                             : "no way leads to it from a start, a graveyard, a portal or a flight path"));
}

constexpr RuleRow path_rows[] = {
    {{Rule::no_path, "no-path", Severity::error,
      "A creature cannot walk a leg of its path, or the leg is longer than a server searches."},
     judge_way},
    {{Rule::blocked_leg, "blocked-leg", Severity::note,
      "The straight line between two points of a path goes through a wall or a hill."},
     judge_line},
    {{Rule::missing_path, "missing-path", Severity::error, "A creature is set to patrol, and has no path."},
     judge_patrol},
    {{Rule::unreachable, "unreachable", Severity::note,
      "Players cannot walk, swim or drop to a node, a chest, a quest giver or a teleport."},
     judge_access},
};

}  // namespace

std::span<const RuleRow> path_rules() { return path_rows; }

}  // namespace plumb::audit_detail
