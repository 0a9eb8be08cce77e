#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "plumb/coords/box.h"

namespace plumb::world_detail {

/// A box as seen from above. Rounding to floats keeps the order of numbers, so no overlap is lost.
struct Footprint {
    float min_x = 1;  ///< Greater than `max_x` if the footprint is empty.
    float min_y = 1;
    float max_x = 0;
    float max_y = 0;

    [[nodiscard]] static Footprint of(const CanonicalBox& box) {
        return {static_cast<float>(box.min.x()), static_cast<float>(box.min.y()),
                static_cast<float>(box.max.x()), static_cast<float>(box.max.y())};
    }
    [[nodiscard]] bool empty() const { return min_x > max_x; }
};

/// Finds which of many footprints may cover a point. It is a grid whose cells list the footprints that touch
/// them, and it is built in a small part of the time that a tree takes.
class FootprintGrid {
public:
    FootprintGrid() = default;

    /// The grid has about `cells` cells, or fewer if wide footprints would make its lists too long.
    FootprintGrid(std::span<const Footprint> footprints, std::size_t cells);

    /// The indices of the footprints that may cover a point, in order.
    [[nodiscard]] std::span<const std::uint32_t> at(double x, double y) const {
        return cell(across_.index(static_cast<float>(x)), down_.index(static_cast<float>(y)));
    }

    /// Calls `visit(index)` once for each footprint that may touch `area` and passes `is_wanted(index)`,
    /// which may be asked more than once, and is always asked just before `visit`. The grid keeps no
    /// footprints, so `footprint(index)` must give the one that the constructor was given.
    template <class IsWanted, class FootprintOf, class Visit>
    void for_each_near(const Footprint& area, const IsWanted& is_wanted, const FootprintOf& footprint,
                       const Visit& visit) const {
        const Cells cells = cells_under(area);
        for (int row = cells.first_row; row <= cells.last_row; ++row) {
            for (int column = cells.first_column; column <= cells.last_column; ++column) {
                for (const std::uint32_t index : cell(column, row)) {
                    if (!is_wanted(index)) continue;
                    // A footprint is visited only in the first cell that it shares with the area.
                    const Footprint own = footprint(index);
                    if ((column == cells.first_column || across_.index(own.min_x) == column) &&
                        (row == cells.first_row || down_.index(own.min_y) == row))
                        visit(index);
                }
            }
        }
    }

    [[nodiscard]] std::size_t bytes() const { return lists_.capacity() * sizeof(std::uint32_t); }

private:
    /// The first and the last cell of an axis run on without end.
    struct Axis {
        float start = 0;
        float cells_per_yard = 0;
        float last = 0;

        [[nodiscard]] int count() const { return static_cast<int>(last) + 1; }
        [[nodiscard]] int index(float at) const {
            return static_cast<int>(std::min(last, std::max(0.F, (at - start) * cells_per_yard)));
        }
    };
    struct Cells {
        int first_column;
        int last_column;
        int first_row;
        int last_row;
    };

    [[nodiscard]] Cells cells_under(const Footprint& area) const {
        return {across_.index(area.min_x), across_.index(area.max_x), down_.index(area.min_y),
                down_.index(area.max_y)};
    }
    [[nodiscard]] std::span<const std::uint32_t> cell(int column, int row) const {
        const std::uint32_t* const limits = &lists_[row * across_.count() + column];
        return {lists_.data() + limits[0], lists_.data() + limits[1]};
    }

    /// Chooses the axes, and returns the cells under each footprint.
    std::vector<Cells> lay_out(std::span<const Footprint> footprints, std::size_t cells);

    Axis across_;
    Axis down_;

    /// Where each cell's list starts in this vector, where the last list ends, and then the lists.
    std::vector<std::uint32_t> lists_{2, 2};
};

}  // namespace plumb::world_detail
