#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plumb/base/bytes.h"
#include "plumb/coords/grid.h"
#include "plumb/formats/placements.h"

namespace plumb {

/// What a map is made of.
struct Wdt {
    /// In rows going south.
    std::vector<Tile> tiles;

    /// The WMO of a map that is nothing else. The file counts its position and bounds from the middle of
    /// the map; these are moved, so that they mean what an ADT's do.
    std::optional<BuildingPlacement> building;
};

/// `name` starts each error message.
[[nodiscard]] Wdt parse_wdt(ByteSpan bytes, const std::string& name);

}  // namespace plumb
