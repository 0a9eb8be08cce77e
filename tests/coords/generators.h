#pragma once

#include <cmath>
#include <cstdint>

#include <rapidcheck.h>

#include "coords/oracle.h"
#include "plumb/coords/position.h"

namespace plumb::test {

/// Inside a property: a number spread evenly over (-limit, limit).
inline double any_within(double limit) {
    constexpr std::int64_t steps = 999'999'999'989;  // A prime, so that no step but 0 is a grid edge.
    const auto step = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1 - steps, steps));
    return limit * static_cast<double>(step) / steps;
}

inline CanonicalPosition any_position() {
    const double x = any_within(oracle::half_map);
    const double y = any_within(oracle::half_map);
    return CanonicalPosition(x, y, any_within(2000));
}

template <class Space>
bool within(double tolerance, Position<Space> a, Position<Space> b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y(), a.z() - b.z()) <= tolerance;
}

}  // namespace plumb::test
