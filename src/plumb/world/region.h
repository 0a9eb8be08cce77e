#pragma once

#include <optional>
#include <string>

#include "plumb/coords/ids.h"
#include "plumb/coords/zone_percent.h"

namespace plumb {

struct Area {
    AreaId id;
    std::string name;  ///< Empty if AreaTable.dbc lacks the id.
};

/// The names of a place.
struct Region {
    Area area;

    /// The area's parent, or the area itself. None if AreaTable.dbc lacks the area.
    std::optional<Area> zone;

    /// None for a zone with no map of its own.
    std::optional<ZonePercent> percent;
};

/// A point on a named map.
struct MapPoint {
    MapId map;
    CanonicalPoint point;
};

}  // namespace plumb
