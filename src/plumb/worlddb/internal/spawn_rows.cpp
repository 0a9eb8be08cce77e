/// Reads creatures and game objects, with the tables that add to a single spawn.

#include <algorithm>
#include <map>

#include "plumb/worlddb/internal/gathering.h"

namespace plumb::worlddb_detail {
namespace {

using ListsById = std::map<std::uint32_t, std::vector<std::uint32_t>>;

void add_lists(Gathering& gathering, std::string_view table, std::string_view owner,
               std::initializer_list<std::string_view> items, ListsById& lists) {
    gathering.each_row(table, [&](const TableReader& row) {
        for (const std::string_view item : items) {
            const std::uint32_t value = row.id_or_zero(item);
            if (value != 0) lists[row.id(owner)].push_back(value);
        }
    });
}

/// The entries among which CMaNGOS chooses for a spawn whose id is 0: the spawn's `own` list, else its
/// group's.
ListsById with_group_entries(Gathering& gathering, ListsById own, std::uint32_t group_type) {
    ListsById entries;
    add_lists(gathering, "spawn_group_entry", "group", {"entry"}, entries);
    if (entries.empty()) return own;
    ListsById members;
    add_lists(gathering, "spawn_group_spawn", "group", {"guid"}, members);
    gathering.each_row("spawn_group", [&](const TableReader& row) {
        if (row.id_if_set("type") != group_type) return;
        const std::uint32_t group = row.id("group");
        for (const std::uint32_t guid : members[group]) own.try_emplace(guid, entries[group]);
    });
    return own;
}

void add_entry(std::vector<std::uint32_t>& entries, std::uint32_t entry) {
    if (entry != 0 && std::ranges::count(entries, entry) == 0) entries.push_back(entry);
}

template <class Row>
Row spawn_in(Gathering& gathering, TableReader& row, const ListsById& chosen) {
    Row spawn{.guid = row.id("guid"),
              .location = row.location(),
              .zone = unless_zero<AreaId>(row.id_if_set("zone")),
              .area = unless_zero<AreaId>(row.id_if_set("area")),
              .origin = row.origin(),
              .recorded = row.is_recorded()};
    add_entry(spawn.entries, row.id("id"));
    for (const std::string_view field : {"id2", "id3", "id4", "id5"})
        add_entry(spawn.entries, row.id_or_zero(field));
    if (const auto found = chosen.find(spawn.guid); spawn.entries.empty() && found != chosen.end()) {
        for (const std::uint32_t entry : found->second) add_entry(spawn.entries, entry);
    }

    Presence presence;
    // A server puts a spawn of no phase in the first phase.
    if (row.is_set("phases")) presence.phase_mask = std::max(row.bits("phases"), 1U);
    if (row.is_set("modes")) presence.spawn_mask = row.bits("modes");
    spawn.presence = gathering.share(presence);

    // CMaNGOS, which has no phases, lets scripts bring in a spawn whose mask is 0.
    constexpr std::uint32_t disabled_flag = 2;
    spawn.disabled =
        (row.bits("flags") & disabled_flag) != 0 || (row.has("phases") && presence.spawn_mask == 0);
    return spawn;
}

/// CMaNGOS's flags for a spawn, which several spawns may share.
void read_spawn_data(Gathering& gathering) {
    enum : std::uint32_t { hover = 2, no_gravity = 4 };
    std::map<std::uint32_t, std::uint32_t> flags;
    gathering.each_row("creature_spawn_data_template",
                       [&](const TableReader& row) { flags[row.id("id")] = row.bits("flags"); });
    gathering.each_row("creature_spawn_data", [&](const TableReader& row) {
        CreatureRow* creature = gathering.find_creature(row.id("guid"));
        const auto found = flags.find(row.id("id"));
        if (creature == nullptr || found == flags.end()) return;
        if ((found->second & hover) != 0) creature->movement.hovers = true;
        if ((found->second & no_gravity) != 0) creature->movement.flies = true;
    });
}

void read_creatures(Gathering& gathering) {
    ListsById own;
    add_lists(gathering, "creature_spawn_entry", "guid", {"entry"}, own);
    add_lists(gathering, "creature_conditional_spawn", "guid", {"alliance", "horde"}, own);
    add_lists(gathering, "spawn_group_squad", "guid", {"entry"}, own);
    const ListsById chosen = with_group_entries(gathering, std::move(own), 0);

    std::vector<CreatureRow>& creatures = gathering.db.creatures;
    gathering.collect(TableKind::creatures, creatures, [&](TableReader& row) {
        auto creature = spawn_in<CreatureRow>(gathering, row, chosen);
        if (row.is_set("motion")) gathering.motions.push_back({creature.guid, row.bits("motion")});
        return creature;
    });
    if (!std::ranges::is_sorted(creatures, {}, &CreatureRow::guid)) {  // A table with no key.
        std::ranges::stable_sort(creatures, {}, &CreatureRow::guid);
        std::ranges::stable_sort(gathering.motions, {}, &SpawnMotion::guid);
    }
    gathering.each_row("creature_multispawn", [&](const TableReader& row) {
        if (CreatureRow* creature = gathering.find_creature(row.id("guid")))
            add_entry(creature->entries, row.id("entry"));
    });
    gathering.each_row("creature_movement_override", [&](const TableReader& row) {
        if (CreatureRow* creature = gathering.find_creature(row.id("id")))
            creature->movement = movement_in(row);
    });
    read_spawn_data(gathering);
}

/// CMaNGOS writes -1 to leave the state to the template.
std::optional<ObjectState> state_in(const TableReader& row) {
    const std::uint32_t state = row.bits("state");
    if (!row.is_set("state") || state > static_cast<std::uint32_t>(ObjectState::destroyed))
        return std::nullopt;
    return static_cast<ObjectState>(state);
}

void read_game_objects(Gathering& gathering) {
    ListsById own;
    add_lists(gathering, "gameobject_spawn_entry", "guid", {"entry"}, own);
    const ListsById chosen = with_group_entries(gathering, std::move(own), 1);

    std::map<std::uint32_t, ObjectState> states;
    gathering.each_row("gameobject_addon", [&](const TableReader& row) {
        if (const auto state = state_in(row)) states[row.id("guid")] = *state;
    });
    gathering.collect(TableKind::game_objects, gathering.db.game_objects, [&](TableReader& row) {
        auto object = spawn_in<GameObjectRow>(gathering, row, chosen);
        constexpr std::string_view parts[] = {"rotation0", "rotation1", "rotation2", "rotation3"};
        if (std::ranges::all_of(parts, [&](std::string_view part) { return row.is_set(part); })) {
            object.rotation = {row.real(parts[0]), row.real(parts[1]), row.real(parts[2]),
                               row.real(parts[3])};
        }
        const auto added = states.find(object.guid);
        object.state = added != states.end() ? added->second : state_in(row);
        return object;
    });
}

}  // namespace

void read_spawns(Gathering& gathering) {
    read_creatures(gathering);
    read_game_objects(gathering);
}

}  // namespace plumb::worlddb_detail
