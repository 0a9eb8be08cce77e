#pragma once

#include "plumb/base/bytes.h"
#include "plumb/coords/grid.h"
#include "plumb/formats/liquid.h"
#include "plumb/formats/placements.h"
#include "plumb/formats/terrain_tile.h"

namespace plumb::demo {

/// A 3.3.5a ADT with no textures. Heights read back exactly; normals are worked out from them.
[[nodiscard]] Bytes write_adt(Tile tile, const TerrainTile& terrain, const TilePlacements& placements = {},
                              const TileLiquid& liquid = {});

}  // namespace plumb::demo
