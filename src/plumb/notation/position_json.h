#pragma once

/// The stored form of a position, which always names its space and contract: see docs/positions.md.

#include <string>
#include <string_view>

#include "plumb/notation/space.h"

namespace plumb {

/// `{"space":"server","contract":3,"x":-8949.95,"y":-132.493,"z":83.5312}`, with the fewest digits that read
/// back exactly. A `PlacementV2Position` says contract 2. Throws `Error` for NaN and infinity.
[[nodiscard]] std::string to_json(const AnyPosition& position);

/// A contract 2 placement comes back migrated, as a `PlacementPosition`. Throws `Error` for a bare array,
/// a missing key and contract 1. Other keys are ignored.
[[nodiscard]] AnyPosition position_from_json(std::string_view text);

}  // namespace plumb
