/// `WorldMap::collision_mesh`: the triangles of a box, gathered from the scenes that the rays use.

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "plumb/base/error.h"
#include "plumb/world/internal/chunk_mesh.h"
#include "plumb/world/internal/terrain_surface.h"
#include "plumb/world/internal/tile_cursor.h"
#include "plumb/world/internal/world_state.h"

namespace plumb {
namespace world_detail {
namespace {

class BoxMesher {
public:
    explicit BoxMesher(const CanonicalBox& box) : box_(box) {}

    /// Whether the box reaches over a tile, a chunk or a cell.
    [[nodiscard]] bool is_over(Cell first, int cells) const {
        const auto corner = [&](double inset) { return to_point(CellPoint{first, inset, inset}); };
        return overlap(box_, {corner(cells).at_height(box_.min.z()), corner(0).at_height(box_.max.z())});
    }

    void add_ground(Tile tile, const TileContents& contents) {
        for (int y = 0; y < chunks_per_tile; ++y) {
            for (int x = 0; x < chunks_per_tile; ++x) {
                if (!is_over(Cell(tile, x * cells_per_chunk, y * cells_per_chunk), cells_per_chunk)) continue;
                if (contents.omissions.unknown_liquid[y * chunks_per_tile + x]) mark_incomplete();
                if (contents.terrain) add_chunk(Chunk(tile, x, y), *contents.terrain);
            }
        }
        TileLiquid near;
        std::ranges::copy_if(contents.liquid, std::back_inserter(near), [&](const LiquidCell& cell) {
            return is_over(Cell(tile, cell.column, cell.row), 1);
        });
        add(liquid_mesh(tile, near), std::nullopt);
    }

    /// `are_objects` says that the scene is laid over the map, and is not from the map's files.
    void add_models(const ModelScene& scene, bool are_objects = false) {
        // A building's stored bounds leave out its liquid, whose grid ends up to a cell past the walls.
        constexpr double liquid_overhang = 9;  // In yards, with room to spare.
        for (const PlacedBody* body : scene.bodies_in(box_.padded(liquid_overhang))) {
            if (body->gap() && overlap(*body->gap(), box_)) mark_incomplete();
            const LoadedModel* const loaded = body->solid();
            const ModelInstance& solid = body->instance();
            if (loaded == nullptr || !seen_.emplace(are_objects, body->id()).second) continue;
            const ModelTransform& transform = solid.placed.transform;
            const std::size_t before = mesh_.triangles.size();
            for (std::size_t i = 0; i < loaded->group_bounds.size(); ++i) {
                const auto& group = loaded->group_bounds[i];
                if (!group || !overlap(box_, transform.to_world(*group))) continue;
                add(group_mesh(loaded->model.groups[i], solid.placed.kind, transform),
                    static_cast<std::uint32_t>(mesh_.placements.size()));
            }
            for (MeshTriangle& added : std::span(mesh_.triangles).subspan(before)) {
                if (are_objects && added.kind != SurfaceKind::liquid) added.kind = SurfaceKind::object;
            }
            if (mesh_.triangles.size() > before) mesh_.placements.push_back({solid, body->id()});
        }
    }

    void mark_incomplete() { mesh_.incomplete = true; }
    [[nodiscard]] CollisionMesh take() { return std::move(mesh_); }

private:
    void add_chunk(Chunk place, const TerrainTile& terrain) {
        CollisionMesh chunk;
        mesh_chunk(place, terrain.chunk(place.x(), place.y()), chunk.triangles,
                   [&](std::uint32_t, CanonicalPosition position) {
                       chunk.vertices.push_back(position);
                       return static_cast<std::uint32_t>(chunk.vertices.size() - 1);
                   });
        add(chunk, std::nullopt);
        if (!terrain.cut_off_at) return;
        for (const MeshTriangle& triangle : chunk.triangles) {
            // The true terrain may lie at any depth under a cell that is cut off.
            const CanonicalBox bounds = bounds_of(chunk, triangle);
            const Cell cell = to_cell_point(to_point(chunk.vertices[triangle.corners[0]])).cell;
            if (is_cut_off(&terrain, cell) && box_.min.z() <= bounds.max.z() && is_over(cell, 1))
                mark_incomplete();
        }
    }

    static CanonicalBox bounds_of(const CollisionMesh& mesh, const MeshTriangle& triangle) {
        const auto [a, b, c] = triangle.corners;
        return CanonicalBox::spanning(mesh.vertices[a], mesh.vertices[b]).grown_to(mesh.vertices[c]);
    }

    /// Copies the triangles that reach the box, and only the vertices that they use.
    void add(const CollisionMesh& piece, std::optional<std::uint32_t> placement) {
        constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
        std::vector<std::uint32_t> copies(piece.vertices.size(), unused);
        for (MeshTriangle triangle : piece.triangles) {
            if (!overlap(box_, bounds_of(piece, triangle))) continue;
            for (std::uint32_t& corner : triangle.corners) {
                if (copies[corner] == unused) {
                    copies[corner] = static_cast<std::uint32_t>(mesh_.vertices.size());
                    mesh_.vertices.push_back(piece.vertices[corner]);
                }
                corner = copies[corner];
            }
            triangle.placement = placement;
            mesh_.triangles.push_back(triangle);
        }
    }

    CanonicalBox box_;
    CollisionMesh mesh_;
    std::set<std::pair<bool, PlacementId>> seen_;
};

}  // namespace
}  // namespace world_detail

CollisionMesh WorldMap::collision_mesh(const CanonicalBox& box) const {
    if (!box.holds(box.min)) {
        throw Error("the box is inside out, or has a NaN",
                    "Give a `min` that is no greater than `max` along each axis.");
    }
    world_detail::BoxMesher mesher(box);
    world_detail::TileCursor cursor(world_->tiles, *slots_, overlay_.get());
    // One more to the north and the west, since a box that ends on a tile's edge touches the tile beyond.
    const Tile first = to_tile(box.max);
    const Tile last = to_tile(box.min);
    for (int y = std::max(first.y() - 1, 0); y <= std::min(last.y(), tiles_per_map - 1); ++y) {
        for (int x = std::max(first.x() - 1, 0); x <= std::min(last.x(), tiles_per_map - 1); ++x) {
            const Tile tile(x, y);
            if (!mesher.is_over(Cell(tile, 0, 0), cells_per_tile)) continue;
            const world_detail::LoadedTile& loaded = cursor.move_to(tile);
            if (!cursor.knows_models(loaded)) mesher.mark_incomplete();
            mesher.add_ground(tile, loaded.contents());
            mesher.add_models(cursor.models_of(loaded));
            if (const auto* objects = cursor.objects()) mesher.add_models(*objects, /*are_objects=*/true);
        }
    }
    for (const world_detail::ModelScene* scene : cursor.map_wide_scenes()) mesher.add_models(*scene);
    return mesher.take();
}

}  // namespace plumb
