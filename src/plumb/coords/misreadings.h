#pragma once

#include <array>
#include <string_view>

#include "plumb/coords/convert.h"

namespace plumb {

/// Where a stored position was meant to be, if its axes were mixed up in one way.
struct Misreading {
    std::string_view cause;
    CanonicalPosition meant;
};

/// The mistakes that people make, the commonest first.
[[nodiscard]] constexpr std::array<Misreading, 8> misreadings(ServerPosition stored) {
    const double x = stored.x();
    const double y = stored.y();
    const double z = stored.z();
    return {{
        {"X and Y are swapped", CanonicalPosition(y, x, z)},
        {"the numbers are in placement or Godot space", to_canonical(PlacementPosition(x, y, z))},
        {"X and Y are negated", CanonicalPosition(-x, -y, z)},
        {"X is negated", CanonicalPosition(-x, y, z)},
        {"Y is negated", CanonicalPosition(x, -y, z)},
        {"Y and Z are swapped", CanonicalPosition(x, z, y)},
        {"X and Y are swapped and negated", CanonicalPosition(-y, -x, z)},
        {"the numbers are in contract 2's placement space", to_canonical(PlacementV2Position(x, y, z))},
    }};
}

}  // namespace plumb
