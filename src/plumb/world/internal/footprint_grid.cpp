#include "plumb/world/internal/footprint_grid.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace plumb::world_detail {

std::vector<FootprintGrid::Cells> FootprintGrid::lay_out(std::span<const Footprint> footprints,
                                                         std::size_t cells) {
    constexpr std::size_t most_cells_each = 12;  // On average.
    constexpr float far = std::numeric_limits<float>::infinity();
    // The grid spans the middles, so that one huge footprint does not crowd the others into a cell.
    Footprint middles{far, far, -far, -far};
    for (const Footprint& one : footprints) {
        if (one.empty()) continue;
        const float x = (one.min_x + one.max_x) / 2;
        const float y = (one.min_y + one.max_y) / 2;
        middles = {std::min(middles.min_x, x), std::min(middles.min_y, y), std::max(middles.max_x, x),
                   std::max(middles.max_y, y)};
    }
    if (middles.empty()) {  // Each footprint is empty, or endless and so has no middle.
        middles = {0, 0, 0, 0};
        cells = 1;
    }
    const float width = std::max(middles.max_x - middles.min_x, 1.F);
    const float depth = std::max(middles.max_y - middles.min_y, 1.F);
    std::vector<Cells> under(footprints.size(), Cells{0, -1, 0, -1});
    for (;; cells /= 4) {
        const float wanted = std::max(static_cast<float>(cells), 1.F);
        const float columns = std::floor(std::min(wanted, std::max(1.F, std::sqrt(wanted * width / depth))));
        const float rows = std::floor(wanted / columns);
        across_ = {middles.min_x, columns / width, columns - 1};
        down_ = {middles.min_y, rows / depth, rows - 1};
        std::size_t entries = 0;
        for (std::size_t i = 0; i < footprints.size(); ++i) {
            if (footprints[i].empty()) continue;
            const Cells& own = under[i] = cells_under(footprints[i]);
            entries += static_cast<std::size_t>(own.last_column - own.first_column + 1) *
                       static_cast<std::size_t>(own.last_row - own.first_row + 1);
        }
        if (entries <= most_cells_each * footprints.size()) return under;
    }
}

FootprintGrid::FootprintGrid(std::span<const Footprint> footprints, std::size_t cells) {
    const std::vector<Cells> under = lay_out(footprints, cells);
    const int columns = across_.count();
    const auto for_each_cell = [&](const Cells& own, const auto& visit) {
        for (int row = own.first_row; row <= own.last_row; ++row) {
            for (int column = own.first_column; column <= own.last_column; ++column)
                visit(row * columns + column);
        }
    };
    // Each cell is given the end of its list, and the lists are filled backwards.
    std::vector<std::uint32_t> ends(static_cast<std::size_t>(columns) * down_.count() + 1);
    ends.front() = static_cast<std::uint32_t>(ends.size());
    for (const Cells& own : under) for_each_cell(own, [&](int cell) { ++ends[cell]; });
    lists_.resize(std::reduce(ends.begin(), ends.end()));
    std::partial_sum(ends.begin(), ends.end(), lists_.begin());
    for (auto index = static_cast<std::uint32_t>(under.size()); index-- > 0;)
        for_each_cell(under[index], [&](int cell) { lists_[--lists_[cell]] = index; });
}

}  // namespace plumb::world_detail
