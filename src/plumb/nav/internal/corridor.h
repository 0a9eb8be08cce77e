#pragma once

#include <vector>

#include "plumb/nav/internal/graph.h"

namespace plumb::nav_detail {

/// A run of polygons that are walked without a jump.
struct Corridor {
    Spot from;
    Spot to;
    std::vector<Polygon> polygons;
    std::vector<Portal> portals;  ///< `portals[i]` leads from `polygons[i]` to the next polygon.
};

/// Appends the shortest way through a corridor to `points`, set on the real floors.
void add_points(Graph& graph, const Corridor& corridor, std::vector<CanonicalPosition>& points,
                NavGaps& gaps);

}  // namespace plumb::nav_detail
