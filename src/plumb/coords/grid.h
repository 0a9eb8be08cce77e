#pragma once

/// Tiles, chunks and cells. Each is half-open: it holds its north and west edges, and not the other two.
/// Indices are never clamped. NaN, infinity and huge values give an index off the grid.
/// The double nearest to an edge is on that edge; one within 1e-11 yard before it may count as on it too.

#include <algorithm>
#include <limits>

#include "plumb/coords/convert.h"
#include "plumb/coords/extent.h"
#include "plumb/coords/position.h"

namespace plumb {

/// The two numbers in `Map_x_y.adt`: x grows east, y south.
class Tile {
public:
    constexpr explicit Tile(int x, int y) : x_(x), y_(y) {}

    [[nodiscard]] constexpr int x() const { return x_; }
    [[nodiscard]] constexpr int y() const { return y_; }

    [[nodiscard]] constexpr bool is_within_map_grid() const {
        return x_ >= 0 && x_ < tiles_per_map && y_ >= 0 && y_ < tiles_per_map;
    }

    friend constexpr bool operator==(Tile, Tile) = default;

private:
    int x_;
    int y_;
};

/// A tile and a pair of indices inside it, `PerTile` to a side: x grows east, y south.
template <int PerTile>
class TilePart {
public:
    constexpr explicit TilePart(Tile tile, int x, int y) : tile_(tile), x_(x), y_(y) {}

    [[nodiscard]] constexpr Tile tile() const { return tile_; }
    [[nodiscard]] constexpr int x() const { return x_; }
    [[nodiscard]] constexpr int y() const { return y_; }

    [[nodiscard]] constexpr bool is_within_map_grid() const {
        return tile_.is_within_map_grid() && x_ >= 0 && x_ < PerTile && y_ >= 0 && y_ < PerTile;
    }

    friend constexpr bool operator==(TilePart, TilePart) = default;

private:
    Tile tile_;
    int x_;
    int y_;
};

/// One MCNK of an ADT, 0 to 15 each way.
using Chunk = TilePart<chunks_per_tile>;

/// One square of the terrain mesh, 0 to 127 each way.
using Cell = TilePart<cells_per_tile>;

/// Yards from a tile's north-west corner.
class TileLocalPosition {
public:
    constexpr explicit TileLocalPosition(double east, double height, double south)
        : east_(east), height_(height), south_(south) {}

    [[nodiscard]] constexpr double east() const { return east_; }
    [[nodiscard]] constexpr double height() const { return height_; }
    [[nodiscard]] constexpr double south() const { return south_; }

    friend constexpr bool operator==(TileLocalPosition, TileLocalPosition) = default;

private:
    double east_;
    double height_;
    double south_;
};

/// A place in a cell: `east` and `south` run from 0 at its north-west corner to 1.
struct CellPoint {
    Cell cell;
    double east;
    double south;
};

/// A distance east and south, counted in cells.
template <class Number>
struct CellOffset {
    Number east;
    Number south;
};

namespace detail {

inline constexpr int centre_tile = tiles_per_map / 2;

// A cell is 25/6 yard. With these two exact factors, and not their rounded quotient, the double nearest
// to an edge always lands on that edge.
template <class Number>
constexpr Number yards_to_cells(Number yards) {
    return yards * Number(6.0) / Number(25.0);
}
constexpr double cells_to_yards(double cells) { return cells * 25 / 6; }

/// Rounds down, and sends what no index can hold far off the grid.
constexpr int floor_to_index(double value) {
    constexpr int far = 1 << 30;
    if (!(value > -far)) return -far;
    if (value >= far) return far;
    const int whole = static_cast<int>(value);
    return whole > value ? whole - 1 : whole;
}

/// Division that rounds down; `divisor` is positive.
constexpr int floor_divide(int value, int divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }

constexpr int tiles_in(double yards) {
    return floor_divide(floor_to_index(yards_to_cells(yards)), cells_per_tile);
}

constexpr double tile_edge(double tiles) { return cells_to_yards(tiles * cells_per_tile); }

/// What is left of `yards` past the last tile edge. Subtracting in cells keeps a chunk's edge on that edge;
/// a rest that rounds up to a whole tile is held just short of it.
constexpr double past_tile_edge(double yards) {
    constexpr double last = tile_size * (1 - std::numeric_limits<double>::epsilon());
    const double cells = yards_to_cells(yards) - tiles_in(yards) * cells_per_tile;
    return cells <= cells_per_tile ? std::min(cells_to_yards(cells), last) : cells_to_yards(cells);
}

}  // namespace detail

/// Position to cell, for any type that multiplies and divides like `double`, so that vector code shares
/// the arithmetic. The result is counted from the map's centre.
template <class Number>
[[nodiscard]] constexpr CellOffset<Number> cells_from_centre(Number canonical_x, Number canonical_y) {
    const Number zero(0.0);
    return {detail::yards_to_cells(zero - canonical_y), detail::yards_to_cells(zero - canonical_x)};
}

[[nodiscard]] constexpr Tile to_tile(CanonicalPoint p) {
    return Tile(detail::centre_tile + detail::tiles_in(-p.y()),
                detail::centre_tile + detail::tiles_in(-p.x()));
}
[[nodiscard]] constexpr Tile to_tile(CanonicalPosition p) { return to_tile(to_point(p)); }
[[nodiscard]] constexpr Tile to_tile(GodotPosition p) {
    return Tile(detail::tiles_in(p.x()), detail::tiles_in(p.z()));
}

/// The position inside `to_tile(p)`; both offsets are at least 0 and less than a tile's side.
[[nodiscard]] constexpr TileLocalPosition to_tile_local(CanonicalPosition p) {
    return TileLocalPosition(detail::past_tile_edge(-p.y()), p.z(), detail::past_tile_edge(-p.x()));
}
[[nodiscard]] constexpr TileLocalPosition to_tile_local(GodotPosition p) {
    return TileLocalPosition(detail::past_tile_edge(p.x()), p.y(), detail::past_tile_edge(p.z()));
}

[[nodiscard]] constexpr CanonicalPosition to_canonical(Tile tile, TileLocalPosition local) {
    constexpr double centre = detail::centre_tile;
    return CanonicalPosition(detail::tile_edge(centre - tile.y()) - local.south(),
                             detail::tile_edge(centre - tile.x()) - local.east(), local.height());
}
[[nodiscard]] constexpr GodotPosition to_godot(Tile tile, TileLocalPosition local) {
    return GodotPosition(detail::tile_edge(tile.x()) + local.east(), local.height(),
                         detail::tile_edge(tile.y()) + local.south());
}

[[nodiscard]] constexpr Chunk to_chunk(Tile tile, TileLocalPosition local) {
    const auto index = [](double yards) {
        return detail::floor_divide(detail::floor_to_index(detail::yards_to_cells(yards)), cells_per_chunk);
    };
    return Chunk(tile, index(local.east()), index(local.south()));
}

[[nodiscard]] constexpr CellPoint to_cell_point(CanonicalPoint p) {
    const auto [east, south] = cells_from_centre(p.x(), p.y());
    const int column = detail::floor_to_index(east);
    const int row = detail::floor_to_index(south);
    const int tile_x = detail::floor_divide(column, cells_per_tile);
    const int tile_y = detail::floor_divide(row, cells_per_tile);
    const Tile tile(detail::centre_tile + tile_x, detail::centre_tile + tile_y);
    return {Cell(tile, column - tile_x * cells_per_tile, row - tile_y * cells_per_tile), east - column,
            south - row};
}

[[nodiscard]] constexpr CanonicalPoint to_point(CellPoint p) {
    const auto from_centre = [](double tile, double cells) {
        return 0.0 - detail::cells_to_yards((tile - detail::centre_tile) * cells_per_tile + cells);
    };
    return CanonicalPoint(from_centre(p.cell.tile().y(), p.cell.y() + p.south),
                          from_centre(p.cell.tile().x(), p.cell.x() + p.east));
}

[[nodiscard]] constexpr Chunk to_chunk(Cell cell) {
    return Chunk(cell.tile(), detail::floor_divide(cell.x(), cells_per_chunk),
                 detail::floor_divide(cell.y(), cells_per_chunk));
}
[[nodiscard]] constexpr Chunk to_chunk(CanonicalPoint p) { return to_chunk(to_cell_point(p).cell); }
[[nodiscard]] constexpr Chunk to_chunk(CanonicalPosition p) { return to_chunk(to_point(p)); }

/// The corner that an MCNK's header stores. It belongs to the chunk.
[[nodiscard]] constexpr CanonicalPoint north_west_corner(Chunk chunk) {
    return to_point(CellPoint{Cell(chunk.tile(), 0, 0), 1.0 * chunk.x() * cells_per_chunk,
                              1.0 * chunk.y() * cells_per_chunk});
}
[[nodiscard]] constexpr CanonicalPoint north_west_corner(Tile tile) {
    return north_west_corner(Chunk(tile, 0, 0));
}

}  // namespace plumb
