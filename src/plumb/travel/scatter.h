#pragma once

/// Spreads new spawns evenly over a zone. docs/placing.md has the rules.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/nav/nav_mesh.h"
#include "plumb/travel/pasted_place.h"
#include "plumb/worlddb/spawn_sql.h"

namespace plumb {

inline constexpr std::size_t most_scattered = 10'000;

struct ScatterOptions {
    std::size_t count = 1;  ///< From 1 to `most_scattered`.
    std::uint64_t seed = 0;
    double spacing = 5;  ///< No two spawns are closer than this many yards. At least 1.

    /// Players must be able to walk to each spawn from here. By default, from any place where the game puts
    /// players down: a start position, a graveyard or a portal's far side.
    std::optional<CanonicalPosition> from = {};

    /// The only mesh to ask. By default, a way must exist on a built mesh, and on the server's if there is
    /// one.
    std::optional<MeshSource> mesh = {};

    /// Called on the caller's thread with a count of spawns.
    std::function<void(std::size_t done, std::size_t total)> progress = nullptr;
};

struct Scatter : NavGaps {
    /// Fewer than were asked for if no more fit. Each has a random facing.
    std::vector<Location> locations;

    /// Each says what part of the zone was left out for lack of data.
    std::vector<std::string> warnings;
};

/// Throws `Error` for a school of fish or a creature that only swims, since `scatter` chooses dry ground.
void require_fit_to_scatter(const WorldDb& db, SpawnEntry entry);

/// A zone or an area to scatter over, and where players walk from.
struct ScatterZone {
    const WorldMap* map;
    Area area;
    std::optional<CanonicalPosition> from;  ///< For `ScatterOptions::from`.
};

/// Reads what a user said: `context.zone`, the text of a position that players walk from, or both. With no
/// zone, the position's zone is chosen. `floor` is the height for a position that has none. Throws `Error` if
/// the text is bad, and if no zone can be told.
[[nodiscard]] ScatterZone read_scatter_zone(const World& world, const WorldDb& db, std::string_view from,
                                            PlaceContext context, std::optional<double> floor = {});

/// Chooses places in a zone or an area of `map` that are level, dry and in the open, that are clear of the
/// spawns of `db`, and that players can walk or swim to. The same data and options give the same answer on
/// any number of cores. Throws `Error` if an option is out of range, if the map has no such zone, or if
/// there is nowhere for players to walk from.
///
///     const Area elwynn = world.zone("Elwynn Forest");
///     const Scatter herbs = scatter(world, db, map_of_zone(world, elwynn), elwynn, {.count = 20});
[[nodiscard]] Scatter scatter(const World& world, const WorldDb& db, const WorldMap& map, const Area& zone,
                              const ScatterOptions& options);

}  // namespace plumb
