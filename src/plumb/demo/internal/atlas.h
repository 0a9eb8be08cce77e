#pragma once

#include <map>
#include <vector>

#include "plumb/demo/internal/land.h"
#include "plumb/demo/internal/model_writer.h"
#include "plumb/formats/placements.h"
#include "plumb/gamedata/game_data.h"

namespace plumb::demo {

/// The demo world as data, before any of it is a file.
struct Atlas {
    GameTables tables;
    std::vector<Land> lands;  ///< No two share a tile.
    Land patch;               ///< Tiles of one of `lands`, as the patch archive has them.
    std::vector<Wmo> wmos;

    /// A map with no land has one building, and nothing else.
    std::map<MapId, TilePlacements> placements;
};

[[nodiscard]] Atlas make_atlas();

/// The land that a client sees at this point, which must be on one.
[[nodiscard]] const Land& land_at(const Atlas& atlas, MapId map, CanonicalPoint point);

}  // namespace plumb::demo
