#pragma once

/// Where a new spawn goes when the user names the place. scatter.h chooses places by itself.

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "plumb/travel/locator.h"
#include "plumb/worlddb/spawn_sql.h"

namespace plumb {

struct SiteOptions {
    /// For a place with no height: the height that chooses among its floors.
    std::optional<double> floor = {};

    /// By default, the place's own facing, or else north.
    std::optional<ServerYaw> facing = {};

    /// Ground that lacks a model gives a warning, and not an `Error`.
    bool allow_incomplete = false;

    ObjectGround ground = ObjectGround::decks;
};

struct SpawnSite {
    Location location;
    std::vector<std::string> warnings;  ///< Such as "the spawn is 3.2 yards under water".
};

/// Whether the entry belongs on the surface of a liquid, as a school of fish does.
[[nodiscard]] bool floats(const WorldDb& db, SpawnEntry entry);

/// Whether the entry is a creature that swims, and neither walks nor flies.
[[nodiscard]] bool only_swims(const WorldDb& db, SpawnEntry entry);

/// Sets new spawns of one entry on their floors, one at a time.
///
///     SpawnSetter setter(world, db, {SpawnKind::creature, 68});
///     const Location guard = setter.set(".go xyz -9464 62 57 0").location;
class SpawnSetter {
public:
    /// `world` and `db` must outlive this object.
    SpawnSetter(const World& world, const WorldDb& db, SpawnEntry entry, const SiteOptions& options = {});

    /// Sets a spawn on the floor at a pasted position, or on the liquid there if the entry `floats`. On a
    /// transport's own map, the floor is the deck.
    ///
    /// Throws `Error` if the text is bad, or was printed aboard a transport; if the place has no map, no
    /// floor, or several floors and no height; if the ground is incomplete; and if the spawn would be inside
    /// a tree, a rock or a wall.
    [[nodiscard]] SpawnSite set(std::string_view text, const PlaceContext& context = {});

private:
    /// Names another spawn of the entry at the same spot, if there is one. Remembers the spot.
    [[nodiscard]] std::optional<std::string> claim_spot(MapId map, CanonicalPosition position);

    Locator locator_;
    const WorldDb* db_;
    SpawnEntry entry_;
    SiteOptions options_;
    std::set<std::tuple<MapId, long, long, long>> spots_;  ///< In steps of `same_object_spot`.
};

}  // namespace plumb
