#pragma once

/// An ADT's two ways of storing liquid, and the one form that they become.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "plumb/base/byte_reader.h"
#include "plumb/coords/extent.h"
#include "plumb/formats/liquid_kinds.h"

namespace plumb {

/// One surface over one chunk. Both grids are in rows going south.
struct LiquidLayer {
    static constexpr int stride = cells_per_chunk + 1;

    LiquidKind kind;
    std::uint64_t wet;  ///< A bit for each cell.
    std::array<float, std::size_t{stride} * stride> heights;
};

/// Each chunk's layers, in rows going south.
using LiquidLayers = std::array<std::vector<LiquidLayer>, std::size_t{chunks_per_tile} * chunks_per_tile>;

/// `body` is an MH2O's.
[[nodiscard]] LiquidLayers read_mh2o(ByteReader body, const LiquidKinds& kinds);

/// `body` is what follows an MCLQ's tag and size, and `chunk_flags` are its MCNK's.
[[nodiscard]] std::vector<LiquidLayer> read_mclq(ByteReader body, std::uint32_t chunk_flags);

/// `file` is for errors.
[[nodiscard]] TileLiquid wet_cells(const ByteReader& file, const LiquidLayers& layers);

}  // namespace plumb
