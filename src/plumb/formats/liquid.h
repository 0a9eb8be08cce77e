#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace plumb {

enum class LiquidKind : std::uint8_t { water, ocean, magma, slime };

/// One cell of a liquid's surface.
struct LiquidCell {
    std::uint8_t column;  ///< Inside its tile, 0 to 127 going east.
    std::uint8_t row;     ///< Going south.
    LiquidKind kind;

    /// Canonical Z at its north-west, north-east, south-west and south-east corners.
    std::array<float, 4> corners;
};

/// A tile's wet cells, by row and then column. A cell is there once for each layer, and even where the
/// terrain rises above it.
using TileLiquid = std::vector<LiquidCell>;

}  // namespace plumb
