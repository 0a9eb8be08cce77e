#pragma once

#include <array>
#include <vector>

#include "plumb/base/bytes.h"
#include "plumb/nav/walker.h"

namespace plumb::nav_detail {

/// A position as Detour stores it. See `DetourPosition`.
using Vec = std::array<float, 3>;

/// An off-mesh connection: a way between two places that a line of a server's `offmesh.txt` added.
struct Connection {
    Vec from;
    Vec to;
    float radius;  ///< How far from the mesh each end may be.
    bool both_ways;
};

/// One part of a navigation mesh, which Detour can be trusted with.
struct TileData {
    /// A tile as Debian's Detour lays it out, or nothing if there are no polygons. Each polygon's area is a
    /// `NavSurface`, its flags are `flag_of` that surface (or 0 if nothing may walk there), and it is linked
    /// both ways with its neighbours. The tile has no off-mesh connections.
    Bytes detour;

    std::vector<Connection> connections;
};

[[nodiscard]] constexpr unsigned short flag_of(NavSurface surface) {
    return static_cast<unsigned short>(1U << static_cast<unsigned>(surface));
}

}  // namespace plumb::nav_detail
