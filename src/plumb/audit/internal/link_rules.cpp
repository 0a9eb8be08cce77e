/// The rules about rows that refer to other rows.

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "plumb/audit/internal/rules.h"
#include "plumb/coords/convert.h"
#include "plumb/travel/character.h"

namespace plumb::audit_detail {
namespace {

/// A schema without its rows says nothing of what exists.
template <class Rows>
bool knows_all(const Context& context, TableKind kind, const Rows& rows) {
    return !rows.empty() && context.db.has_whole(kind);
}

/// Whether trigger volumes are known. If they are not, the row is unchecked.
bool knows_triggers(const Context& context, Verdict& verdict) {
    if (!context.world.tables().triggers.empty() ||
        knows_all(context, TableKind::triggers, context.db.triggers))
        return true;
    verdict.cannot_judge("no table of trigger volumes was given");
    return false;
}

template <class Templates>
void judge_entries(const Subject& subject, const Templates& templates, bool are_whole, Verdict& verdict) {
    for (const std::uint32_t entry : subject.entries) {
        if (templates.contains(entry)) continue;
        if (!are_whole) return verdict.cannot_run("no whole table of templates was given");
        verdict.report(Severity::error, fmt::format("there is no template {}", entry));
    }
}

void judge_walker(const Context& context, std::size_t index, Verdict& verdict) {
    const WaypointRow& row = context.db.waypoints[index];
    const bool first_of_path = index == 0 || context.db.waypoints[index - 1].path != row.path;
    if (row.creature && !row.map && first_of_path &&
        knows_all(context, TableKind::creatures, context.db.creatures)) {
        verdict.report(Severity::note,
                       fmt::format("the path is for creature {}, which does not exist", *row.creature));
    }
}

void judge_graveyard_link(const Context& context, const GraveyardLinkRow& link, Verdict& verdict) {
    const GameTables& client = context.world.tables();
    if (client.safe_locations.empty() && !knows_all(context, TableKind::graveyards, context.db.graveyards)) {
        verdict.cannot_judge("no table of graveyards was given");
    } else if (context.graveyards.find(link.graveyard) == nullptr) {
        verdict.report(Severity::error, fmt::format("there is no graveyard {}", link.graveyard));
    }
    if (link.area && !client.areas.empty() && !context.world.find_area(*link.area))
        verdict.report(Severity::error, fmt::format("there is no zone {}", number(*link.area)));
}

void judge_links(const Context& context, const Survey& survey, Verdict& verdict) {
    const Subject& subject = survey.subject;
    const WorldDb& db = context.db;
    if (subject.is(TableKind::creatures)) {
        judge_entries(subject, db.creature_templates, context.knows_creature_templates, verdict);
    } else if (subject.is(TableKind::game_objects)) {
        judge_entries(subject, db.object_templates, context.knows_object_templates, verdict);
    } else if (subject.is(TableKind::waypoints)) {
        judge_walker(context, subject.index, verdict);
    } else if (subject.is(TableKind::graveyard_links)) {
        judge_graveyard_link(context, db.graveyard_links[subject.index], verdict);
    } else if (subject.is(TableKind::trigger_targets) && knows_triggers(context, verdict)) {
        const std::uint32_t id = db.trigger_targets[subject.index].trigger;
        if (context.triggers.find(id) == nullptr)
            verdict.report(Severity::error, fmt::format("there is no trigger {}", id));
    }
}

/// Whether `next`, in which `own` lands, undoes it. Within one map, a chain of triggers need not.
bool leads_back(const Triggers& triggers, const Trigger& own, const Trigger& next) {
    if (next.target->map != own.volume.map) return false;
    return next.volume.map != own.volume.map ||
           std::ranges::count(triggers.holding(next.target->map, to_canonical(next.target->position)), &own) >
               0;
}

void judge_loop(const Context& context, const Survey& survey, Verdict& verdict) {
    if (!survey.subject.is(TableKind::trigger_targets) || !knows_triggers(context, verdict)) return;
    const TriggerTargetRow& row = context.db.trigger_targets[survey.subject.index];
    const Trigger* own = context.triggers.find(row.trigger);
    if (own == nullptr) return verdict.leave_to(Rule::dangling_link, "there is no such trigger");
    const CanonicalPosition target = to_canonical(row.location.position);
    const std::vector<const Trigger*> inside = context.triggers.holding(row.location.map, target);
    /// A player who lands nearer to a trigger than this many yards sets it off with one step, or with none.
    constexpr double body_width = 1;
    for (const Trigger* next : context.triggers.near(row.location.map, target, body_width)) {
        if (!next->target) continue;
        const bool loops = leads_back(context.triggers, *own, *next);
        const bool is_inside = std::ranges::count(inside, next) > 0;
        verdict.report(loops && is_inside ? Severity::error : Severity::note,
                       fmt::format("it lands {} trigger {}, which leads {}",
                                   is_inside ? "inside" : "less than a body's width outside", next->volume.id,
                                   loops ? "back" : fmt::format("on to map {}", number(next->target->map))));
    }
}

/// The teams whose players arrive at a row's position. A custom race has no team.
std::vector<Team> arriving_teams(const WorldDb& db, const Subject& subject) {
    if (subject.is(TableKind::trigger_targets)) return {Team::alliance, Team::horde};
    if (!subject.is(TableKind::starts)) return {};
    const auto team = team_of(db.starts[subject.index].character.race);
    return team ? std::vector{*team} : std::vector<Team>{};
}

void judge_graveyards(const Context& context, const Survey& survey, Verdict& verdict) {
    const Subject& subject = survey.subject;
    if (subject.thing == Thing::zone) {
        if (!subject.position) return verdict.cannot_judge("the zone's terrain may be on a damaged tile");
        verdict.report(Severity::note, "no graveyard is linked to this zone");
        return;
    }
    const std::vector<Team> teams = arriving_teams(context.db, subject);
    if (teams.empty()) return;
    if (!knows_all(context, TableKind::graveyard_links, context.db.graveyard_links))
        return verdict.cannot_run("no whole table of graveyard links was given");
    if (!has_place(survey, verdict)) return;
    const auto& [area, zone_id, doubt] = survey.whereabouts;
    if (!doubt.empty()) return verdict.cannot_judge(doubt);

    const CanonicalPosition at = to_canonical(*subject.position);
    const Area zone = context.world.find_area(*zone_id).value();
    std::vector<std::string> stranded;
    for (const Team team : teams) {
        const Death death{*subject.map, to_point(at), at.z(), *area, zone.id, team, true};
        const auto strands = [&](ServerProject project) {
            return context.graveyards.choose(death, project).fallback;
        };
        if (std::ranges::all_of(context.graveyards.projects(), strands)) {
            stranded.push_back(name(team));
        } else if (std::ranges::any_of(context.graveyards.projects(), strands)) {
            return verdict.cannot_judge(
                "the tables fit several server projects, whose graveyard rules differ there");
        }
    }
    if (stranded.empty()) return;
    // One team may have no business there.
    verdict.report(stranded.size() == teams.size() ? Severity::error : Severity::note,
                   fmt::format("zone {} ({}) has no graveyard for the {}", number(zone.id), zone.name,
                               fmt::join(stranded, " or the ")));
}

constexpr RuleRow link_rows[] = {
    {{Rule::no_graveyard, "no-graveyard", Severity::error,
      "No graveyard serves a zone, or a place where players arrive."},
     judge_graveyards},
    {{Rule::dangling_link, "dangling-link", Severity::error, "The row names something that does not exist."},
     judge_links},
    {{Rule::trigger_loop, "trigger-loop", Severity::error,
      "A trigger's target lies in a trigger that leads back."},
     judge_loop},
};

}  // namespace

std::span<const RuleRow> link_rules() { return link_rows; }

}  // namespace plumb::audit_detail
