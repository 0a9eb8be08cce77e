#pragma once

/// The two steps of `whereabouts`. A batch takes the first step tile by tile, and the second in input order.

#include "plumb/travel/whereabouts.h"

namespace plumb::travel_detail {

/// The step that needs the place's tile. `map` is the place's `ground_map`. None without a map, without game
/// data, or off the grid.
[[nodiscard]] std::optional<GroundAndRegion> look_down(const World& world, const WorldMap* map,
                                                       const Place& place);

/// The step that loads nothing. `below` is the result of `look_down`.
[[nodiscard]] Whereabouts describe_place(const World& world, const Places& places, const Place& place,
                                         std::optional<GroundAndRegion> below);

}  // namespace plumb::travel_detail
