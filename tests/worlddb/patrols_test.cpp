/// Which path a patrolling spawn takes, as each project's server looks for it.

#include <gmock/gmock.h>

#include "loaded.h"

namespace plumb::test {
namespace {

using ::testing::ElementsAre;
using enum Patrol;

constexpr std::string_view patroller_schema =
    "CREATE TABLE creature (guid INT PRIMARY KEY, id INT, MovementType INT, map INT DEFAULT 0, "
    "position_x FLOAT DEFAULT 1, position_y FLOAT DEFAULT 1, position_z FLOAT DEFAULT 1, orientation FLOAT "
    "DEFAULT 0);";

std::string path_table(const std::string& name, const std::string& keys) {
    return "CREATE TABLE " + name + " (" + keys +
           ", Point INT, ScriptId INT DEFAULT 0, PositionX FLOAT DEFAULT 1, PositionY FLOAT DEFAULT 1, "
           "PositionZ FLOAT DEFAULT 1);";
}

WorldDb cmangos_patrols(const std::string& rows) {
    return load_sql(std::string(patroller_schema) + path_table("creature_movement", "Id INT") +
                    path_table("creature_movement_template", "Entry INT, PathId INT") +
                    path_table("waypoint_path", "PathId INT") + rows)
        .db;
}

std::vector<Patrol> patrols_of(const WorldDb& db) {
    std::vector<Patrol> patrols;
    patrols.reserve(db.creatures.size());
    for (const CreatureRow& spawn : db.creatures) patrols.push_back(spawn.patrol);
    return patrols;
}

TEST(Patrols, ASpawnTakesItsOwnPathOrItsTemplatesFirstPath) {
    const WorldDb db = cmangos_patrols(
        "INSERT INTO creature (guid, id, MovementType) VALUES (1,9,2), (2,7,2), (3,8,2), (4,9,1), (5,9,4), "
        "(6,3,2);"
        "INSERT INTO creature_movement (Id, Point, ScriptId) VALUES (1,1,0), (4,1,0), (5,1,77);"
        "INSERT INTO creature_movement_template (Entry, PathId, Point) VALUES (7,0,1), (8,1,1);"
        "INSERT INTO waypoint_path (PathId, Point) VALUES (768,1);");
    EXPECT_THAT(patrols_of(db), ElementsAre(has_path, has_path, lacks_path, none, has_path, has_path));
    using ::testing::FieldsAre;
    EXPECT_THAT(db.waypoints.at(0).use, FieldsAre(true, true, false));
    EXPECT_THAT(db.waypoints.at(1).use, FieldsAre(false, false, false));
    EXPECT_THAT(db.waypoints.at(2).use, FieldsAre(true, false, true));
}

TEST(Patrols, OnlyTheLeaderOfAFormationNeedsAPath) {
    const WorldDb db = cmangos_patrols(
        "INSERT INTO creature (guid, id, MovementType) VALUES (1,9,0), (2,9,2), (3,9,0), (4,9,2);"
        "INSERT INTO creature_movement (Id, Point) VALUES (4,1);"
        "INSERT INTO waypoint_path (PathId, Point) VALUES (50,1);"
        "CREATE TABLE spawn_group_formation (Id INT PRIMARY KEY, PathId INT, MovementType INT);"
        "INSERT INTO spawn_group_formation VALUES (1,50,2), (2,51,2);"
        "CREATE TABLE spawn_group_spawn (Id INT, Guid INT, SlotId INT);"
        "INSERT INTO spawn_group_spawn VALUES (1,1,0), (1,2,1), (2,3,0), (1,4,-1);");
    EXPECT_THAT(patrols_of(db), ElementsAre(has_path, none, lacks_path, has_path));
}

TEST(Patrols, ASpawnsAddonReplacesItsTemplatesAddon) {
    const WorldDb db =
        load_sql(std::string(patroller_schema) +
                 "INSERT INTO creature (guid, id, MovementType) VALUES (1,9,2), (2,7,2), (3,7,2), (4,9,2);"
                 "CREATE TABLE waypoint_data (id INT, point INT, position_x FLOAT, position_y FLOAT, "
                 "position_z FLOAT);"
                 "INSERT INTO waypoint_data VALUES (10,1,1,1,1), (70,1,1,1,1);"
                 "CREATE TABLE creature_addon (guid INT PRIMARY KEY, path_id INT);"
                 "INSERT INTO creature_addon VALUES (1,10), (3,0), (4,11);"
                 "CREATE TABLE creature_template_addon (entry INT PRIMARY KEY, path_id INT);"
                 "INSERT INTO creature_template_addon VALUES (7,70);")
            .db;
    EXPECT_THAT(patrols_of(db), ElementsAre(has_path, has_path, lacks_path, lacks_path));
}

TEST(Patrols, ATableOfPathsThatIsEmptyOrServesFewPatrolsProvesNothing) {
    const std::string spawns =
        "INSERT INTO creature (guid, id, MovementType) VALUES (1,9,2), (2,9,2), (3,9,2);";
    EXPECT_THAT(patrols_of(cmangos_patrols(spawns)), ElementsAre(path_unknown, path_unknown, path_unknown));
    EXPECT_THAT(
        patrols_of(cmangos_patrols(spawns + "INSERT INTO creature_movement (Id, Point) VALUES (1,1);")),
        ElementsAre(has_path, path_unknown, path_unknown));
}

}  // namespace
}  // namespace plumb::test
