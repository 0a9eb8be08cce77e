#pragma once

#include <span>

#include "plumb/base/bytes.h"
#include "plumb/coords/grid.h"
#include "plumb/formats/placements.h"

namespace plumb::demo {

/// The WDT of a map that has these tiles, all of them on the grid.
[[nodiscard]] Bytes write_wdt(std::span<const Tile> tiles);

/// The WDT of a map that is one WMO. The record means what an ADT's does.
[[nodiscard]] Bytes write_wdt(const BuildingPlacement& building);

}  // namespace plumb::demo
