#include "plumb/atlas/map_marker.h"

#include <array>

namespace plumb {

std::string_view name(MarkerKind kind) {
    constexpr std::array names{"creature", "object", "teleport", "start"};
    return names[static_cast<std::size_t>(kind)];
}

}  // namespace plumb
