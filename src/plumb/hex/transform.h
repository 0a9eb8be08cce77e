#pragma once

/// Rotation and reflection. A result past `max_distance` throws `std::out_of_range`.

#include "plumb/hex/cells.h"
#include "plumb/hex/grid.h"

namespace plumb::hex {

/// Turns `hex` about `centre` by sixths of a turn, from +q toward +r: clockwise with y down.
[[nodiscard]] constexpr Axial rotate(Axial hex, int sixths, Axial centre = {}) {
    Axial arm = hex - centre;
    for (int turns = (sixths % 6 + 6) % 6; turns > 0; --turns) arm = Axial(-arm.r(), -arm.s());
    return centre + arm;
}

/// Mirrors `hex` in the line through `centre` that points at `hour` on the screen: 0 swaps left and right,
/// and 3 top and bottom. The hours 0 to 5 are all six of a hex's mirror lines.
[[nodiscard]] constexpr Axial reflect(Axial hex, Grid grid, int hour, Axial centre = {}) {
    // Mirror in the line of +q, then turn by twice the angle between the two lines.
    const Axial arm = hex - centre;
    return centre + rotate(Axial(-arm.s(), -arm.r()), detail::hours_from_q(grid, hour));
}

}  // namespace plumb::hex
