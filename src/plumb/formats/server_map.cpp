#include "plumb/formats/server_map.h"

#include <algorithm>
#include <limits>
#include <span>

#include "plumb/formats/internal/geometry.h"
#include "plumb/formats/internal/server_map_header.h"
#include "plumb/formats/internal/server_map_liquid.h"

namespace plumb {

using namespace formats_detail;

namespace {

constexpr std::uint32_t chunks_in_map_file = chunks_per_tile * chunks_per_tile;
constexpr int corners_per_row = cells_per_tile + 1;
constexpr int corner_count = corners_per_row * corners_per_row;
constexpr int height_count = corner_count + cells_per_tile * cells_per_tile;

constexpr std::uint16_t one_area_for_all = 1;
constexpr std::uint16_t no_stored_area = 0xFFFF;

constexpr std::uint32_t heights_flat = 1;
constexpr std::uint32_t heights_in_16_bits = 2;
constexpr std::uint32_t heights_in_8_bits = 4;

constexpr float lowest_extracted_height = -500;

std::vector<std::uint16_t> read_map_areas(ByteReader& part) {
    expect_part_tag(part, "AREA");
    const std::uint16_t flags = part.u16("the areas' flags");
    std::vector<std::uint16_t> areas(chunks_in_map_file, part.u16("the tile's area"));
    if ((flags & one_area_for_all) == 0) areas = part.array<std::uint16_t>(chunks_in_map_file, "the areas");
    std::ranges::replace(areas, no_stored_area, std::uint16_t{0});
    return areas;
}

template <class Step>
void unpack_heights(ByteReader& part, double low, double high, std::span<float> heights) {
    const double step = (high - low) / std::numeric_limits<Step>::max();
    std::ranges::transform(part.array<Step>(height_count, "the heights"), heights.begin(),
                           [&](Step steps) { return static_cast<float>(low + steps * step); });
}

/// All the corners of the tile's cells, then all their centres.
std::vector<float> read_map_heights(ByteReader& part) {
    expect_part_tag(part, "MHGT");
    const std::uint32_t flags = part.u32("the heights' flags");
    const float low = read_length(part, "the lowest height");
    const float high = read_length(part, "the highest height");
    std::vector<float> heights(height_count, low);
    if ((flags & heights_flat) != 0) return heights;
    if ((flags & heights_in_16_bits) != 0) {
        unpack_heights<std::uint16_t>(part, low, high, heights);
    } else if ((flags & heights_in_8_bits) != 0) {
        unpack_heights<std::uint8_t>(part, low, high, heights);
    } else {
        part.floats(heights, "the heights");
        for (const float height : heights) checked_length(part, height, "a height");
    }
    return heights;
}

/// Whether the lowest height is the lowest that extractors write. The first test spares most tiles the
/// slower search for the lowest height.
bool is_cut_off(std::span<const float> heights) {
    const auto is_that_low = [](float height) { return height <= lowest_extracted_height; };
    return std::ranges::any_of(heights, is_that_low) && std::ranges::min(heights) == lowest_extracted_height;
}

void copy_chunk_heights(std::span<const float> heights, int x, int y, TerrainChunk& chunk) {
    const int first_column = x * cells_per_chunk;
    for (int row = 0; row <= cells_per_chunk; ++row) {
        const int tile_row = y * cells_per_chunk + row;
        std::copy_n(&heights[tile_row * corners_per_row + first_column], cells_per_chunk + 1,
                    &chunk.heights[TerrainChunk::corner_index(0, row)]);
        if (row == cells_per_chunk) break;
        std::copy_n(&heights[corner_count + tile_row * cells_per_tile + first_column], cells_per_chunk,
                    &chunk.heights[TerrainChunk::centre_index(0, row)]);
    }
}

}  // namespace

ServerMap parse_server_map(ByteSpan bytes, const std::string& name) {
    ServerMapParts parts = split_server_map(ByteReader(bytes, name));
    const std::vector<std::uint16_t> areas = read_map_areas(parts.areas);
    const std::vector<float> heights = read_map_heights(parts.heights);

    ServerMap map{std::make_unique<TerrainTile>()};
    if (parts.version.has_explore_bits) map.explore_bits = areas;
    if (is_cut_off(heights)) map.terrain->cut_off_at = lowest_extracted_height;
    for (int y = 0; y < chunks_per_tile; ++y) {
        for (int x = 0; x < chunks_per_tile; ++x) {
            TerrainChunk& chunk = map.terrain->chunk(x, y);
            copy_chunk_heights(heights, x, y, chunk);
            if (parts.holes.size() > 0) chunk.holes = parts.holes.u16("the holes");
            if (!parts.version.has_explore_bits) chunk.area = AreaId{areas[y * chunks_per_tile + x]};
        }
    }
    map.liquid = read_map_liquid(parts.liquids, parts.version);
    return map;
}

ServerMapAreas parse_server_map_areas(ByteSpan bytes, const std::string& name) {
    ServerMapParts parts = split_server_map(ByteReader(bytes, name));
    return {read_map_areas(parts.areas), parts.version.has_explore_bits};
}

}  // namespace plumb
