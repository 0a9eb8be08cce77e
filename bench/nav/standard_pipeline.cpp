#include "nav/standard_pipeline.h"

#include <array>
#include <limits>
#include <memory>
#include <stdexcept>
#include <vector>

#include <Recast.h>

#include "plumb/coords/detour.h"
#include "plumb/coords/grid.h"

namespace plumb::bench {
namespace {

constexpr int parts_per_side = 25;
constexpr float voxel = 0.2666666F;

// In voxels.
constexpr int part_side = 80;
constexpr int border = 5;
constexpr int body_height = 6;
constexpr int body_radius = 2;
constexpr int climb = 4;

constexpr unsigned char ground = 11;
constexpr unsigned char steep = 10;
constexpr unsigned char water = 9;

/// Triangles as Recast takes them.
struct Soup {
    std::vector<float> vertices;
    std::vector<int> solid;
    std::vector<int> liquid;
};

Soup soup_of(const CollisionMesh& mesh) {
    Soup soup;
    for (const CanonicalPosition vertex : mesh.vertices) {
        const DetourPosition p = to_detour(vertex);
        for (const double number : {p.x(), p.y(), p.z()}) soup.vertices.push_back(static_cast<float>(number));
    }
    for (const MeshTriangle& triangle : mesh.triangles) {
        std::vector<int>& list = triangle.kind == SurfaceKind::liquid ? soup.liquid : soup.solid;
        for (const std::uint32_t corner : triangle.corners) list.push_back(static_cast<int>(corner));
    }
    return soup;
}

void require(bool succeeded) {
    if (!succeeded) throw std::runtime_error("a stage of Recast failed");
}

void rasterise(rcContext& context, const Soup& soup, rcHeightfield& field) {
    const float* const vertices = soup.vertices.data();
    const int vertex_count = static_cast<int>(soup.vertices.size() / 3);
    const auto flatter_than = [&](float degrees, unsigned char area) {
        std::vector areas(soup.solid.size() / 3, area);
        rcClearUnwalkableTriangles(&context, degrees, vertices, vertex_count, soup.solid.data(),
                                   static_cast<int>(areas.size()), areas.data());
        return areas;
    };
    const auto add = [&](const std::vector<int>& corners, const std::vector<unsigned char>& areas) {
        require(rcRasterizeTriangles(&context, vertices, vertex_count, corners.data(), areas.data(),
                                     static_cast<int>(areas.size()), field, climb));
    };
    std::vector areas = flatter_than(60, steep);
    const std::vector easy = flatter_than(50, ground);
    for (std::size_t i = 0; i < areas.size(); ++i) areas[i] = std::max(areas[i], easy[i]);
    add(soup.solid, areas);
    rcFilterLowHangingWalkableObstacles(&context, climb, field);
    rcFilterLedgeSpans(&context, body_height, climb, field);
    rcFilterWalkableLowHeightSpans(&context, body_height, field);
    add(soup.liquid, std::vector(soup.liquid.size() / 3, water));
}

int polygons_of(rcContext& context, rcHeightfield& field) {
    rcCompactHeightfield floors;
    require(rcBuildCompactHeightfield(&context, body_height, climb, field, floors));
    require(rcErodeWalkableArea(&context, body_radius, floors));
    require(rcMedianFilterWalkableArea(&context, floors));
    require(rcBuildDistanceField(&context, floors));
    require(rcBuildRegions(&context, floors, border, 60 * 60, 50 * 50));
    rcContourSet outlines;
    require(rcBuildContours(&context, floors, 1.8F, part_side + 1, outlines));
    rcPolyMesh polygons;
    require(rcBuildPolyMesh(&context, outlines, 6, polygons));
    const std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> heights(rcAllocPolyMeshDetail(),
                                                                                     rcFreePolyMeshDetail);
    require(rcBuildPolyMeshDetail(&context, polygons, floors, 16 * voxel, voxel, *heights));
    return polygons.npolys;
}

}  // namespace

int build_by_standard_pipeline(const WorldMap& map, Tile tile) {
    constexpr double all_heights = std::numeric_limits<double>::infinity();
    const CanonicalPosition south_east =
        north_west_corner(Tile(tile.x() + 1, tile.y() + 1)).at_height(-all_heights);
    const Soup soup = soup_of(map.collision_mesh(
        CanonicalBox::spanning(south_east, north_west_corner(tile).at_height(all_heights))));
    std::array<float, 3> min{};
    std::array<float, 3> max{};
    rcCalcBounds(soup.vertices.data(), static_cast<int>(soup.vertices.size() / 3), min.data(), max.data());

    const DetourPosition origin = to_detour(south_east.with_z(0));
    const auto edge = [](double start, int voxels) {
        return static_cast<float>(start) + static_cast<float>(voxels) * voxel;
    };
    rcContext context(false);
    int polygons = 0;
    for (int part = 0; part < parts_per_side * parts_per_side; ++part) {
        constexpr int side = part_side + 2 * border;
        min[0] = edge(origin.x(), part % parts_per_side * part_side - border);
        min[2] = edge(origin.z(), part / parts_per_side * part_side - border);
        max[0] = edge(min[0], side);
        max[2] = edge(min[2], side);
        rcHeightfield field;
        require(rcCreateHeightfield(&context, field, side, side, min.data(), max.data(), voxel, voxel));
        rasterise(context, soup, field);
        polygons += polygons_of(context, field);
    }
    return polygons;
}

}  // namespace plumb::bench
