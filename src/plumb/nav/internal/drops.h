#pragma once

#include <vector>

#include "plumb/nav/internal/graph.h"

namespace plumb::nav_detail {

/// No drop lands further than this from where it starts, in yards as seen from above.
inline constexpr double longest_drop = 24;

/// The places that a walker gets to by leaving the mesh over one of a polygon's open edges: by hopping a gap
/// or a low fence, stepping off a ledge, or sliding down a cliff. Rays check that the way is clear.
[[nodiscard]] std::vector<Jump> drops_from(Graph& graph, Polygon polygon, NavGaps& gaps);

}  // namespace plumb::nav_detail
