#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include "plumb/nav/internal/spot.h"
#include "plumb/nav/path.h"

namespace plumb::nav_detail {

/// A patch's sides are numbered west, north, east, south: half of Detour's numbers.
inline constexpr int patch_sides = 4;
[[nodiscard]] constexpr int opposite(int side) { return (side + 2) % patch_sides; }

/// A polygon's edge that lies on a side of its patch.
struct BorderEdge {
    Portal ends;  ///< As seen on leaving the patch.
    std::uint16_t polygon;
};

/// One square of a navigation mesh: a server's tile, or a chunk that was built.
///
/// Each patch is a Detour mesh of its own, and never changes. Detour links tiles by writing to them, and has
/// 22 bits to number the tiles and polygons of one mesh; so one shared mesh could neither hold a continent,
/// nor load a tile while other threads search. `Graph` joins the patches.
class Patch {
public:
    /// With no `data`, the patch has no polygons. `gaps` is what was lacking when the patch was made.
    explicit Patch(TileData data, NavGaps gaps = {});
    Patch(const Patch&) = delete;
    Patch& operator=(const Patch&) = delete;

    [[nodiscard]] const NavGaps& gaps() const { return gaps_; }
    [[nodiscard]] std::span<const Connection> connections() const { return data_.connections; }
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] std::span<const dtPoly> polygons() const { return polygons_; }
    [[nodiscard]] NavSurface surface(std::uint16_t polygon) const {
        return static_cast<NavSurface>(polygons_[polygon].getArea());
    }

    /// A polygon's edge, as seen on leaving the polygon.
    [[nodiscard]] Portal edge(const dtPoly& polygon, int index) const {
        const int next = index + 1 == polygon.vertCount ? 0 : index + 1;
        return {vertex(polygon.verts[index]), vertex(polygon.verts[next])};
    }

    [[nodiscard]] std::span<const BorderEdge> border(int side) const { return borders_.at(side); }

    /// The highest step of the body that the patch was made for. The patch must have polygons.
    [[nodiscard]] double step() const { return tile_->header->walkableClimb; }

    /// The polygons that have one of `flags`, and whose bounds touch a box or come close.
    [[nodiscard]] std::vector<std::uint16_t> polygons_in(Spot min, Spot max, unsigned short flags) const;

    /// The polygon's height straight over or under `spot`. None if the polygon is not there.
    [[nodiscard]] std::optional<double> height_at(std::uint16_t polygon, Spot spot) const;

    /// The spot of a polygon that is straight over or under `spot`, or else the nearest spot on its edges.
    [[nodiscard]] Spot closest(std::uint16_t polygon, Spot spot) const;

    /// The triangles that give a polygon its heights.
    [[nodiscard]] std::vector<std::array<Spot, 3>> triangles(std::uint16_t polygon) const;

private:
    [[nodiscard]] Spot vertex(std::size_t index) const { return spot_of(tile_->verts + 3 * index); }

    TileData data_;
    NavGaps gaps_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    const dtMeshTile* tile_ = nullptr;
    dtPolyRef first_ref_ = 0;
    std::span<const dtPoly> polygons_;
    std::array<std::vector<BorderEdge>, patch_sides> borders_;
};

/// The side of the patch that a polygon's edge lies on, from the edge's `dtPoly::neis`. None for other edges.
[[nodiscard]] constexpr std::optional<int> border_side(unsigned short neighbour) {
    if ((neighbour & DT_EXT_LINK) == 0) return std::nullopt;
    return (neighbour & 7) / 2;
}

}  // namespace plumb::nav_detail
