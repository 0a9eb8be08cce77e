#pragma once

#include <algorithm>
#include <array>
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

    /// The part between two fractions, which may be in either order.
    [[nodiscard]] Stretch between(double a, double b) const {
        return {std::max(begin, std::min(a, b)), std::min(end, std::max(a, b))};
    }

    /// The part in which a value that goes from `from` to `to` over the whole segment is from `low` to
    /// `high`.
    [[nodiscard, gnu::always_inline]] Stretch where_between(double from, double to, double low,
                                                            double high) const {
        if (std::min(from, to) >= low && std::max(from, to) <= high) return *this;
        if (!(std::max(from, to) >= low && std::min(from, to) <= high)) return {1, 0};
        return between((low - from) / (to - from), (high - from) / (to - from));
    }
};

/// Whether two boxes share a point.
[[nodiscard]] constexpr bool overlap(const CanonicalBox& a, const CanonicalBox& b) {
    return a.min.x() <= b.max.x() && b.min.x() <= a.max.x() && a.min.y() <= b.max.y() &&
           b.min.y() <= a.max.y() && a.min.z() <= b.max.z() && b.min.z() <= a.max.z();
}

/// A segment, prepared to be tested against many boxes.
class Segment {
public:
    Segment(CanonicalPosition from, CanonicalPosition to)
        : from_(from),
          to_(to),
          per_yard_{inverse(to.x() - from.x()), inverse(to.y() - from.y()), inverse(to.z() - from.z())} {}

    [[nodiscard]] CanonicalPosition from() const { return from_; }
    [[nodiscard]] CanonicalPosition to() const { return to_; }

    [[nodiscard]] CanonicalPosition at(double t) const {
        return CanonicalPosition(from_.x() + t * (to_.x() - from_.x()), from_.y() + t * (to_.y() - from_.y()),
                                 z_at(t));
    }
    [[nodiscard]] double z_at(double t) const { return from_.z() + t * (to_.z() - from_.z()); }

    /// What is left of `part` inside a box or on its faces.
    [[nodiscard]] Stretch inside(const CanonicalBox& box, Stretch part) const {
        return part.where_between(from_.x(), to_.x(), box.min.x(), box.max.x())
            .where_between(from_.y(), to_.y(), box.min.y(), box.max.y())
            .where_between(from_.z(), to_.z(), box.min.z(), box.max.z());
    }

    /// Like `inside`, with no branch for a processor to mispredict. A segment that runs along a face may
    /// count as outside, so the box needs a margin around what it holds.
    [[nodiscard, gnu::always_inline]] Stretch inside_padded(const CanonicalBox& box, Stretch part) const {
        part =
            part.between((box.min.x() - from_.x()) * per_yard_[0], (box.max.x() - from_.x()) * per_yard_[0]);
        part =
            part.between((box.min.y() - from_.y()) * per_yard_[1], (box.max.y() - from_.y()) * per_yard_[1]);
        return part.between((box.min.z() - from_.z()) * per_yard_[2],
                            (box.max.z() - from_.z()) * per_yard_[2]);
    }

private:
    /// Finite even for 0, since 0 times infinity is not a number.
    static double inverse(double yards) { return std::clamp(1 / yards, -1e200, 1e200); }

    CanonicalPosition from_;
    CanonicalPosition to_;
    std::array<double, 3> per_yard_;  ///< The fraction of the way that a yard along each axis is.
};

}  // namespace plumb::world_detail
