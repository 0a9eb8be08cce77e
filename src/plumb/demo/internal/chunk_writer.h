#pragma once

/// The tagged chunks that WDT, ADT and WMO files are made of.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "plumb/base/byte_writer.h"

namespace plumb::demo {

inline constexpr std::size_t chunk_header_bytes = 8;

/// Appends a chunk, and returns the offset of its tag. `tag` is as people write it: "MVER".
inline std::uint32_t put_chunk(ByteWriter& out, std::string_view tag, ByteSpan body = {}) {
    const auto offset = static_cast<std::uint32_t>(out.size());
    out.text(std::string(tag.rbegin(), tag.rend())).u32(static_cast<std::uint32_t>(body.size())).append(body);
    return offset;
}

/// Appends the `MVER` that starts a WDT or an ADT.
inline void put_map_version(ByteWriter& out) { put_chunk(out, "MVER", ByteWriter().u32(18).bytes()); }

}  // namespace plumb::demo
