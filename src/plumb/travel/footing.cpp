#include "plumb/travel/footing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"

namespace plumb {
namespace {

// All in yards.
constexpr double footing_search = 20;
constexpr double footing_margin = 1;  ///< A mesh keeps about this far from walls.
constexpr double footing_exact = 0.01;

/// The slope of the triangle that `floor` lies on, in degrees. On an edge, the gentler of the two slopes.
std::optional<double> slope_of_floor(const WorldMap& map, CanonicalPosition floor) {
    const CollisionMesh near = map.collision_mesh(CanonicalBox{floor, floor}.padded(footing_exact));
    std::optional<double> gentlest;
    for (const MeshTriangle& triangle : near.triangles) {
        if (triangle.kind == SurfaceKind::liquid) continue;
        const CanonicalPosition a = near.vertices[triangle.corners[0]];
        const CanonicalPosition b = near.vertices[triangle.corners[1]];
        const CanonicalPosition c = near.vertices[triangle.corners[2]];
        // Twice the area of a triangle as seen from above: positive if the triangle faces up.
        const auto area = [](CanonicalPosition p, CanonicalPosition q, CanonicalPosition r) {
            return (q.x() - p.x()) * (r.y() - p.y()) - (q.y() - p.y()) * (r.x() - p.x());
        };
        const auto is_inside = [&](CanonicalPosition p, CanonicalPosition q) {
            return area(p, q, floor) >= -footing_exact * distance(to_point(p), to_point(q));
        };
        const double whole = area(a, b, c);
        if (whole <= 0 || !is_inside(a, b) || !is_inside(b, c) || !is_inside(c, a)) continue;
        const double rise_x = ((b.z() - a.z()) * (c.y() - a.y()) - (c.z() - a.z()) * (b.y() - a.y())) / whole;
        const double rise_y = ((c.z() - a.z()) * (b.x() - a.x()) - (b.z() - a.z()) * (c.x() - a.x())) / whole;
        const double rise = std::hypot(rise_x, rise_y);
        const double height = a.z() + rise_x * (floor.x() - a.x()) + rise_y * (floor.y() - a.y());
        if (std::abs(height - floor.z()) > footing_exact * std::hypot(1, rise)) continue;
        const double degrees = std::atan(rise) * 180 / std::numbers::pi;
        gentlest = std::min(gentlest.value_or(degrees), degrees);
    }
    return gentlest;
}

/// Fills in `walkable` and `nearest`, and what the mesh lacked.
void stand_at(const NavMesh& mesh, CanonicalPosition position, const Walker& walker, Footing& footing) {
    const Walkable found = mesh.nearest_walkable(position, walker, footing_search);
    footing.incomplete = footing.incomplete || found.incomplete;
    footing.problems = found.problems;
    footing.nearest = found.place;
    footing.walkable = false;
    if (!found.place) return;
    // The margin is for a floor beside a wall, and not for a cliff beside a floor.
    const bool is_cliff = found.place->surface != NavSurface::water && footing.slope > walker.slope;
    const CanonicalPosition nearest = found.place->position;
    footing.walkable =
        distance(to_point(nearest), to_point(position)) <= (is_cliff ? footing_exact : footing_margin) &&
        std::abs(nearest.z() - position.z()) <= floor_reach;
}

}  // namespace

Footing footing_at(const NavMesh& mesh, const Place& place, const Walker& walker) {
    const WorldMap& map = mesh.map();
    const Ground ground =
        place.z ? map.ground_at(place.point.at_height(*place.z)) : map.ground_at(place.point);
    Footing footing;
    footing.mesh = mesh.source();
    footing.incomplete = ground.incomplete;
    if (ground.ground_z) footing.slope = slope_of_floor(map, place.point.at_height(*ground.ground_z));
    const std::optional<double> z = place.z ? place.z : ground.ground_z;
    if (!z) {
        if (ground.floors.empty()) footing.walkable = false;
        return footing;
    }
    stand_at(mesh, place.point.at_height(*z), walker, footing);
    if (footing.walkable == false && walker.swims && ground.liquid && ground.liquid->z > *z)
        stand_at(mesh, place.point.at_height(ground.liquid->z), walker, footing);
    return footing;
}

}  // namespace plumb
