#pragma once

/// When a spawn is in the world. Two ore veins at one spot are no duplicates if a pool spawns only one of
/// them.

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace plumb {

/// A pool or a spawn group: a set of which the server spawns only some members at a time.
struct SpawnSet {
    std::uint32_t id;

    /// The most members that are spawned together, or 0 for no limit. None if the tables do not say.
    std::optional<std::uint32_t> limit;

    friend auto operator<=>(const SpawnSet&, const SpawnSet&) = default;
};

/// The conditions under which a spawn is in the world. The default is a spawn that is always there.
struct Presence {
    static constexpr std::uint32_t every_bit = std::numeric_limits<std::uint32_t>::max();

    std::vector<SpawnSet> pools;    ///< The spawn's own pool, then that pool's mother, and so on.
    std::optional<SpawnSet> group;  ///< CMaNGOS's spawn group.

    /// Game events. With 12 the spawn exists only during event 12, and with -12 only outside event 12.
    std::vector<std::int32_t> events;
    std::uint32_t phase_mask = every_bit;  ///< A bit for each phase in which players see the spawn.
    std::uint32_t spawn_mask = every_bit;  ///< A bit for each difficulty of the map that has the spawn.

    friend auto operator<=>(const Presence&, const Presence&) = default;
};

/// The default `Presence`, which all callers share.
[[nodiscard]] std::shared_ptr<const Presence> always_present();

/// Whether two different spawns can be in the world together. Two different game events may overlap in time.
/// A pool or a group whose limit is not known counts as spawning one member at a time.
[[nodiscard]] bool can_meet(const Presence& a, const Presence& b);

}  // namespace plumb
