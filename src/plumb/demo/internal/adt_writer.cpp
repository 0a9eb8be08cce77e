#include "plumb/demo/internal/adt_writer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "plumb/demo/internal/chunk_writer.h"
#include "plumb/demo/internal/liquid_writer.h"
#include "plumb/demo/internal/placement_writer.h"

namespace plumb::demo {
namespace {

/// The start of an MCNK's body. Offsets count from the MCNK's tag.
struct McnkHeader {
    std::uint32_t flags, east, south, layer_count, doodad_count;
    std::uint32_t heights_offset, normals_offset, layers_offset, references_offset;
    std::uint32_t alpha_offset, alpha_size, shadow_offset, shadow_size;
    std::uint32_t area, building_count, holes;
    std::array<std::uint32_t, 6> texture_hints;
    std::uint32_t sounds_offset, sound_count, liquid_offset, liquid_size;
    float corner_x, corner_y, corner_z;
    std::array<std::uint32_t, 3> unused;
};
static_assert(sizeof(McnkHeader) == 128);

using PackedNormal = std::array<std::int8_t, 3>;

/// A corner of the tile's mesh, by column and row in cells. One that is off the tile moves to its edge.
CanonicalPosition mesh_corner(Tile tile, const TerrainTile& terrain, int column, int row) {
    column = std::clamp(column, 0, cells_per_tile);
    row = std::clamp(row, 0, cells_per_tile);
    const int x = std::min(column / cells_per_chunk, chunks_per_tile - 1);
    const int y = std::min(row / cells_per_chunk, chunks_per_tile - 1);
    const int index = TerrainChunk::corner_index(column - x * cells_per_chunk, row - y * cells_per_chunk);
    return to_point(CellPoint{Cell(tile, column, row), 0, 0}).at_height(terrain.chunk(x, y).heights[index]);
}

/// The upward normal of the ground under two crossing lines, in canonical axes, with 127 for 1.
PackedNormal normal_across(CanonicalPosition north, CanonicalPosition south, CanonicalPosition west,
                           CanonicalPosition east) {
    const std::array a{north.x() - south.x(), north.y() - south.y(), north.z() - south.z()};
    const std::array b{west.x() - east.x(), west.y() - east.y(), west.z() - east.z()};
    const double x = a[1] * b[2] - a[2] * b[1];
    const double y = a[2] * b[0] - a[0] * b[2];
    const double z = a[0] * b[1] - a[1] * b[0];
    const double scale = 127 / std::sqrt(x * x + y * y + z * z);
    const auto pack = [&](double part) { return static_cast<std::int8_t>(part * scale); };
    return {pack(x), pack(y), pack(z)};
}

std::array<PackedNormal, TerrainChunk::vertex_count> chunk_normals(Chunk chunk, const TerrainTile& terrain) {
    std::array<PackedNormal, TerrainChunk::vertex_count> normals{};
    for (int row = 0; row <= cells_per_chunk; ++row) {
        for (int column = 0; column <= cells_per_chunk; ++column) {
            const auto at = [&](int east, int south) {
                return mesh_corner(chunk.tile(), terrain, chunk.x() * cells_per_chunk + column + east,
                                   chunk.y() * cells_per_chunk + row + south);
            };
            normals[TerrainChunk::corner_index(column, row)] =
                normal_across(at(0, -1), at(0, 1), at(-1, 0), at(1, 0));
            if (row == cells_per_chunk || column == cells_per_chunk) continue;
            normals[TerrainChunk::centre_index(column, row)] =
                normal_across(at(0, 0), at(1, 1), at(0, 1), at(1, 0));
        }
    }
    return normals;
}

Bytes mcnk_body(Chunk chunk, const TerrainTile& terrain) {
    const TerrainChunk& ground = terrain.chunk(chunk.x(), chunk.y());
    // A whole number between 0 and every height is subtracted and added back with no rounding.
    const float base = std::max(0.0F, std::floor(std::ranges::min(ground.heights)));
    auto above_base = ground.heights;
    for (float& height : above_base) height -= base;
    const auto normals = chunk_normals(chunk, terrain);
    const CanonicalPoint corner = north_west_corner(chunk);

    McnkHeader header{};
    header.east = chunk.x();
    header.south = chunk.y();
    header.area = number(ground.area);
    header.holes = ground.holes;
    header.corner_x = static_cast<float>(corner.x());
    header.corner_y = static_cast<float>(corner.y());
    header.corner_z = base;

    constexpr std::uint32_t parts_offset = chunk_header_bytes + sizeof header;
    ByteWriter parts;
    header.heights_offset = parts_offset + put_chunk(parts, "MCVT", std::as_bytes(std::span(above_base)));
    header.normals_offset = parts_offset + put_chunk(parts, "MCNR", std::as_bytes(std::span(normals)));
    parts.zeros(13);  // The game's files pad MCNR, and leave the padding out of its size.
    header.layers_offset = parts_offset + put_chunk(parts, "MCLY");
    header.references_offset = parts_offset + put_chunk(parts, "MCRF");
    return ByteWriter().write(header).append(parts.bytes()).finish();
}

}  // namespace

Bytes write_adt(Tile tile, const TerrainTile& terrain, const TilePlacements& placements,
                const TileLiquid& liquid) {
    ByteWriter out;
    put_map_version(out);

    // After its flags, MHDR holds the offsets of the next chunks in their order, counted from its body.
    const std::uint32_t header = put_chunk(out, "MHDR", Bytes(64)) + chunk_header_bytes;
    std::size_t slot = header;
    const auto put_listed = [&](std::string_view tag, ByteSpan body) {
        const std::uint32_t offset = put_chunk(out, tag, body);
        slot += sizeof offset;
        out.set_u32(slot, offset - header);
        return offset;
    };
    constexpr std::size_t entry_bytes = 16;
    std::size_t entry = put_listed("MCIN", Bytes(entry_bytes * terrain.chunks.size())) + chunk_header_bytes;
    const PlacementChunks doodads = write_placements(placements.doodads);
    const PlacementChunks buildings = write_placements(placements.buildings);
    put_listed("MTEX", {});
    put_listed("MMDX", doodads.names);
    put_listed("MMID", doodads.name_offsets);
    put_listed("MWMO", buildings.names);
    put_listed("MWID", buildings.name_offsets);
    put_listed("MDDF", doodads.records);
    put_listed("MODF", buildings.records);
    slot += sizeof(std::uint32_t);  // There is no MFBO.
    if (!liquid.empty()) put_listed("MH2O", write_mh2o(liquid));

    for (int y = 0; y < chunks_per_tile; ++y) {
        for (int x = 0; x < chunks_per_tile; ++x, entry += entry_bytes) {
            const std::uint32_t offset = put_chunk(out, "MCNK", mcnk_body(Chunk(tile, x, y), terrain));
            out.set_u32(entry, offset);
            out.set_u32(entry + sizeof offset, static_cast<std::uint32_t>(out.size() - offset));
        }
    }
    return out.finish();
}

}  // namespace plumb::demo
