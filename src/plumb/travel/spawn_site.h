#pragma once

/// Where a new spawn goes when the user names the place. scatter.h chooses places by itself.

#include <optional>
#include <string>
#include <vector>

#include "plumb/travel/pasted_place.h"
#include "plumb/worlddb/spawn_sql.h"

namespace plumb {

struct SiteOptions {
    /// For a place with no height: the height that chooses among its floors.
    std::optional<double> floor = {};

    /// By default, the place's own facing, or else north.
    std::optional<ServerYaw> facing = {};

    /// Ground that lacks a model gives a warning, and not an `Error`.
    bool allow_incomplete = false;
};

struct SpawnSite {
    Location location;
    std::vector<std::string> warnings;  ///< Such as "the spawn is 3.2 yards under water".
};

/// Whether the entry belongs on the surface of a liquid, as a school of fish does.
[[nodiscard]] bool floats(const WorldDb& db, SpawnEntry entry);

/// Sets a spawn on the floor at a place, or on the liquid there if the entry `floats`. Throws `Error` if the
/// place is on a transport, or has no map, no floor, or several floors and no height; if the ground is
/// incomplete; and if the spawn would be inside a tree, a rock or a wall. The message lists the floors.
[[nodiscard]] SpawnSite spawn_site(const WorldDb& db, SpawnEntry entry, const Place& place,
                                   const SiteOptions& options = {});

}  // namespace plumb
