#include <set>

#include "plumb.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"
#include "support/mariadb.h"

namespace plumb::test {
namespace {

using LineAndRule = std::pair<int, std::string>;

Json audit_json(std::vector<std::string> words, int status) {
    words.insert(words.begin(), {"audit", "--json"});
    const Finished finished = plumb(words);
    EXPECT_EQ(finished.status, status) << finished.err;
    return Json::parse(finished.out);
}

/// "table key" of each finding that passes the test.
template <class Test>
std::set<std::string> rows_found(const Json& audit, const Test& test) {
    std::set<std::string> rows;
    for (const Json& finding : audit["findings"]) {
        if (test(finding)) rows.insert(finding["table"].get<std::string>() + " " + finding["key"].dump());
    }
    return rows;
}

std::set<std::string> rows_found(const Json& audit) {
    return rows_found(audit, [](const Json&) { return true; });
}

TEST(AuditCommand, TheDemoIsCleanAndWhollyChecked) {
    const Json audit = audit_json({"--demo"}, 0);
    EXPECT_EQ(audit["findings"], Json::array());
    EXPECT_EQ(audit["unchecked"], 0);
    EXPECT_GT(audit["checked"], 100);
}

TEST(AuditCommand, TheRulesAboutPathsNeedAMeshAndSaySo) {
    const Json without = audit_json({"--demo"}, 0);
    std::vector<std::string> not_run;
    for (const Json& each : without["rules_not_run"]) not_run.push_back(each["rule"]);
    EXPECT_THAT(not_run, ::testing::ElementsAre("no-path", "blocked-leg", "missing-path", "unreachable"));

    const Json built = audit_json({"--demo", "--mesh", "built", "--strict"}, 0);
    EXPECT_EQ(built["rules_not_run"], Json::array());
    EXPECT_EQ(built["findings"], Json::array());
    for (const char* mesh : {"server", "fine"})
        EXPECT_EQ(plumb({"audit", "--demo", "--mesh", mesh}).status, 2);
}

TEST(AuditCommand, FindsEveryPlantedFaultAndNothingElse) {
    const std::string planted = read_text_file(source_path("data/demo-faults.sql"));
    std::multiset<LineAndRule> expected;
    std::set<std::string> rules;
    int line = 0;
    for (const std::string_view text : split(planted, '\n')) {
        ++line;
        const std::size_t mark = text.find("-- fault: ");
        if (mark == std::string_view::npos) continue;
        rules.insert(expected.emplace(line, split(text.substr(mark + 10), ' ').front())->second);
    }
    EXPECT_EQ(rules.size(), 12);

    const Json audit = audit_json({"--demo", "--with-faults"}, 1);
    std::multiset<LineAndRule> found;
    for (const Json& finding : audit["findings"]) found.emplace(finding["line"], finding["rule"]);
    EXPECT_EQ(found, expected);
    EXPECT_EQ(audit["unchecked"], 0);
}

TEST(AuditCommand, TextNamesTheLineAndGivesACommandToPaste) {
    EXPECT_THAT(plumb({"audit", "--demo", "--with-faults"}).out,
                HasSubstr("faults.sql:6: under-ground: creature guid 200 (Wolf): 6.03 yards under the floor "
                          "at 83.531 [error]\n"
                          "    .go xyz -8960 -140 77.5 0\n"));
}

TEST(AuditCommand, FiltersNarrowItAndNotesAloneDoNotFail) {
    const auto found = [](const char* option, const char* value, int status) {
        return rows_found(audit_json({"--demo", "--with-faults", option, value}, status));
    };
    using Rows = std::set<std::string>;
    EXPECT_EQ(found("--rule", "duplicate,wrong-zone", 0), (Rows{"creature 209", "gameobject 203"}));
    EXPECT_EQ(found("--map", "9999", 1), Rows{"creature 205"});
    EXPECT_EQ(found("--table", "GAME_TELE", 1), Rows{"game_tele 200"});
    EXPECT_EQ(found("--zone", "Stormwind City", 0), Rows{"creature 209"});
    EXPECT_THAT(refusal({"audit", "--demo", "--rule", "inair,underground,in-ear"}),
                HasSubstr("Did you mean in-air?"));
    EXPECT_THAT(refusal({"audit", "--demo", "--table", "creatures"}), HasSubstr("Did you mean creature?"));
}

TEST(AuditCommand, OnlyJudgesWhatOneUpdateTouches) {
    const TempFolder folder;
    const auto update = folder.write("new.sql",
                                     "UPDATE creature SET position_z = position_z - 5 WHERE guid = 1;\n"
                                     "UPDATE creature SET position_z = 5 WHERE guid = 4242;\n");
    for (const Json& audit : {audit_json({"--demo", "--with-faults", "--only", update}, 1),
                              audit_json({"--demo", "--db", folder.path(), "--only", update}, 1)}) {
        ASSERT_EQ(rows_found(audit), std::set<std::string>{"creature 1"});
        EXPECT_THAT(audit["findings"][0]["message"].get<std::string>(), HasSubstr("5.00 yards under"));
        EXPECT_EQ(audit["checked"], 1);
        EXPECT_EQ(audit["unchecked"], 1);
    }
}

TEST(AuditCommand, AnUpdateThatCannotBeAppliedIsUnchecked) {
    const TempFolder folder;
    const auto update =
        folder.write("new.sql", "UPDATE creature SET position_z = 5 WHERE guid REGEXP '1';\n");
    EXPECT_EQ(audit_json({"--demo", "--only", update}, 0)["unchecked"], 1);
    EXPECT_EQ(audit_json({"--demo", "--only", update, "--table", "gameobject"}, 0)["unchecked"], 0);
}

TEST(AuditCommand, ABaselineLetsOldFaultsPass) {
    const TempFolder folder;
    audit_json({"--demo", "--with-faults", "--write-baseline", folder / "accepted.json"}, 0);
    const Json audit = audit_json({"--demo", "--with-faults", "--baseline", folder / "accepted.json"}, 0);
    EXPECT_EQ(audit["findings"], Json::array());
    EXPECT_EQ(audit["accepted"], 21);
}

TEST(AuditCommand, ItsFixMendsARealMariaDbAndSparesARowThatHasSinceMoved) {
    const TempFolder folder;
    ASSERT_EQ(plumb({"demo", folder / "demo"}).status, 0);
    const MariaDb server;
    for (const char* file : {"demo/sql/1_world.sql", "demo/sql/2_update.sql", "demo/faults.sql"}) {
        ASSERT_EQ(server.import(folder / file), "");
    }
    const std::vector<std::string> live{"--client",   folder / "demo", "--db",
                                        server.url(), "--fix-sql",     folder / "fix.sql"};
    const Json before = audit_json(live, 1);
    const auto is_fixable = [](const Json& finding) { return !finding["fixed_z"].is_null(); };
    EXPECT_EQ(rows_found(before, is_fixable),
              (std::set<std::string>{"creature 200", "game_tele 200", "gameobject 200", "gameobject 201",
                                     "waypoint_data [40,4]"}));

    static_cast<void>(server.query("UPDATE creature SET position_z = 83.6 WHERE guid = 200"));
    ASSERT_EQ(server.import(folder / "fix.sql"), "");
    EXPECT_EQ(rows_found(audit_json(live, 1)), rows_found(before, std::not_fn(is_fixable)));
    EXPECT_EQ(server.query("SELECT position_z FROM creature WHERE guid = 200").at(0).at(0), "83.6");
}

using RealAuditCommand = RealFiles;

Json audit_real(const char* tables) {
    return audit_json({"--server-data", real_path("server-1.12"), "--db", real_path(tables)}, 1);
}

TEST_F(RealAuditCommand, FindsTheBuriedChairAndFeathersAndNoFishingPool) {
    const Json audit = audit_real("sql/mangoszero");
    EXPECT_THAT(rows_found(audit, [](const Json& finding) { return finding["rule"] == "under-ground"; }),
                ::testing::IsSupersetOf({"gameobject 14172", "gameobject 46202", "gameobject 46203"}));

    const Json pools = plumb_json(
        {"db", "query", "SELECT guid FROM gameobject JOIN gameobject_template ON entry = id WHERE type = 25",
         "--db", real_path("sql/mangoszero")});
    ASSERT_GT(pools.size(), 100);
    const auto rows = rows_found(audit);
    for (const Json& pool : pools) EXPECT_FALSE(rows.contains("gameobject " + pool["guid"].dump())) << pool;
}

TEST_F(RealAuditCommand, ASchemaWithNoTemplatesRaisesNoAlarmAboutThem) {
    EXPECT_THAT(rows_found(audit_real("sql/cmangos"),
                           [](const Json& finding) { return finding["severity"] == "error"; }),
                ::testing::ElementsAre("gameobject 4300084"));
}

}  // namespace
}  // namespace plumb::test
