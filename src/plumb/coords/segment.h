#pragma once

/// The straight line between two positions. Lengths are in yards.

#include <algorithm>
#include <cmath>

#include "plumb/coords/measure.h"

namespace plumb {

/// `from` if `part` is 0, `to` if `part` is 1, and evenly between for the values between.
[[nodiscard]] inline CanonicalPosition part_way(CanonicalPosition from, CanonicalPosition to, double part) {
    return CanonicalPosition(std::lerp(from.x(), to.x(), part), std::lerp(from.y(), to.y(), part),
                             std::lerp(from.z(), to.z(), part));
}

/// The distance from `position` to the nearest position between `from` and `to`.
[[nodiscard]] inline double distance_from_segment(CanonicalPosition position, CanonicalPosition from,
                                                  CanonicalPosition to) {
    const double length = distance(from, to);
    const double a = distance(from, position);
    const double b = distance(to, position);
    const double part = length > 0 ? (a * a - b * b + length * length) / (2 * length * length) : 0;
    return distance(position, part_way(from, to, std::clamp(part, 0.0, 1.0)));
}

}  // namespace plumb
