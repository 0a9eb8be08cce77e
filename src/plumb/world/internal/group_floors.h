#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "plumb/formats/model.h"
#include "plumb/world/internal/footprint_grid.h"
#include "plumb/world/internal/ledger.h"

namespace plumb::world_detail {

/// The triangles that face up in one group of a placed model, ready for plumb lines. Lengths are along the
/// canonical axes from the model's origin, near which floats are fine enough: at the map's corner they are
/// 0.002 yard apart.
class GroupFloors {
public:
    GroupFloors(const ModelGroup& group, const ModelTransform& transform, Ledger& ledger);

    /// Calls `visit(height)` for each triangle over or under a point.
    ///
    /// The test is watertight. Two triangles that share an edge work out the same two products for that edge,
    /// and subtract them in opposite order, so no point is outside both.
    template <class Visit>
    void for_each_at(double x, double y, const Visit& visit) const {
        for (const std::uint32_t index : grid_.at(x, y)) {
            const auto& [a, b, c] = triangles_[index];
            const auto area_to = [&](const ModelVertex& from, const ModelVertex& to) {
                return (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
            };
            const double of_a = area_to(b, c);
            const double of_b = area_to(c, a);
            const double of_c = area_to(a, b);
            const double whole = of_a + of_b + of_c;
            if (std::min(of_a, std::min(of_b, of_c)) >= 0 && whole > 0)
                visit(a.z + (of_b * (double{b.z} - a.z) + of_c * (double{c.z} - a.z)) / whole);
        }
    }

private:
    FootprintGrid grid_;
    std::vector<std::array<ModelVertex, 3>> triangles_;
    Charge charge_;
};

}  // namespace plumb::world_detail
