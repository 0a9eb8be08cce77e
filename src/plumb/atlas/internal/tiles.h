#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "plumb/atlas/map_area.h"
#include "plumb/base/error.h"

namespace plumb::atlas_detail {

/// Throws `Error` if the area is empty, or not made of numbers.
void require_extent(MapArea area);

/// The tiles of the grid that an area overlaps, in rows going south, whether or not a map has them.
/// Throws as `require_extent` does.
[[nodiscard]] std::vector<Tile> tiles_under(MapArea area);

/// The tiles of `tiles_under` that `map` has.
[[nodiscard]] std::vector<Tile> map_tiles_under(const WorldMap& map, MapArea area);

/// The error of an export that could read no tile. `first` is the damage that the message describes.
[[nodiscard]] Error every_tile_damaged(const DamagedTile& first);

/// Calls `visit` with each index of `tiles`, as `WorldMap::for_each_by_tile` does. Returns the tiles for
/// which `visit` threw an `Error`, in order.
[[nodiscard]] std::vector<DamagedTile> for_each_tile(const WorldMap& map, std::span<const Tile> tiles,
                                                     const std::function<void(std::size_t)>& visit);

/// The height at a corner of a tile's cells, 0 to 128 going east and south.
[[nodiscard]] inline float corner_height(const TerrainTile& terrain, int column, int row) {
    const int x = std::min(column / cells_per_chunk, chunks_per_tile - 1);
    const int y = std::min(row / cells_per_chunk, chunks_per_tile - 1);
    return terrain.chunk(x, y)
        .heights[TerrainChunk::corner_index(column - x * cells_per_chunk, row - y * cells_per_chunk)];
}

[[nodiscard]] inline bool is_hole(const TerrainTile& terrain, int column, int row) {
    return terrain.chunk(column / cells_per_chunk, row / cells_per_chunk)
        .has_hole(column % cells_per_chunk, row % cells_per_chunk);
}

/// Where a corner of a tile's cells is. A half is a cell's centre.
[[nodiscard]] inline CanonicalPoint corner_point(Tile tile, double column, double row) {
    return to_point(CellPoint{Cell(tile, 0, 0), column, row});
}

/// The yards that the ground rises for each yard east and south.
struct Slope {
    double east;
    double south;
};

/// At a corner, taken over `reach` cells each way, or as far as the tile goes.
[[nodiscard]] Slope slope_at(const TerrainTile& terrain, int column, int row, int reach = 1);

}  // namespace plumb::atlas_detail
