#pragma once

/// The map as one grid of equal squares, which are its tiles or its chunks.

#include <array>
#include <compare>
#include <utility>
#include <vector>

#include "plumb/coords/grid.h"
#include "plumb/nav/internal/spot.h"

namespace plumb::nav_detail {

/// How many squares lie along a tile's side.
enum SquaresPerTile : int {};
inline constexpr SquaresPerTile tile_squares{1};
inline constexpr SquaresPerTile chunk_squares{chunks_per_tile};

/// Counted from the map's north-west corner.
struct Square {
    int column;
    int row;

    /// A number that no other square has.
    [[nodiscard]] constexpr std::uint64_t key() const {
        return std::uint64_t{static_cast<std::uint32_t>(row)} << 32 | static_cast<std::uint32_t>(column);
    }

    /// The square beyond a side: west, north, east or south.
    [[nodiscard]] constexpr Square beyond(int side) const {
        return std::array<Square, 4>{
            {{column - 1, row}, {column, row - 1}, {column + 1, row}, {column, row + 1}}}
            .at(side);
    }

    friend constexpr auto operator<=>(Square, Square) = default;
};

[[nodiscard]] constexpr Square square_of(Chunk chunk, SquaresPerTile per_tile = chunk_squares) {
    return {chunk.tile().x() * per_tile + chunk.x() * per_tile / chunks_per_tile,
            chunk.tile().y() * per_tile + chunk.y() * per_tile / chunks_per_tile};
}

/// The chunk in the north-west corner of a square. Neither of the square's numbers may be negative.
[[nodiscard]] constexpr Chunk first_chunk(Square square, SquaresPerTile per_tile) {
    return Chunk(Tile(square.column / per_tile, square.row / per_tile), square.column % per_tile,
                 square.row % per_tile);
}

[[nodiscard]] constexpr bool is_on_map(Square square, SquaresPerTile per_tile) {
    return square.column >= 0 && square.row >= 0 && first_chunk(square, per_tile).is_within_map_grid();
}

/// The lowest and the highest corner of a square on the map, at height 0.
[[nodiscard]] inline std::pair<Spot, Spot> bounds_of(Square square, SquaresPerTile per_tile) {
    const auto corner = [&](Square of) {
        return spot_of(north_west_corner(first_chunk(of, per_tile)).at_height(0));
    };
    return {corner({square.column + 1, square.row + 1}), corner(square)};
}

/// The squares of the map that lie under a box, row by row. The box's bounds may be infinite.
[[nodiscard]] inline std::vector<Square> squares_under(Spot min, Spot max, SquaresPerTile per_tile) {
    const Spot inset(0.001);
    const Spot lowest = bounds_of({tiles_per_map - 1, tiles_per_map - 1}, tile_squares).first + inset;
    const Spot highest = bounds_of({0, 0}, tile_squares).second - inset;
    if (max.x < lowest.x || max.z < lowest.z || min.x > highest.x || min.z > highest.z) return {};
    const Square first = square_of(to_chunk(position_of(glm::min(max, highest))), per_tile);
    const Square last = square_of(to_chunk(position_of(glm::max(min, lowest))), per_tile);
    std::vector<Square> squares;
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) squares.push_back({column, row});
    }
    return squares;
}

}  // namespace plumb::nav_detail
