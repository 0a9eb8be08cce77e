#pragma once

/// The tagged chunks that WDT, ADT and WMO files are made of.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "plumb/base/byte_writer.h"
#include "plumb/coords/position.h"

namespace plumb::demo {

inline constexpr std::size_t chunk_header_bytes = 8;

/// A size as files hold it.
template <class Sized>
std::uint32_t count_of(const Sized& items) {
    return static_cast<std::uint32_t>(items.size());
}

template <class Space>
void put_position(ByteWriter& out, Position<Space> position) {
    out.f32(position.x()).f32(position.y()).f32(position.z());
}

/// Appends a chunk, and returns the offset of its tag. `tag` is as people write it: "MVER".
inline std::uint32_t put_chunk(ByteWriter& out, std::string_view tag, ByteSpan body = {}) {
    const auto offset = static_cast<std::uint32_t>(out.size());
    out.text(std::string(tag.rbegin(), tag.rend())).u32(static_cast<std::uint32_t>(body.size())).append(body);
    return offset;
}

/// Appends the `MVER` that starts a WDT or an ADT.
inline void put_map_version(ByteWriter& out) { put_chunk(out, "MVER", ByteWriter().u32(18).bytes()); }

}  // namespace plumb::demo
