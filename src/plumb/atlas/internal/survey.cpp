#include "plumb/atlas/internal/survey.h"

#include <algorithm>
#include <cmath>

#include "plumb/atlas/internal/raster.h"

namespace plumb::atlas_detail {
namespace {

/// The ground of one tile with its slopes blended between corners, so that no facet shows.
class SmoothGround {
public:
    SmoothGround(const TerrainTile& terrain, int reach) : terrain_(terrain), reach_(reach) {}

    /// In cells from the tile's corner.
    Layer at(double east, double south) {
        const int column = static_cast<int>(east);
        const int row = static_cast<int>(south);
        if (is_hole(terrain_, column, row)) return {Cover::hole};
        if (column != column_ || row != row_) enter(column, row);
        const double u = east - column;
        const double v = south - row;
        const std::array<double, 4> weights{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v};
        double z = 0;
        Slope slope{};
        for (std::size_t i = 0; i < weights.size(); ++i) {
            z += weights[i] * corners_[i].z;
            slope.east += weights[i] * corners_[i].slope.east;
            slope.south += weights[i] * corners_[i].slope.south;
        }
        return {Cover::terrain, static_cast<float>(z), slope};
    }

private:
    void enter(int column, int row) {
        column_ = column;
        row_ = row;
        for (int i = 0; i < 4; ++i) {
            corners_[i].z = corner_height(terrain_, column + i % 2, row + i / 2);
            corners_[i].slope = slope_at(terrain_, column + i % 2, row + i / 2, reach_);
        }
    }

    const TerrainTile& terrain_;
    int reach_;
    int column_ = -1;
    int row_ = -1;
    std::array<Layer, 4> corners_;
};

/// Nothing can stand this near to the top of a room.
constexpr double lid_yards = 0.5;

bool shows(const PixelFrame& frame, const CanonicalBox& box) {
    return !pixels_in(frame, {to_point(box.max), to_point(box.min)}).empty();
}

}  // namespace

template <class Visit>
void Survey::scan(const CollisionMesh& mesh, const MeshTriangle& triangle, const Visit& visit) {
    const auto [a, b, c] = triangle.corners;
    scan_triangle(frame_, {mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]},
                  [&](int x, int y, float z, Slope slope) {
                      if (z <= cut_) visit(soundings_[y * frame_.width + x], z, slope);
                  });
}

void Survey::add_liquid(const CollisionMesh& mesh) {
    for (const MeshTriangle& triangle : mesh.triangles) {
        if (!triangle.liquid) continue;
        scan(mesh, triangle, [&](Sounding& sounding, float z, Slope) {
            if (z <= sounding.liquid_z) return;
            sounding.liquid_z = z;
            sounding.liquid = *triangle.liquid;
        });
    }
}

void Survey::add_terrain(Tile tile, const TerrainTile& terrain) {
    const PixelPoint origin = frame_.pixel_of(north_west_corner(tile));
    const double pixels_per_cell = frame_.pixel_of(corner_point(tile, 1, 0)).x - origin.x;
    const auto cells = [&](double pixels) {
        return std::clamp(pixels / pixels_per_cell, 0.0, std::nextafter(1.0 * cells_per_tile, 0.0));
    };
    SmoothGround ground(terrain, std::max(1, static_cast<int>(cells(1))));
    for (int y = 0; y < frame_.height; ++y) {
        const double south = cells(y + 0.5 - origin.y);
        for (int x = 0; x < frame_.width; ++x) {
            const Layer layer = ground.at(cells(x + 0.5 - origin.x), south);
            if (layer.z <= cut_) soundings_[y * frame_.width + x].ground = layer;
        }
    }
}

void Survey::add_group(const SolidModel& instance, const ModelGroup& group) {
    const ModelTransform& transform = instance.placed.transform;
    const CanonicalBox box = transform.to_world(group.bounds);
    if (!shows(frame_, box)) return;

    const Cover in_building = group.indoor ? Cover::room : Cover::building;
    const Cover cover = instance.placed.kind == ModelKind::m2 ? Cover::doodad : in_building;
    const CanonicalBox whole = instance.bounds.value_or(box);
    const double tall = shaded_depth_.value_or(std::max(whole.max.z() - whole.min.z(), 1.0));
    const double bottom = shaded_depth_ ? cut_ - tall : whole.min.z();
    const auto raise = [&](Sounding& sounding, float z, Slope slope) {
        // Rooms show through the terrain, but not the footings of what stands on it.
        if (cover != Cover::room && z < sounding.ground.z) return;
        // The lid of a room that is not in the open is drawn as if it lay under the floor.
        const bool in_the_open = sounding.ground.cover != Cover::nothing && z >= sounding.ground.z;
        if (cover == Cover::room && !in_the_open && z > box.max.z() - lid_yards)
            z = static_cast<float>(box.min.z() - lid_yards);
        if (z <= sounding.model.z) return;
        sounding.model = {cover, z, slope};
        sounding.level = static_cast<float>((z - bottom) / tall);
    };
    const CollisionMesh mesh = group_mesh(group, instance.placed.kind, transform);
    for (const MeshTriangle& triangle : mesh.triangles) {
        if (!triangle.liquid) scan(mesh, triangle, raise);
    }
    if (group.liquid) add_liquid(mesh);
}

void Survey::add_models(std::span<const SolidModel> instances) {
    for (const SolidModel& instance : instances) {
        for (const ModelGroup& group : instance.model->groups) add_group(instance, group);
    }
}

}  // namespace plumb::atlas_detail
