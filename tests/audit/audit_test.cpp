#include "plumb/audit/audit.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "auditing.h"
#include "plumb/base/file.h"
#include "plumb/report/baseline.h"
#include "plumb/report/report.h"
#include "support/errors.h"
#include "support/fake_game_data.h"
#include "support/files.h"
#include "world/shapes.h"

namespace plumb {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST_F(Auditing, ADamagedTileSpoilsOnlyTheRowsThatNeedIt) {
    data->damaged_tile = Tile(31, 32);
    spawn(wolf, -100, -0.1, 5);  // A foot may be on the damaged tile.
    spawn(wolf, -100, -200, 5);
    spawn(wolf, -100, -200, 10);
    spawn(wolf, -100, 200, 10);
    EXPECT_THAT(verdicts(), ElementsAre("2 under-ground error", "1 unchecked", "4 unchecked"));
    EXPECT_EQ(result().unchecked.at(1).reason, "tile: cut short");
}

TEST_F(Auditing, HalfAYardIsANoteAndTwoAnErrorUnlessToldOtherwise) {
    for (const double z : {10.23, 9.5, 11.9, 8.0}) spawn(wolf, -100, -20 * z, z);
    EXPECT_THAT(verdicts(), ElementsAre("2 under-ground note", "3 in-air note", "4 under-ground error"));
    options.note_yards = 0.2;
    options.error_yards = 1;
    EXPECT_THAT(verdicts(), ElementsAre("1 in-air note", "2 under-ground note", "3 in-air error",
                                        "4 under-ground error"));
}

TEST_F(Auditing, ACreatureWithNoTemplateMayBeATriggerAndIsUncheckedOffTheFloor) {
    spawn(unknown, -100, -200, 30);
    spawn(unknown, -110, -200, 0);
    spawn(unknown, -120, -200, 10);
    EXPECT_THAT(verdicts(), ElementsAre("1 unchecked", "2 unchecked"));
    EXPECT_EQ(result().checked, 1);
}

TEST_F(Auditing, ASpawnMayFlyByItsOwnRowOrByAnyOfItsTemplates) {
    spawn(wolf, -100, -200, 30).movement.flies = true;
    spawn(wolf, -110, -200, 30).entries.push_back(bat);
    spawn(bat, -120, -200, 30).movement.flies = false;
    EXPECT_THAT(verdicts(), ElementsAre("3 in-air error"));
}

TEST_F(Auditing, WhereBuildingsAreUnknownOnlyWhatStandsOnTerrainPasses) {
    data->placed.reset();
    spawn(wolf, -100, -200, 10);
    spawn(wolf, -110, -200, 0);
    spawn(wolf, -5000, -200, 0);
    EXPECT_THAT(verdicts(), ElementsAre("2 unchecked", "3 unchecked"));
}

TEST_F(Auditing, ARowUnderASeabedThatIsCutOffIsUnchecked) {
    data->add_tile(MapId{0}, Tile(32, 33), -500).cut_off_at = -500;
    data->add_tile(MapId{0}, Tile(32, 34), -500);
    spawn(wolf, -600, -200, -510);
    spawn(wolf, -1200, -200, -510);
    EXPECT_THAT(verdicts(), ElementsAre("2 under-ground error", "1 unchecked"));
    EXPECT_THAT(result().unchecked.at(0).reason, HasSubstr("cut off at -500"));
}

TEST_F(Auditing, AFootOnALedgeIsEnough) {
    spawn(wolf, -294.9, -300, 14);
    spawn(wolf, -294, -300, 14);
    EXPECT_THAT(verdicts(), ElementsAre("2 in-air error"));
}

TEST_F(Auditing, NoFixComesFromTerrainAloneWhereABuildingIs) {
    spawn(wolf, -100, -200, 4);
    spawn(wolf, -292, -300, 4);
    const AuditResult found = result();
    EXPECT_EQ(found.findings.at(0).fixed_z, 10);
    EXPECT_EQ(found.findings.at(1).fixed_z, std::nullopt);
    EXPECT_THAT(to_fix_sql(found),
                HasSubstr("\nUPDATE `creature` SET `position_z` = 10.000 WHERE `guid` = 1 AND "
                          "ABS(`position_z` - (4)) < 0.01;\n"));
    EXPECT_THAT(to_fix_sql(found), ::testing::Not(HasSubstr("`guid` = 2")));
}

TEST_F(Auditing, OneChanceMatchOnAnAbsentTileFullOfRowsIsNotSwappedAxes) {
    data->placed.reset();
    spawn(wolf, 100, 200, 10);
    EXPECT_THAT(verdicts(), ElementsAre("1 swapped-axes error"));
    spawn(wolf, 110, 200, 55);
    spawn(wolf, 120, 200, 56);
    EXPECT_THAT(verdicts(), ElementsAre("1 unchecked", "2 unchecked", "3 unchecked"));
}

TEST_F(Auditing, RulesThatNeedNoTerrainRunWithoutAny) {
    owned.reset();
    spawn(wolf, -100, -200, 10);
    spawn(wolf, -100, -200, 10);
    spawn(wolf, -100, 20000, 10);
    EXPECT_THAT(verdicts(), ElementsAre("2 duplicate note", "3 off-map error", "1 unchecked", "2 unchecked"));
    options.rules = {Rule::off_map};
    EXPECT_THAT(verdicts(), ElementsAre("3 off-map error"));
}

TEST_F(Auditing, ARowThatAnotherRuleWouldReportDoesNotPassTheRuleAskedFor) {
    data->placed.reset();
    spawn(wolf, 100, 200, 10);
    spawn(wolf, -100, 20000, 10);
    options.rules = {Rule::in_air};
    EXPECT_THAT(verdicts(), ElementsAre("1 unchecked", "2 unchecked"));
}

TEST_F(Auditing, ARowIsUncheckedByJustTheRulesThatCannotJudgeIt) {
    data->placed.reset();
    spawn(wolf, -100, -200, 0).location.facing = ServerYaw::from_radians(90);
    EXPECT_THAT(verdicts(), ElementsAre("1 bad-facing error", "1 unchecked"));
    EXPECT_THAT(result().unchecked.at(0).rules,
                ElementsAre(Rule::under_ground, Rule::in_air, Rule::no_ground, Rule::swapped_axes,
                            Rule::wrong_map, Rule::inside_solid));
}

TEST_F(Auditing, ARuleThatLacksAWholeTableSaysThatItDidNotRun) {
    spawn(unknown, -110, -200, 10);
    const AuditResult found = result();
    EXPECT_EQ(found.checked, 1);
    EXPECT_EQ(found.rules_not_run.at(0).rule, Rule::dangling_link);
    EXPECT_EQ(found.rules_not_run.size(), 5U);  // The others are the four rules about paths.
}

TEST(AuditRules, EachHasOneRowAndAParagraphOfTheManual) {
    const std::string manual = read_text_file(test::source_path("docs/audit.md"));
    std::size_t expected = 0;
    for (const RuleInfo& info : audit_rules()) {
        EXPECT_EQ(static_cast<std::size_t>(info.rule), expected++);
        EXPECT_THAT(manual,
                    HasSubstr("**`" + std::string(info.name) + "`** (" + std::string(name(info.severity))));
    }
}

TEST_F(Auditing, ALinkThatIsAskedAboutIsUncheckedWithoutItsWholeTable) {
    spawn(wolf, -100, -200, 10);
    spawn(unknown, -110, -200, 10);
    options.rules = {Rule::dangling_link};
    EXPECT_THAT(verdicts(), ElementsAre("2 unchecked"));
}

TEST_F(Auditing, ARowOnAnAbsentTileMayBeInTheZoneAskedFor) {
    data->rows.areas = {{.id = AreaId{12}, .map = MapId{0}}};
    spawn(wolf, -5000, -200, 10);
    spawn(wolf, -5000, -210, 10).zone = AreaId{40};
    data->placed.reset();
    options.zones = {AreaId{12}};
    EXPECT_THAT(verdicts(), ElementsAre("1 unchecked"));
}

TEST_F(Auditing, ASpellMayAimAtTheAirAndItsTargetIsNeverFixed) {
    const auto spells = std::make_shared<const StoredTable>(
        StoredTable{TableKind::spell_targets, "spell_target_position", {"id"}, "z", true});
    for (const double z : {15.0, 25.0, 7.0}) {
        const auto id = static_cast<std::uint32_t>(db.spell_targets.size() + 1);
        db.spell_targets.push_back({id,
                                    {MapId{0}, ServerPosition(-100, -200, z), ServerYaw::from_radians(0)},
                                    {file, id, spells, {id}}});
    }
    EXPECT_THAT(verdicts(), ElementsAre("1 in-air note", "2 in-air note", "3 under-ground error"));
    EXPECT_EQ(result().findings.at(2).fixed_z, std::nullopt);
}

TEST_F(Auditing, WhatRestsOnAnUncheckedObjectIsUnchecked) {
    db.game_objects.push_back(
        {.guid = 9,
         .entries = {unknown},
         .location = {MapId{0}, ServerPosition(-100, -200, 50), ServerYaw::from_radians(0)},
         .origin = {file, 9, objects, {9}}});
    spawn(wolf, -100, -200, 51);
    EXPECT_THAT(verdicts(), ElementsAre("1 unchecked", "9 unchecked"));
}

TEST_F(Auditing, AChainOfTriggersOnOneMapIsALoopOnlyIfItComesBack) {
    const test::TempFolder folder;
    Database database;
    database.apply(
        folder.write("t.sql",
                     "CREATE TABLE areatrigger (entry int primary key, map int, x float, y float, z float, "
                     "radius float, length float, width float, height float, orientation float);\n"
                     "INSERT INTO areatrigger VALUES (1,0,-10,-10,10,2,0,0,0,0), (2,0,-20,-10,10,2,0,0,0,0), "
                     "(3,0,-30,-10,10,2,0,0,0,0);\n"
                     "INSERT INTO areatrigger_teleport (id, target_map, target_position_x, "
                     "target_position_y, target_position_z, target_orientation) VALUES\n"
                     "(1,0,-20,-10,10,0),\n(2,0,-30,-10,10,0),\n(3,0,-20,-10,10,0);\n"));
    db = database.read_rows();
    EXPECT_THAT(verdicts(),
                ElementsAre("4 trigger-loop note", "5 trigger-loop error", "6 trigger-loop error"));
}

TEST(UnreadPositions, AreTheRowsLeftOutButNotTheStatementsThatAServerRefuses) {
    const test::TempFolder folder;
    Database database;
    database.apply(folder.write("creature.csv",
                                "guid,id,map,position_x,position_y,position_z,orientation\n"
                                "1,1,0,1,1,1,0\n2,1,0,x,1,1,0\n3,1,0,,1,1,0\n"));
    database.apply(folder.write("a.sql",
                                "INSERT INTO gameobject (guid, map) VALUES (1);\n"
                                "INSERT INTO creature_template (entry, name) VALUES (1);\n"));
    EXPECT_EQ(database.read_rows().creatures.size(), 1);
    std::vector<std::string> places;
    for (const Unchecked& row : unread_positions(database))
        places.push_back(row.table + " " + std::to_string(row.line));
    EXPECT_THAT(places, ElementsAre("creature 3", "creature 4"));
}

TEST_F(Auditing, ABaselineAcceptsAFindingUntilItsRowMoves) {
    spawn(wolf, -100, -200, 0);
    const std::string baseline = to_baseline(result());
    AuditResult same = result();
    EXPECT_EQ(apply_baseline(same, baseline, "b.json"), 1);
    EXPECT_THAT(same.findings, IsEmpty());

    db.creatures[0].location.position = ServerPosition(-100, -200, -5);
    AuditResult moved = result();
    EXPECT_EQ(apply_baseline(moved, baseline, "b.json"), 0);
}

TEST_F(Auditing, ABaselineOfVersionOneIsReadAndOthersAreRefusedByName) {
    spawn(wolf, -100, -200, 0);
    AuditResult found = result();
    const auto refusal = [&](const char* text) {
        return test::error_of([&] { return apply_baseline(found, text, "b.json"); });
    };
    EXPECT_THAT(refusal(R"({"format":"plumb-audit-baseline","version":2})"),
                HasSubstr("b.json: its version is 2"));
    EXPECT_THAT(refusal(R"({"findings":[]})"), HasSubstr("not a baseline"));
    EXPECT_THAT(refusal("{\n<<<<<<< HEAD"), HasSubstr("line 2"));
    EXPECT_EQ(apply_baseline(found, R"({"format":"plumb-audit-baseline","version":1,"accepted":[
        {"rule":"under-ground","table":"creature","key":[1],"map":0,
         "position":{"space":"server","contract":3,"x":-100,"y":-200,"z":0}}]})",
                             "b.json"),
              1);
}

TEST_F(Auditing, ANameStaysTextInSqlAndSarif) {
    db.creature_templates[wolf].name = "x\nDROP TABLE creature; [a](b)";
    spawn(wolf, -100, -200, 0);
    EXPECT_THAT(to_fix_sql(result()), ::testing::Not(HasSubstr("\nDROP")));
    const auto sarif = nlohmann::json::parse(to_sarif(result()));
    const auto& entry = sarif["runs"][0]["results"][0];
    EXPECT_THAT(entry["message"]["text"].get<std::string>(), HasSubstr(R"(\[a\](b))"));
    EXPECT_EQ(entry["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "my%20updates/a.sql");
    EXPECT_EQ(sarif["runs"][0]["tool"]["driver"]["rules"][entry["ruleIndex"].get<int>()]["id"],
              "under-ground");
}

}  // namespace
}  // namespace plumb
