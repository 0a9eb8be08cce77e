#pragma once

#include <cstdint>
#include <span>

#include <DetourNavMesh.h>

namespace plumb::nav_detail {

/// Replaces a project's own areas and flags with those that `TileData` describes. `server_version` is the
/// version in the file's header. Throws an `Error` for flags that no known project writes.
void translate_mmtile_surfaces(std::span<dtPoly> polygons, std::uint32_t server_version);

}  // namespace plumb::nav_detail
