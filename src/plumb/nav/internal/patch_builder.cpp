#include "plumb/nav/internal/patch_builder.h"

#include <limits>
#include <vector>

#include <DetourNavMeshBuilder.h>
#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/nav/internal/squares.h"
#include "plumb/nav/internal/voxels.h"

namespace plumb::nav_detail {
namespace {

/// This many voxels along a chunk's side give the servers' voxel, of 0.2667 yard.
constexpr int voxels_per_chunk = 125;

// In voxels.
constexpr int smallest_island = 16;  ///< An area.
constexpr int longest_wall = 48;
constexpr float wall_error = 1.3F;

// In yards: how often the ground inside a polygon is sampled, and how far the mesh may be from a sample.
constexpr float sample_spacing = 4;
constexpr float sample_error = 0.5F;

template <auto Free>
struct Freer {
    void operator()(auto* allocated) const { Free(allocated); }
};

/// The grid for a chunk, before its heights are known.
VoxelGrid grid_over(Chunk chunk, const Walker& walker) {
    const auto [min, max] = bounds_of(square_of(chunk), chunk_squares);
    const double width = (max.x - min.x) / voxels_per_chunk;
    const int border = static_cast<int>(std::ceil(walker.radius / width)) + 2;
    return {min - Spot(border * width, 0, border * width), voxels_per_chunk + 2 * border, border, width,
            width / 2};
}

/// Sets the grid's floor, and makes its voxels higher if Recast could not otherwise count up to the top.
void fit_heights(VoxelGrid& grid, const CollisionMesh& mesh) {
    const auto [lowest, highest] = std::ranges::minmax(mesh.vertices, {}, &CanonicalPosition::z);
    grid.height = std::max(grid.height, (highest.z() - lowest.z()) / (RC_SPAN_MAX_HEIGHT - 4));
    grid.origin.y = (std::floor(lowest.z() / grid.height) - 1) * grid.height;
}

Bytes detour_tile(const rcPolyMesh& polygons, rcPolyMeshDetail& heights, const Walker& walker,
                  const VoxelGrid& grid) {
    std::vector<unsigned char> areas;
    std::vector<unsigned short> flags;
    for (const unsigned char area : std::span(polygons.areas, static_cast<std::size_t>(polygons.npolys))) {
        areas.push_back(static_cast<unsigned char>(surface_of(area)));
        flags.push_back(flag_of(surface_of(area)));
    }
    for (std::size_t i = 0; i < static_cast<std::size_t>(heights.nverts); ++i) {
        float* const vertex = heights.verts + 3 * i;
        std::ranges::copy(vec_of(spot_of(vertex) + grid.origin), vertex);
    }
    dtNavMeshCreateParams tile{.verts = polygons.verts,
                               .vertCount = polygons.nverts,
                               .polys = polygons.polys,
                               .polyFlags = flags.data(),
                               .polyAreas = areas.data(),
                               .polyCount = polygons.npolys,
                               .nvp = polygons.nvp,
                               .detailMeshes = heights.meshes,
                               .detailVerts = heights.verts,
                               .detailVertsCount = heights.nverts,
                               .detailTris = heights.tris,
                               .detailTriCount = heights.ntris,
                               .walkableHeight = static_cast<float>(walker.height),
                               .walkableRadius = static_cast<float>(walker.radius),
                               .walkableClimb = static_cast<float>(walker.step),
                               .cs = polygons.cs,
                               .ch = polygons.ch,
                               .buildBvTree = true};
    std::ranges::copy(vec_of(spot_of(polygons.bmin) + grid.origin), tile.bmin);
    std::ranges::copy(vec_of(spot_of(polygons.bmax) + grid.origin), tile.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    require_memory(dtCreateNavMeshData(&tile, &data, &size));
    const std::unique_ptr<unsigned char, Freer<dtFree>> owned(data);
    const ByteSpan bytes = std::as_bytes(std::span(data, static_cast<std::size_t>(size)));
    return {bytes.begin(), bytes.end()};
}

/// Recast's later stages return false for geometry that is too intricate for their indices.
void require_stage(bool succeeded, Chunk chunk) {
    if (succeeded) return;
    throw Error(fmt::format("chunk ({}, {}) of tile ({}, {}) is too intricate to build a navigation mesh for",
                            chunk.x(), chunk.y(), chunk.tile().x(), chunk.tile().y()),
                "Look for models that are piled up there.");
}

Bytes polygons_of(rcHeightfield& field, Chunk chunk, const Walker& walker, const VoxelGrid& grid) {
    rcContext context(false);
    rcCompactHeightfield floors;
    require_memory(rcBuildCompactHeightfield(&context, grid.at_least(walker.height), grid.within(walker.step),
                                             field, floors));
    if (floors.spanCount == 0) return {};
    // Recast's filter of ledges is left out: this stage keeps the walker as far from a ledge as from a wall.
    require_memory(rcErodeWalkableArea(&context, grid.border - 2, floors));

    // The watershed makes neater regions, in several times as long. Layer regions would merge water with
    // ground.
    require_stage(
        rcBuildRegionsMonotone(&context, floors, grid.border, smallest_island, grid.side * grid.side), chunk);
    rcContourSet outlines;
    require_stage(rcBuildContours(&context, floors, wall_error, longest_wall, outlines), chunk);
    if (outlines.nconts == 0) return {};
    rcPolyMesh polygons;
    require_stage(rcBuildPolyMesh(&context, outlines, DT_VERTS_PER_POLYGON, polygons), chunk);
    if (polygons.npolys == 0) return {};

    const std::unique_ptr<rcPolyMeshDetail, Freer<rcFreePolyMeshDetail>> heights(rcAllocPolyMeshDetail());
    require_memory(heights != nullptr);
    require_stage(rcBuildPolyMeshDetail(&context, polygons, floors, sample_spacing, sample_error, *heights),
                  chunk);
    return detour_tile(polygons, *heights, walker, grid);
}

}  // namespace

std::shared_ptr<const Patch> build_patch(const WorldMap& map, Chunk chunk, const Walker& walker) {
    constexpr double all_heights = std::numeric_limits<double>::infinity();
    VoxelGrid grid = grid_over(chunk, walker);
    const double side = grid.side * grid.width;
    const CollisionMesh mesh = map.collision_mesh(
        CanonicalBox::spanning(position_of(at_height(grid.origin, -all_heights)),
                               position_of(at_height(grid.origin + Spot(side), all_heights))));
    TileData data;
    if (!mesh.triangles.empty()) {
        fit_heights(grid, mesh);
        rcHeightfield field;
        fill_voxels(map, mesh, walker, grid, field);
        data.detour = polygons_of(field, chunk, walker, grid);
    }
    return std::make_shared<const Patch>(std::move(data), NavGaps{.incomplete = mesh.incomplete});
}

}  // namespace plumb::nav_detail
