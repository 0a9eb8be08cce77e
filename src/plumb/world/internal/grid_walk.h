#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "plumb/coords/grid.h"
#include "plumb/world/internal/segment.h"

namespace plumb::world_detail {

/// Calls `visit(column, row, stretch)` for each unit square that a part of the line from `from` to `to`
/// crosses, in order, until it returns true. The stretches join with no gap, and indices stay from 0 to `size
/// - 1`.
template <class Visit>
void walk_grid(CellOffset<double> from, CellOffset<double> to, Stretch part, int size, Visit visit) {
    const auto square = [&](double at) { return static_cast<int>(std::clamp(at, 0.0, size - 1.0)); };
    const int column = square(from.east);
    const int row = square(from.south);
    if (column == square(to.east) && row == square(to.south)) {
        visit(column, row, part);
        return;
    }
    struct Axis {
        Axis(double start, double end, double t, int count)
            : index(static_cast<int>(std::clamp(start + t * (end - start), 0.0, count - 1.0))),
              step(end > start ? 1 : -1),
              per_square(std::abs(1 / (end - start))),
              next(end == start ? std::numeric_limits<double>::infinity()
                                : (index + (end > start ? 1 : 0) - start) * step * per_square) {}

        int index;
        int step;
        double per_square;
        double next;  ///< Where the line leaves this index.
    };
    Axis east(from.east, to.east, part.begin, size);
    Axis south(from.south, to.south, part.begin, size);
    for (double t = part.begin;;) {
        const double leave = std::max(t, std::min(std::min(east.next, south.next), part.end));
        if (visit(east.index, south.index, Stretch{t, leave}) || leave >= part.end) return;
        const auto advance = [&](Axis& axis) {
            axis.index += axis.step;
            axis.next += axis.per_square;
            return axis.index >= 0 && axis.index < size;
        };
        if (!(east.next < south.next ? advance(east) : advance(south))) return;
        t = leave;
    }
}

}  // namespace plumb::world_detail
