#include "plumb/demo/internal/wdt_writer.h"

#include "plumb/coords/convert.h"
#include "plumb/demo/internal/chunk_writer.h"
#include "plumb/demo/internal/placement_writer.h"

namespace plumb::demo {
namespace {

ByteWriter start_wdt(std::uint32_t flags, std::span<const Tile> tiles) {
    constexpr std::size_t entry_bytes = 8;
    constexpr std::uint32_t tile_exists = 1;
    ByteWriter entries;
    entries.zeros(entry_bytes * tiles_per_map * tiles_per_map);
    for (const Tile tile : tiles)
        entries.set_u32(entry_bytes * (tile.y() * tiles_per_map + tile.x()), tile_exists);

    ByteWriter out;
    put_map_version(out);
    put_chunk(out, "MPHD", ByteWriter().u32(flags).zeros(28).bytes());
    put_chunk(out, "MAIN", entries.bytes());
    return out;
}

/// A WDT counts from the middle of the map, where an ADT counts from its corner.
PlacementPosition from_middle(PlacementPosition p) {
    constexpr PlacementPosition middle = to_placement(CanonicalPosition(0, 0, 0));
    return PlacementPosition(p.x() - middle.x(), p.y(), p.z() - middle.z());
}

}  // namespace

Bytes write_wdt(std::span<const Tile> tiles) {
    ByteWriter out = start_wdt(0, tiles);
    put_chunk(out, "MWMO");
    return out.finish();
}

Bytes write_wdt(const BuildingPlacement& building) {
    BuildingPlacement stored = building;
    for (PlacementPosition* p : {&stored.position, &stored.bounds_low, &stored.bounds_high})
        *p = from_middle(*p);
    const PlacementChunks chunks = write_placements(std::span(&stored, 1));

    constexpr std::uint32_t one_building = 1;
    ByteWriter out = start_wdt(one_building, {});
    put_chunk(out, "MWMO", chunks.names);
    put_chunk(out, "MODF", chunks.records);
    return out.finish();
}

}  // namespace plumb::demo
