#include "plumb/nav/internal/drops.h"

#include <array>

#include "plumb/nav/internal/probe.h"

namespace plumb::nav_detail {
namespace {

// In yards.
constexpr double ledge_spacing = 6;    ///< An open edge is tried at least this often.
constexpr double level_hop = 4;        ///< Each yard of fall carries a walker one yard further than this.
constexpr double deadly_fall = 60;     ///< Onto ground. A player dies of a fall of about 70 yards.
constexpr double deepest_dive = 300;   ///< Into water.
constexpr double landing_slack = 1.5;  ///< How far the mesh may be under the floor that a ray meets.
constexpr std::array<double, 8> landing_distances{1.5, 2.5, 4, 6, 9, 13, 18, longest_drop};

/// The highest polygon straight under `top`, down to the height `bottom`.
std::optional<Foothold> highest_under(Graph& graph, Spot top, double bottom, NavGaps& gaps) {
    std::optional<Foothold> best;
    for (const Polygon polygon : graph.polygons_in(at_height(top, bottom), top, gaps)) {
        const Foothold found = graph.closest(polygon, top);
        const bool in_line = distance_across(found.spot, top) == 0 && found.spot.y <= top.y;
        if (in_line && found.spot.y >= (best ? best->spot.y : bottom)) best = found;
    }
    return best;
}

/// The first landing on the way from `ledge` in the level direction `outward`.
std::optional<Foothold> landing_from(Graph& graph, Spot ledge, Spot outward, NavGaps& gaps) {
    const Probe probe(graph.layer().map(), gaps);
    const Walker& walker = graph.walker();
    const Spot feet = raised(ledge, walker.step);
    double clear = longest_drop + walker.radius;
    for (const Spot from : {feet, raised(feet, walker.height / 2)}) {
        if (const auto wall = probe.first_hit(from, from + outward * clear))
            clear = distance_across(from, *wall);
        if (clear < landing_distances.front()) return std::nullopt;
    }
    for (const double distance : landing_distances) {
        if (distance + walker.radius > clear) break;
        const Spot top = feet + outward * distance;
        const double floor =
            probe.first_hit(top, raised(top, -deepest_dive)).value_or(raised(top, -deepest_dive)).y;
        if (distance > level_hop + std::max(ledge.y - floor, 0.0)) continue;
        const std::optional<Foothold> landing = highest_under(graph, top, floor - landing_slack, gaps);
        if (!landing) continue;
        const double fall = std::max(ledge.y - landing->spot.y, 0.0);
        const bool survived = fall <= deadly_fall || graph.surface(landing->polygon) == NavSurface::water;
        if (survived && distance <= level_hop + fall) return landing;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Jump> drops_from(Graph& graph, Polygon polygon, NavGaps& gaps) {
    std::vector<Jump> drops;
    const Patch& patch = graph.patch(polygon.patch);
    const dtPoly& outline = graph.outline(polygon);
    for (int i = 0; i < outline.vertCount; ++i) {
        const unsigned short neighbour = outline.neis[i];
        if (border_side(neighbour) || (neighbour != 0 && graph.can_use(patch.polygons()[neighbour - 1U])))
            continue;
        const auto [left, right] = patch.edge(outline, i);
        const double length = distance_across(left, right);
        if (length == 0) continue;
        const Spot outward = Spot(left.z - right.z, 0, right.x - left.x) / length;
        const int tries = static_cast<int>(std::ceil(length / ledge_spacing));
        for (int n = 0; n < tries; ++n) {
            const Foothold ledge = graph.closest(polygon, glm::mix(left, right, (n + 0.5) / tries));
            if (const auto landing = landing_from(graph, ledge.spot, outward, gaps))
                drops.push_back({ledge, *landing});
        }
    }
    return drops;
}

}  // namespace plumb::nav_detail
