#pragma once

#include <vector>

#include "plumb/travel/route.h"

namespace plumb::travel_detail {

/// Follows `built`, a path that ends near `to`, and finds where the `server` mesh does not lead on from
/// `from`. A break that the server's mesh has a way round is not a gap. If a search on the server's mesh is
/// cut off, the gaps from there on are left out.
[[nodiscard]] std::vector<MeshGap> find_mesh_gaps(const NavMesh& server, CanonicalPosition from,
                                                  CanonicalPosition to, const Path& built,
                                                  const SearchOptions& options);

}  // namespace plumb::travel_detail
