#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <tuple>

#include "plumb/gamedata/game_data.h"

namespace plumb::test {

/// Game data held in memory, for tests of the rules above the files.
class FakeGameData final : public GameData {
public:
    GameTables rows;
    mutable std::atomic<int> tiles_read = 0;

    /// Adds a level tile, to be shaped further.
    TerrainTile& add_tile(MapId map, Tile tile, float height, AreaId area = AreaId{0}) {
        TerrainTile& added = tiles_[{map, tile.y(), tile.x()}];
        for (TerrainChunk& chunk : added.chunks) {
            chunk.heights.fill(height);
            chunk.area = area;
        }
        return added;
    }

    std::optional<GameFile> read(std::string_view) const override { return std::nullopt; }
    std::vector<FileEntry> list() const override { return {}; }
    std::optional<GameFile> read_table(std::string_view) const override { return std::nullopt; }
    const GameTables& tables() const override { return rows; }
    bool has_map(const MapKey& map) const override { return !tiles(map).empty(); }

    std::vector<Tile> tiles(const MapKey& map) const override {
        std::vector<Tile> found;
        for (const auto& [key, tile] : tiles_) {
            if (std::get<0>(key) == map.id) found.emplace_back(std::get<2>(key), std::get<1>(key));
        }
        return found;
    }

    std::unique_ptr<TerrainTile> terrain(const MapKey& map, Tile tile) const override {
        ++tiles_read;
        const auto found = map.id ? tiles_.find({*map.id, tile.y(), tile.x()}) : tiles_.end();
        return found != tiles_.end() ? std::make_unique<TerrainTile>(found->second) : nullptr;
    }

private:
    std::map<std::tuple<MapId, int, int>, TerrainTile> tiles_;
};

}  // namespace plumb::test
