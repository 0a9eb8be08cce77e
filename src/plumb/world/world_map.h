#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plumb/coords/grid.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/world/ground.h"
#include "plumb/world/region.h"

namespace plumb {

struct WorldState;

/// One map of a `World`, and the questions that can be asked of it. Tiles load on demand.
/// Every query is safe on any thread, and throws `Error` if a tile's file is damaged.
class WorldMap {
public:
    WorldMap(const WorldMap&) = delete;
    WorldMap& operator=(const WorldMap&) = delete;
    ~WorldMap();

    /// None for a directory that Map.dbc does not list.
    [[nodiscard]] std::optional<MapId> id() const { return key_.id; }

    /// Empty for an id that Map.dbc does not list.
    [[nodiscard]] const std::string& directory() const { return key_.directory; }

    /// Its row of Map.dbc, or null.
    [[nodiscard]] const MapRow* row() const { return row_; }

    /// Those of its world.
    [[nodiscard]] const GameTables& tables() const;

    /// All of its rows of WorldSafeLocs.dbc, in the file's order.
    [[nodiscard]] std::span<const SafeLocation> safe_locations() const { return safe_locations_; }

    /// The terrain alone, on the game's own triangles.
    [[nodiscard]] Height terrain_height(CanonicalPoint point) const;

    [[nodiscard]] Ground ground_at(CanonicalPoint point) const;
    [[nodiscard]] Ground ground_at(CanonicalPosition position) const;

    /// The chunk's area, else the map's own. None if neither is known.
    [[nodiscard]] std::optional<Region> region_at(CanonicalPoint point) const;
    [[nodiscard]] std::optional<Region> region_at(CanonicalPosition position) const;

private:
    friend class World;
    WorldMap(WorldState& world, MapKey key, const MapRow* row);

    WorldState* world_;
    MapKey key_;
    const MapRow* row_;
    std::vector<SafeLocation> safe_locations_;
};

}  // namespace plumb
