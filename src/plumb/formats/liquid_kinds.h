#pragma once

#include <cstdint>
#include <map>

#include "plumb/formats/liquid.h"

namespace plumb {

/// What each LiquidType id is.
struct LiquidKinds {
    /// From 3.3.5a's table. Earlier clients' tables do not tell water from ocean.
    std::map<std::uint32_t, LiquidKind> listed;

    /// Ids 1 to 20 that are not listed go water, ocean, magma, slime by turns. 21 is Naxxramas's slime, and
    /// all the others of 1.12 and 2.4.3 are water.
    [[nodiscard]] LiquidKind of(std::uint32_t id) const {
        if (const auto found = listed.find(id); found != listed.end()) return found->second;
        if (id >= 1 && id <= 20) return static_cast<LiquidKind>((id - 1) % 4);
        return id == 21 ? LiquidKind::slime : LiquidKind::water;
    }
};

}  // namespace plumb
