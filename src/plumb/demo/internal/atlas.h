#pragma once

#include <vector>

#include "plumb/demo/internal/land.h"
#include "plumb/gamedata/game_data.h"

namespace plumb::demo {

/// The demo world as data, before any of it is a file.
struct Atlas {
    GameTables tables;
    std::vector<Land> lands;  ///< No two share a tile.
    Land patch;               ///< Tiles of one of `lands`, as the patch archive has them.
};

[[nodiscard]] Atlas make_atlas();

/// The land that a client sees at this point, which must be on one.
[[nodiscard]] const Land& land_at(const Atlas& atlas, MapId map, CanonicalPoint point);

}  // namespace plumb::demo
