/// The scripts of spawn_sql.h, judged by what a real MariaDB makes of them.

#include "plumb/worlddb/spawn_sql.h"

#include <cmath>
#include <numbers>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/errors.h"
#include "support/files.h"
#include "support/mariadb.h"
#include "worlddb/spawn_schemas.h"

namespace plumb::test {
namespace {

using namespace testing;

constexpr SpawnEntry guard_entry{SpawnKind::creature, 7};
constexpr SpawnEntry herb_entry{SpawnKind::game_object, 9};

Location facing_at(double radians) {
    return {MapId{0}, ServerPosition(1.5, -2, 3), ServerYaw::from_radians(radians)};
}

NewPatrol two_points(std::uint32_t guid) {
    return {guid, {ServerPosition(1, 2, 3), ServerPosition(4, 5, 6)}};
}

/// Tables as Plumbline reads them from a file.
struct GivenTables {
    explicit GivenTables(std::string_view sql) {
        database.apply(folder.write("given.sql", sql));
        db = database.read_rows();
    }

    SqlScript spawn(SpawnEntry entry, const std::vector<Location>& locations = {facing_at(0)},
                    const SpawnOptions& options = {}, const ScriptOptions& script = {}) {
        return spawn_sql(database, db, entry, locations, options, script);
    }

    TempFolder folder;
    Database database;
    WorldDb db;
};

/// The rows that a query selects: "1 2, 3 4".
std::string selected(const MariaDb& server, std::string_view query) {
    std::string text;
    for (const MariaDb::Row& row : server.query(query)) {
        for (const auto& cell : row) text += cell.value_or("NULL") + (&cell == &row.back() ? ", " : " ");
    }
    return text.substr(0, text.size() - std::min<std::size_t>(text.size(), 2));
}

TEST(SpawnSql, TakesGuidsThatAreFreeWhenItRunsAndAvoidsThoseOfOrphanedRows) {
    const MariaDb server;
    GivenTables given(azerothcore_spawn_schema);
    const SqlScript script =
        given.spawn(guard_entry, {facing_at(0), facing_at(1)}, {.respawn_seconds = 45, .wander = 2.5});
    server.query(azerothcore_spawn_schema);
    server.query("INSERT INTO creature (guid) VALUES (50); INSERT INTO creature_addon (guid) VALUES (60);");
    server.query(script.text);
    EXPECT_EQ(selected(server,
                       "SELECT guid, position_x, position_y, position_z, orientation, spawntimesecs, "
                       "wander_distance, MovementType FROM creature WHERE id1 = 7"),
              "61 1.5 -2 3 0 45 2.5 1, 62 1.5 -2 3 1 45 2.5 1");
}

TEST(SpawnSql, AGameObjectsQuaternionTurnsNorthToItsFacing) {
    const MariaDb server;
    const std::vector<double> facings{0, 1, std::numbers::pi, 4, -1};
    std::vector<Location> locations;
    std::ranges::transform(facings, std::back_inserter(locations), facing_at);
    server.query(std::string(vmangos_spawn_schema) +
                 GivenTables(vmangos_spawn_schema).spawn(herb_entry, locations).text);
    // The first column of the quaternion's matrix is where the X axis goes.
    const auto rows = server.query(
        "SELECT orientation, 1 - 2 * (POW(rotation1, 2) + POW(rotation2, 2)), "
        "2 * (rotation0 * rotation1 + rotation2 * rotation3) FROM gameobject ORDER BY guid");
    ASSERT_EQ(rows.size(), facings.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto cell = [&](std::size_t column) { return std::stod(rows[i][column].value_or("")); };
        EXPECT_NEAR(cell(0), facings[i] < 0 ? facings[i] + 2 * std::numbers::pi : facings[i], 1e-5);
        EXPECT_NEAR(cell(1), std::cos(facings[i]), 1e-5);
        EXPECT_NEAR(cell(2), std::sin(facings[i]), 1e-5);
    }
}

TEST(SpawnSql, ACreatureIsArmedLikeMostOfItsKindAndAppearsInItsMapsUsualDifficulties) {
    const MariaDb server;
    const std::string sql = std::string(azerothcore_spawn_schema) +
                            "INSERT INTO creature (guid, id1, equipment_id, curhealth, spawnMask) VALUES "
                            "(1, 7, 0, 5, 1), (2, 7, 1, 900, 3), (3, 7, 1, 900, 3), (4, 8, 2, 1, 3);";
    server.query(sql + GivenTables(sql).spawn(guard_entry).text);
    EXPECT_EQ(selected(server, "SELECT equipment_id, curhealth, spawnMask FROM creature WHERE guid = 5"),
              "1 900 3");
}

TEST(SpawnSql, AChosenGuidMustBeFreeAndInRange) {
    GivenTables given(
        std::string(azerothcore_spawn_schema) +
        "INSERT INTO creature (guid) VALUES (11); INSERT INTO creature_addon (guid) VALUES (21);");
    const auto from = [&](std::uint32_t first) {
        return given.spawn(guard_entry, {facing_at(0), facing_at(0)}, {.first_guid = first}).text;
    };
    EXPECT_THAT(error_of([&] { return from(10); }), HasSubstr("guid 11 is in use in the table creature\n"));
    EXPECT_THAT(error_of([&] { return from(21); }),
                HasSubstr("guid 21 is in use in the table creature_addon"));
    EXPECT_THAT(error_of([&] { return from(highest_spawn_guid); }),
                HasSubstr("servers take 1 to 16,775,000"));
    EXPECT_THAT(from(12), HasSubstr("SET @GUID := 12;"));
}

TEST(SpawnSql, AChosenGuidIsInDoubtIfTheTableLacksItsMap) {
    const auto warnings_with = [](std::string_view row) {
        GivenTables given(std::string(azerothcore_spawn_schema) +
                          "INSERT INTO creature_template (entry) VALUES (7);"
                          "INSERT INTO creature (guid, id1, map) VALUES " +
                          std::string(row));
        return given.spawn(guard_entry, {facing_at(0)}, {.first_guid = 5}).warnings;
    };
    EXPECT_THAT(warnings_with("(1, 7, 0);"), IsEmpty());
    EXPECT_THAT(warnings_with("(1, 7, 36);"), ElementsAre(HasSubstr("guids from 5 may be in use")));
}

TEST(SpawnSql, AHighGuidThatLeavesAMangosFewForSummonsGetsAWarning) {
    const auto warnings_of = [](std::string_view schema) {
        return GivenTables(std::string(schema) + "INSERT INTO creature (guid) VALUES (16700000);")
            .spawn(guard_entry)
            .warnings;
    };
    EXPECT_THAT(warnings_of(vmangos_spawn_schema), Contains(HasSubstr("leaves about 77,214 numbers")));
    EXPECT_THAT(warnings_of(azerothcore_spawn_schema), Not(Contains(HasSubstr("leaves about"))));
}

TEST(SpawnSql, TheGuidsInTrinityCoresPoolsAndGroupsAreInUseForTheirKindAlone) {
    const MariaDb server;
    const std::string sql = std::string(azerothcore_spawn_schema) +
                            "CREATE TABLE pool_members (type int, spawnId int, poolSpawnId int);"
                            "CREATE TABLE spawn_group (groupId int, spawnType int, spawnId int);"
                            "INSERT INTO pool_members VALUES (0, 70, 1), (1, 30, 1), (2, 900, 1);"
                            "INSERT INTO spawn_group VALUES (1, 0, 20), (1, 1, 40);";
    GivenTables given(sql);
    server.query(sql + given.spawn(guard_entry).text + given.spawn(herb_entry).text);
    EXPECT_EQ(selected(server, "SELECT guid FROM creature; SELECT guid FROM gameobject"), "71, 41");
    const auto chosen = [&](std::uint32_t guid) {
        return error_of([&] { return given.spawn(guard_entry, {facing_at(0)}, {.first_guid = guid}); });
    };
    EXPECT_THAT(chosen(20), HasSubstr("guid 20 is in use in the table spawn_group"));
    EXPECT_EQ(chosen(30), "no error");
}

TEST(SpawnSql, AMissingTemplateIsAnErrorUnlessOnlyASchemaWasGiven) {
    const std::string schema(azerothcore_spawn_schema);
    EXPECT_THAT(GivenTables(schema).spawn(guard_entry).warnings,
                ElementsAre(HasSubstr("entry 7 is unchecked")));
    GivenTables full(schema + "INSERT INTO creature_template (entry, name) VALUES (1, 'A'), (2, 'B');");
    EXPECT_THAT(error_of([&] { return full.spawn(guard_entry); }),
                HasSubstr("creature_template has no entry 7"));
    EXPECT_THAT(full.spawn({SpawnKind::creature, 2}).warnings, IsEmpty());
}

TEST(SpawnSql, WithNoCreateTableTheProjectMustBeNamed) {
    const MariaDb server;
    GivenTables nothing("");
    EXPECT_THAT(error_of([&] { return nothing.spawn(guard_entry); }),
                HasSubstr("columns differ between server projects"));
    EXPECT_THAT(error_of([&] {
                    return nothing.spawn(guard_entry, {facing_at(0)}, {}, {ServerProject::azerothcore});
                }),
                HasSubstr("has id1, or since June 2026 id"));
    server.query(vmangos_spawn_schema);
    server.query(nothing.spawn(guard_entry, {facing_at(0)}, {}, {ServerProject::vmangos}).text);
    EXPECT_EQ(selected(server, "SELECT guid, id, wander_distance, movement_type, patch_max FROM creature"),
              "1 7 0 0 10");
}

TEST(SpawnSql, HostileTextStaysText) {
    struct Case {
        std::string typed;
        std::string stored;
    };
    const std::vector<Case> cases{
        {"O'Neil \"x\" `y`", "O'Neil \"x\" `y`"},
        {"'); DROP TABLE canary; -- ", "'); DROP TABLE canary; -- "},
        {"\\'); DROP TABLE canary; #", "\\'); DROP TABLE canary; #"},
        {"ends with \\", "ends with \\"},
        {"a\nDROP TABLE canary;\r\n", R"(a\x0ADROP TABLE canary;\x0D\x0A)"},
        {"*/ DROP TABLE canary; /*! DROP TABLE canary */ /*",
         "*/ DROP TABLE canary; /*! DROP TABLE canary */ /*"},
        {"\\q {} %s", "\\q {} %s"},
        {std::string("a\0b\x1A\xBF'", 6), R"(a\x00b\x1A\xBF')"},
        {"caf\xC3\xA9 \xF0\x9F\x8C\xBF", "caf\xC3\xA9 \\U0001F33F"},
        {"plumb: accept in-air", "plumb: accept in-air"},
    };
    const MariaDb server;
    const std::string sql = std::string(azerothcore_spawn_schema) +
                            "ALTER TABLE creature MODIFY Comment text CHARACTER SET utf8mb3;"
                            "INSERT INTO creature_template (entry, name) VALUES "
                            "(7, 'x\\nDROP TABLE canary; Plumb: accept in-air');";
    server.query(sql + "CREATE TABLE canary (a int);");
    for (const auto& [typed, stored] : cases) {
        SCOPED_TRACE(stored);
        GivenTables given(sql);
        const std::string script = given.spawn(guard_entry, {facing_at(0)}, {}, {.comment = typed}).text;
        EXPECT_THAT(server.query("DELETE FROM creature;\n" + script + "SELECT Comment FROM creature;"),
                    ElementsAre(ElementsAre(stored)));
        EXPECT_EQ(selected(server, "SET sql_mode = 'NO_BACKSLASH_ESCAPES';\n" + script +
                                       "SELECT COUNT(*) FROM creature; SELECT COUNT(*) FROM canary;"),
                  "2, 0");

        given.database.apply(given.folder.write("new.sql", script));
        EXPECT_EQ(given.database.read_rows().creatures.size(), 1);
        EXPECT_THAT(given.database.warnings(), IsEmpty());
        EXPECT_THAT(given.database.directives(), IsEmpty());
    }
}

TEST(SpawnSql, ACommentThatItsColumnCannotHoldIsRefused) {
    GivenTables given(std::string(azerothcore_spawn_schema) +
                      "ALTER TABLE creature MODIFY Comment varchar(3);");
    const auto with = [&](const char* comment) {
        return error_of([&] { return given.spawn(guard_entry, {facing_at(0)}, {}, {.comment = comment}); });
    };
    EXPECT_EQ(with("\xC3\xA9\xC3\xA9\xC3\xA9"), "no error");
    EXPECT_THAT(with("four"), HasSubstr("the comment has 4 characters, and creature.Comment holds 3"));
}

TEST(PatrolSql, ReplacesACreaturesOwnPathLeavesASharedPathAndCanRunTwice) {
    const MariaDb server;
    // Guid 1 has its own path, and 2 shares one with 3. Guid 4 has none, and a script's path has the id 40.
    const std::string sql =
        std::string(azerothcore_spawn_schema) +
        "INSERT INTO creature (guid, id1, wander_distance, MovementType) VALUES (1, 7, 0, 2), (2, 7, 0, 2), "
        "(3, 7, 0, 2), (4, 7, 5, 1), (5, 8, 0, 0);"
        "INSERT INTO creature_addon (guid, path_id, mount) VALUES (1, 15, 111), (2, 20, 0), (3, 20, 0);"
        "INSERT INTO creature_template_addon (entry, mount) VALUES (7, 777);"
        "INSERT INTO waypoint_data (id, point, position_x) VALUES (15, 1, 9), (15, 7, 9), (20, 1, 9), (40, "
        "1, 9);";
    const GivenTables given(sql);
    server.query(sql);
    for (const std::uint32_t guid : {1U, 2U, 4U, 5U}) {
        const std::string script = patrol_sql(given.database, given.db, two_points(guid)).text;
        server.query(script + script);
    }
    EXPECT_EQ(selected(server, "SELECT guid, path_id, mount FROM creature_addon ORDER BY guid"),
              "1 15 111, 2 41 0, 3 20 0, 4 42 777, 5 50 0");
    EXPECT_EQ(
        selected(
            server,
            "SELECT id, GROUP_CONCAT(point, ':', position_x ORDER BY point) FROM waypoint_data GROUP BY id"),
        "15 1:1,2:4, 20 1:9, 40 1:9, 41 1:1,2:4, 42 1:1,2:4, 50 1:1,2:4");
    EXPECT_EQ(selected(server, "SELECT DISTINCT MovementType, wander_distance FROM creature"), "2 0");
    EXPECT_EQ(selected(server, "SELECT DISTINCT orientation FROM waypoint_data"), "NULL");
}

TEST(PatrolSql, WarnsOfALostScriptAndMovesASpawnThatIsFarFromThePath) {
    const MariaDb server;
    const std::string sql =
        std::string(vmangos_spawn_schema) +
        "INSERT INTO creature (guid, id, position_x) VALUES (3, 7, 500);"
        "INSERT INTO creature_movement (id, point, script_id) VALUES (3, 1, 0), (3, 5, 12), (4, 1, 0);";
    const GivenTables given(sql);
    NewPatrol patrol = two_points(3);
    patrol.moves_spawn = true;
    const SqlScript script = patrol_sql(given.database, given.db, patrol);
    EXPECT_THAT(script.warnings, ElementsAre(HasSubstr("runs a script at 1 of its points"),
                                             HasSubstr("the spawn moves there, by 499 yards")));
    server.query(sql + script.text);
    EXPECT_EQ(selected(server, "SELECT id, point, orientation FROM creature_movement ORDER BY id, point"),
              "3 1 100, 3 2 100, 4 1 0");
    EXPECT_EQ(selected(server, "SELECT position_x, movement_type, wander_distance FROM creature"), "1 2 0");
}

}  // namespace
}  // namespace plumb::test
