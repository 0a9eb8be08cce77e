#include "plumb/nav/internal/patch.h"

#include <new>
#include <utility>

namespace plumb::nav_detail {
namespace {

class PolygonCollector final : public dtPolyQuery {
public:
    std::vector<std::uint16_t> found;

    void process(const dtMeshTile* tile, dtPoly** polygons, dtPolyRef* /*refs*/, int count) override {
        for (const dtPoly* polygon : std::span(polygons, static_cast<std::size_t>(count)))
            found.push_back(static_cast<std::uint16_t>(polygon - tile->polys));
    }
};

}  // namespace

Patch::Patch(TileData data, NavGaps gaps) : data_(std::move(data)), gaps_(std::move(gaps)) {
    if (data_.detour.empty()) return;
    // A mesh of one tile counts tiles from that tile's own corner.
    auto* const header = reinterpret_cast<dtMeshHeader*>(data_.detour.data());
    header->x = header->y = header->layer = 0;
    auto* const bytes = reinterpret_cast<unsigned char*>(data_.detour.data());
    // The data is sound, so Detour can only fail to allocate. No query that is used here needs search nodes.
    if (dtStatusFailed(mesh_.init(bytes, static_cast<int>(data_.detour.size()), 0)) ||
        dtStatusFailed(query_.init(&mesh_, 4)))
        throw std::bad_alloc();
    tile_ = mesh_.getTileAt(0, 0, 0);
    first_ref_ = mesh_.getPolyRefBase(tile_);
    polygons_ = {tile_->polys, static_cast<std::size_t>(header->polyCount)};
    for (const dtPoly& polygon : polygons_) {
        for (int i = 0; i < polygon.vertCount; ++i) {
            if (const auto side = border_side(polygon.neis[i]))
                borders_.at(*side).push_back(
                    {edge(polygon, i), static_cast<std::uint16_t>(&polygon - tile_->polys)});
        }
    }
}

std::size_t Patch::bytes() const {
    constexpr std::size_t detour_overhead = 3000;  // The tile's record, and the query's smallest pools.
    std::size_t total = sizeof(Patch) + data_.detour.capacity() + (tile_ != nullptr ? detour_overhead : 0);
    for (const auto& edges : borders_) total += edges.capacity() * sizeof(BorderEdge);
    return total;
}

std::vector<std::uint16_t> Patch::polygons_in(Spot min, Spot max, unsigned short flags) const {
    if (tile_ == nullptr) return {};
    // Older generators give Detour a polygon's bounds from its corners alone, though the ground may bulge
    // between.
    constexpr double bulge = 4;
    const Spot first = spot_of(tile_->header->bmin);
    const Spot last = spot_of(tile_->header->bmax);
    min = glm::clamp(min - Spot(0.01, bulge, 0.01), first, last);
    max = glm::clamp(max + Spot(0.01, bulge, 0.01), first, last);
    dtQueryFilter filter;
    filter.setIncludeFlags(flags);
    PolygonCollector collector;
    const Spot rounding(0.01);
    query_.queryPolygons(vec_of((min + max) / 2.0).data(), vec_of((max - min) / 2.0 + rounding).data(),
                         &filter, &collector);
    return std::move(collector.found);
}

Spot Patch::closest(std::uint16_t polygon, Spot spot) const {
    Vec found{};
    bool over = false;
    query_.closestPointOnPoly(first_ref_ | polygon, vec_of(spot).data(), found.data(), &over);
    return over ? at_height(spot, found[1]) : spot_of(found.data());
}

std::vector<std::array<Spot, 3>> Patch::triangles(std::uint16_t polygon) const {
    const dtPoly& outline = polygons_[polygon];
    const dtPolyDetail& detail = tile_->detailMeshes[polygon];
    const auto corner = [&](unsigned index) {
        if (index < outline.vertCount) return vertex(outline.verts[index]);
        return spot_of(tile_->detailVerts + std::size_t{3} * (detail.vertBase + index - outline.vertCount));
    };
    std::vector<std::array<Spot, 3>> found;
    for (std::size_t i = 0; i < detail.triCount; ++i) {
        const unsigned char* const corners = tile_->detailTris + 4 * (detail.triBase + i);
        found.push_back({corner(corners[0]), corner(corners[1]), corner(corners[2])});
    }
    return found;
}

}  // namespace plumb::nav_detail
