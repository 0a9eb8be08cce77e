#include "plumb/nav/internal/probe.h"

namespace plumb::nav_detail {
namespace {

// In yards.
constexpr double usual_lift = 0.25;  ///< A mesh lies on top of its voxels, and so a little over the floor.
constexpr double close_match = 1;    ///< A floor this close to the mesh is taken with no second look.
constexpr double loose_match = 4;    ///< A floor further than this from the mesh is another storey.
constexpr double buried_match = 20;  ///< A mesh under every floor may be this far under the lowest.

}  // namespace

template <class Ask>
auto Probe::guarded(const Ask& ask) const -> std::optional<decltype(ask())> {
    try {
        return ask();
    } catch (const Error& damage) {
        add_gaps(*gaps_, gaps_of(damage));
        return std::nullopt;
    }
}

std::optional<Spot> Probe::first_hit(Spot from, Spot to) const {
    const Sight sight =
        guarded([&] { return map_->line_of_sight(position_of(from), position_of(to)); }).value_or(Sight{});
    if (sight.incomplete) gaps_->incomplete = true;
    return sight.hit ? std::optional(spot_of(*sight.hit)) : std::nullopt;
}

Ground Probe::ground(Spot spot) const {
    Ground found = guarded([&] { return map_->ground_at(position_of(spot)); }).value_or(Ground{});
    if (found.incomplete) gaps_->incomplete = true;
    return found;
}

Spot Probe::settled(Spot spot, NavSurface surface) const {
    const Spot sought = raised(spot, -usual_lift);
    const bool wet = surface == NavSurface::water || surface == NavSurface::magma;
    if (!wet) {
        // Of two floors close together, such as a rock and the ground inside the rock, the upper is walked
        // on.
        const CanonicalPosition above = position_of(raised(sought, close_match));
        const auto floor = guarded([&] { return map_->floor_under(above).z(); }).value_or(std::nullopt);
        if (floor && std::abs(*floor - sought.y) <= close_match) return at_height(spot, *floor);
    }
    const Ground around = ground(sought);
    const auto miss = [&](double height) { return std::abs(height - sought.y); };
    std::optional<double> height;
    if (!around.floors.empty()) height = std::ranges::min(around.floors, {}, miss);
    if (wet && around.liquid && miss(around.liquid->z) <= loose_match) {
        const bool under_floor = height && *height > around.liquid->z && miss(*height) <= close_match;
        if (!under_floor) height = around.liquid->z;
    }
    // A server's mesh can cut deep through a ridge. Under the lowest floor there is no storey to be meant.
    const bool is_buried = !around.floors.empty() && sought.y < around.floors.back();
    const double furthest = around.incomplete ? close_match : is_buried ? buried_match : loose_match;
    return height && miss(*height) <= furthest ? at_height(spot, *height) : spot;
}

}  // namespace plumb::nav_detail
