#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/formats/server_map.h"
#include "plumb/formats/vmap.h"
#include "plumb/gamedata/file_names.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/gamedata/internal/file_layer.h"
#include "plumb/gamedata/internal/folders.h"
#include "plumb/gamedata/internal/once.h"
#include "plumb/gamedata/internal/server_layout.h"
#include "plumb/gamedata/internal/table_cache.h"
#include "plumb/gamedata/internal/tile_search.h"

namespace plumb {

using namespace gamedata_detail;

namespace {

/// Where areas share a bit, the one on this map has it. `AreaId{0}` if that settles nothing.
AreaId area_of_explore_bit(std::span<const AreaRow> areas, std::uint16_t bit, MapId map) {
    if (bit == 0) return AreaId{0};
    std::vector<AreaId> elsewhere;
    for (const AreaRow& area : areas) {
        if (area.explore_bit != bit) continue;
        if (area.map == map) return area.id;
        elsewhere.push_back(area.id);
    }
    return elsewhere.size() == 1 ? elsewhere.front() : AreaId{0};
}

class ServerData final : public GameData {
public:
    explicit ServerData(const std::filesystem::path& folder)
        : folder_(folder), layout_(server_layout(folder)), tables_(layout_.has_vmaps) {
        files_.push(open_loose_folder(folder));
    }

    std::optional<GameFile> read(std::string_view name) const override {
        if (auto file = files_.read(name)) return file;
        const std::size_t slash = name.find_first_of("/\\");
        if (slash == std::string_view::npos || !equal_ignoring_case(name.substr(0, slash), "DBFilesClient")) {
            return std::nullopt;
        }
        return read_table(name.substr(slash + 1));
    }

    std::vector<FileEntry> list() const override { return files_.list(); }
    const GameTables& tables() const override { return tables_.get(*this); }

    std::optional<GameFile> read_table(std::string_view name) const override {
        // VMaNGOS keeps its tables in a folder named for the client's build.
        for (const std::string_view folder : {"dbc", "5875/dbc"}) {
            if (auto file = files_.read(fmt::format("{}/{}", folder, name))) return file;
        }
        return std::nullopt;
    }

    bool has_map(const MapKey& map) const override {
        return map.id && (files_.has(vmtree_name(*map.id, layout_.vmap_id_digits)) || !tiles(map).empty());
    }

    std::vector<Tile> tiles(const MapKey& map) const override {
        if (!map.id) return {};
        // Asking the file system about each of a map's 4,096 tiles would take ten times as long.
        const auto& listed = names_in_maps_.get([&] { return names_in_maps(folder_); });
        return tiles_where([&](Tile tile) {
            const std::string name = server_map_name(*map.id, tile, map_id_digits());
            return listed.contains(name) && files_.has(name);
        });
    }

    TileContents tile(const MapKey& map, Tile tile) const override {
        if (!map.id) return {};
        TileContents contents;
        if (const auto file = read_terrain(*map.id, tile)) {
            ServerMap parsed = parse_server_map(file->bytes, file->name);
            const std::vector<AreaId> areas = areas_of_explore_bits(parsed.explore_bits, *map.id);
            for (std::size_t i = 0; i < areas.size(); ++i) parsed.terrain->chunks[i].area = areas[i];
            contents = {std::move(parsed.terrain), std::move(parsed.liquid)};
        }
        add_models(*map.id, tile, contents);
        return contents;
    }

    std::vector<AreaId> chunk_areas(const MapKey& map, Tile tile) const override {
        const auto file = map.id ? read_terrain(*map.id, tile) : std::nullopt;
        if (!file) return {};
        const auto [stored, are_explore_bits] = parse_server_map_areas(file->bytes, file->name);
        if (are_explore_bits) return areas_of_explore_bits(stored, *map.id);
        std::vector<AreaId> areas(stored.size());
        std::ranges::transform(stored, areas.begin(), [](std::uint16_t id) { return AreaId{id}; });
        return areas;
    }

    std::vector<PlacedModel> map_models(const MapKey& map) const override {
        if (!map.id) return {};
        const auto& tree = tree_of(*map.id).tree;
        return tree ? tree->models : std::vector<PlacedModel>{};
    }

    std::optional<Model> model(std::string_view name) const override {
        auto file = files_.read(fmt::format("vmaps/{}.vmo", name));
        if (!file) file = files_.read(fmt::format("vmaps/{}", name));
        if (!file) return std::nullopt;
        return parse_vmo(file->bytes, file->name, tables().liquid_kinds);
    }

    std::optional<ListedModel> listed_model(std::uint32_t display_id) const override {
        const auto& colliding = colliding_.get([&] { return read_colliding_models(); });
        if (!colliding) return std::nullopt;
        if (colliding->contains(display_id)) return colliding->at(display_id);
        // The list leaves out what does not collide, and cannot speak for an id that the game lacks.
        const auto& displays = displays_.get([&] { return read_object_displays(*this); });
        if (displays && !displays->contains(display_id)) return std::nullopt;
        return ListedModel{};
    }

    std::vector<std::string> warnings() const override { return layout_.warnings; }

    bool has_exact_placements() const override { return true; }
    int map_id_digits() const override { return layout_.map_id_digits; }

private:
    struct MapTree {
        std::optional<VmapTree> tree;
        Omissions omissions;
    };

    std::optional<ListedModels> read_colliding_models() const {
        for (const std::string_view name : {"vmaps/GameObjectModels.dtree", "vmaps/temp_gameobject_models"}) {
            if (const auto file = files_.read(name)) return parse_object_model_list(file->bytes, file->name);
        }
        return std::nullopt;
    }

    const MapTree& tree_of(MapId map) const {
        return trees_.get(map, [&] {
            MapTree read;
            if (const auto file = files_.read(vmtree_name(map, layout_.vmap_id_digits)))
                read.tree = parse_vmtree(file->bytes, file->name, &read.omissions);
            return read;
        });
    }

    void add_models(MapId map, Tile tile, TileContents& contents) const {
        const auto& [tree, omissions] = tree_of(map);
        if (!tree) return;
        contents.omissions = omissions;
        if (!tree->tiled || !tile.is_within_map_grid()) {
            contents.models.emplace();
            return;
        }
        if (const auto file = files_.read(vmtile_name(map, tile, layout_.vmap_id_digits))) {
            contents.models = parse_vmtile(file->bytes, file->name, &contents.omissions);
            // Models are listed by the tile of terrain that they stand on, so that tile's .map was left out.
            if (!contents.terrain) contents.omissions.lost_geometry = true;
        } else if (contents.terrain) {
            // A tile without models has no .vmtile. If its .map is absent too, both may have been left out.
            contents.models.emplace();
        }
    }

    std::optional<GameFile> read_terrain(MapId map, Tile tile) const {
        if (!tile.is_within_map_grid()) return std::nullopt;
        return files_.read(server_map_name(map, tile, map_id_digits()));
    }

    std::vector<AreaId> areas_of_explore_bits(std::span<const std::uint16_t> bits, MapId map) const {
        std::map<std::uint16_t, AreaId> resolved;
        std::vector<AreaId> areas(bits.size());
        std::ranges::transform(bits, areas.begin(), [&](std::uint16_t bit) {
            const auto [known, is_new] = resolved.try_emplace(bit);
            if (is_new) known->second = area_of_explore_bit(tables().areas, bit, map);
            return known->second;
        });
        return areas;
    }

    std::filesystem::path folder_;
    ServerLayout layout_;
    LayerStack files_;
    TableCache tables_;
    Once<std::unordered_set<std::string>> names_in_maps_;
    OncePerKey<MapId, MapTree> trees_;
    Once<std::optional<ListedModels>> colliding_;
    Once<std::optional<ListedModels>> displays_;
};

Error no_server_data(const std::filesystem::path& path) {
    const auto refusal = [&](const std::string& advice) {
        return Error(is_folder(path) ? "no server data: expected dbc/ and maps/" : "there is no such folder",
                     advice)
            .at(path.string());
    };
    const auto data = find_folder(path, "Data");
    if (data && holds_server_data(*data)) return refusal(fmt::format("Give {} instead.", data->string()));
    const bool client =
        is_archive_name(path) ||
        (is_folder(path) && (holds_archives(data.value_or(path)) || holds_extracted_files(path)));
    return client ? refusal("It looks like a game client.").with(Remedy::open_client)
                  : refusal("Give the folder that the server's DataDir setting names.");
}

}  // namespace

std::unique_ptr<GameData> open_server_data(const std::filesystem::path& folder) {
    if (!holds_server_data(folder)) throw no_server_data(folder);
    return std::make_unique<ServerData>(folder);
}

}  // namespace plumb
