/// Reads the pools, spawn groups and game events that decide when a spawn is in the world.

#include <algorithm>
#include <limits>
#include <map>

#include "plumb/worlddb/internal/gathering.h"

namespace plumb::worlddb_detail {
namespace {

using IdsById = std::map<std::uint32_t, std::uint32_t>;
using EventsById = std::multimap<std::uint32_t, std::int32_t>;

/// The tables about creatures, or those about game objects.
struct SpawnTables {
    std::uint32_t type;  ///< In `pool_members` and `spawn_group`.
    std::string_view pools_by_guid;
    std::string_view pools_by_entry;
    std::string_view events;
};
constexpr SpawnTables creature_tables{0, "pool_creature", "pool_creature_template", "game_event_creature"};
constexpr SpawnTables object_tables{1, "pool_gameobject", "pool_gameobject_template",
                                    "game_event_gameobject"};
constexpr std::uint32_t pool_member_type = 2;

std::optional<std::uint32_t> value_of(const IdsById& ids, std::uint32_t id) {
    const auto found = ids.find(id);
    return found == ids.end() ? std::nullopt : std::optional(found->second);
}

/// The pool of each member. TrinityCore lists every type of member in the one table `pool_members`.
IdsById read_members(Gathering& gathering, std::string_view table, std::optional<std::uint32_t> type) {
    IdsById pools;
    const auto add = [&](const TableReader& row) {
        if (const std::uint32_t pool = row.id_or_zero("pool"); pool != 0) pools[row.id("member")] = pool;
    };
    gathering.each_row(table, add);
    if (!type) return pools;
    gathering.each_row("pool_members", [&](const TableReader& row) {
        if (row.id("type") == type) add(row);
    });
    return pools;
}

EventsById read_events(Gathering& gathering, std::string_view table) {
    constexpr std::int32_t most = std::numeric_limits<std::int32_t>::max();
    EventsById events;
    gathering.each_row(table, [&](const TableReader& row) {
        if (!row.is_set("event")) return;
        events.emplace(row.id("member"), static_cast<std::int32_t>(row.integer("event", -most, most)));
    });
    return events;
}

void add_events(Presence& presence, const EventsById& events, std::uint32_t member) {
    for (auto [each, end] = events.equal_range(member); each != end; ++each)
        presence.events.push_back(each->second);
}

class Pools {
public:
    explicit Pools(Gathering& gathering)
        : mothers_(read_members(gathering, "pool_pool", pool_member_type)),
          events_(read_events(gathering, "game_event_pool")) {
        gathering.each_row("pool_template", [&](const TableReader& row) {
            if (const auto limit = row.id_if_set("limit")) limits_[row.id("pool")] = *limit;
        });
    }

    /// Puts a spawn in `pool`, in the pools above that pool, and in their events.
    void join(Presence& presence, std::optional<std::uint32_t> pool) const {
        constexpr std::size_t deepest = 16;  // Real pools nest two or three deep.
        for (; pool && presence.pools.size() < deepest; pool = value_of(mothers_, *pool)) {
            if (std::ranges::count(presence.pools, *pool, &SpawnSet::id) > 0) return;
            presence.pools.push_back({*pool, value_of(limits_, *pool)});
            add_events(presence, events_, *pool);
        }
    }

private:
    IdsById mothers_;
    EventsById events_;
    IdsById limits_;
};

std::map<std::uint32_t, SpawnSet> read_groups_by_guid(Gathering& gathering, std::uint32_t type) {
    std::map<std::uint32_t, SpawnSet> groups;
    gathering.each_row("spawn_group", [&](const TableReader& row) {
        if (row.id_if_set("type") == type)
            groups[row.id("group")] = {row.id("group"), row.id_if_set("limit")};
    });
    std::map<std::uint32_t, SpawnSet> by_guid;
    gathering.each_row("spawn_group_spawn", [&](const TableReader& row) {
        if (const auto found = groups.find(row.id("group")); found != groups.end())
            by_guid[row.id("guid")] = found->second;
    });
    return by_guid;
}

template <class Row>
void fill_presence(Gathering& gathering, std::vector<Row>& spawns, const SpawnTables& tables,
                   const Pools& pools) {
    const IdsById by_guid = read_members(gathering, tables.pools_by_guid, tables.type);
    const IdsById by_entry = read_members(gathering, tables.pools_by_entry, std::nullopt);
    const EventsById events = read_events(gathering, tables.events);
    const auto groups = read_groups_by_guid(gathering, tables.type);
    for (Row& spawn : spawns) {
        std::optional<std::uint32_t> pool = value_of(by_guid, spawn.guid);
        if (!pool && !spawn.entries.empty()) pool = value_of(by_entry, spawn.entries.front());
        Presence presence = *spawn.presence;
        pools.join(presence, pool);
        add_events(presence, events, spawn.guid);
        if (const auto found = groups.find(spawn.guid); found != groups.end()) presence.group = found->second;
        if (presence != *spawn.presence) spawn.presence = gathering.share(presence);
    }
}

}  // namespace

void read_presence(Gathering& gathering) {
    const Pools pools(gathering);
    fill_presence(gathering, gathering.db.creatures, creature_tables, pools);
    fill_presence(gathering, gathering.db.game_objects, object_tables, pools);
}

}  // namespace plumb::worlddb_detail
