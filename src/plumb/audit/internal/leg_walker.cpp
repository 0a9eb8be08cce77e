#include "plumb/audit/internal/leg_walker.h"

#include <algorithm>
#include <cmath>

#include "plumb/audit/internal/footing.h"
#include "plumb/base/error.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/segment.h"

namespace plumb::audit_detail {
namespace {

/// A swimmer more than this many yards from the mesh, which lies on the surface, is sent straight.
constexpr double diving_depth = 7;

/// How far CMaNGOS looks for the mesh when none is close. A coarse mesh can lie 6 yards over a dip.
constexpr double far_end_reach = 10;

/// A clear leg that is shorter than this, in yards, is far from any limit, so its way is not traced.
constexpr double short_leg = 50;

/// Yards under the surface of a liquid. None if the position is dry.
std::optional<double> depth_at(const WorldMap& map, CanonicalPosition position) {
    constexpr double bobbing = 0.5;
    const std::optional<Liquid> liquid = map.ground_at(position).liquid;
    if (!liquid || position.z() >= liquid->z + bobbing) return std::nullopt;
    return liquid->z - position.z();
}

bool is_off_mesh(const Reach& reach) {
    return reach.outcome == PathOutcome::start_off_mesh || reach.outcome == PathOutcome::end_off_mesh;
}

}  // namespace

void LegWalker::walk(Leg& leg) const try {
    const CanonicalPosition from = to_canonical(*leg.from->position);
    const CanonicalPosition to = to_canonical(*leg.to->position);
    const Habits& habits = leg.to->habits;
    const std::optional<double> start_depth = depth_at(map_, from);
    const std::optional<double> end_depth = depth_at(map_, to);
    const bool may_swim_it = start_depth && end_depth && habits.swims != Leave::denied;
    if (mesh_ == nullptr) {
        leg.gait = Gait::rides;
    } else if (habits.aloft == Leave::granted || habits.anywhere == Leave::granted) {
        leg.gait = Gait::flies;
    } else if (may_swim_it && std::max(*start_depth, *end_depth) > diving_depth) {
        leg.gait = Gait::swims;
    }
    leg.line = look_along(from, to);
    leg.route = Route::straight;
    if (leg.gait != Gait::walks || (may_swim_it && !leg.line.obstacle)) return;

    Walker walker = creature_walker;
    // Servers let any creature that is in a liquid find its way out.
    walker.swims = habits.swims != Leave::denied || start_depth || end_depth;
    search(from, to, walker, leg);
    if (leg.route == Route::found || leg.route == Route::unknown) return;
    if (may_swim_it && leg.route == Route::off_mesh) {
        leg.gait = Gait::swims;
        leg.route = Route::straight;
    } else {
        feel_along(from, to, leg.line);
    }
} catch (const Error& damage) {
    leg.route = Route::unknown;
    leg.why_unknown = damage.what();
}

Line LegWalker::look_along(CanonicalPosition from, CanonicalPosition to) const {
    // A kerb, a fence or a slight rise is no obstacle: the line must be blocked at the waist and at the head.
    Sight sight;
    for (const double height : {waist_height, creature_walker.height}) {
        sight = map_.line_of_sight(lifted(from, height), lifted(to, height));
        if (!sight.hit) return {.unknown = sight.incomplete};
    }
    const std::optional<double> terrain = map_.terrain_height(to_point(*sight.hit)).z();
    return {.obstacle = sight.hit, .meets_terrain = terrain && std::abs(*terrain - sight.hit->z()) < 0.05};
}

void LegWalker::feel_along(CanonicalPosition from, CanonicalPosition to, Line& line) const {
    constexpr double most_clearance = 4;
    const int steps = static_cast<int>(std::min(distance(from, to) / 2, 500.0)) + 1;
    for (int step = 1; step < steps && !line.fails(); ++step) {
        const CanonicalPosition at = part_way(from, to, static_cast<double>(step) / steps);
        const auto is_close = [&](std::optional<double> z) { return z && *z > at.z() - most_clearance; };
        const Ground ground = map_.ground_at(at);
        if (is_close(ground.ground_z) || (ground.liquid && is_close(ground.liquid->z))) continue;
        const ObjectFloor object = sources_.objects.floor_near(id_, at);
        if (is_close(object.z)) continue;
        const bool lacks_data =
            ground.incomplete || ground.no_ground == NoGround::no_tile || object.unknown != nullptr;
        (lacks_data ? line.unknown : line.crosses_air) = true;
    }
}

std::size_t LegWalker::most_steps(double apart) const {
    const MapRow* row = map_.row();
    const bool is_dungeon = row != nullptr && (row->instance_type == 1 || row->instance_type == 2);
    if (!pathing_.grows_in_dungeons || !is_dungeon) return pathing_.most_steps;
    return pathing_.most_steps * static_cast<std::size_t>(std::clamp(std::ceil(apart / 100), 1.0, 4.0));
}

void LegWalker::search(CanonicalPosition from, CanonicalPosition to, const Walker& walker, Leg& leg) const {
    const double apart = distance(from, to);
    leg.most_steps = most_steps(apart);
    leg.route = Route::too_long;
    if (apart > leg.most_yards()) return;

    SearchOptions options{.walker = walker, .max_length = leg.most_yards()};
    leg.route = Route::found;
    if (!leg.line.obstacle && apart < short_leg && mesh_->reach(from, to, options).found()) return;
    Path path = mesh_->path(from, to, options);
    if (is_off_mesh(path) && !path.incomplete) {
        options.end_reach = far_end_reach;
        path = mesh_->path(from, to, options);
    }
    leg.length = path.length;
    leg.polygons = path.polygons;
    const bool is_past_limit =
        pathing_.searches && mesh_->source() == MeshSource::server && path.polygons > leg.most_steps;
    if (path.found() && !is_past_limit) return;
    if (path.incomplete) {
        leg.route = Route::unknown;
        leg.why_unknown = what_the_mesh_lacks(path);
    } else if (path.found()) {
        leg.route = Route::too_many_polygons;
    } else {
        // The only limit of this search is the server's own, so a search that is cut off fails there too.
        leg.route = is_off_mesh(path) ? Route::off_mesh : Route::none;
        if (path.nearest && pathing_.searches) try_to_finish(*path.nearest, from, to, leg);
    }
}

void LegWalker::try_to_finish(CanonicalPosition nearest, CanonicalPosition from, CanonicalPosition to,
                              Leg& leg) const {
    // Servers keep a part of a way if the square of what is left is under this share of the leg's square.
    constexpr double most_left = 0.3;
    const double left = distance(nearest, to);
    if (left >= std::sqrt(most_left) * distance(from, to)) return;
    Line rest = look_along(nearest, to);
    feel_along(nearest, to, rest);
    if (!rest.fails()) leg.falls_short_by = left;
}

}  // namespace plumb::audit_detail
