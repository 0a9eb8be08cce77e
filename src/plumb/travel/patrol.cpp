#include "plumb/travel/patrol.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/segment.h"
#include "plumb/notation/position_text.h"
#include "plumb/travel/internal/open_ground.h"
#include "plumb/travel/pasted_place.h"
#include "plumb/travel/route.h"

namespace plumb {
namespace {

/// How far a leg may stray from the path that the leg stands for, in yards.
constexpr double leg_tolerance = 0.4;

/// The path's points, with more on each long stretch of level floor.
std::vector<CanonicalPosition> with_short_steps(const WorldMap& map, const Path& path) {
    constexpr double longest_step = longest_patrol_leg / 4;
    std::vector<CanonicalPosition> points{path.points.front()};
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const bool jumps = std::ranges::count(path.jumps, i - 1) > 0;
        const double steps =
            jumps ? 1 : std::ceil(distance(path.points[i - 1], path.points[i]) / longest_step);
        for (int step = 1; step < steps; ++step) {
            const CanonicalPosition at = part_way(path.points[i - 1], path.points[i], step / steps);
            const double floor = map.floor_under(at).z().value_or(at.z());
            // A swimmer stays at the surface.
            points.push_back(std::abs(floor - at.z()) <= travel_detail::waist ? at.with_z(floor) : at);
        }
        points.push_back(path.points[i]);
    }
    return points;
}

/// Whether a creature could stand or swim at a point. A server's mesh can run through the hollow of a rock.
bool has_footing(const WorldMap& map, CanonicalPosition point) {
    const Ground ground = map.ground_at(point);
    if (!ground.ground_z || point.z() < *ground.ground_z - travel_detail::waist) return false;
    const double highest = std::max(*ground.ground_z, ground.liquid ? ground.liquid->z : *ground.ground_z);
    return point.z() <= highest + floor_reach && !map.solid_at(lifted(point, travel_detail::waist)).solid;
}

/// The points of a path that may become waypoints. Throws `Error` if an end may not.
std::vector<CanonicalPosition> sound_points(const WorldMap& map, const Path& path) {
    for (const CanonicalPosition end : {path.points.front(), path.points.back()}) {
        if (has_footing(map, end)) continue;
        throw Error(fmt::format("the path has an end at {}, which is off the floor or inside a model",
                                to_text(to_server(end))),
                    "Give ends that are in the open.");
    }
    std::vector<CanonicalPosition> points = with_short_steps(map, path);
    std::erase_if(points, [&](CanonicalPosition point) { return !has_footing(map, point); });
    return points;
}

/// Tries a leg as the servers would walk it.
struct LegTest {
    const NavMesh& mesh;
    Walker walker;

    /// For a server that goes straight. A kerb or a stair is no obstacle.
    [[nodiscard]] bool is_clear(CanonicalPosition from, CanonicalPosition to) const {
        using travel_detail::waist;
        return !mesh.map().line_of_sight(lifted(from, waist), lifted(to, waist)).hit;
    }

    /// A search that gives up at twice the longest leg.
    [[nodiscard]] Path short_way(CanonicalPosition from, CanonicalPosition to) const {
        return mesh.path(from, to, {.walker = walker, .max_length = 2 * longest_patrol_leg});
    }

    /// For a server that searches.
    [[nodiscard]] bool is_walkable(CanonicalPosition from, CanonicalPosition to) const {
        const auto leads = [&](CanonicalPosition start, CanonicalPosition end) {
            const Path way = short_way(start, end);
            return way.found() &&
                   (mesh.source() == MeshSource::built || way.polygons <= server_path_polygons);
        };
        return leads(from, to) && leads(to, from);
    }
};

/// The farthest of `points` that one straight leg from the first can stand in for. At least 1.
std::size_t straight_run(std::span<const CanonicalPosition> points) {
    std::size_t farthest = 1;
    for (std::size_t end = 2; end < points.size() && distance(points[0], points[end]) <= longest_patrol_leg;
         ++end) {
        const auto is_near = [&](CanonicalPosition each) {
            return distance_from_segment(each, points[0], points[end]) <= leg_tolerance;
        };
        if (std::ranges::all_of(points.first(end), is_near)) farthest = end;
    }
    return farthest;
}

/// Whether a creature can go straight from its spawn to the first waypoint, on the floor.
bool can_join(const LegTest& test, CanonicalPosition spawn, CanonicalPosition first) {
    if (distance(spawn, first) > longest_patrol_leg || !is_valid(to_server(spawn))) return false;
    if (distance(spawn, first) <= floor_reach) return true;
    const Path way = test.short_way(spawn, first);
    const auto is_near = [&](CanonicalPosition each) {
        return distance_from_segment(each, spawn, first) <= floor_reach;
    };
    return way.found() && std::ranges::all_of(way.points, is_near) && test.is_clear(spawn, first);
}

void require_fit_for_patrol(const Path& path, bool allow_incomplete, std::vector<std::string>& warnings) {
    if (path.incomplete) {
        const std::string doubt =
            "the path is incomplete, so the patrol may pass through a model that is missing";
        if (!allow_incomplete)
            throw Error(
                doubt,
                "Give game data that has the models and tiles along the path, or allow an incomplete path.");
        warnings.push_back(doubt);
    }
    if (path.length < 1) throw Error("the path is under a yard long", "Give ends that are farther apart.");
}

/// Whether the tables give `answer` for one way of moving: for the spawn itself, or else for all its
/// templates.
bool tables_say(const WorldDb& db, const CreatureRow& creature, std::optional<bool> Movement::* way,
                bool answer) {
    if (const std::optional<bool>& own = creature.movement.*way) return *own == answer;
    return !creature.entries.empty() && std::ranges::all_of(creature.entries, [&](std::uint32_t entry) {
        const auto found = db.creature_templates.find(entry);
        return found != db.creature_templates.end() && found->second.movement.*way == answer;
    });
}

void require_able_to_patrol(const WorldDb& db, const CreatureRow& creature, const WorldMap& map) {
    if (map.id() != creature.location.map) {
        throw Error(fmt::format("creature guid {} is on map {}, and the path is on {}", creature.guid,
                                number(creature.location.map), map_label(map)),
                    "Give a creature and positions on one map.");
    }
    if (tables_say(db, creature, &Movement::walks, false)) {
        throw Error(
            fmt::format("creature guid {} does not walk, and a patrol follows the ground", creature.guid),
            "Give a creature that walks.");
    }
}

/// Adds the fewest waypoints that follow `points` closely, from the first to the last.
void add_way_out(const LegTest& test, std::span<const CanonicalPosition> points, NewPatrol& patrol) {
    patrol.points.push_back(to_server(points.front()));
    while (points.size() > 1) {
        std::size_t end = straight_run(points);
        while (end > 1 &&
               !(test.is_clear(points[0], points[end]) && test.is_walkable(points[0], points[end])))
            --end;
        const std::string leg = fmt::format("the leg from {} to {}", to_text(to_server(points[0])),
                                            to_text(to_server(points[end])));
        if (distance(points[0], points[end]) > longest_patrol_leg)
            throw Error(leg + " has no floor under it", "Give other ends, or use the other kind of mesh.");
        if (end == 1 && !test.is_walkable(points[0], points[1]))
            throw Error(leg + " cannot be walked both ways",
                        "Give ends that have a way between them on foot.");
        if (end == 1 && !test.is_clear(points[0], points[1]))
            patrol.warnings.push_back(leg + " clips a model or a slope");
        patrol.points.push_back(to_server(points[end]));
        points = points.subspan(end);
    }
}

}  // namespace

PatrolPlan plan_patrol(const NavMesh& mesh, const WorldDb& db, std::uint32_t guid, CanonicalPosition from,
                       CanonicalPosition to, const PatrolOptions& options) {
    const CreatureRow& creature = require_creature(db, guid);
    require_able_to_patrol(db, creature, mesh.map());
    SearchOptions search = options.search;
    search.walker = creature_walker;
    search.walker.swims = tables_say(db, creature, &Movement::swims, true);
    Route route = find_route(mesh, from, to, {.search = search, .compare_tiles = 0});
    if (!route.path.found()) return {std::move(route.path), search.walker.swims, std::nullopt};
    require_fit_for_patrol(route.path, options.allow_incomplete, route.notes);

    const LegTest test{mesh, search.walker};
    NewPatrol patrol{.guid = guid, .points = {}, .warnings = std::move(route.notes)};
    add_way_out(test, sound_points(mesh.map(), route.path), patrol);
    // The way back leaves out both ends: the creature is at one, and the server's loop leads to the other.
    const std::vector<ServerPosition> out = patrol.points;
    patrol.points.insert(patrol.points.end(), out.rbegin() + 1, out.rend() - 1);
    patrol.moves_spawn = !can_join(test, to_canonical(creature.location.position), route.path.points.front());
    return {std::move(route.path), search.walker.swims, std::move(patrol)};
}

}  // namespace plumb
