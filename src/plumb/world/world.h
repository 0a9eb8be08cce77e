#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "plumb/gamedata/game_data.h"
#include "plumb/world/region.h"
#include "plumb/world/world_map.h"

namespace plumb {

/// All the maps of one game client or server. Every method is safe to call from any thread. The maps and
/// tiles that a `World` returns must not outlive the `World`.
///
///     const World world(open_client({"World of Warcraft"}));
///     const Ground ground = world.map("Azeroth").ground_at(CanonicalPosition(-8949.95, -132.493, 83.5));
class World {
public:
    static constexpr std::size_t default_cache_bytes = std::size_t{512} << 20;

    /// `data` comes from `open_client` or `open_server_data`. If `data` is null, every id names a map, and no
    /// map has ground. Tiles and models load on demand, and those not in use are evicted to keep their memory
    /// under `cache_bytes`.
    explicit World(std::unique_ptr<GameData> data = nullptr, std::size_t cache_bytes = default_cache_bytes);
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    /// Null for a world with no data.
    [[nodiscard]] const GameData* data() const;

    /// The game's DBC tables. They are empty for a world with no data.
    [[nodiscard]] const GameTables& tables() const;

    /// The map with this id. Null if Map.dbc does not list the id and the map has no files. Without a
    /// Map.dbc, every id gives a map.
    [[nodiscard]] const WorldMap* find_map(MapId id) const;

    /// The map that `text` names, in any letter case: an id ("0"), a directory ("Azeroth"), a name ("Eastern
    /// Kingdoms") or the path of a WDT. A directory works without Map.dbc. Null if no map matches.
    [[nodiscard]] const WorldMap* find_map(std::string_view text) const;

    /// Like `find_map`, but if no map matches, throws an `Error` that suggests a similar name.
    [[nodiscard]] const WorldMap& map(MapId id) const;
    [[nodiscard]] const WorldMap& map(std::string_view text) const;

    /// A map that is one model and nothing else, such as a ship in its own axes. `id` is only what the map's
    /// `id` and `row` give: none of that map's files are read.
    [[nodiscard]] std::unique_ptr<const WorldMap> map_of_model(MapId id, PlacedModel model) const;

    /// The zone or area with this id. None if AreaTable.dbc lacks the id.
    [[nodiscard]] std::optional<Area> find_area(AreaId id) const;

    /// The zone or area with this id or name. If there is none, throws an `Error` that suggests a similar
    /// name.
    [[nodiscard]] Area zone(std::string_view id_or_name) const;

    /// Converts a point on a zone's in-game map, such as 42.1, 65.9 in Elwynn Forest, to a point in the
    /// world. None for a zone that has no such map.
    [[nodiscard]] std::optional<MapPoint> locate(AreaId zone, ZonePercent percent) const;

    /// The models that were found missing or damaged since the last call. Each model is given once. A
    /// server's model is read only when a query enters its bounds; `WorldMap::models_on` reads all of a
    /// tile's models.
    [[nodiscard]] std::vector<ModelProblem> take_model_problems() const;

    /// The bad parts of game files that were left out since the last call, such as a doodad of scale 0, and
    /// `GameData::warnings`. Each warning is given once.
    [[nodiscard]] std::vector<std::string> take_warnings() const;

    /// The bytes of memory that loaded tiles and models hold now.
    [[nodiscard]] std::size_t cached_bytes() const;

private:
    const WorldMap& open(const MapKey& key, const MapRow* row) const;

    std::unique_ptr<world_detail::WorldState> state_;
};

}  // namespace plumb
