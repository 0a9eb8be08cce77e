#pragma once

#include <algorithm>
#include <cmath>

namespace plumb::atlas_detail {

/// A part of a straight leg, which runs from 0 at its start to 1 at its end. This is Liang-Barsky clipping.
struct Stretch {
    double first = 0;
    double last = 1;

    [[nodiscard]] bool empty() const { return first > last; }

    /// Keeps the part in which a coordinate that runs `from` one value `to` another is from `low` to `high`.
    /// Keeps nothing if the coordinate is not finite.
    void keep_between(double from, double to, double low, double high) {
        const double run = to - from;
        if (!std::isfinite(run) || (run == 0 && (from < low || from > high))) {
            *this = {1, 0};
        } else if (run != 0) {
            const double at_low = (low - from) / run;
            const double at_high = (high - from) / run;
            first = std::max(first, std::min(at_low, at_high));
            last = std::min(last, std::max(at_low, at_high));
        }
    }
};

}  // namespace plumb::atlas_detail
