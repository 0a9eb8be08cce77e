#include "plumb/world/ground.h"

#include <array>

namespace plumb {

std::string_view name(NoGround reason) {
    constexpr std::array<std::string_view, 4> names{"off-grid", "no-tile", "hole", "nothing-below"};
    return names.at(static_cast<std::size_t>(reason));
}

std::string_view name(LiquidKind kind) {
    constexpr std::array<std::string_view, 4> names{"water", "ocean", "magma", "slime"};
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace plumb
