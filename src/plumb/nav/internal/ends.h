#pragma once

/// Finds where on the mesh a position stands.

#include <optional>
#include <string>
#include <vector>

#include "plumb/nav/internal/graph.h"

namespace plumb::nav_detail {

/// A foothold that can stand for a position.
struct End : Foothold {
    double gap;  ///< Yards from the position, or from the surface of the liquid that the position is in.
};

/// Every polygon within `reach` yards, nearest first.
[[nodiscard]] std::vector<End> ends_near(Graph& graph, Spot spot, double reach, NavGaps& gaps);

/// Those of `ends_near` that no wall hides from `spot`. If all are hidden, as from inside a crate, the
/// nearest.
[[nodiscard]] std::vector<End> ends_in_sight(Graph& graph, Spot spot, double reach, NavGaps& gaps);

/// The polygon that `spot` stands on, or else the first of `ends_in_sight`.
[[nodiscard]] std::optional<End> best_end(Graph& graph, Spot spot, double reach, NavGaps& gaps);

/// Why `best_end` found nothing, such as "is 31.2 yards above the nearest floor".
[[nodiscard]] std::string why_off_mesh(const Graph& graph, Spot spot, double reach, NavGaps& gaps);

}  // namespace plumb::nav_detail
