#pragma once

/// Where the parts of a `.mmtile` lie, and the errors that its readers share.

#include <cstdint>
#include <string>

#include <DetourNavMesh.h>

#include "plumb/base/bytes.h"
#include "plumb/base/error.h"

namespace plumb::nav_detail {

/// The sections of a `.mmtile`, whose sizes agree with the counts in `header`. Nothing else has been checked.
/// The sections need not be aligned.
struct MmtileLayout {
    std::uint32_t server_version;
    dtMeshHeader header;
    ByteSpan vertices;
    ByteSpan polygons;
    ByteSpan detail_meshes;
    ByteSpan detail_vertices;
    ByteSpan detail_triangles;
    ByteSpan tree;
    ByteSpan connections;
};

/// Reads the server's header and Detour's. Throws an `Error` if either is damaged or unknown.
[[nodiscard]] MmtileLayout read_mmtile_layout(ByteSpan file);

[[noreturn]] void throw_damaged_mmtile(const std::string& problem);

}  // namespace plumb::nav_detail
