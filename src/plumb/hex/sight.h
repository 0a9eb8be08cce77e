#pragma once

/// What can be seen from where. One hex sees another if no opaque hex lies on the line between them; where
/// the line runs along edges, it is enough that one side is clear. The ends may be opaque, so walls are seen,
/// and sight is always mutual. `opaque` is any callable from `Axial` to `bool`.

#include <algorithm>
#include <utility>
#include <vector>

#include "plumb/hex/cells.h"
#include "plumb/hex/shapes.h"

namespace plumb::hex {

/// Throws `std::out_of_range` for hexes more than `max_line` apart.
template <class Opaque>
[[nodiscard]] constexpr bool can_see(Axial from, Axial to, const Opaque& opaque) {
    const int steps = distance(from, to);
    detail::check_size("a line's length", steps, 0, max_line);
    const auto clear = [&](detail::Lean lean) {
        for (int i = 1; i < steps; ++i) {
            if (opaque(detail::line_hex(from, to, i, lean))) return false;
        }
        return true;
    };
    return clear(detail::Lean::one_way) || clear(detail::Lean::other_way);
}

namespace detail {

/// A way out from the viewer, as the exact fraction of the way from one spoke to the next.
struct Bearing {
    int part;
    int whole;

    friend constexpr bool operator<(Bearing a, Bearing b) { return a.part * b.whole < b.part * a.whole; }
};

struct Beam {
    Bearing first;
    Bearing last;
};

/// Casts shadows between one spoke and the next. In ring n, hex i covers the bearings (i ± 1/2) / n.
template <class Opaque>
void light_sextant(std::vector<Axial>& seen, Axial viewer, int spoke, int radius, const Opaque& opaque) {
    std::vector<Beam> beams{{{0, 1}, {1, 1}}};
    for (int n = 1; n <= radius && !beams.empty(); ++n) {
        std::vector<Beam> onward;
        for (auto [first, last] : beams) {
            for (int i = first.part * n / first.whole; Bearing{2 * i - 1, 2 * n} < last; ++i) {
                const Axial hex = viewer + ring_step(spoke, n, i);
                const Bearing middle{i, n};
                // The hex on the next spoke is left for the next sextant to report.
                if (i < n && !(middle < first) && !(last < middle)) seen.push_back(hex);
                if (!opaque(hex)) continue;
                const Bearing shadow{2 * i - 1, 2 * n};
                if (first < shadow) onward.push_back({first, shadow});
                first = std::max(first, Bearing{2 * i + 1, 2 * n});
            }
            if (first < last) onward.push_back({first, last});
        }
        beams = std::move(onward);
    }
}

}  // namespace detail

/// Every hex within `radius` that `viewer` can see, once each, the viewer first. Hexes in shadow cost no
/// time. Throws `std::out_of_range` for a radius past `max_radius`.
template <class Opaque>
[[nodiscard]] std::vector<Axial> field_of_view(Axial viewer, int radius, const Opaque& opaque) {
    detail::check_size("a field of view's radius", radius, 0, max_radius);
    std::vector<Axial> seen{viewer};
    for (int spoke = 0; spoke < 6; ++spoke) detail::light_sextant(seen, viewer, spoke, radius, opaque);
    return seen;
}

}  // namespace plumb::hex
