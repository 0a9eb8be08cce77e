#pragma once

#include <atomic>
#include <cmath>
#include <random>
#include <string>

#include "plumb/gamedata/game_data.h"

namespace plumb::bench {

/// Game data that is made as it is read, and so holds no memory. Every tile has hills, one in four has a
/// hole, and each has 100 placements of a model of its own, of 2,048 triangles.
class RoughLand final : public GameData {
public:
    mutable std::atomic<int> tiles_read = 0;

    /// At a place counted in cells from the map's north-west corner.
    static float height(double east, double south) {
        return static_cast<float>(30 * std::sin(east / 9) + 20 * std::cos(south / 7) +
                                  std::sin(east * south));
    }

    TileContents tile(const MapKey& /*map*/, Tile tile) const override {
        ++tiles_read;
        TileContents made{.terrain = std::make_unique<TerrainTile>(), .models = std::vector<PlacedModel>{}};
        for (int i = 0; i < chunks_per_tile * chunks_per_tile; ++i) {
            const int west = tile.x() * cells_per_tile + i % chunks_per_tile * cells_per_chunk;
            const int north = tile.y() * cells_per_tile + i / chunks_per_tile * cells_per_chunk;
            auto& heights = made.terrain->chunks[i].heights;
            for (int y = 0; y <= cells_per_chunk; ++y) {
                for (int x = 0; x <= cells_per_chunk; ++x) {
                    heights[TerrainChunk::corner_index(x, y)] = height(west + x, north + y);
                    if (x < cells_per_chunk && y < cells_per_chunk)
                        heights[TerrainChunk::centre_index(x, y)] = height(west + x + 0.5, north + y + 0.5);
                }
            }
        }
        if ((tile.x() + tile.y()) % 4 == 0) made.terrain->chunk(5, 5).holes = 1;
        for (int i = 0; i < 100; ++i) {
            const CanonicalPosition at = north_west_corner(Chunk(tile, 3 + i % 10, 3 + i / 10)).at_height(50);
            made.models->push_back({ModelKind::m2, std::to_string(tile.y() * tiles_per_map + tile.x()),
                                    static_cast<std::uint32_t>(i),
                                    ModelTransform::of_record(to_placement(at), {0, i * 7.0, 0})});
        }
        return made;
    }

    std::optional<Model> model(std::string_view /*name*/) const override {
        constexpr std::uint32_t side = 33;
        ModelGroup sheet{.bounds = {ModelPosition(0, 0, 0), ModelPosition(side, side, 2)}};
        for (std::uint32_t y = 0; y < side; ++y) {
            for (std::uint32_t x = 0; x < side; ++x) {
                const std::uint32_t i = y * side + x;
                sheet.vertices.push_back(
                    {static_cast<float>(x), static_cast<float>(y), static_cast<float>(x % 3)});
                if (x + 1 == side || y + 1 == side) continue;
                sheet.triangles.push_back({i, i + 1, i + side});
                sheet.triangles.push_back({i + 1, i + side + 1, i + side});
            }
        }
        return Model{.groups = {sheet}};
    }

    std::optional<GameFile> read(std::string_view /*name*/) const override { return std::nullopt; }
    std::vector<FileEntry> list() const override { return {}; }
    std::optional<GameFile> read_table(std::string_view /*name*/) const override { return std::nullopt; }
    const GameTables& tables() const override { return tables_; }
    bool has_map(const MapKey& /*map*/) const override { return true; }
    std::vector<Tile> tiles(const MapKey& /*map*/) const override { return {}; }
    std::vector<PlacedModel> map_models(const MapKey& /*map*/) const override { return {}; }

private:
    GameTables tables_;
};

/// Seeded points, spread evenly over a block of tiles whose north-west one is `first`.
inline std::vector<CanonicalPoint> points_over(Tile first, int columns, int rows, std::size_t count) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> east(0, columns * cells_per_tile);
    std::uniform_real_distribution<double> south(0, rows * cells_per_tile);
    std::vector<CanonicalPoint> points;
    points.reserve(count);
    while (points.size() < count)
        points.push_back(to_point(CellPoint{Cell(first, 0, 0), east(random), south(random)}));
    return points;
}

}  // namespace plumb::bench
