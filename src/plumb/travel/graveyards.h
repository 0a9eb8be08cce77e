#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "plumb/travel/places.h"

namespace plumb {

struct Death {
    MapId map;
    CanonicalPoint point;
    std::optional<double> z;  ///< Without it, distances are taken over the ground.
    AreaId area;
    AreaId zone;
    Team team;
    bool death_knight = false;
};

struct GraveyardChoice {
    std::uint32_t id;

    /// Null if neither the server's tables nor the client's say where it is.
    const NamedPlace* place;

    /// No link serves the death, so this is the team's default, which may be a continent away.
    bool fallback;
};

/// Where the dead are sent.
class Graveyards {
public:
    Graveyards(const GameTables& client, const WorldDb& db);

    /// As a server picks it: by the area's links, else the zone's, else the map's; and of those the nearest
    /// on the same map, else the nearest to the dungeon's entrance, else the first.
    [[nodiscard]] GraveyardChoice choose(const Death& death) const;

    /// Null if there is none.
    [[nodiscard]] const NamedPlace* find(std::uint32_t id) const;

private:
    [[nodiscard]] std::vector<std::uint32_t> linked_to(const Death& death) const;

    std::vector<NamedPlace> places_;
    std::vector<GraveyardLinkRow> links_;
    std::map<MapId, MapEntrance> entrances_;
};

}  // namespace plumb
