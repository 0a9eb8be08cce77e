#pragma once

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>

#include "plumb/coords/detour.h"
#include "plumb/nav/internal/tile_data.h"

namespace plumb::nav_detail {

/// A `DetourPosition` that arithmetic can be done on. `y` is up.
using Spot = glm::dvec3;

[[nodiscard]] inline Spot spot_of(const float* stored) { return {stored[0], stored[1], stored[2]}; }

[[nodiscard]] inline Spot spot_of(CanonicalPosition position) {
    const DetourPosition p = to_detour(position);
    return {p.x(), p.y(), p.z()};
}

[[nodiscard]] inline CanonicalPosition position_of(Spot spot) {
    return to_canonical(DetourPosition(spot.x, spot.y, spot.z));
}

[[nodiscard]] inline Vec vec_of(Spot spot) {
    return {static_cast<float>(spot.x), static_cast<float>(spot.y), static_cast<float>(spot.z)};
}

[[nodiscard]] inline Spot raised(Spot spot, double by) { return {spot.x, spot.y + by, spot.z}; }
[[nodiscard]] inline Spot at_height(Spot spot, double height) { return {spot.x, height, spot.z}; }

/// The distance as seen from above.
[[nodiscard]] inline double distance_across(Spot a, Spot b) { return glm::length(at_height(b - a, 0)); }

/// As seen from above: positive if `c` is to the right of the line from `a` to `b`, and negative if to the
/// left.
[[nodiscard]] inline double side_of(Spot a, Spot b, Spot c) {
    return (c.x - a.x) * (b.z - a.z) - (b.x - a.x) * (c.z - a.z);
}

/// The edge that two polygons share, as seen by a walker who crosses it.
struct Portal {
    Spot left;
    Spot right;

    /// Where the shortest way from `from` to `to` that touches the portal does so, as seen from above.
    [[nodiscard]] Spot best_crossing(Spot from, Spot to) const {
        const Spot along = at_height(right - left, 0);
        const double from_off = std::abs(side_of(left, right, from));
        const double to_off = std::abs(side_of(left, right, to));
        const double scale = glm::dot(along, along) * (from_off + to_off);
        if (scale == 0) return left;
        const double share =
            (glm::dot(from - left, along) * to_off + glm::dot(to - left, along) * from_off) / scale;
        return left + (right - left) * std::clamp(share, 0.0, 1.0);
    }
};

}  // namespace plumb::nav_detail
