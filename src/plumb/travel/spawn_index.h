#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "plumb/notation/position_text.h"
#include "plumb/worlddb/world_db.h"

namespace plumb {

/// A row of `creature` or `gameobject` near a place. It points into the `WorldDb`.
struct NearbySpawn {
    const Origin* row;                   ///< The row's table and key.
    std::optional<std::uint32_t> entry;  ///< The id of the row's first template, if the row has any.
    std::string_view name;               ///< The template's name. Empty if the tables lack the template.
    double distance;                     ///< In yards. Horizontal if the place has no height.
};

/// The creatures and game objects of a server's tables, by place and by guid. Safe to use from any thread.
class SpawnIndex {
public:
    static constexpr double nearby_yards = 40;
    static constexpr std::size_t most_nearby = 10;

    /// `db` must outlive the index.
    explicit SpawnIndex(const WorldDb& db);

    /// Whether the tables hold no spawn at all.
    [[nodiscard]] bool empty() const { return by_place_.empty(); }

    /// Up to `most_nearby` spawns within `nearby_yards`, nearest first.
    [[nodiscard]] std::vector<NearbySpawn> near(MapId map, CanonicalPoint point,
                                                std::optional<double> z) const;

    /// Where the spawn stands. Throws `Error` unless exactly one row is meant.
    [[nodiscard]] const Location& locate(const PastedSpawn& spawn) const;

private:
    /// Spawns are sorted by map, then by strips of x that are `nearby_yards` wide, then by y.
    struct PlaceKey {
        MapId map;
        double strip;
        double y;
        auto operator<=>(const PlaceKey&) const = default;
    };

    struct Indexed {
        PlaceKey key;
        CanonicalPosition position;
        PastedSpawn::Kind kind;
        std::uint32_t guid;
        const std::vector<std::uint32_t>* entries;
        const Location* location;
        NearbySpawn spawn;
    };

    std::vector<Indexed> by_place_;
    std::vector<std::uint32_t> by_guid_;  ///< Indices into `by_place_`.
};

}  // namespace plumb
