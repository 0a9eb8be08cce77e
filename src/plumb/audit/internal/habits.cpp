#include "plumb/audit/internal/habits.h"

#include <algorithm>
#include <initializer_list>

namespace plumb::audit_detail {
namespace {

/// The values of `gameobject_template.type` that the audit tells apart.
enum ObjectType : std::uint32_t {
    door = 0,
    lever = 1,
    quest_giver = 2,
    chest = 3,
    decoration = 5,
    trap = 6,
    chair = 7,
    readable = 9,
    quest_object = 10,
    lift = 11,
    camera = 13,
    map_object = 14,
    ship = 15,
    bobber = 17,
    mailbox = 19,
    portal = 22,
    meeting_stone = 23,
    flag_stand = 24,
    fishing_pool = 25,
    capture_point = 29,
    aura = 30,
    difficulty_mark = 31,
    barber_chair = 32,
    destructible = 33,
    guild_bank = 34,
    trapdoor = 35,
};

bool is_among(std::uint32_t type, std::initializer_list<ObjectType> types) {
    return std::ranges::count(types, type) > 0;
}

Leave leave_of(std::optional<bool> allowed) {
    if (!allowed) return Leave::unknown;
    return *allowed ? Leave::granted : Leave::denied;
}

Habits habits_of(const ObjectTemplate& object) {
    const std::uint32_t type = object.type;
    return {.anywhere = leave_of(is_among(type, {trap, lift, camera, map_object, ship, bobber, fishing_pool,
                                                 capture_point, aura, difficulty_mark})),
            .aloft = leave_of(!is_among(type, {chest, chair, mailbox, meeting_stone, barber_chair})),
            .swims = Leave::denied,
            .built_in = is_among(type, {door, lever, decoration, destructible, trapdoor}),
            .gathered = type == chest,
            .scenery = !is_among(type, {quest_giver, chest, readable, quest_object, mailbox, portal,
                                        meeting_stone, flag_stand, barber_chair, guild_bank}),
            .gives_quests = type == quest_giver};
}

Habits habits_of(const CreatureTemplate& creature) {
    // A whole template with no such column is from before there were helpers.
    const std::optional<bool> is_helper =
        creature.name.empty() ? creature.invisible_helper : creature.invisible_helper.value_or(false);
    return {.anywhere = leave_of(is_helper),
            .aloft = leave_of(creature.movement.flies),
            .swims = leave_of(creature.movement.swims),
            .hovers = creature.movement.hovers.value_or(false),
            .gives_quests = creature.gives_quests};
}

/// A row is allowed whatever any one of its templates is allowed.
template <class Templates>
Habits habits_of_any(const Templates& templates, std::span<const std::uint32_t> entries) {
    constexpr Habits unknown{Leave::unknown, Leave::unknown, Leave::unknown};
    if (entries.empty()) return unknown;
    Habits all{.swims = Leave::denied, .scenery = true};
    for (const std::uint32_t entry : entries) {
        const auto found = templates.find(entry);
        const Habits one = found != templates.end() ? habits_of(found->second) : unknown;
        all = {std::max(all.anywhere, one.anywhere), std::max(all.aloft, one.aloft),
               std::max(all.swims, one.swims),       all.hovers || one.hovers,
               all.built_in || one.built_in,         all.gathered || one.gathered,
               all.scenery && one.scenery,           all.gives_quests || one.gives_quests};
    }
    return all;
}

}  // namespace

Habits creature_habits(const WorldDb& db, std::span<const std::uint32_t> entries, const Movement& own) {
    Habits habits = habits_of_any(db.creature_templates, entries);
    if (own.flies) habits.aloft = leave_of(own.flies);
    if (own.swims) habits.swims = leave_of(own.swims);
    if (own.hovers) habits.hovers = *own.hovers;
    return habits;
}

Habits object_habits(const WorldDb& db, std::span<const std::uint32_t> entries) {
    return habits_of_any(db.object_templates, entries);
}

}  // namespace plumb::audit_detail
