#include "plumb/nav/internal/ends.h"

#include <fmt/format.h>

#include "plumb/nav/internal/probe.h"

namespace plumb::nav_detail {
namespace {

/// A polygon that is straight over or under a position, and this close, is the one that the position stands
/// on.
constexpr double underfoot = 1;

void add_ends(Graph& graph, Spot spot, double reach, NavGaps& gaps, std::vector<End>& ends) {
    for (const Polygon polygon : graph.polygons_in(spot - Spot(reach), spot + Spot(reach), gaps)) {
        const Foothold foothold = graph.closest(polygon, spot);
        const double gap = glm::distance(foothold.spot, spot);
        if (gap <= reach) ends.push_back({foothold, gap});
    }
}

/// Whether a walker at `spot` can see an end. A swimmer under water looks from the surface.
bool is_in_sight(const Graph& graph, Spot spot, const End& end, NavGaps& gaps) {
    const double eyes = 0.75 * graph.walker().height;
    const bool from_surface = glm::distance(spot, end.spot) > end.gap;
    const Spot from = from_surface ? at_height(spot, end.spot.y) : spot;
    return !Probe(graph.layer().map(), gaps).first_hit(raised(from, eyes), raised(end.spot, eyes - 0.25));
}

}  // namespace

std::vector<End> ends_near(Graph& graph, Spot spot, double reach, NavGaps& gaps) {
    std::vector<End> ends;
    add_ends(graph, spot, reach, gaps, ends);
    if (graph.walker().swims) {
        // What our models lack says nothing against a server's mesh.
        NavGaps of_models;
        const std::optional<Liquid> liquid = Probe(graph.layer().map(), of_models).ground(spot).liquid;
        if (liquid && liquid->z > spot.y + underfoot)
            add_ends(graph, at_height(spot, liquid->z), reach, gaps, ends);
    }
    std::ranges::stable_sort(ends, {}, &End::gap);
    return ends;
}

std::vector<End> ends_in_sight(Graph& graph, Spot spot, double reach, NavGaps& gaps) {
    std::vector<End> ends = ends_near(graph, spot, reach, gaps);
    if (ends.empty()) return ends;
    const End nearest = ends.front();
    NavGaps of_models;
    std::erase_if(ends, [&](const End& end) { return !is_in_sight(graph, spot, end, of_models); });
    if (ends.empty()) ends.push_back(nearest);
    return ends;
}

std::optional<End> best_end(Graph& graph, Spot spot, double reach, NavGaps& gaps) {
    std::optional<End> best;
    const double close = std::min(underfoot, reach);
    for (const Polygon polygon : graph.polygons_in(raised(spot, -close), raised(spot, close), gaps)) {
        const std::optional<double> height = graph.patch(polygon.patch).height_at(polygon.index, spot);
        if (height && std::abs(*height - spot.y) <= (best ? best->gap : close))
            best = End{{polygon, at_height(spot, *height)}, std::abs(*height - spot.y)};
    }
    if (best) return best;

    const std::vector<End> ends = ends_near(graph, spot, reach, gaps);
    if (ends.empty()) return std::nullopt;
    NavGaps of_models;
    const auto seen =
        std::ranges::find_if(ends, [&](const End& end) { return is_in_sight(graph, spot, end, of_models); });
    return seen != ends.end() ? *seen : ends.front();
}

std::string why_off_mesh(const Graph& graph, Spot spot, double reach, NavGaps& gaps) {
    const Ground ground = Probe(graph.layer().map(), gaps).ground(spot);
    if (ground.no_ground == NoGround::off_grid) return "is off the map";
    if (ground.floors.empty()) return "has no floor over or under it";
    const double above =
        spot.y - std::ranges::min(ground.floors, {}, [&](double z) { return std::abs(z - spot.y); });
    if (!graph.walker().swims && ground.liquid && ground.liquid->z > spot.y - underfoot && above > -reach)
        return fmt::format("is in {}, and the walker does not swim", name(ground.liquid->kind));
    if (std::abs(above) > std::min(reach, floor_reach))
        return fmt::format("is {:.1f} yards {} the nearest floor", std::abs(above),
                           above > 0 ? "above" : "under");
    return fmt::format("is on a floor, but the mesh has nothing to walk on within {:g} yards", reach);
}

}  // namespace plumb::nav_detail
