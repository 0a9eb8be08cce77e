#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/base/bytes.h"
#include "plumb/base/grown_struct.h"
#include "plumb/coords/grid.h"
#include "plumb/formats/liquid.h"
#include "plumb/formats/liquid_kinds.h"
#include "plumb/formats/model.h"
#include "plumb/formats/object_models.h"
#include "plumb/formats/table_rows.h"
#include "plumb/formats/terrain_tile.h"

namespace plumb {

/// A file's bytes. `name` is for messages: the file's path, or its archive's path and its name in the
/// archive.
struct GameFile {
    std::string name;
    Bytes bytes;
};

/// One file in the list that `GameData::list` gives.
struct FileEntry {
    std::string name;     ///< As the game spells names, with backslashes.
    std::string origin;   ///< The archive or folder whose copy overrides any others.
    std::uintmax_t size;  ///< In bytes.
};

/// Names a map to `GameData`. A client finds a map's files by the directory, and a server's folder by the id.
struct MapKey {
    std::optional<MapId> id;
    std::string directory;
};

/// The client's DBC tables. A table whose file is absent is empty, and is named in `absent`.
struct GameTables {
    std::vector<MapRow> maps;
    std::vector<AreaRow> areas;
    std::vector<ZoneMapRow> zone_maps;
    std::vector<SafeLocation> safe_locations;
    std::vector<TriggerRow> triggers;
    std::vector<BuildingAreaRow> building_areas;  ///< Not read from a server's folder without `vmaps/`.
    LiquidKinds liquid_kinds;                     ///< Never in `absent`: it works without its file.
    std::vector<std::string> absent;              ///< Such as "Map.dbc".
};

/// Everything that the game's files say about one tile.
struct TileContents {
    /// Null if the map has no such tile, or its file is absent.
    std::unique_ptr<TerrainTile> terrain;
    TileLiquid liquid;

    /// Every model that touches the tile, except those of `GameData::map_models`. None if the models cannot
    /// be known: a server's folder has no `vmaps/` for this map, or the tile may exist and its files are
    /// absent.
    std::optional<std::vector<PlacedModel>> models;

    Omissions omissions = {};  ///< The bad parts of the tile's files, which were left out.

    static constexpr std::tuple bound_members{&TileContents::terrain, &TileContents::liquid,
                                              &TileContents::models};
};

/// The files of a game client or of a server's data folder, read in place. Every method is safe to call from
/// any thread, and throws `Error` for a file that is there but damaged.
class GameData {
public:
    virtual ~GameData() = default;

    /// Reads a file by its name in the game. Names match in any letter case and with either slash. None if
    /// there is no such file.
    [[nodiscard]] virtual std::optional<GameFile> read(std::string_view name) const = 0;

    /// Every file whose name is known, in name order. An archive without a listfile can hold other files too.
    [[nodiscard]] virtual std::vector<FileEntry> list() const = 0;

    /// A table's file by a name such as "Map.dbc", wherever this source keeps its tables.
    [[nodiscard]] virtual std::optional<GameFile> read_table(std::string_view name) const = 0;

    /// The DBC tables, which are read on the first call.
    [[nodiscard]] virtual const GameTables& tables() const = 0;

    /// Whether the map has a WDT, a `.vmtree` or any terrain.
    [[nodiscard]] virtual bool has_map(const MapKey& map) const = 0;

    /// The tiles that the map's WDT lists, or that have a file in `maps/`, row by row from north to south.
    [[nodiscard]] virtual std::vector<Tile> tiles(const MapKey& map) const = 0;

    /// Reads a tile. Each call reads the tile's files again; only the map's WDT or `.vmtree` is cached.
    [[nodiscard]] virtual TileContents tile(const MapKey& map, Tile tile) const = 0;

    /// The area of each chunk of a tile, in the order of `TerrainTile::chunks`. Empty for a tile with no
    /// terrain. A server's folder gives these in a small part of the time that `tile` takes.
    [[nodiscard]] virtual std::vector<AreaId> chunk_areas(const MapKey& map, Tile place) const {
        const TileContents contents = tile(map, place);
        if (!contents.terrain) return {};
        std::vector<AreaId> areas;
        for (const TerrainChunk& chunk : contents.terrain->chunks) areas.push_back(chunk.area);
        return areas;
    }

    /// The models of a map that has no tiles, such as a dungeon that is one WMO. Empty for any other map.
    [[nodiscard]] virtual std::vector<PlacedModel> map_models(const MapKey& map) const = 0;

    /// Reads a model by its `PlacedModel::model` name; nothing is cached. None if the model's file is absent.
    /// A WMO that lacks the file of one of its groups counts as damaged.
    [[nodiscard]] virtual std::optional<Model> model(std::string_view name) const = 0;

    /// The model of a game object's display id, from GameObjectDisplayInfo.dbc or from the list in `vmaps/`.
    /// None if there is no such list, or the game has no such id. `object_model` gives a fuller answer.
    [[nodiscard]] virtual std::optional<ListedModel> listed_model(std::uint32_t /*display_id*/) const {
        return std::nullopt;
    }

    /// Warnings for the user about the game data as a whole, such as that a server's folder has no terrain.
    [[nodiscard]] virtual std::vector<std::string> warnings() const { return {}; }

    /// Whether each placement stores bounds that hold its whole model, and no model holds other models, as in
    /// a server's `vmaps/`. A `World` then reads a model only when a query enters those bounds.
    [[nodiscard]] virtual bool has_exact_placements() const { return false; }

    /// The digits of a map's id in the names of a server's files: 4 in MaNGOS's folders of mid-2026, else 3.
    [[nodiscard]] virtual int map_id_digits() const { return 3; }
};

/// Opens a game client. Each path is a game folder, its `Data` folder, one MPQ, or a folder of extracted
/// files. A file under a later path overrides the same file under an earlier path.
[[nodiscard]] std::unique_ptr<GameData> open_client(const std::vector<std::filesystem::path>& paths);

/// Opens a server's data folder, which holds `dbc/` and `maps/`, and may hold `vmaps/`.
[[nodiscard]] std::unique_ptr<GameData> open_server_data(const std::filesystem::path& folder);

}  // namespace plumb
