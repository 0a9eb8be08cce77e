#include <algorithm>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/formats/adt.h"
#include "plumb/formats/wdt.h"
#include "plumb/gamedata/file_names.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/gamedata/internal/client_layout.h"
#include "plumb/gamedata/internal/file_layer.h"
#include "plumb/gamedata/internal/folders.h"
#include "plumb/gamedata/internal/table_cache.h"
#include "plumb/gamedata/internal/tile_search.h"

namespace plumb {
namespace {

class ClientData final : public GameData {
public:
    explicit ClientData(const std::vector<std::filesystem::path>& paths) {
        for (const auto& path : paths) {
            for (const auto& layer : client_layers(path)) {
                files_.push(is_folder(layer) ? open_loose_folder(layer) : open_mpq_archive(layer));
            }
        }
    }

    std::optional<GameFile> read(std::string_view name) const override { return files_.read(name); }
    std::vector<FileEntry> list() const override { return files_.list(); }
    const GameTables& tables() const override { return tables_.get(*this); }

    std::optional<GameFile> read_table(std::string_view name) const override {
        return read(fmt::format("DBFilesClient\\{}", name));
    }

    bool has_map(const MapKey& map) const override {
        return files_.has(wdt_name(map.directory)) || !tiles(map).empty();
    }

    std::vector<Tile> tiles(const MapKey& map) const override {
        if (auto wdt = read_wdt(map)) return std::move(wdt->tiles);
        return tiles_where([&](Tile tile) { return files_.has(adt_name(map.directory, tile)); });
    }

    TileContents tile(const MapKey& map, Tile tile) const override {
        const auto file = read_adt(map, tile);
        return {file ? parse_adt_terrain(file->bytes, file->name, tile) : nullptr};
    }

    std::vector<PlacedModel> map_models(const MapKey&) const override { return {}; }
    std::optional<Model> model(std::string_view) const override { return std::nullopt; }

private:
    std::optional<Wdt> read_wdt(const MapKey& map) const {
        const auto file = read(wdt_name(map.directory));
        if (!file) return std::nullopt;
        return parse_wdt(file->bytes, file->name);
    }

    /// The game ignores an ADT that the WDT does not list. With no WDT, as in a lone patch, any ADT counts.
    std::optional<GameFile> read_adt(const MapKey& map, Tile tile) const {
        if (!tile.is_within_map_grid()) return std::nullopt;
        const auto wdt = read_wdt(map);
        if (wdt && std::ranges::find(wdt->tiles, tile) == wdt->tiles.end()) return std::nullopt;
        return read(adt_name(map.directory, tile));
    }

    LayerStack files_;
    TableCache tables_;
};

}  // namespace

std::unique_ptr<GameData> open_client(const std::vector<std::filesystem::path>& paths) {
    if (paths.empty())
        throw Error("no client was given", "Give a game folder, an MPQ or a folder of extracted files.");
    return std::make_unique<ClientData>(paths);
}

}  // namespace plumb
