#include "plumb/formats/internal/server_map_liquid.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "plumb/coords/extent.h"
#include "plumb/formats/internal/geometry.h"

namespace plumb::formats_detail {
namespace {

constexpr unsigned one_liquid_for_all = 1;
constexpr unsigned one_level_for_all = 2;

/// What extractors store for a dry cell.
constexpr float dry_level = -500;

using ChunkLiquidBits = std::array<std::uint8_t, std::size_t{chunks_per_tile} * chunks_per_tile>;

/// A chunk that has several kinds counts as the last of them in `LiquidKind`'s order.
std::optional<LiquidKind> kind_of_bits(unsigned bits, const ServerMapVersion& version) {
    std::optional<LiquidKind> kind;
    for (std::size_t bit = 0; bit < version.liquid_bits.size(); ++bit) {
        if (((bits >> bit) & 1) != 0) kind = std::max(kind, std::optional(version.liquid_bits[bit]));
    }
    return kind;
}

}  // namespace

TileLiquid read_map_liquid(ByteReader& part, const ServerMapVersion& version) {
    if (part.size() == 0) return {};
    expect_part_tag(part, "MLIQ");
    const auto head = part.read<std::array<std::uint8_t, 4>>("the liquid's flags");
    const unsigned flags = head[0];
    const auto [west, north, width, height] =
        part.read<std::array<std::uint8_t, 4>>("the liquid's rectangle");
    const float level = part.f32("the liquid's level");

    ChunkLiquidBits bits{};
    // The older header is 16 bits of flags, then the liquid's bits. The newer one has 8 bits of flags, then
    // the liquid's bits, which are never 0 where they count.
    bits.fill(head[1] != 0 ? head[1] : head[2]);
    if ((flags & one_liquid_for_all) == 0) {
        part.take(bits.size() * sizeof(std::uint16_t), "the liquids' ids");
        bits = part.read<ChunkLiquidBits>("the liquids' kinds");
    }
    std::array<std::optional<LiquidKind>, ChunkLiquidBits().size()> kinds;
    std::ranges::transform(bits, kinds.begin(), [&](unsigned chunk) { return kind_of_bits(chunk, version); });

    std::vector<float> levels(std::size_t{width} * height, level);
    if ((flags & one_level_for_all) == 0) part.floats(levels, "the liquid's levels");

    // The rectangle's last row and column are padding.
    const int east = std::min(west + width - 1, cells_per_tile);
    const int south = std::min(north + height - 1, cells_per_tile);
    TileLiquid liquid;
    liquid.reserve(levels.size());
    for (int row = north; row < south; ++row) {
        for (int column = west; column < east; ++column) {
            const auto kind = kinds[row / cells_per_chunk * chunks_per_tile + column / cells_per_chunk];
            const float z = levels[(row - north) * width + column - west];
            if (!kind || z <= dry_level) continue;
            checked_length(part, z, "a liquid's level");
            liquid.push_back(
                {static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(row), *kind, {z, z, z, z}});
        }
    }
    if (2 * liquid.size() < levels.size()) liquid.shrink_to_fit();
    return liquid;
}

}  // namespace plumb::formats_detail
