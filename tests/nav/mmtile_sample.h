#pragma once

#include "support/mmtile_writer.h"

namespace plumb::test {

/// A small tile with every surface, cut into 4 by 4 squares. The north row runs from the west border to the
/// east border. An island lies in the south row, and an off-mesh connection leads there.
inline MmtilePlan sample_mmtile() {
    MmtilePlan plan{.tile = Tile(32, 32),
                    .floors = {{.columns = 4, .rows = 1},
                               {.east = 0, .south = 1, .columns = 1, .rows = 1, .surface = NavSurface::steep},
                               {.east = 1, .south = 1, .columns = 1, .rows = 1, .surface = NavSurface::water},
                               {.east = 2, .south = 1, .columns = 1, .rows = 1, .surface = NavSurface::magma},
                               {.south = 3, .columns = 2, .rows = 1}},
                    .squares_per_side = 4};
    plan.connections = {{mmtile_position(plan, 0.5, 0.5, 0), mmtile_position(plan, 0.5, 3.5, 0)}};
    return plan;
}

}  // namespace plumb::test
