#pragma once

/// Which part of a map a picture or a scene shows, and what is marked there.

#include <optional>
#include <vector>

#include "plumb/atlas/map_area.h"
#include "plumb/atlas/map_marker.h"
#include "plumb/audit/finding.h"
#include "plumb/world/world.h"
#include "plumb/worlddb/world_db.h"

namespace plumb {

/// The rectangle of the zone's own map, if the client has such a map. Otherwise the rectangle around the
/// chunks that name the zone, or else the whole of a dungeon that is the zone. None if the zone is not on
/// `map`.
[[nodiscard]] std::optional<MapArea> view_of_zone(const WorldMap& map, AreaId zone);

/// The rectangle from one tile to another. None if the map has none of those tiles, and no building of its
/// own.
[[nodiscard]] std::optional<MapArea> view_of_tiles(const WorldMap& map, Tile first, Tile last);

/// The rectangle between two opposite corners. None if it touches no tile of the map, and the map has no
/// building of its own. Throws `Error` if a corner is off the map, or a side is shorter than a yard.
[[nodiscard]] std::optional<MapArea> view_of_corners(const WorldMap& map, CanonicalPoint first,
                                                     CanonicalPoint last);

/// How many of the map's tiles the area overlaps.
[[nodiscard]] std::size_t count_tiles(const WorldMap& map, const MapArea& area);

/// Removes the findings that are not in the area, as seen from above, and returns how many were removed.
std::size_t keep_findings_in(AuditResult& result, const MapArea& area);

/// A named marker for each creature, game object, teleport and start position that `db` has in the area.
[[nodiscard]] std::vector<MapMarker> markers_in(const WorldDb& db, const WorldMap& map, const MapArea& area);

}  // namespace plumb
