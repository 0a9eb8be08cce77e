#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "plumb/base/bytes.h"
#include "plumb/formats/liquid.h"
#include "plumb/formats/terrain_tile.h"

namespace plumb {

/// A tile from a server's `maps/`. The server's extractor raised any height below -500 to -500, and may have
/// rounded the heights.
struct ServerMap {
    std::unique_ptr<TerrainTile> terrain;

    /// Older versions name a chunk's area by AreaTable's explore bit, with 0 for no area. For such a file,
    /// this list has each chunk's bit in the order of `terrain->chunks`, and the chunks' own `area` is 0.
    /// Empty if the file has area ids.
    std::vector<std::uint16_t> explore_bits;

    /// A `.map` has one layer of liquid, and each cell is level. Where the whole tile has a single level, the
    /// cells under the shores count as wet too.
    TileLiquid liquid;
};

/// Reads a `.map` file, of any version that docs/game-data.md lists. `name` is the file's name, for error
/// messages.
[[nodiscard]] ServerMap parse_server_map(ByteSpan bytes, const std::string& name);

/// What a `.map` stores as the area of each chunk, in the order of `TerrainTile::chunks`.
struct ServerMapAreas {
    std::vector<std::uint16_t> stored;
    bool are_explore_bits;  ///< Otherwise they are area ids.
};

/// Reads only the areas of a `.map` file.
[[nodiscard]] ServerMapAreas parse_server_map_areas(ByteSpan bytes, const std::string& name);

}  // namespace plumb
