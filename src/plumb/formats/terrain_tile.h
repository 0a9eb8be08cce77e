#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "plumb/coords/grid.h"
#include "plumb/coords/ids.h"

namespace plumb {

/// One chunk's ground, laid out as an ADT has it.
struct TerrainChunk {
    static constexpr int row_stride = 2 * cells_per_chunk + 1;
    static constexpr int vertex_count = cells_per_chunk * row_stride + cells_per_chunk + 1;

    /// Canonical Z, in rows of 9 corner and 8 centre vertices by turns, going east, then south.
    std::array<float, vertex_count> heights;

    /// Each bit removes 2 by 2 cells.
    std::uint16_t holes;

    /// `AreaId{0}` where the file names none.
    AreaId area;

    // Columns go east and rows south, inside the chunk: 0 to 8 for corners, 0 to 7 for cells.
    [[nodiscard]] static constexpr int corner_index(int column, int row) { return row * row_stride + column; }
    [[nodiscard]] static constexpr int centre_index(int column, int row) {
        return corner_index(column, row) + cells_per_chunk + 1;
    }
    [[nodiscard]] static constexpr int hole_bit(int column, int row) { return 4 * (row / 2) + column / 2; }

    [[nodiscard]] constexpr bool has_hole(int column, int row) const {
        return ((holes >> hole_bit(column, row)) & 1) != 0;
    }
};

/// One tile's ground, from an ADT or a server's `.map`. It is 150 KB: keep it off the stack.
struct TerrainTile {
    /// In rows going south.
    std::array<TerrainChunk, chunks_per_tile * chunks_per_tile> chunks;

    /// A height that stands for any lower one too. Servers' extractors raise the deep sea's bed to -500.
    std::optional<float> cut_off_at = std::nullopt;

    [[nodiscard]] TerrainChunk& chunk(int x, int y) { return chunks[y * chunks_per_tile + x]; }
    [[nodiscard]] const TerrainChunk& chunk(int x, int y) const { return chunks[y * chunks_per_tile + x]; }
};

}  // namespace plumb
