#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "plumb/travel/landing.h"
#include "plumb/world/world.h"
#include "plumb/worlddb/world_db.h"

namespace plumb {

enum class SpawnSource {
    playercreateinfo,  ///< The character's own row.
    fallback,          ///< Another character's row, since its own is on another map.
    areatrigger,       ///< A dungeon's entrance.
    safeloc,           ///< The map's first safe location.
};

[[nodiscard]] std::string_view name(SpawnSource source);

struct Spawn {
    Landing landing;
    SpawnSource source;

    /// The zone that the start table gives, if the spawn is one of its rows.
    std::optional<AreaId> stored_zone;

    /// For a spawn that its player would not expect.
    std::optional<std::string> warning;
};

/// Where a new character starts. A race and class that the table lacks, or a start on a map that the game
/// data lacks, is an `Error`.
[[nodiscard]] Spawn find_spawn(const World& world, const WorldDb& db, Character character);

/// Where it starts on a given map, trying each `SpawnSource` in turn. None if the map has no place to offer.
[[nodiscard]] std::optional<Spawn> find_spawn(const WorldMap& map, const WorldDb& db, Character character);

}  // namespace plumb
