#include <array>
#include <cstddef>

#include "plumb/nav/nav_mesh.h"

namespace plumb {

std::string_view name(NavSurface surface) {
    constexpr std::array names{"ground", "steep", "water", "magma"};
    return names.at(static_cast<std::size_t>(surface));
}

std::string_view name(PathOutcome outcome) {
    constexpr std::array names{"found", "no-path", "cut-off", "start-off-mesh", "end-off-mesh"};
    return names.at(static_cast<std::size_t>(outcome));
}

std::string_view name(MeshSource source) { return source == MeshSource::server ? "server" : "built"; }

}  // namespace plumb
