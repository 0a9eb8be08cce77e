#pragma once

#include <algorithm>

#include "plumb/coords/position.h"

namespace plumb {

/// The points from `min` to `max` along each axis of a space, both included.
template <class Space>
struct Box {
    Position<Space> min;
    Position<Space> max;

    /// From any two opposite corners, as a conversion between spaces leaves them.
    [[nodiscard]] static constexpr Box spanning(Position<Space> a, Position<Space> b) {
        return Box{a, a}.grown_to(b);
    }

    [[nodiscard]] constexpr Box grown_to(Position<Space> p) const {
        return {
            Position<Space>(std::min(min.x(), p.x()), std::min(min.y(), p.y()), std::min(min.z(), p.z())),
            Position<Space>(std::max(max.x(), p.x()), std::max(max.y(), p.y()), std::max(max.z(), p.z()))};
    }

    [[nodiscard]] constexpr Box padded(double by) const {
        return {Position<Space>(min.x() - by, min.y() - by, min.z() - by),
                Position<Space>(max.x() + by, max.y() + by, max.z() + by)};
    }

    [[nodiscard]] constexpr bool holds(Position<Space> p) const {
        return p.x() >= min.x() && p.x() <= max.x() && p.y() >= min.y() && p.y() <= max.y() &&
               p.z() >= min.z() && p.z() <= max.z();
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

using CanonicalBox = Box<space::Canonical>;

/// Whether the vertical line through `point` meets the box.
[[nodiscard]] constexpr bool covers(const CanonicalBox& box, CanonicalPoint point) {
    return box.holds(point.at_height(box.min.z()));
}

}  // namespace plumb
