#pragma once

/// The axes of Recast and Detour, in which servers store their navigation meshes (`mmaps/`).

#include "plumb/coords/position.h"

namespace plumb {

namespace space {
struct Detour;
}  // namespace space

/// A position in a navigation mesh: x is west, y up and z north, in yards from the map's centre.
using DetourPosition = Position<space::Detour>;

[[nodiscard]] constexpr DetourPosition to_detour(CanonicalPosition p) {
    return DetourPosition(p.y(), p.z(), p.x());
}
[[nodiscard]] constexpr CanonicalPosition to_canonical(DetourPosition p) {
    return CanonicalPosition(p.z(), p.x(), p.y());
}

}  // namespace plumb
