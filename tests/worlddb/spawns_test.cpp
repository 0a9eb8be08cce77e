#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "worlddb/loaded.h"

namespace plumb::test {
namespace {

using namespace testing;

/// Inserts spawns into `table`. Each of `rows` has a guid, an id and a value for each of `more_columns`.
std::string spawns_sql(const std::string& table, const std::string& more_columns,
                       std::initializer_list<std::string> rows) {
    std::string sql;
    for (const std::string& row : rows) {
        sql.append("INSERT INTO ")
            .append(table)
            .append(" (map, position_x, position_y, position_z, orientation, guid, id");
        sql.append(more_columns).append(") VALUES (0, 1, 1, 1, 0, ").append(row).append(");");
    }
    return sql;
}

TEST(Spawns, TakeEntriesFromMultispawnAndConditionalSpawns) {
    const auto creatures = load_sql(spawns_sql("creature", "", {"1, 10", "2, 0"}) +
                                    "INSERT INTO creature_multispawn VALUES (1, 11), (1, 10);"
                                    "INSERT INTO creature_conditional_spawn VALUES (2, 20, 21, '')")
                               .db.creatures;
    EXPECT_THAT(creatures.at(0).entries, ElementsAre(10, 11));
    EXPECT_THAT(creatures.at(1).entries, ElementsAre(20, 21));
}

TEST(Spawns, CmangosSpawnFlagsSwitchGravityOffOrHover) {
    const auto db =
        load_sql(spawns_sql("creature", "", {"1, 10", "2, 10", "3, 10"}) +
                 "INSERT INTO creature_spawn_data_template (Entry, SpawnFlags) VALUES (7, 2), (8, 4);"
                 "INSERT INTO creature_spawn_data VALUES (1, 7), (2, 8);"
                 "INSERT INTO creature_movement_template (Entry, Point, PositionX, PositionY, "
                 "PositionZ) VALUES (10, 1, 1, 1, 1)")
            .db;
    EXPECT_THAT(test::all_of(db.creatures.at(0).movement), FieldsAre(_, _, std::nullopt, true));
    EXPECT_THAT(test::all_of(db.creatures.at(1).movement), FieldsAre(_, _, true, std::nullopt));
    EXPECT_THAT(test::all_of(db.creatures.at(2).movement), FieldsAre(_, _, std::nullopt, std::nullopt));
    EXPECT_EQ(db.points.at(0).movement.flies, true) << "one of the path's walkers flies";
}

TEST(Spawns, VmangosFlagsDisableASpawnAndFixATemplatesHeight) {
    const auto db =
        load_sql(spawns_sql("creature", ", spawn_flags", {"1, 10, 3", "2, 10, 1"}) +
                 "INSERT INTO creature_template (entry, inhabit_type, static_flags1, display_id1, "
                 "display_id2) VALUES (10, 3, 536870912, 11686, 0)")
            .db;
    EXPECT_TRUE(db.creatures.at(0).disabled);
    EXPECT_FALSE(db.creatures.at(1).disabled);
    EXPECT_EQ(db.creature_templates.at(10).movement.flies, true);
    EXPECT_THAT(db.creature_templates.at(10).display_ids, ElementsAre(11686));
}

TEST(Spawns, AnObjectHasItsStateItsMasksAndItsTemplatesModel) {
    const auto db = load_sql(spawns_sql("gameobject", ", state, spawnMask, phaseMask, VerifiedBuild",
                                        {"1, 10, 1, 3, 2, 12340", "2, 10, 0, 0, 1, -1"}) +
                             "INSERT INTO gameobject_template (entry, type, displayId, size, Data0) VALUES "
                             "(10, 0, 411, 1.5, 1), (11, 3, 259, 1, 57)")
                        .db;
    const GameObjectRow& first = db.game_objects.at(0);
    EXPECT_THAT(std::tie(first.state, first.recorded, first.disabled),
                FieldsAre(ObjectState::closed, true, false));
    EXPECT_THAT(*first.presence, FieldsAre(IsEmpty(), std::nullopt, IsEmpty(), 2, 3));
    const GameObjectRow& second = db.game_objects.at(1);
    EXPECT_THAT(std::tie(second.state, second.recorded, second.disabled),
                FieldsAre(ObjectState::open, false, true));
    const ObjectTemplate& door = db.object_templates.at(10);
    EXPECT_THAT(std::tuple(door.type, door.display_id, door.size, door.starts_open),
                FieldsAre(0, 411, 1.5, true));
    EXPECT_FALSE(db.object_templates.at(11).starts_open) << "a chest's first field is its lock";
}

TEST(Presence, PoolsEventsAndGroupsKeepSpawnsApart) {
    const auto objects = load_sql(spawns_sql("gameobject", "",
                                             {"0, 1", "1, 1", "2, 1", "3, 1", "4, 1", "5, 1", "6, 1", "7, 2",
                                              "8, 2", "9, 1", "10, 1"}) +
                                  "CREATE TABLE pool_template (entry INT, max_limit INT);"
                                  "INSERT INTO pool_template VALUES (1, 1), (2, 2), (3, 1), (4, 1);"
                                  "CREATE TABLE pool_gameobject (guid INT, pool_entry INT);"
                                  "INSERT INTO pool_gameobject VALUES (1, 1), (2, 1), (3, 2), (4, 2);"
                                  "CREATE TABLE pool_pool (pool_id INT, mother_pool INT);"
                                  "INSERT INTO pool_pool VALUES (1, 3), (2, 3), (3, 1);"
                                  "CREATE TABLE pool_gameobject_template (id INT, pool_entry INT);"
                                  "INSERT INTO pool_gameobject_template VALUES (2, 4);"
                                  "CREATE TABLE game_event_gameobject (guid INT, event INT);"
                                  "INSERT INTO game_event_gameobject VALUES (5, 12), (6, -12);"
                                  "INSERT INTO spawn_group (Id, Type, MaxCount) VALUES (1, 1, 1);"
                                  "INSERT INTO spawn_group_spawn (Id, Guid) VALUES (1, 9), (1, 10)")
                             .db.game_objects;
    const auto meet = [&](std::size_t a, std::size_t b) {
        return can_meet(*objects.at(a).presence, *objects.at(b).presence);
    };
    EXPECT_FALSE(meet(1, 2)) << "a pool of one";
    EXPECT_TRUE(meet(3, 4)) << "a pool of two, though its mother spawns one pool";
    EXPECT_FALSE(meet(1, 3)) << "two pools of one mother";
    EXPECT_FALSE(meet(5, 6)) << "during an event, and outside it";
    EXPECT_FALSE(meet(7, 8)) << "a pool by entry";
    EXPECT_FALSE(meet(9, 10)) << "a group of one";
    for (std::size_t other = 1; other < objects.size(); ++other) EXPECT_TRUE(meet(0, other)) << other;
}

TEST(Presence, SpawnsMeetOnlyInAPhaseAndADifficultyThatBothHave) {
    EXPECT_TRUE(can_meet({.phase_mask = 3, .spawn_mask = 1}, {.phase_mask = 2, .spawn_mask = 3}));
    EXPECT_FALSE(can_meet({.phase_mask = 1}, {.phase_mask = 2}));
    EXPECT_FALSE(can_meet({.spawn_mask = 1}, {.spawn_mask = 2}));
    EXPECT_TRUE(can_meet({.events = {1, 2}}, {.events = {-1}})) << "during event 2";
}

}  // namespace
}  // namespace plumb::test
