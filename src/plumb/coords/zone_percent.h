#pragma once

/// Positions on a zone's map, as addons and web sites give them.

#include "plumb/coords/position.h"

namespace plumb {

/// Percent of a zone map's width from its left edge, and of its height from its top.
class ZonePercent {
public:
    constexpr explicit ZonePercent(double x, double y) : x_(x), y_(y) {}

    [[nodiscard]] constexpr double x() const { return x_; }
    [[nodiscard]] constexpr double y() const { return y_; }

    friend constexpr bool operator==(ZonePercent, ZonePercent) = default;

private:
    double x_;
    double y_;
};

/// The part of the world that a zone's map shows. Rectangles overlap, so one cannot name a point's zone.
struct ZoneRectangle {
    CanonicalPoint top_left;
    CanonicalPoint bottom_right;
};

/// Not clamped to 0..100. A rectangle with no width or height gives NaN or infinity.
[[nodiscard]] constexpr ZonePercent to_zone_percent(CanonicalPoint p, const ZoneRectangle& zone) {
    const auto& [first, last] = zone;
    return ZonePercent(100 * (p.y() - first.y()) / (last.y() - first.y()),
                       100 * (p.x() - first.x()) / (last.x() - first.x()));
}

[[nodiscard]] constexpr CanonicalPoint to_point(ZonePercent percent, const ZoneRectangle& zone) {
    const auto& [first, last] = zone;
    return CanonicalPoint(first.x() + percent.y() / 100 * (last.x() - first.x()),
                          first.y() + percent.x() / 100 * (last.y() - first.y()));
}

}  // namespace plumb
