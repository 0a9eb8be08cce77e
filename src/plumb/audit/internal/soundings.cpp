/// The stage of the survey that asks the world about each row.

#include <algorithm>
#include <array>

#include "plumb/audit/internal/progress.h"
#include "plumb/audit/internal/survey.h"
#include "plumb/base/error.h"
#include "plumb/coords/convert.h"

namespace plumb::audit_detail {
namespace {

bool needs_sounding(const Sources& sources) {
    const auto wants = [&](Rule rule) { return sources.wants(rule); };
    return !sources.options.zones.empty() ||
           std::ranges::any_of(
               std::array{Rule::under_ground, Rule::in_air, Rule::no_ground, Rule::swapped_axes,
                          Rule::wrong_map, Rule::inside_solid, Rule::wrong_zone, Rule::no_graveyard,
                          Rule::no_path, Rule::blocked_leg, Rule::unreachable},
               wants);
}

Sounding unknown_sounding(const std::string& why) {
    return {.footing = {Stance::unknown, why}, .whereabouts = {.doubt = why}};
}

Whereabouts whereabouts_of(const WorldMap& map, const Ground& ground, const std::optional<Region>& region) {
    Whereabouts found;
    if (region) found.area = region->area.id;
    if (region && region->zone) found.zone = region->zone->id;
    const bool buildings_named = !ground.near_building || !map.tables().building_areas.empty();
    if (ground.incomplete) {
        found.doubt = what_is_unknown(ground);
    } else if (!found.zone || !buildings_named) {
        found.doubt = "nothing names the area there";
    }
    return found;
}

/// How far a game object's own model reaches to every side, in yards. 0 for anything else.
double girth_of(const Sources& sources, const Subject& subject) {
    const auto bounds = own_bounds(sources, subject);
    return bounds ? std::min(bounds->max.x() - bounds->min.x(), bounds->max.y() - bounds->min.y()) / 2 : 0;
}

std::unique_ptr<const Confinement> find_confinement(const Sources& sources, const Subject& subject,
                                                    const WorldMap& map, const Ground& ground) {
    /// Nearer to a face than this, in yards, even a herb shows and can be clicked.
    constexpr double least_girth = 0.5;
    const CanonicalPosition feet = to_canonical(*subject.position);
    const auto [solid, incomplete] = map.solid_at(feet.with_z(feet.z() + waist_height));
    if (!solid && !incomplete) return nullptr;
    return std::make_unique<Confinement>(
        solid, ground.missing_models.empty() ? "" : what_is_unknown(ground),
        solid && solid->depth < std::max(least_girth, girth_of(sources, subject)));
}

Sounding sound_on(const Sources& sources, const Subject& subject, MapId id) try {
    const WorldMap* deck = sources.objects.deck(id);
    if (deck == nullptr && subject.site == Site::transport && id == subject.map)
        return unknown_sounding("the model of its ship is unknown");
    const WorldMap* map = deck != nullptr ? deck : sources.world.find_map(id);
    if (map == nullptr) return {};
    const CanonicalPosition position = to_canonical(*subject.position);
    const auto [ground, region] = map->ground_and_region_at(position);
    Sounding sounding{id, find_footing(sources, subject, id, *map, ground),
                      whereabouts_of(*map, ground, region)};
    const Stance stance = sounding.footing.stance;
    if (sources.wants(Rule::inside_solid) && must_be_in_the_open(subject) && stance != Stance::unknown &&
        stance != Stance::in_void)
        sounding.confinement = find_confinement(sources, subject, *map, ground);
    return sounding;
} catch (const Error& damage) {
    return unknown_sounding(damage.what());
}

/// The lower, the better the map suits the row.
std::pair<int, double> misfit(const Footing& footing) {
    switch (footing.stance) {
        case Stance::on_floor:
        case Stance::free: return {0, 0};
        case Stance::unknown: return {1, 0};
        case Stance::in_air:
        case Stance::under_ground: return {2, footing.gap};
        case Stance::in_void: return {3, 0};
        case Stance::not_sought: break;
    }
    return {4, 0};
}

/// A template that spawns on several maps may have a path for just one, so a row must fit only one of its
/// maps.
Sounding sound(const Sources& sources, const Subject& subject) {
    Sounding best = sound_on(sources, subject, *subject.map);
    for (const MapId other : subject.maps) {
        if (other == subject.map || misfit(best.footing).first == 0) continue;
        Sounding there = sound_on(sources, subject, other);
        // A map that lacks the tile altogether is no excuse for a row that another map has a floor for.
        const bool is_elsewhere = there.footing.on_absent_tile && !best.footing.on_absent_tile;
        const bool was_elsewhere = best.footing.on_absent_tile && misfit(there.footing).first <= 2;
        if (was_elsewhere || (!is_elsewhere && misfit(there.footing) < misfit(best.footing)))
            best = std::move(there);
    }
    return best;
}

}  // namespace

bool must_be_in_the_open(const Subject& subject) {
    const bool stays =
        subject.thing == Thing::creature || subject.thing == Thing::object || subject.thing == Thing::player;
    return stays && subject.habits.anywhere != Leave::granted && !subject.habits.scenery;
}

Soundings take_soundings(const Sources& sources, const Subjects& subjects) {
    Soundings soundings(subjects.size());
    if (!needs_sounding(sources)) return soundings;
    std::map<MapId, std::vector<std::size_t>> by_map;
    std::size_t total = 0;
    for (std::size_t row = 0; row < subjects.size(); ++row) {
        const Subject subject = subjects[row];
        if (!subject.selected || !subject.has_place()) continue;
        if (sources.world.data() == nullptr) {
            soundings.set(row, unknown_sounding("no game data was given"));
        } else {
            by_map[*subject.map].push_back(row);
            ++total;
        }
    }
    Progress progress(sources.options, total, 1024);
    for (const auto& entry : by_map) {
        const std::vector<std::size_t>& rows = entry.second;
        const auto sound_row = [&](std::size_t i) {
            soundings.set(rows[i], sound(sources, subjects[rows[i]]));
            progress.count_one();
        };
        if (subjects[rows.front()].site == Site::transport) {
            for (std::size_t i = 0; i < rows.size(); ++i) sound_row(i);
            continue;
        }
        std::vector<CanonicalPoint> points;
        points.reserve(rows.size());
        for (const std::size_t row : rows) points.push_back(to_point(to_canonical(*subjects[row].position)));
        sources.world.map(entry.first).for_each_by_tile(points, sound_row);
    }
    return soundings;
}

}  // namespace plumb::audit_detail
