#pragma once

/// Distances, and offsets as seen by something that faces a given way. Lengths are in yards.

#include <cmath>

#include "plumb/coords/position.h"
#include "plumb/coords/yaw.h"

namespace plumb {

/// The horizontal distance between `a` and `b`.
[[nodiscard]] inline double distance(CanonicalPoint a, CanonicalPoint b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

/// The straight-line distance between `a` and `b`, height included.
[[nodiscard]] inline double distance(CanonicalPosition a, CanonicalPosition b) {
    const double x = a.x() - b.x();
    const double y = a.y() - b.y();
    const double z = a.z() - b.z();
    return std::sqrt(x * x + y * y + z * z);
}

/// The position that is `yards` straight above `position`.
[[nodiscard]] constexpr CanonicalPosition lifted(CanonicalPosition position, double yards) {
    return position.with_z(position.z() + yards);
}

/// An offset in yards as a character sees it. Negative values mean behind, to the right and below.
struct FacingOffset {
    double forward;
    double left;
    double up;
};

/// How far ahead, to the left and above `position` is, for a character who stands at `origin` and looks along
/// `facing`.
[[nodiscard]] inline FacingOffset offset_from(CanonicalPosition origin, CanonicalYaw facing,
                                              CanonicalPosition position) {
    const double north = position.x() - origin.x();
    const double west = position.y() - origin.y();
    const double cos = std::cos(facing.radians());
    const double sin = std::sin(facing.radians());
    return {north * cos + west * sin, west * cos - north * sin, position.z() - origin.z()};
}

/// Where a character at `origin`, looking along `facing`, ends up after moving `by`. This is the inverse of
/// `offset_from`.
[[nodiscard]] inline CanonicalPosition moved(CanonicalPosition origin, CanonicalYaw facing, FacingOffset by) {
    const double cos = std::cos(facing.radians());
    const double sin = std::sin(facing.radians());
    return CanonicalPosition(origin.x() + by.forward * cos - by.left * sin,
                             origin.y() + by.forward * sin + by.left * cos, origin.z() + by.up);
}

}  // namespace plumb
