#pragma once

#include <optional>
#include <string>

#include "plumb/coords/grid.h"
#include "plumb/coords/yaw.h"
#include "plumb/world/world_map.h"

namespace plumb {

/// A rectangle of a map.
struct MapArea {
    CanonicalPoint north_west;
    CanonicalPoint south_east;

    friend constexpr bool operator==(const MapArea&, const MapArea&) = default;
};

/// Around all of a map's tiles, or around the building of a map that is one. None if it has neither.
[[nodiscard]] std::optional<MapArea> whole_map_area(const WorldMap& map);

/// From one tile to another, both included. Any two opposite corners will do.
[[nodiscard]] MapArea tile_area(Tile first, Tile last);

/// Around the chunks that belong to a zone, or to an area inside one. None if no chunk does.
/// Reads every tile of the map.
[[nodiscard]] std::optional<MapArea> zone_area(const WorldMap& map, AreaId zone);

enum class MarkerKind { creature, object, teleport, start };

/// A place to point out.
struct MapMarker {
    MarkerKind kind;
    CanonicalPosition position;
    CanonicalYaw facing;
    std::string name;
};

}  // namespace plumb
