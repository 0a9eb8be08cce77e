#pragma once

#include "plumb/world/world_map.h"

namespace plumb::bench {

/// Builds the navigation mesh of a tile by Recast's standard stages, with the settings of CMaNGOS's
/// generator, and returns the number of polygons. Like that generator, it cuts the tile into 25 by 25 parts,
/// and gives each part all of the tile's triangles. It does not merge the parts or write a file.
int build_by_standard_pipeline(const WorldMap& map, Tile tile);

}  // namespace plumb::bench
