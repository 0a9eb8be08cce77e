#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <tuple>

#include "plumb/base/error.h"
#include "plumb/gamedata/game_data.h"

namespace plumb::test {

/// Game data held in memory, for tests of the rules above the files.
class FakeGameData final : public GameData {
public:
    GameTables rows;
    std::map<std::string, Model> models;
    std::map<std::string, Bytes> files;  ///< What `read` gives, by exact name.
    ListedModels listed;
    std::optional<std::vector<PlacedModel>> placed;  ///< Every tile lists all of these, and has this liquid.
    TileLiquid liquid;
    std::vector<PlacedModel> placed_on_map;
    std::optional<Tile> damaged_tile;
    int id_digits = 3;
    bool exact_placements = false;
    mutable std::atomic<int> tiles_read = 0;
    mutable std::atomic<int> models_read = 0;

    /// Adds a level tile, to be shaped further.
    TerrainTile& add_tile(MapId map, Tile tile, float height, AreaId area = AreaId{0}) {
        TerrainTile& added = tiles_[{map, tile.y(), tile.x()}];
        for (TerrainChunk& chunk : added.chunks) {
            chunk.heights.fill(height);
            chunk.area = area;
        }
        return added;
    }

    std::optional<GameFile> read(std::string_view name) const override {
        const auto found = files.find(std::string(name));
        return found != files.end() ? std::optional(GameFile{found->first, found->second}) : std::nullopt;
    }
    std::vector<FileEntry> list() const override { return {}; }
    std::optional<GameFile> read_table(std::string_view) const override { return std::nullopt; }
    const GameTables& tables() const override { return rows; }
    int map_id_digits() const override { return id_digits; }
    bool has_exact_placements() const override { return exact_placements; }
    bool has_map(const MapKey& map) const override { return !tiles(map).empty(); }

    std::vector<Tile> tiles(const MapKey& map) const override {
        std::vector<Tile> found;
        for (const auto& [key, tile] : tiles_) {
            if (std::get<0>(key) == map.id) found.emplace_back(std::get<2>(key), std::get<1>(key));
        }
        return found;
    }

    TileContents tile(const MapKey& map, Tile tile) const override {
        ++tiles_read;
        if (tile == damaged_tile) throw Error("tile: cut short", "Copy it again.");
        const auto found = map.id ? tiles_.find({*map.id, tile.y(), tile.x()}) : tiles_.end();
        if (found == tiles_.end())
            return {.models = placed ? std::optional(std::vector<PlacedModel>{}) : std::nullopt};
        return {std::make_unique<TerrainTile>(found->second), liquid, placed};
    }

    std::vector<PlacedModel> map_models(const MapKey&) const override { return placed_on_map; }

    std::optional<Model> model(std::string_view name) const override {
        ++models_read;
        if (name == "damaged") throw Error("damaged: cut short", "Copy it again.");
        const auto found = models.find(std::string(name));
        return found != models.end() ? std::optional(found->second) : std::nullopt;
    }

    std::optional<ListedModel> listed_model(std::uint32_t display_id) const override {
        return listed.contains(display_id) ? std::optional(listed.at(display_id)) : std::nullopt;
    }

private:
    std::map<std::tuple<MapId, int, int>, TerrainTile> tiles_;
};

}  // namespace plumb::test
