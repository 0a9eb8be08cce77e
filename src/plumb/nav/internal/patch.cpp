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

/// The triangles that give one polygon its heights.
class DetailMesh {
public:
    DetailMesh(const dtMeshTile& tile, std::uint16_t polygon) {
        const dtPoly& outline = tile.polys[polygon];
        const dtPolyDetail& detail = tile.detailMeshes[polygon];
        corners_ = {tile.detailTris + std::size_t{4} * detail.triBase, std::size_t{4} * detail.triCount};
        for (std::size_t i = 0; i < outline.vertCount; ++i)
            vertices_[i] = tile.verts + std::size_t{3} * outline.verts[i];
        for (std::size_t i = 0; i < detail.vertCount; ++i)
            vertices_[outline.vertCount + i] = tile.detailVerts + 3 * (detail.vertBase + i);
    }

    [[nodiscard]] std::size_t size() const { return corners_.size() / 4; }
    [[nodiscard]] std::array<Spot, 3> operator[](std::size_t index) const {
        const auto corner = [&](std::size_t i) { return spot_of(vertices_[corners_[4 * index + i]]); };
        return {corner(0), corner(1), corner(2)};
    }

private:
    std::span<const unsigned char> corners_;
    std::array<const float*, DT_VERTS_PER_POLYGON + 255> vertices_;  ///< The outline's, and then the others.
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

// Detour has this query too, but there it took a fifth of a path's time.
std::optional<double> Patch::height_at(std::uint16_t polygon, Spot spot) const {
    // A triangle with its corners in a line would seem to hold every spot on that line.
    constexpr double least_area = 1e-6;
    const DetailMesh mesh(*tile_, polygon);
    for (std::size_t i = 0; i < mesh.size(); ++i) {
        const auto [a, b, c] = mesh[i];
        const double of_a = side_of(spot, b, c);
        const double of_b = side_of(spot, c, a);
        const double of_c = side_of(spot, a, b);
        if (std::min(of_a, std::min(of_b, of_c)) * std::max(of_a, std::max(of_b, of_c)) < 0) continue;
        if (const double whole = of_a + of_b + of_c; std::abs(whole) > least_area)
            return a.y + (of_b * (b.y - a.y) + of_c * (c.y - a.y)) / whole;
    }
    return std::nullopt;
}

Spot Patch::closest(std::uint16_t polygon, Spot spot) const {
    if (const auto height = height_at(polygon, spot)) return at_height(spot, *height);
    Vec found{};
    bool over = false;
    query_.closestPointOnPoly(first_ref_ | polygon, vec_of(spot).data(), found.data(), &over);
    return over ? at_height(spot, found[1]) : spot_of(found.data());
}

std::vector<std::array<Spot, 3>> Patch::triangles(std::uint16_t polygon) const {
    const DetailMesh mesh(*tile_, polygon);
    std::vector<std::array<Spot, 3>> found(mesh.size());
    for (std::size_t i = 0; i < mesh.size(); ++i) found[i] = mesh[i];
    return found;
}

}  // namespace plumb::nav_detail
