#pragma once

#include <cstddef>
#include <vector>

#include "plumb/atlas/map_line.h"
#include "plumb/worlddb/world_db.h"

namespace plumb::report_detail {

struct PatrolLines {
    std::vector<MapLine> lines;
    std::size_t on_no_map = 0;  ///< How many stored paths nothing in the tables ties to any map.
};

/// A line through the points of each stored path on the map, named like "waypoint_data 40".
[[nodiscard]] PatrolLines patrol_lines(const WorldDb& db, const WorldMap& map);

}  // namespace plumb::report_detail
