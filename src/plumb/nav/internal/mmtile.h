#pragma once

#include <string>

#include "plumb/coords/grid.h"
#include "plumb/nav/internal/tile_data.h"

namespace plumb::nav_detail {

/// Reads a server's `.mmtile`, which should cover `tile`. Detour trusts every count and index in a tile, so
/// this function checks them all. Throws an `Error` that starts with `name` if the file is damaged or
/// unknown.
[[nodiscard]] TileData parse_mmtile(ByteSpan bytes, const std::string& name, Tile tile);

}  // namespace plumb::nav_detail
