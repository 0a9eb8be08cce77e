#pragma once

#include <memory>
#include <random>
#include <vector>

#include "plumb/world/world.h"
#include "support/fake_game_data.h"

namespace plumb::test {

/// A block of rough tiles with holes, one of them missing, and a turned deck over the middle of each.
struct Town {
    static constexpr MapId id{0};
    static constexpr int side = 4;
    static constexpr Tile first{30, 30};  // The map's centre is inside.
    static constexpr Tile missing{31, 32};
    static constexpr double deck_z = 40;  ///< Above all terrain.

    explicit Town(std::size_t cap = World::default_cache_bytes)
        : world(make(data), cap), map(&world.map(id)) {}

    static CanonicalPoint middle_of(int number) {
        const Tile tile(first.x() + number % side, first.y() + number / side);
        return north_west_corner(Chunk(tile, chunks_per_tile / 2, chunks_per_tile / 2));
    }

    /// Anywhere on the block, and every other one on a deck or beside it.
    static std::vector<CanonicalPoint> points(std::size_t count, unsigned seed) {
        std::mt19937 random(seed);
        std::uniform_real_distribution<double> cells(0, side * cells_per_tile);
        std::uniform_real_distribution<double> yards(-30, 30);
        std::vector<CanonicalPoint> made;
        while (made.size() < count) {
            const CanonicalPoint middle = middle_of(static_cast<int>(random() % (side * side)));
            made.push_back(made.size() % 2 == 0
                               ? to_point(CellPoint{Cell(first, 0, 0), cells(random), cells(random)})
                               : CanonicalPoint{middle.x() + yards(random), middle.y() + yards(random)});
        }
        return made;
    }

    FakeGameData* data = nullptr;
    World world;
    const WorldMap* map;

private:
    static std::unique_ptr<FakeGameData> make(FakeGameData*& kept) {
        auto made = std::make_unique<FakeGameData>();
        kept = made.get();
        const ModelGroup deck{.bounds = {ModelPosition(-20, -20, 0), ModelPosition(20, 20, 0)},
                              .vertices = {{-20, -20, 0}, {20, -20, 0}, {20, 20, 0}, {-20, 20, 0}},
                              .triangles = {{0, 1, 2}, {0, 2, 3}}};
        made->models["deck"] = made->models["porch"] = Model{.groups = {deck}};
        made->placed.emplace();
        std::minstd_rand random(1);
        for (int i = 0; i < side * side; ++i) {
            const auto at = to_placement(middle_of(i).at_height(deck_z));
            made->placed->push_back({ModelKind::m2, i % 2 == 0 ? "deck" : "porch",
                                     static_cast<std::uint32_t>(i),
                                     ModelTransform::of_record(at, {0, 20.0 * i, 0})});
            const Tile tile(first.x() + i % side, first.y() + i / side);
            if (tile == missing) continue;
            for (TerrainChunk& chunk : made->add_tile(id, tile, 0).chunks) {
                for (float& height : chunk.heights) height = static_cast<float>(random() % 30'000) / 999;
                if (i % 2 == 0 && random() % 4 == 0) chunk.holes = static_cast<std::uint16_t>(random());
            }
        }
        for (const int x : {0, tiles_per_map - 1}) {
            for (const int y : {0, tiles_per_map - 1})
                made->add_tile(id, Tile(x, y), static_cast<float>(x - 2 * y));
        }
        return made;
    }
};

inline std::vector<Height> room_for(std::size_t count) { return {count, Height(-12345.0)}; }

}  // namespace plumb::test
