#include <algorithm>
#include <map>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "plumb/base/file.h"
#include "support/mariadb.h"
#include "worlddb/loaded.h"

namespace plumb::test {
namespace {

using namespace testing;

using RealTables = RealFiles;

TEST_F(RealTables, TheBuiltInStartsAreAzerothCoresRowForRow) {
    const auto real = load({real_path("sql/azerothcore/base/playercreateinfo.sql")}).db.starts;
    const auto built_in = built_in_world_db().starts;
    ASSERT_THAT(real, SizeIs(62));
    ASSERT_THAT(built_in, SizeIs(real.size()));
    for (std::size_t i = 0; i < real.size(); ++i) {
        const Location& at = real[i].location;
        EXPECT_THAT(built_in[i],
                    FieldsAre(real[i].character, FieldsAre(at.map, at.position, at.facing), real[i].zone, _))
            << "line " << real[i].origin.line;
    }
}

TEST_F(RealTables, EachProjectIsToldByItsColumnsAndHoldsTheRowThatTheGoldenFixturePins) {
    std::map<std::string, std::string> folders{{"AzerothCore", "sql/azerothcore"},
                                               {"TrinityCore", "sql/trinitycore"},
                                               {"CMaNGOS", "sql/cmangos"},
                                               {"MaNGOS Zero", "sql/mangoszero"},
                                               {"VMaNGOS", "sql/vmangos"}};
    const auto golden = nlohmann::json::parse(read_text_file(source_path("data/golden.json")));
    for (const auto& point : golden.at("points")) {
        if (!point.contains("pinned")) continue;
        const auto& pinned = point.at("pinned");
        const std::string project = pinned.at("project");
        SCOPED_TRACE(project);
        const auto loaded = load({real_path(folders.at(project))});
        folders.erase(project);
        EXPECT_EQ(loaded.server, project);

        std::vector<Location> found;
        const auto search = [&](const auto& rows) {
            for (const auto& row : rows) {
                const StoredTable& table = *row.origin.table;
                bool same = table.name == pinned.at("table").get<std::string>();
                for (std::size_t i = 0; same && i < pinned.at("key").size(); ++i) {
                    same = pinned.at("key").at(table.key_columns.at(i)) == row.origin.key.at(i);
                }
                if (same) found.push_back(row.location);
            }
        };
        search(loaded.db.starts);
        search(loaded.db.creatures);
        search(loaded.db.spell_targets);
        const auto& input = point.at("input");
        const ServerPosition position(input.at("x"), input.at("y"), input.at("z"));
        EXPECT_THAT(found, ElementsAre(FieldsAre(point.at("map").get<MapId>(), position, _)));
    }
    EXPECT_THAT(folders, IsEmpty());
}

TEST_F(RealTables, TheLiveReaderGivesTheRowsOfTheDumpThatTheServerImported) {
    const MariaDb server;
    const auto dump = real_path("sql/azerothcore/base");
    for (const auto& file : std::filesystem::directory_iterator(dump)) ASSERT_EQ(server.import(file), "");
    Database files;
    files.apply(dump);
    Database live;
    live.apply(server.url());
    const auto tables = server.query("SHOW TABLES");
    ASSERT_THAT(tables, SizeIs(8));
    for (const auto& table : tables) {
        const std::string select = "SELECT * FROM " + table.at(0).value() + " ORDER BY 1, 2";
        EXPECT_THAT(live.query(select).rows, AllOf(Not(IsEmpty()), Eq(files.query(select).rows))) << select;
    }
    EXPECT_THAT(live.warnings(), IsEmpty());
}

}  // namespace
}  // namespace plumb::test
