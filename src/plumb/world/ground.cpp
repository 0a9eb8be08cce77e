#include "plumb/world/ground.h"

#include <array>

namespace plumb {

std::string_view name(NoGround reason) {
    constexpr std::array<std::string_view, 4> names{"off-grid", "no-tile", "hole", "nothing-below"};
    return names.at(static_cast<std::size_t>(reason));
}

}  // namespace plumb
