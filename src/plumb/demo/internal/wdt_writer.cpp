#include "plumb/demo/internal/wdt_writer.h"

#include "plumb/demo/internal/chunk_writer.h"

namespace plumb::demo {

Bytes write_wdt(std::span<const Tile> tiles) {
    constexpr std::size_t entry_bytes = 8;
    constexpr std::uint32_t tile_exists = 1;
    ByteWriter entries;
    entries.zeros(entry_bytes * tiles_per_map * tiles_per_map);
    for (const Tile tile : tiles)
        entries.set_u32(entry_bytes * (tile.y() * tiles_per_map + tile.x()), tile_exists);

    ByteWriter out;
    put_map_version(out);
    put_chunk(out, "MPHD", Bytes(32));
    put_chunk(out, "MAIN", entries.bytes());
    put_chunk(out, "MWMO");
    return out.finish();
}

}  // namespace plumb::demo
