#include "plumb/worlddb/presence.h"

#include <algorithm>

namespace plumb {
namespace {

bool spawns_one(const SpawnSet& set) { return set.limit.value_or(1) == 1; }

/// Only the smallest pool that holds both spawns chooses between them.
bool pools_exclude(const Presence& a, const Presence& b) {
    const auto shared = std::ranges::find_first_of(a.pools, b.pools, {}, &SpawnSet::id, &SpawnSet::id);
    return shared != a.pools.end() && spawns_one(*shared);
}

bool groups_exclude(const Presence& a, const Presence& b) {
    return a.group && b.group && a.group->id == b.group->id && spawns_one(*a.group);
}

/// Whether `guest` needs an event, and every event that brings `guest` takes `resident` away.
bool replaces(const Presence& guest, const Presence& resident) {
    const auto brings = [](std::int32_t event) { return event > 0; };
    return std::ranges::any_of(guest.events, brings) &&
           std::ranges::all_of(guest.events, [&](std::int32_t event) {
               return !brings(event) || std::ranges::count(resident.events, -event) > 0;
           });
}

}  // namespace

std::shared_ptr<const Presence> always_present() {
    static const auto always = std::make_shared<const Presence>();
    return always;
}

bool can_meet(const Presence& a, const Presence& b) {
    return (a.phase_mask & b.phase_mask) != 0 && (a.spawn_mask & b.spawn_mask) != 0 && !pools_exclude(a, b) &&
           !groups_exclude(a, b) && !replaces(a, b) && !replaces(b, a);
}

}  // namespace plumb
