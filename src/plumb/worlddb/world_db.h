#pragma once

#include <vector>

#include "plumb/worlddb/rows.h"

namespace plumb {

/// A server's tables, as far as they hold positions.
struct WorldDb {
    std::vector<StartRow> starts;
};

/// The start positions that are compiled in: AzerothCore's, from data/playercreateinfo.csv.
[[nodiscard]] WorldDb built_in_world_db();

}  // namespace plumb
