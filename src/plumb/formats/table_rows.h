#pragma once

/// Rows of the client's tables, the same for every client version. Names are UTF-8, in the file's language.

#include <cstdint>
#include <optional>
#include <string>

#include "plumb/coords/ids.h"
#include "plumb/coords/position.h"
#include "plumb/coords/yaw.h"
#include "plumb/coords/zone_percent.h"

namespace plumb {

/// Where a dungeon's door is, on the map outside it.
struct MapEntrance {
    MapId map;
    CanonicalPoint point;
};

/// Map.dbc.
struct MapRow {
    MapId id;
    std::string directory;
    std::string name;
    std::uint32_t instance_type;  ///< 0 is the open world.
    std::optional<AreaId> area;   ///< The area of any point that names none.
    std::optional<MapEntrance> entrance;
};

/// AreaTable.dbc.
struct AreaRow {
    AreaId id;
    MapId map;
    std::optional<AreaId> parent;  ///< None for a zone.
    std::uint32_t explore_bit;
    std::string name;
};

/// WorldMapArea.dbc.
struct ZoneMapRow {
    MapId map;
    std::optional<AreaId> zone;  ///< None for a continent's own map.
    std::string name;
    ZoneRectangle rectangle;
};

/// WorldSafeLocs.dbc: a graveyard, or another place where a character may be put.
struct SafeLocation {
    std::uint32_t id;
    MapId map;
    CanonicalPosition position;
    std::string name;
};

/// AreaTrigger.dbc: a sphere if `radius` is above 0, else a box turned by `yaw`.
struct TriggerRow {
    std::uint32_t id;
    MapId map;
    CanonicalPosition centre;
    double radius;
    double length;
    double width;
    double height;
    CanonicalYaw yaw;
};

/// WMOAreaTable.dbc: the area inside one group of a building.
struct BuildingAreaRow {
    std::uint32_t root_id;
    std::uint32_t name_set;
    std::optional<std::uint32_t> group_id;  ///< None for a row about the whole building.
    std::optional<AreaId> area;
};

}  // namespace plumb
