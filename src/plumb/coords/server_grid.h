#pragma once

/// The `grid[a, b]` that a server's `.gps` prints. Servers number it in three ways, none of them always
/// the ADT's.

#include "plumb/coords/grid.h"

namespace plumb {

enum class GridNumbering {
    trinitycore,  ///< CMaNGOS too.
    azerothcore,
    vmangos,
};

struct ServerGrid {
    GridNumbering numbering;
    int first;
    int second;

    friend constexpr bool operator==(ServerGrid, ServerGrid) = default;
};

[[nodiscard]] constexpr ServerGrid to_server_grid(Tile tile, GridNumbering numbering) {
    constexpr int last = tiles_per_map - 1;
    if (numbering == GridNumbering::trinitycore) return {numbering, last - tile.y(), last - tile.x()};
    if (numbering == GridNumbering::azerothcore) return {numbering, tile.y(), tile.x()};
    return {numbering, tile.x(), tile.y()};
}

[[nodiscard]] constexpr Tile to_tile(ServerGrid grid) {
    constexpr int last = tiles_per_map - 1;
    if (grid.numbering == GridNumbering::trinitycore) return Tile(last - grid.second, last - grid.first);
    if (grid.numbering == GridNumbering::azerothcore) return Tile(grid.second, grid.first);
    return Tile(grid.first, grid.second);
}

}  // namespace plumb
