#pragma once

/// What a creature's or a game object's template says about where it may be.

#include <cstdint>
#include <span>

#include "plumb/worlddb/world_db.h"

namespace plumb::audit_detail {

/// Whether the tables allow something. A spawn with several templates has the highest leave of any.
enum class Leave : std::uint8_t { denied, unknown, granted };

struct Habits {
    Leave anywhere = Leave::denied;  ///< Its height means nothing: a helper, a fishing pool, a transport.
    Leave aloft = Leave::denied;     ///< It flies or hangs.
    Leave swims = Leave::granted;
    bool hovers = false;    ///< It floats a few yards over the floor.
    bool built_in = false;  ///< A door or a decoration, whose origin may lie inside a wall or a floor.
    bool gathered = false;  ///< A chest, a herb or ore, which may be set into a steep face.
    bool scenery = false;   ///< Players have no need to reach it.
    bool gives_quests = false;
};

/// `entries` are the templates that a row may be. `own` is the spawn's own movement, which overrides theirs.
[[nodiscard]] Habits creature_habits(const WorldDb& db, std::span<const std::uint32_t> entries,
                                     const Movement& own);

[[nodiscard]] Habits object_habits(const WorldDb& db, std::span<const std::uint32_t> entries);

}  // namespace plumb::audit_detail
