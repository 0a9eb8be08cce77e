#pragma once

#include <memory>

#include "plumb/nav/internal/patch.h"
#include "plumb/world/world_map.h"

namespace plumb::nav_detail {

/// Builds the mesh of one chunk with Recast. The same arguments always give the same polygons, in the same
/// order. Throws `Error` if a tile under the chunk, or beside it, is damaged.
[[nodiscard]] std::shared_ptr<const Patch> build_patch(const WorldMap& map, Chunk chunk,
                                                       const Walker& walker);

}  // namespace plumb::nav_detail
