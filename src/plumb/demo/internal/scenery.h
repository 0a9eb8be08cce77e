#pragma once

/// The models that stand on a map, and which tiles list them.

#include <cstdint>

#include "plumb/coords/grid.h"
#include "plumb/demo/internal/model_writer.h"
#include "plumb/formats/placements.h"

namespace plumb::demo {

/// The record of `wmo` with its +x turned `heading` degrees from north to west.
/// Its bounds hold the mesh with under 0.02 yard to spare.
[[nodiscard]] BuildingPlacement place(const Wmo& wmo, std::uint32_t unique_id, CanonicalPosition position,
                                      double heading);

[[nodiscard]] CanonicalBox bounds_of(const BuildingPlacement& building);

/// Those that may touch the tile. No doodad may reach more than 8 yards from its origin.
[[nodiscard]] TilePlacements placements_on(const TilePlacements& all, Tile tile);

}  // namespace plumb::demo
