#pragma once

/// The size of a map and of its parts. Lengths are in yards.

namespace plumb {

/// The version of the coordinate contract that these headers implement (docs/coordinates.md).
inline constexpr int contract_version = 3;

inline constexpr int tiles_per_map = 64;  ///< Along one side, as are the next three.
inline constexpr int chunks_per_tile = 16;
inline constexpr int cells_per_chunk = 8;
inline constexpr int cells_per_tile = chunks_per_tile * cells_per_chunk;

inline constexpr double tile_size = 1600.0 / 3.0;
inline constexpr double chunk_size = tile_size / chunks_per_tile;
inline constexpr double cell_size = tile_size / cells_per_tile;

/// From the map's centre to its edge.
inline constexpr double map_half_extent = tile_size * tiles_per_map / 2;

}  // namespace plumb
