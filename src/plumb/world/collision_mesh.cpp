#include "plumb/world/collision_mesh.h"

#include <cmath>

#include "plumb/world/internal/chunk_mesh.h"
#include "plumb/world/internal/tile_cursor.h"
#include "plumb/world/internal/world_state.h"

namespace plumb {
namespace {

/// The corners go counter-clockwise.
void add_liquid_face(CollisionMesh& mesh, const std::array<std::uint32_t, 4>& corners, LiquidKind kind) {
    const auto [a, b, c, d] = corners;
    mesh.triangles.push_back({{a, b, c}, SurfaceKind::liquid, kind});
    mesh.triangles.push_back({{a, c, d}, SurfaceKind::liquid, kind});
}

std::uint32_t next_vertex(const CollisionMesh& mesh) {
    return static_cast<std::uint32_t>(mesh.vertices.size());
}

using Direction = std::array<double, 3>;

Direction unit_or(const Direction& direction, const Direction& fallback) {
    const auto [x, y, z] = direction;
    const double length = std::sqrt(x * x + y * y + z * z);
    return length > 0 ? Direction{x / length, y / length, z / length} : fallback;
}

std::vector<SolidModel> take_new(world_detail::Scenes scenes, std::set<PlacementId>& taken) {
    std::vector<SolidModel> fresh;
    for (const world_detail::ModelScene* scene : scenes) {
        for (const world_detail::PlacedBody* body : scene->bodies()) {
            if (body->solid() != nullptr && taken.insert(body->id()).second)
                fresh.push_back({body->instance(), body->id()});
        }
    }
    return fresh;
}

}  // namespace

CollisionMesh terrain_mesh(Tile tile, const TerrainTile& terrain) {
    // A file stores a corner once in each chunk that touches it, and rounding can part the copies.
    constexpr double same_height = 0.001;
    CollisionMesh mesh;
    mesh.vertices.assign(terrain_centre_vertex(0, cells_per_tile), CanonicalPosition(0, 0, 0));
    mesh.triangles.reserve(std::size_t{4} * cells_per_tile * cells_per_tile);
    std::vector<bool> placed(mesh.vertices.size());
    const auto weld = [&](std::uint32_t index, CanonicalPosition position) {
        if (!placed[index]) mesh.vertices[index] = position;
        placed[index] = true;
        if (std::abs(mesh.vertices[index].z() - position.z()) <= same_height) return index;
        mesh.vertices.push_back(position);
        return next_vertex(mesh) - 1;
    };
    for (int y = 0; y < chunks_per_tile; ++y) {
        for (int x = 0; x < chunks_per_tile; ++x)
            world_detail::mesh_chunk(Chunk(tile, x, y), terrain.chunk(x, y), mesh.triangles, weld);
    }
    return mesh;
}

CollisionMesh liquid_mesh(Tile tile, const TileLiquid& liquid) {
    CollisionMesh mesh;
    for (const LiquidCell& cell : liquid) {
        const std::uint32_t first = next_vertex(mesh);
        for (int i = 0; i < 4; ++i) {
            const Cell corner(tile, cell.column + i % 2, cell.row + i / 2);
            mesh.vertices.push_back(to_point(CellPoint{corner, 0, 0}).at_height(cell.corners[i]));
        }
        add_liquid_face(mesh, {first, first + 2, first + 3, first + 1}, cell.kind);
    }
    return mesh;
}

CollisionMesh group_mesh(const ModelGroup& group, ModelKind kind,
                         const std::optional<ModelTransform>& transform) {
    CollisionMesh mesh;
    const auto add_vertex = [&](ModelPosition p) {
        mesh.vertices.push_back(transform ? transform->to_world(p) : CanonicalPosition(p.x(), p.y(), p.z()));
    };
    mesh.vertices.reserve(group.vertices.size());
    mesh.triangles.reserve(group.triangles.size());
    for (const ModelVertex& vertex : group.vertices) add_vertex(vertex.position());
    const SurfaceKind solid = kind == ModelKind::wmo ? SurfaceKind::building : SurfaceKind::doodad;
    for (const ModelTriangle& corners : group.triangles) mesh.triangles.push_back({corners, solid});
    for (const auto& face : liquid_faces(group)) {
        const std::uint32_t first = next_vertex(mesh);
        for (const ModelPosition corner : face) add_vertex(corner);
        add_liquid_face(mesh, {first, first + 1, first + 2, first + 3}, group.liquid->kind);
    }
    return mesh;
}

std::vector<Direction> vertex_normals(const CollisionMesh& mesh) {
    std::vector<Direction> normals(mesh.vertices.size());
    for (const MeshTriangle& triangle : mesh.triangles) {
        const auto side = [&](int corner) {
            const CanonicalPosition from = mesh.vertices[triangle.corners[0]];
            const CanonicalPosition to = mesh.vertices[triangle.corners[corner]];
            return Direction{to.x() - from.x(), to.y() - from.y(), to.z() - from.z()};
        };
        const Direction a = side(1);
        const Direction b = side(2);
        const Direction facing =
            unit_or({a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]}, {});
        for (const std::uint32_t corner : triangle.corners) {
            for (std::size_t axis = 0; axis < 3; ++axis) normals[corner][axis] += facing[axis];
        }
    }
    for (Direction& normal : normals) normal = unit_or(normal, {0, 0, 1});
    return normals;
}

std::vector<SolidModel> SolidModels::take(Tile tile) {
    if (!tile.is_within_map_grid()) return {};
    world_detail::TileCursor cursor(map_->world_->tiles, *map_->slots_, nullptr);
    return take_new(std::array{&cursor.models_of(cursor.move_to(tile))}, taken_);
}

std::vector<SolidModel> SolidModels::take_own() {
    world_detail::TileCursor cursor(map_->world_->tiles, *map_->slots_, nullptr);
    return take_new(cursor.map_wide_scenes(), taken_);
}

}  // namespace plumb
