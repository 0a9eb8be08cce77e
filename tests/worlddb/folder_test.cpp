#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/errors.h"
#include "worlddb/loaded.h"

namespace plumb::test {
namespace {

using namespace testing;

/// Each file leaves its mark on one name, which so tells which files ran, and in what order.
class Folders : public Test {
protected:
    void dump(std::string_view path, const std::string& more = "") const {
        folder.write(path, std::string(game_tele_schema) +
                               "INSERT INTO game_tele VALUES (1,1,2,3,0,0,'base');" + more);
    }
    void update(std::string_view path, const std::string& mark) const {
        folder.write(path, "UPDATE game_tele SET name = CONCAT(name, ' " + mark + "');");
    }
    [[nodiscard]] std::string marks(std::string_view inside = "") const {
        return teleport_names(load({folder / inside})).at(0);
    }

    TempFolder folder;
};

TEST_F(Folders, FilesApplyInNameOrderWithInnerFoldersInTheirPlace) {
    update("C.SQL", "c");
    update("b/2.sql", "b2");
    update("b/1.sql", "b1");
    update(".git/0.sql", "hidden");
    update("d.txt", "text");
    dump("a.sql");
    EXPECT_EQ(marks(), "base b1 b2 c");
}

TEST_F(Folders, ACsvOfSomethingElseIsAWarningAndNoTablesAtAllAnError) {
    EXPECT_THAT(error_of([&] { return marks(); }), HasSubstr("holds no .sql"));
    dump("a.sql");
    folder.write("prices.csv", "item,price\n1,2\n");
    EXPECT_THAT(load({folder.path()}).warnings, ElementsAre(StartsWith("prices.csv:0: found no header row")));
}

TEST_F(Folders, BaseComesBeforeUpdatesAndThenTheRest) {
    dump("base/z.sql", "INSERT INTO updates (name) VALUES ('1.sql');");
    update("updates/1.sql", "merged");
    update("updates/2.sql", "2");
    update("a.sql", "own");
    EXPECT_EQ(marks(), "base 2 own");
}

TEST_F(Folders, AzerothCoreSkipsMergedUpdatesAndOtherDatabases) {
    dump("data/sql/base/db_world/game_tele.sql", "INSERT INTO updates (name) VALUES ('1.sql');");
    update("data/sql/updates/db_world/1.sql", "merged");
    update("data/sql/updates/db_world/2.sql", "2");
    update("data/sql/updates/pending_db_world/0.sql", "pending");
    update("data/sql/updates/db_characters/3.sql", "characters");
    update("data/sql/archive/db_world/0.sql", "archived");
    EXPECT_EQ(marks(), "base 2 pending");
    EXPECT_EQ(marks("data/sql"), "base 2 pending");
}

TEST_F(Folders, TrinityCoresSchemaNeverReplacesADump) {
    folder.write("core/sql/base/dev/world_database.sql",
                 "DROP TABLE IF EXISTS game_tele;" + std::string(game_tele_schema));
    update("core/sql/updates/world/3.3.5/1.sql", "1");
    update("core/sql/updates/auth/3.3.5/1.sql", "auth");
    EXPECT_THAT(load({folder / "core"}).warnings, ElementsAre(HasSubstr("holds no dump")));
    dump("elsewhere.sql");
    EXPECT_THAT(teleport_names(load({folder / "elsewhere.sql", folder / "core"})), ElementsAre("base 1"));
    dump("core/TDB_full_world_335.sql");
    EXPECT_EQ(marks("core"), "base 1");
}

TEST_F(Folders, CmangosAppliesItsDungeonsAfterItsUpdates) {
    dump("Full_DB/ClassicDB.sql");
    update("Updates/Instances/036.sql", "dungeon");
    update("Updates/4000.sql", "4000");
    update("utilities/a.sql", "utility");
    EXPECT_EQ(marks(), "base 4000 dungeon");
}

TEST_F(Folders, MangosZeroSkipsUpdatesUpToItsVersion) {
    dump("World/Setup/mangosdLoadDB.sql");
    folder.write("World/Setup/FullDB/db_version.sql", "INSERT INTO db_version VALUES (22, 4, 23, '', '');");
    update("World/Updates/Rel21/any.sql", "old");
    update("World/Updates/Rel22/Rel22_04_023_a.sql", "merged");
    update("World/Updates/Rel22/Rel22_05_001_b.sql", "new");
    EXPECT_EQ(marks(), "base new");
}

TEST_F(Folders, VmangosSkipsTheMigrationsThatItsDumpLists) {
    dump("world.sql", "INSERT INTO migrations VALUES ('20210101000000');");
    update("core/sql/migrations/20210101000000_world.sql", "merged");
    update("core/sql/migrations/20220101000000_world.sql", "new");
    update("core/sql/migrations/20220101000000_logon.sql", "logon");
    EXPECT_THAT(teleport_names(load({folder / "world.sql", folder / "core"})), ElementsAre("base new"));
}

}  // namespace
}  // namespace plumb::test
