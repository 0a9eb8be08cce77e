#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/coords/server_grid.h"
#include "plumb/travel/game_objects.h"
#include "plumb/travel/pasted_place.h"
#include "plumb/travel/places.h"
#include "plumb/travel/spawn_index.h"

namespace plumb {

/// All that is known of a place: the answer of `plumb where`.
struct Whereabouts {
    /// A file that holds the place's tile, such as {"map", "0004832.map"}.
    struct File {
        std::string_view kind;  ///< "adt", "map", "vmtile" or "mmtile".
        std::string name;
    };

    /// The tile as a server project's `.gps` command numbers it.
    struct Grid {
        std::string_view project;  ///< "trinitycore", "azerothcore" or "vmangos".
        ServerGrid numbers;
    };

    /// The lowest floor over a position that has no floor to stand on.
    struct FloorAbove {
        double z;
        double depth;     ///< Yards from the floor down to the position.
        bool is_terrain;  ///< If false, the floor is a model's.
    };

    Place place;
    Chunk chunk;
    std::optional<Ground> ground = {};  ///< None without game data, or without a map.
    std::optional<Region> region = {};
    std::vector<NearbyPlace> nearest = {};  ///< Up to three named places, nearest first.
    std::vector<File> files = {};           ///< Empty off the grid, or without a map.
    std::vector<Grid> grids = {};           ///< Empty off the grid.
    std::optional<FloorAbove> under = {};

    /// As `SpawnIndex::near` gives them. Set only by a `Locator` whose tables hold spawns, for a known map.
    std::optional<std::vector<NearbySpawn>> spawns = {};

    static constexpr std::tuple bound_members{
        &Whereabouts::place,   &Whereabouts::chunk, &Whereabouts::ground, &Whereabouts::region,
        &Whereabouts::nearest, &Whereabouts::files, &Whereabouts::grids};
};

/// Looks a place up. The answer points into `world` and `places`, and must not outlive either.
///
///     const Places places(world.tables(), db);
///     const Whereabouts found = whereabouts(world, places, read_place(world, "/way Durotar 43 68"));
[[nodiscard]] Whereabouts whereabouts(const World& world, const Places& places, const Place& place);

/// Which of a server's game objects count as ground.
enum class ObjectGround {
    decks,     ///< Only the ship itself, on a transport's map.
    everyday,  ///< Also what `GameObjects::map_with_objects` lays over a map.
};

/// The map whose ground `place` is on: the place's own map, a view of that map with objects, or a ship's
/// deck. A place with no map is an `Error`.
[[nodiscard]] const WorldMap& ground_map(const Place& place, const GameObjects& objects, ObjectGround which);

/// `whereabouts`, with the ground that game objects add. On a transport's map the ground is the ship's deck.
[[nodiscard]] Whereabouts whereabouts(const World& world, const Places& places, const Place& place,
                                      const GameObjects& objects, ObjectGround which);

}  // namespace plumb
