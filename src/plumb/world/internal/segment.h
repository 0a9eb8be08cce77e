#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "plumb/coords/box.h"

namespace plumb::world_detail {

/// A part of a segment, as fractions of the way along it.
struct Stretch {
    double begin;
    double end;

    [[nodiscard]] bool empty() const { return !(begin <= end); }

    /// The place that is `share` of the way through this stretch.
    [[nodiscard]] double at(double share) const { return begin + share * (end - begin); }

    /// The part in which a value that goes from `from` to `to` over the whole segment is from `low` to
    /// `high`.
    [[nodiscard]] Stretch where_between(double from, double to, double low, double high) const {
        if (std::min(from, to) >= low && std::max(from, to) <= high) return *this;
        if (!(std::max(from, to) >= low && std::min(from, to) <= high)) return {1, 0};
        const double a = (low - from) / (to - from);
        const double b = (high - from) / (to - from);
        return {std::max(begin, std::min(a, b)), std::min(end, std::max(a, b))};
    }
};

/// Whether two boxes share a point.
[[nodiscard]] constexpr bool overlap(const CanonicalBox& a, const CanonicalBox& b) {
    return a.min.x() <= b.max.x() && b.min.x() <= a.max.x() && a.min.y() <= b.max.y() &&
           b.min.y() <= a.max.y() && a.min.z() <= b.max.z() && b.min.z() <= a.max.z();
}

struct Segment {
    CanonicalPosition from;
    CanonicalPosition to;

    [[nodiscard]] CanonicalPosition at(double t) const {
        return CanonicalPosition(from.x() + t * (to.x() - from.x()), from.y() + t * (to.y() - from.y()),
                                 z_at(t));
    }
    [[nodiscard]] double z_at(double t) const { return from.z() + t * (to.z() - from.z()); }

    [[nodiscard]] Stretch inside(const CanonicalBox& box, Stretch part) const {
        return part.where_between(from.x(), to.x(), box.min.x(), box.max.x())
            .where_between(from.y(), to.y(), box.min.y(), box.max.y())
            .where_between(from.z(), to.z(), box.min.z(), box.max.z());
    }
};

}  // namespace plumb::world_detail
