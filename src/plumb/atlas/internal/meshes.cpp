#include "plumb/atlas/internal/meshes.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "plumb/atlas/internal/shading.h"

namespace plumb::atlas_detail {
namespace {

constexpr CanonicalPosition no_offset(0, 0, 0);

MeshVector mesh_vector(CanonicalPosition from, CanonicalPosition to) {
    const auto [x, y, z] = godot_offset(from, to);
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

Material material_of(const MeshTriangle& triangle) {
    if (triangle.liquid) return {std::string(name(*triangle.liquid)), colour_of(*triangle.liquid), 0.7};
    if (triangle.kind == SurfaceKind::terrain) return {"terrain", {150, 180, 120}};
    if (triangle.kind == SurfaceKind::building) return {"building", {214, 190, 166}};
    return {"doodad", {104, 128, 92}};
}

/// The same triangles with no vertex shared, so that each is lit as a flat face.
CollisionMesh with_flat_faces(CollisionMesh mesh) {
    const std::vector<CanonicalPosition> shared = std::exchange(mesh.vertices, {});
    for (MeshTriangle& triangle : mesh.triangles) {
        for (std::uint32_t& corner : triangle.corners) {
            mesh.vertices.push_back(shared[corner]);
            corner = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
        }
    }
    return mesh;
}

/// Adds each triangle to the part that has its material.
void add_to_parts(MeshParts& parts, const CollisionMesh& mesh, CanonicalPosition origin) {
    const std::vector<std::array<double, 3>> normals = vertex_normals(mesh);
    // Triangles of different materials share no vertex, so a vertex is copied to one part at most.
    std::vector<std::optional<std::uint32_t>> copies(mesh.vertices.size());
    for (const MeshTriangle& triangle : mesh.triangles) {
        const Material material = material_of(triangle);
        auto part = std::ranges::find(
            parts, material.name, [](const MeshPart& p) -> const std::string& { return p.material.name; });
        if (part == parts.end()) part = parts.insert(part, MeshPart{material, triangle.liquid.has_value()});
        for (const std::uint32_t corner : triangle.corners) {
            if (!copies[corner]) {
                copies[corner] = static_cast<std::uint32_t>(part->vertices.size());
                part->vertices.push_back(mesh_vector(origin, mesh.vertices[corner]));
                const auto [x, y, z] = normals[corner];
                part->normals.push_back(mesh_vector(no_offset, CanonicalPosition(x, y, z)));
            }
            part->indices.push_back(*copies[corner]);
        }
    }
}

}  // namespace

std::array<double, 3> godot_offset(CanonicalPosition from, CanonicalPosition to) {
    const GodotPosition start = to_godot(from);
    const GodotPosition end = to_godot(to);
    return {end.x() - start.x(), end.y() - start.y(), end.z() - start.z()};
}

MeshPart flat_part(const Material& material, std::span<const std::array<CanonicalPosition, 3>> triangles,
                   CanonicalPosition origin) {
    MeshPart part{material};
    for (const auto& corners : triangles) {
        const auto u = godot_offset(corners[0], corners[1]);
        const auto v = godot_offset(corners[0], corners[2]);
        const std::array across{u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2],
                                u[0] * v[1] - u[1] * v[0]};
        const double length = std::hypot(across[0], across[1], across[2]);
        if (!std::isnormal(length)) continue;
        const auto unit = [&](std::size_t axis) { return static_cast<float>(across[axis] / length); };
        for (const CanonicalPosition corner : corners) {
            part.indices.push_back(static_cast<std::uint32_t>(part.vertices.size()));
            part.vertices.push_back(mesh_vector(origin, corner));
            part.normals.push_back({unit(0), unit(1), unit(2)});
        }
    }
    return part;
}

MeshParts terrain_parts(Tile tile, const TerrainTile& terrain) {
    MeshParts parts;
    add_to_parts(parts, terrain_mesh(tile, terrain), origin_of(tile));
    return parts;
}

MeshParts liquid_parts(Tile tile, const TileLiquid& liquid) {
    MeshParts parts;
    add_to_parts(parts, liquid_mesh(tile, liquid), origin_of(tile));
    return parts;
}

ModelParts model_parts(const Model& model, ModelKind kind) {
    MeshParts all;
    for (const ModelGroup& group : model.groups)
        add_to_parts(all, with_flat_faces(group_mesh(group, kind)), no_offset);
    ModelParts parts;
    for (MeshPart& part : all) (part.is_liquid ? parts.liquid : parts.solid).push_back(std::move(part));
    return parts;
}

MeshParts marker_parts(MarkerKind kind) {
    CollisionMesh arrowhead;
    // Facing north: the tip, the two back corners, and the top.
    arrowhead.vertices = {CanonicalPosition(1.3, 0, 0), CanonicalPosition(-0.7, 0.6, 0),
                          CanonicalPosition(-0.7, -0.6, 0), CanonicalPosition(-0.4, 0, 1.5)};
    constexpr SurfaceKind any = SurfaceKind::object;
    arrowhead.triangles = {{{0, 1, 3}, any}, {{1, 2, 3}, any}, {{2, 0, 3}, any}, {{0, 2, 1}, any}};
    MeshParts parts;
    add_to_parts(parts, with_flat_faces(std::move(arrowhead)), no_offset);
    parts.front().material = {std::string(name(kind)), colour_of(kind)};
    return parts;
}

}  // namespace plumb::atlas_detail
