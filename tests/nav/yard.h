#pragma once

#include <memory>
#include <optional>

#include "plumb/nav/nav_mesh.h"
#include "plumb/world/world.h"
#include "support/fake_game_data.h"
#include "world/shapes.h"

namespace plumb::test {

/// A level square of terrain at height 0, to put boxes and pools on. The square is 2 by 2 chunks, so
/// positions run to about 33 yards from its middle, and a way across the middle crosses the borders of the
/// mesh's patches.
class Yard {
public:
    static constexpr Tile tile{32, 32};
    static constexpr int middle_chunk = 8;

    Yard() : data_(std::make_unique<FakeGameData>()), terrain_(&data_->add_tile(MapId{0}, tile, 0)) {
        for (int i = 0; i < chunks_per_tile * chunks_per_tile; ++i) {
            const auto inside = [](int index) { return index == middle_chunk - 1 || index == middle_chunk; };
            if (!inside(i % chunks_per_tile) || !inside(i / chunks_per_tile))
                terrain_->chunks.at(i).holes = 0xffff;
        }
        data_->placed = {placed_at(ModelKind::wmo, "boxes", at(0, 0))};
        data_->models["boxes"] = {1, {empty_group()}, {}};
    }

    /// A position, in yards north and west of the middle.
    static CanonicalPosition at(double north, double west, double z = 0) {
        const CanonicalPoint middle = north_west_corner(Chunk(tile, middle_chunk, middle_chunk));
        return CanonicalPosition(middle.x() + north, middle.y() + west, z);
    }

    [[nodiscard]] FakeGameData& data() { return *data_; }
    [[nodiscard]] ModelGroup& shapes() { return data_->models["boxes"].groups.front(); }

    /// Each corner is north, west and up from the middle.
    void box(ModelVertex low, ModelVertex high) { add_box(shapes(), low, high); }

    /// Floods the two rows of cells at the middle, from the yard's west edge to its east edge: a ditch 8.3
    /// yards wide.
    void ditch(LiquidKind kind, float depth) {
        constexpr int middle = middle_chunk * cells_per_chunk;
        for (int row = middle - 1; row <= middle; ++row) {
            for (int column = middle - cells_per_chunk; column < middle + cells_per_chunk; ++column) {
                data_->liquid.push_back(
                    {static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(row), kind, {0, 0, 0, 0}});
                TerrainChunk& chunk =
                    terrain_->chunks.at((row / cells_per_chunk) * chunks_per_tile + column / cells_per_chunk);
                const int x = column % cells_per_chunk;
                const int edge = row == middle ? 0 : cells_per_chunk;
                for (const int index :
                     {TerrainChunk::corner_index(x, edge), TerrainChunk::corner_index(x + 1, edge)})
                    chunk.heights.at(index) = -depth;
                chunk.heights.at(TerrainChunk::centre_index(x, row % cells_per_chunk)) = -depth / 2;
            }
        }
    }

    /// Ends the building of the yard.
    const NavMesh& mesh(std::size_t cache_bytes = World::default_cache_bytes) {
        if (!mesh_) mesh_.emplace(world_.emplace(std::move(data_), cache_bytes).map(MapId{0}));
        return *mesh_;
    }
    [[nodiscard]] const World& world() const { return *world_; }

private:
    std::unique_ptr<FakeGameData> data_;
    TerrainTile* terrain_;
    std::optional<World> world_;
    std::optional<NavMesh> mesh_;
};

/// How many of a path's straight stretches are blocked at waist height. Jumps do not count.
inline int blocked_stretches(const WorldMap& map, const Path& path) {
    int blocked = 0;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const auto waist = [](CanonicalPosition feet) { return feet.with_z(feet.z() + 1); };
        if (std::ranges::count(path.jumps, i - 1) == 0 &&
            map.line_of_sight(waist(path.points[i - 1]), waist(path.points[i])).hit)
            ++blocked;
    }
    return blocked;
}

inline double yards_between(CanonicalPosition a, CanonicalPosition b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
}

}  // namespace plumb::test
