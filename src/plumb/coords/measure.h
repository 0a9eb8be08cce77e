#pragma once

/// Distances, and offsets as seen by something that faces a given way. Lengths are in yards.

#include <cmath>

#include "plumb/coords/position.h"
#include "plumb/coords/yaw.h"

namespace plumb {

[[nodiscard]] inline double distance(CanonicalPoint a, CanonicalPoint b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

[[nodiscard]] inline double distance(CanonicalPosition a, CanonicalPosition b) {
    const double x = a.x() - b.x();
    const double y = a.y() - b.y();
    const double z = a.z() - b.z();
    return std::sqrt(x * x + y * y + z * z);
}

struct FacingOffset {
    double forward;
    double left;
    double up;
};

/// Where `position` is for something at `origin` that faces `facing`.
[[nodiscard]] inline FacingOffset offset_from(CanonicalPosition origin, CanonicalYaw facing,
                                              CanonicalPosition position) {
    const double north = position.x() - origin.x();
    const double west = position.y() - origin.y();
    const double cos = std::cos(facing.radians());
    const double sin = std::sin(facing.radians());
    return {north * cos + west * sin, west * cos - north * sin, position.z() - origin.z()};
}

/// The inverse of `offset_from`.
[[nodiscard]] inline CanonicalPosition moved(CanonicalPosition origin, CanonicalYaw facing, FacingOffset by) {
    const double cos = std::cos(facing.radians());
    const double sin = std::sin(facing.radians());
    return CanonicalPosition(origin.x() + by.forward * cos - by.left * sin,
                             origin.y() + by.forward * sin + by.left * cos, origin.z() + by.up);
}

}  // namespace plumb
