#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "plumb/atlas/internal/canvas.h"
#include "plumb/atlas/internal/tiles.h"

namespace plumb::atlas_detail {

/// Calls `visit(x, y, z, slope)` for each pixel whose centre is under a triangle, if the triangle faces up.
template <class Visit>
void scan_triangle(const PixelFrame& frame, const std::array<CanonicalPosition, 3>& corners,
                   const Visit& visit) {
    const auto& [a, b, c] = corners;
    const PixelPoint p = frame.pixel_of(to_point(a));
    const PixelPoint q = frame.pixel_of(to_point(b));
    const PixelPoint r = frame.pixel_of(to_point(c));
    const auto turn = [](PixelPoint from, PixelPoint to, PixelPoint at) {
        return (to.y - from.y) * (at.x - from.x) - (to.x - from.x) * (at.y - from.y);
    };
    const double area = turn(p, q, r);
    if (!(area > 0)) return;
    const PixelBox box = pixels_between(frame, {std::min({p.x, q.x, r.x}), std::min({p.y, q.y, r.y})},
                                        {std::max({p.x, q.x, r.x}), std::max({p.y, q.y, r.y})});
    if (box.empty()) return;

    const double rise_x = ((c.z() - a.z()) * (q.y - p.y) - (b.z() - a.z()) * (r.y - p.y)) / area;
    const double rise_y = ((b.z() - a.z()) * (r.x - p.x) - (c.z() - a.z()) * (q.x - p.x)) / area;
    if (!std::isfinite(rise_x + rise_y)) return;
    const Slope slope{rise_x / frame.yards_per_pixel, rise_y / frame.yards_per_pixel};
    // A centre on the edge between two triangles must not be rounded out of both.
    constexpr double edge = -1e-9;
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            const PixelPoint at{x + 0.5, y + 0.5};
            if (turn(p, q, at) < edge || turn(q, r, at) < edge || turn(r, p, at) < edge) continue;
            visit(x, y, static_cast<float>(a.z() + rise_x * (at.x - p.x) + rise_y * (at.y - p.y)), slope);
        }
    }
}

}  // namespace plumb::atlas_detail
