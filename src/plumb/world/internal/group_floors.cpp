#include "plumb/world/internal/group_floors.h"

namespace plumb::world_detail {

GroupFloors::GroupFloors(const ModelGroup& group, const ModelTransform& transform, Ledger& ledger)
    : charge_(ledger) {
    const CanonicalPosition origin = transform.position();
    std::vector<ModelVertex> turned(group.vertices.size());
    std::ranges::transform(group.vertices, turned.begin(), [&](const ModelVertex& vertex) {
        const CanonicalPosition p = transform.to_world(vertex.position());
        return ModelVertex{static_cast<float>(p.x() - origin.x()), static_cast<float>(p.y() - origin.y()),
                           static_cast<float>(p.z() - origin.z())};
    });

    std::vector<std::uint32_t> facing_up(group.triangles.size());
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < group.triangles.size(); ++i) {
        const auto [a, b, c] = group.triangles[i];
        const double x = turned[a].x;
        const double y = turned[a].y;
        facing_up[count] = i;
        count += (turned[b].x - x) * (turned[c].y - y) > (turned[b].y - y) * (turned[c].x - x) ? 1 : 0;
    }

    triangles_.resize(count);
    std::vector<Footprint> footprints(count);
    for (std::size_t i = 0; i < count; ++i) {
        const ModelTriangle& corners = group.triangles[facing_up[i]];
        const auto& [a, b, c] = triangles_[i] = {turned[corners[0]], turned[corners[1]], turned[corners[2]]};
        footprints[i] = {std::min(a.x, std::min(b.x, c.x)), std::min(a.y, std::min(b.y, c.y)),
                         std::max(a.x, std::max(b.x, c.x)), std::max(a.y, std::max(b.y, c.y))};
    }
    grid_ = FootprintGrid(footprints, count / 2);
    charge_.add(triangles_);
    charge_.add(sizeof(GroupFloors) + grid_.bytes());
}

}  // namespace plumb::world_detail
