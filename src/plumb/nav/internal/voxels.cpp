#include "plumb/nav/internal/voxels.h"

#include <numbers>
#include <vector>

namespace plumb::nav_detail {
namespace {

// The areas of the heightfield of liquids, as bits.
constexpr unsigned char is_liquid = 1;
constexpr unsigned char of_terrain = 2;
constexpr unsigned char burns = 4;

/// How far under a liquid's surface the mesh lies. It is less than a step, so that a swimmer can climb a
/// bank.
constexpr double draught = 0.3;

/// Liquid is waded up to this share of the walker's height.
constexpr double wading_share = 0.75;

void create_field(rcContext& context, const VoxelGrid& grid, rcHeightfield& field) {
    const double side = grid.side * grid.width;
    require_memory(rcCreateHeightfield(&context, field, grid.side, grid.side, Vec{}.data(),
                                       vec_of({side, RC_SPAN_MAX_HEIGHT * grid.height, side}).data(),
                                       static_cast<float>(grid.width), static_cast<float>(grid.height)));
}

unsigned char liquid_area(const MeshTriangle& triangle) {
    const bool harmful = triangle.liquid == LiquidKind::magma || triangle.liquid == LiquidKind::slime;
    return static_cast<unsigned char>(is_liquid | (triangle.placement ? 0 : of_terrain) |
                                      (harmful ? burns : 0));
}

/// Sorts triangles by how steep they are.
class Slopes {
public:
    explicit Slopes(const Walker& walker)
        : least_(rise_of(walker.slope)), easy_(rise_of(player_walker.slope)) {}

    [[nodiscard]] unsigned char area(Spot a, Spot b, Spot c) const {
        const Spot normal = glm::cross(b - a, c - a);
        const double length = glm::length(normal);
        if (normal.y <= least_ * length) return RC_NULL_AREA;
        return area_of(normal.y < easy_ * length ? NavSurface::steep : NavSurface::ground);
    }

private:
    /// The upward part of the unit normal of a slope.
    static double rise_of(double degrees) { return std::cos(degrees * std::numbers::pi / 180); }

    double least_;
    double easy_;
};

/// Adds a triangle of the terrain, or of its liquid, to the columns whose middles it covers. Such triangles
/// are wide and lie edge to edge, so this misses nothing, in a fifth of the time that Recast takes to clip
/// each to each column.
void add_sheet(rcContext& context, const std::array<Spot, 3>& corners, unsigned char area, int step,
               const VoxelGrid& grid, rcHeightfield& field) {
    const Spot voxel(grid.width, grid.height, grid.width);
    const Spot middle(0.5, 0, 0.5);
    const Spot a = corners[0] / voxel - middle;
    const Spot b = corners[1] / voxel - middle;
    const Spot c = corners[2] / voxel - middle;
    const Spot normal = glm::cross(b - a, c - a);
    if (normal.y <= 0) return;
    const Spot rise = normal / -normal.y;
    const double spread = (std::abs(rise.x) + std::abs(rise.z)) / 2;
    const Spot min = glm::min(a, glm::min(b, c));
    const Spot max = glm::max(a, glm::max(b, c));
    const auto first = [](double edge) { return std::max(static_cast<int>(std::ceil(edge - 0.001)), 0); };
    const auto last = [&](double edge) {
        return std::min(static_cast<int>(std::floor(edge + 0.001)), grid.side - 1);
    };
    for (int row = first(min.z), last_row = last(max.z), first_column = first(min.x),
             last_column = last(max.x);
         row <= last_row; ++row) {
        for (int column = first_column; column <= last_column; ++column) {
            const Spot at(column, 0, row);
            if (std::min({side_of(a, b, at), side_of(b, c, at), side_of(c, a, at)}) < -0.001) continue;
            const double height = a.y + rise.x * (at.x - a.x) + rise.z * (at.z - a.z);
            const auto bottom = static_cast<unsigned short>(std::clamp(height - spread, min.y, max.y));
            const auto top = static_cast<unsigned short>(std::clamp(height + spread, min.y, max.y) + 1);
            require_memory(rcAddSpan(&context, field, column, row, bottom, top, area, step));
        }
    }
}

/// Lays a liquid over the span that is its bed, in one column of voxels.
void flood_column(rcSpan* column, const rcSpan& liquid, int sunk, int wading) {
    const int level = static_cast<int>(liquid.smax);
    rcSpan* bed = nullptr;
    for (rcSpan* span = column; span != nullptr && static_cast<int>(span->smin) < level; span = span->next)
        bed = span;
    if (bed == nullptr || static_cast<int>(bed->smax) >= level) return;

    const int depth = level - static_cast<int>(bed->smax);
    if ((liquid.area & burns) != 0) {
        bed->area = area_of(NavSurface::magma);
    } else if (depth > wading || bed->area == RC_NULL_AREA) {
        bed->area = area_of(NavSurface::water);
    }
    if (depth > sunk) bed->smax = static_cast<unsigned>(level - sunk) & RC_SPAN_MAX_HEIGHT;
}

/// `flood_column` lifts only the highest span under a liquid. Where that span is a pier's beam or a wreck,
/// the lake's bed further down is no dry ground, and a walker goes by the surface.
void drown_covered_bed(const WorldMap& map, rcSpan* column, Spot surface, const Walker& walker,
                       const VoxelGrid& grid) {
    for (rcSpan* span = column; span != nullptr && span->next != nullptr; span = span->next) {
        if (grid.origin.y + span->next->smin * grid.height >= surface.y - grid.height / 2) return;
        const Spot floor = at_height(surface, grid.origin.y + span->smax * grid.height);
        if (surface.y - floor.y <= wading_share * walker.height) return;
        const bool has_room =
            span->next->smin >= span->smax + static_cast<unsigned>(grid.at_least(walker.height));
        if (span->area == RC_NULL_AREA || !has_room) continue;
        // A cave under the lake is dry, and so is a ship's hold.
        const CanonicalPosition feet = position_of(floor);
        if (map.terrain_height(to_point(feet)).z() > floor.y + walker.step) continue;
        const std::optional<Liquid> liquid = map.ground_at(feet).liquid;
        if (liquid && liquid->z > floor.y) span->area = RC_NULL_AREA;
    }
}

void add_liquids(const WorldMap& map, const rcHeightfield& liquids, const Walker& walker,
                 const VoxelGrid& grid, rcHeightfield& field) {
    const int sunk = grid.within(std::min(draught, walker.step / 2));
    const int wading = grid.within(wading_share * walker.height);
    for (int i = 0; i < grid.side * grid.side; ++i) {
        for (const rcSpan* liquid = liquids.spans[i]; liquid != nullptr; liquid = liquid->next) {
            const int column = i % grid.side;
            const int row = i / grid.side;
            const Spot surface = grid.origin + Spot((column + 0.5) * grid.width, liquid->smax * grid.height,
                                                    (row + 0.5) * grid.width);
            // A lake's surface runs on under its shore, where a cave may be.
            const bool may_be_buried = (liquid->area & of_terrain) != 0 && field.spans[i] != nullptr &&
                                       field.spans[i]->next != nullptr;
            if (may_be_buried && map.terrain_height(to_point(position_of(surface))).z() > surface.y) continue;
            if (may_be_buried) drown_covered_bed(map, field.spans[i], surface, walker, grid);
            flood_column(field.spans[i], *liquid, sunk, wading);
        }
    }
}

}  // namespace

void fill_voxels(const WorldMap& map, const CollisionMesh& mesh, const Walker& walker, const VoxelGrid& grid,
                 rcHeightfield& field) {
    rcContext context(false);
    rcHeightfield liquids;
    create_field(context, grid, field);
    const Slopes slopes(walker);
    const int step = grid.within(walker.step);
    for (const MeshTriangle& triangle : mesh.triangles) {
        const auto corner = [&](std::size_t i) {
            return spot_of(mesh.vertices[triangle.corners[i]]) - grid.origin;
        };
        const Spot a = corner(0);
        const Spot b = corner(1);
        const Spot c = corner(2);
        const bool wet = triangle.kind == SurfaceKind::liquid;
        if (wet && liquids.spans == nullptr) create_field(context, grid, liquids);
        const unsigned char area = wet ? liquid_area(triangle) : slopes.area(a, b, c);
        rcHeightfield& into = wet ? liquids : field;
        if (triangle.placement) {
            require_memory(rcRasterizeTriangle(&context, vec_of(a).data(), vec_of(b).data(), vec_of(c).data(),
                                               area, into, step));
        } else {
            add_sheet(context, {a, b, c}, area, step, grid, into);
        }
    }
    rcFilterLowHangingWalkableObstacles(&context, step, field);
    if (liquids.spans != nullptr) add_liquids(map, liquids, walker, grid, field);
    rcFilterWalkableLowHeightSpans(&context, grid.at_least(walker.height), field);
}

}  // namespace plumb::nav_detail
