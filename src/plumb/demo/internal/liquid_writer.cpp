#include "plumb/demo/internal/liquid_writer.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "plumb/coords/extent.h"
#include "plumb/demo/internal/chunk_writer.h"
#include "plumb/demo/internal/dbc_writer.h"

namespace plumb::demo {
namespace {

/// Cells of one chunk and one kind, no two in the same place.
using LiquidLayer = std::vector<LiquidCell>;

void add_to_layers(std::vector<LiquidLayer>& layers, const LiquidCell& cell) {
    const auto in_the_way = [&](const LiquidCell& other) {
        return other.kind != cell.kind || (other.column == cell.column && other.row == cell.row);
    };
    const auto has_room = [&](const LiquidLayer& layer) { return std::ranges::none_of(layer, in_the_way); };
    const auto found = std::ranges::find_if(layers, has_room);
    (found == layers.end() ? layers.emplace_back() : *found).push_back(cell);
}

/// Appends the layer's mask and vertices to `out`, and returns the record that points to them.
Bytes put_layer(ByteWriter& out, const LiquidLayer& layer) {
    const auto [west, east] = std::ranges::minmax(layer, {}, &LiquidCell::column);
    const auto [north, south] = std::ranges::minmax(layer, {}, &LiquidCell::row);
    const int width = east.column - west.column + 1;
    const int height = south.row - north.row + 1;

    std::uint64_t mask = 0;
    std::vector<float> levels(static_cast<std::size_t>(width + 1) * (height + 1), layer.front().corners[0]);
    for (const LiquidCell& cell : layer) {
        const int x = cell.column - west.column;
        const int y = cell.row - north.row;
        mask |= std::uint64_t{1} << (y * width + x);
        for (int i = 0; i < 4; ++i) levels[(y + i / 2) * (width + 1) + x + i % 2] = cell.corners[i];
    }

    constexpr std::uint16_t heights_then_depths = 0;
    ByteWriter record;
    record.u16(liquid_type_id(layer.front().kind)).u16(heights_then_depths);
    record.f32(std::ranges::min(levels)).f32(std::ranges::max(levels));
    for (const int field : {west.column % cells_per_chunk, north.row % cells_per_chunk, width, height})
        record.u8(static_cast<std::uint8_t>(field));
    record.u32(count_of(out));
    out.write(mask);
    record.u32(count_of(out));
    out.append(std::as_bytes(std::span(levels))).zeros(levels.size());
    return record.finish();
}

}  // namespace

Bytes write_mh2o(const TileLiquid& liquid) {
    std::vector<std::vector<LiquidLayer>> chunks(std::size_t{chunks_per_tile} * chunks_per_tile);
    for (const LiquidCell& cell : liquid)
        add_to_layers(chunks.at(cell.row / cells_per_chunk * chunks_per_tile + cell.column / cells_per_chunk),
                      cell);

    constexpr std::size_t header_bytes = 12;
    ByteWriter out;
    out.zeros(header_bytes * chunks.size());
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        if (chunks[i].empty()) continue;
        ByteWriter records;
        for (const LiquidLayer& layer : chunks[i]) records.append(put_layer(out, layer));
        out.set_u32(header_bytes * i, count_of(out));
        out.set_u32(header_bytes * i + sizeof(std::uint32_t), count_of(chunks[i]));
        out.append(records.bytes());
    }
    return out.finish();
}

}  // namespace plumb::demo
