#pragma once

#include <string>
#include <string_view>

#include "plumb/coords/position.h"
#include "plumb/coords/yaw.h"

namespace plumb {

enum class MarkerKind { creature, object, teleport, start };

/// "creature", "object", "teleport" or "start".
[[nodiscard]] std::string_view name(MarkerKind kind);

/// A place to point out.
struct MapMarker {
    MarkerKind kind;
    CanonicalPosition position;
    CanonicalYaw facing;
    std::string name;
};

}  // namespace plumb
