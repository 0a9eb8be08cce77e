#pragma once

#include <span>

#include "plumb/base/bytes.h"
#include "plumb/coords/grid.h"

namespace plumb::demo {

/// The WDT of a map that has these tiles, all of them on the grid.
[[nodiscard]] Bytes write_wdt(std::span<const Tile> tiles);

}  // namespace plumb::demo
