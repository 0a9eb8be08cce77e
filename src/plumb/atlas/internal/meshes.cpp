#include "plumb/atlas/internal/meshes.h"

#include <cmath>

#include "plumb/atlas/internal/shading.h"
#include "plumb/atlas/internal/tiles.h"

namespace plumb {
namespace {

constexpr CanonicalPosition no_offset(0, 0, 0);

MeshVector mesh_vector(CanonicalPosition from, CanonicalPosition to) {
    const auto [x, y, z] = godot_offset(from, to);
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

MeshVector mesh_vector(ModelPosition p) {
    return mesh_vector(no_offset, CanonicalPosition(p.x(), p.y(), p.z()));
}

MeshVector normal_of(Slope slope) {
    const double length = std::hypot(slope.east, slope.south, 1.0);
    // The normal leans away from the rise: to the north where the ground rises to the south.
    return mesh_vector(no_offset, CanonicalPosition(slope.south / length, slope.east / length, 1 / length));
}

std::uint32_t next_index(const MeshPart& part) { return static_cast<std::uint32_t>(part.vertices.size()); }

void add_wet_cell(MeshParts& parts, LiquidKind kind, const std::array<MeshVector, 4>& corners) {
    const auto is_its = [&](const MeshPart& part) { return part.material.name == name(kind); };
    auto part = std::ranges::find_if(parts, is_its);
    if (part == parts.end()) part = parts.insert(part, MeshPart{{name(kind), colour_of(kind), 0.7}});
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) part->indices.push_back(next_index(*part) + corner);
    part->vertices.insert(part->vertices.end(), corners.begin(), corners.end());
}

}  // namespace

std::array<double, 3> godot_offset(CanonicalPosition from, CanonicalPosition to) {
    const GodotPosition start = to_godot(from);
    const GodotPosition end = to_godot(to);
    return {end.x() - start.x(), end.y() - start.y(), end.z() - start.z()};
}

MeshParts terrain_mesh(Tile tile, const TerrainTile& terrain) {
    MeshPart part{{"terrain", {150, 180, 120}}};
    const auto add_vertex = [&](double column, double row, double z, Slope slope) {
        part.vertices.push_back(mesh_vector(origin_of(tile), corner_point(tile, column, row).at_height(z)));
        part.normals.push_back(normal_of(slope));
    };
    constexpr std::uint32_t stride = cells_per_tile + 1;
    std::vector<Slope> slopes;
    for (int row = 0; row <= cells_per_tile; ++row) {
        for (int column = 0; column <= cells_per_tile; ++column) {
            slopes.push_back(slope_at(terrain, column, row));
            add_vertex(column, row, corner_height(terrain, column, row), slopes.back());
        }
    }
    for (int row = 0; row < cells_per_tile; ++row) {
        for (int column = 0; column < cells_per_tile; ++column) {
            if (is_hole(terrain, column, row)) continue;
            const std::uint32_t first = row * stride + column;
            const std::array around{first, first + stride, first + stride + 1, first + 1};
            Slope mean{};
            for (std::size_t i = 0; i < around.size(); ++i) {
                part.indices.insert(part.indices.end(), {next_index(part), around[i], around[(i + 1) % 4]});
                mean = {mean.east + slopes[around[i]].east / 4, mean.south + slopes[around[i]].south / 4};
            }
            add_vertex(column + 0.5, row + 0.5, centre_height(terrain, column, row), mean);
        }
    }
    return {std::move(part)};
}

MeshParts liquid_mesh(Tile tile, const TileLiquid& liquid) {
    MeshParts parts;
    for (const LiquidCell& cell : liquid) {
        const auto [a, b, c, d] = corners_of(tile, cell);
        const auto local = [&](CanonicalPosition p) { return mesh_vector(origin_of(tile), p); };
        add_wet_cell(parts, cell.kind, {local(a), local(b), local(c), local(d)});
    }
    return parts;
}

MeshParts model_mesh(const Model& model, ModelKind kind) {
    MeshParts parts{{kind == ModelKind::wmo ? Material{"building", {214, 190, 166}}
                                            : Material{"doodad", {104, 128, 92}}}};
    for (const ModelGroup& group : model.groups) {
        MeshPart& solid = parts.front();
        for (const ModelTriangle& triangle : group.triangles) {
            for (const std::uint32_t corner : triangle) solid.indices.push_back(next_index(solid) + corner);
        }
        for (const ModelVertex& vertex : group.vertices)
            solid.vertices.push_back(mesh_vector(vertex.position()));
        for (const auto& [a, b, c, d] : liquid_faces(group))
            add_wet_cell(parts, group.liquid->kind,
                         {mesh_vector(a), mesh_vector(b), mesh_vector(c), mesh_vector(d)});
    }
    return parts;
}

MeshParts marker_mesh(MarkerKind kind) {
    MeshPart part{{name(kind), colour_of(kind)}};
    // Facing north: the tip, the two back corners, and the top.
    for (const ModelPosition corner : {ModelPosition(1.3, 0, 0), ModelPosition(-0.7, 0.6, 0),
                                       ModelPosition(-0.7, -0.6, 0), ModelPosition(-0.4, 0, 1.5)})
        part.vertices.push_back(mesh_vector(corner));
    part.indices = {0, 1, 3, 1, 2, 3, 2, 0, 3, 0, 2, 1};
    return {std::move(part)};
}

}  // namespace plumb
