/// Which findings are errors, what explains them, and when they get a fix.

#include <cmath>
#include <random>

#include <fmt/format.h>

#include "auditing.h"
#include "support/files.h"

namespace plumb {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

WorldDb rows_of(const std::string& sql) {
    const test::TempFolder folder;
    Database database;
    database.apply(folder.write("a.sql", sql));
    return database.read_rows();
}

TEST_F(Auditing, ARowThatWasRecordedOrIsNeverSpawnedIsANoteWithNoFix) {
    spawn(wolf, -100, -200, 5).recorded = true;
    spawn(wolf, -110, -200, 5).disabled = true;
    spawn(wolf, -120, -200, 5);
    EXPECT_THAT(verdicts(),
                ElementsAre("1 under-ground note", "2 under-ground note", "3 under-ground error"));
    EXPECT_EQ(result().findings.at(0).fixed_z, std::nullopt);
    EXPECT_EQ(result().findings.at(2).fixed_z, 10);
    EXPECT_EQ(result().findings.at(2).why_no_fix, "");
}

TEST_F(Auditing, AFallIsMeasuredToTheWater) {
    data->liquid = {{48, 24, LiquidKind::water, {40, 40, 40, 40}}};
    spawn(wolf, -102, -202, 52);
    const Finding found = result().findings.at(0);
    EXPECT_EQ(found.message, "12.00 yards above the water at 40.000");
    EXPECT_EQ(found.fixed_z, std::nullopt);
}

TEST_F(Auditing, NoFixMovesARowFartherThan25Yards) {
    spawn(wolf, -100, -200, 34);
    spawn(wolf, -110, -200, 36);
    const AuditResult found = result();
    EXPECT_EQ(found.findings.at(0).fixed_z, 10);
    EXPECT_EQ(found.findings.at(1).fixed_z, std::nullopt);
    EXPECT_THAT(found.findings.at(1).why_no_fix, HasSubstr("so far off"));
}

TEST_F(Auditing, ANegatedHeightIsACaseOfSwappedAxes) {
    spawn(wolf, -100, -200, -10);
    const Finding found = result().findings.at(0);
    EXPECT_EQ(found.rule, Rule::swapped_axes);
    EXPECT_THAT(found.message, HasSubstr("Z is negated"));
    EXPECT_THAT(found.related, ElementsAre(ServerPosition(-100, -200, 10)));
}

TEST_F(Auditing, ARowOnTheFloorOfExactlyOneOtherMapIsOnTheWrongMap) {
    for (const auto& [id, height] : {std::pair(70U, -180.0F), {71U, 300.0F}, {72U, 300.0F}}) {
        data->rows.maps.push_back({.id = MapId{id}, .directory = fmt::format("Cave{}", id), .name = "Cave"});
        data->add_tile(MapId{id}, Tile(32, 32), height);
    }
    spawn(wolf, -100, -200, -180);
    spawn(wolf, -100, -200, 300);
    EXPECT_THAT(verdicts(), ElementsAre("1 wrong-map error", "2 in-air error"));
    EXPECT_THAT(result().findings.at(0).message, HasSubstr("floor of map 70"));
    EXPECT_EQ(result().findings.at(0).fixed_z, std::nullopt);
}

TEST_F(Auditing, SpawnsThatCannotMeetAreNoDuplicates) {
    const auto in_spot = [&](double x, const Presence& presence) {
        for (int i = 0; i < 2; ++i) spawn(wolf, x, -200, 10).presence = std::make_shared<Presence>(presence);
    };
    in_spot(-100, {.pools = {{7, 1}}});
    in_spot(-110, {.pools = {{7, 2}}});
    in_spot(-120, {.events = {12}});
    db.creatures.back().presence = std::make_shared<Presence>(Presence{.events = {-12}});
    EXPECT_THAT(verdicts(), ElementsAre("4 duplicate note"));
}

TEST_F(Auditing, ALonePairAreTwinsAcrossEachSideAndCornerOfAWholeYard) {
    std::vector<std::string> expected;
    double x = -100;
    for (const double step_x : {-0.01, 0.0, 0.01}) {
        for (const double step_y : {-0.01, 0.0, 0.01}) {
            x -= 2;
            spawn(wolf, x - step_x, -200 - step_y, 10);
            expected.push_back(
                fmt::format("{} duplicate note", spawn(wolf, x + step_x, -200 + step_y, 10).guid));
        }
    }
    EXPECT_EQ(verdicts(), expected);
}

TEST_F(Auditing, TwinsAreThoseThatComparingEveryPairFinds) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> offset(0, 2);
    for (int i = 0; i < 400; ++i)
        spawn(i % 2 == 0 ? wolf : bat, -100 - offset(random), -200 - offset(random), 10);
    std::vector<const CreatureRow*> originals;
    std::vector<std::string> expected;
    for (const CreatureRow& row : db.creatures) {
        const auto is_twin = [&](const CreatureRow* other) {
            const ServerPosition a = row.location.position;
            const ServerPosition b = other->location.position;
            return other->entries == row.entries && std::hypot(a.x() - b.x(), a.y() - b.y()) <= 0.05;
        };
        if (std::ranges::any_of(originals, is_twin)) {
            expected.push_back(fmt::format("{} duplicate note", row.guid));
        } else {
            originals.push_back(&row);
        }
    }
    EXPECT_GT(expected.size(), 20U);
    EXPECT_EQ(verdicts(), expected);
}

TEST_F(Auditing, APathOfNoKnownMapIsUncheckedOrJudgedOnTheMapGiven) {
    db = rows_of(
        "INSERT INTO waypoints (entry, pointid, position_x, position_y, position_z) VALUES\n"
        "(1, 1, -100, -200, 10),\n(1, 2, -110, -200, 4);");
    EXPECT_THAT(verdicts(), ElementsAre("2 unchecked", "3 unchecked"));
    options.maps = {MapId{0}};
    EXPECT_THAT(verdicts(), ElementsAre("3 under-ground error"));
    EXPECT_EQ(result().findings.at(0).why_no_fix, "its map is not certain");
}

TEST_F(Auditing, APathThatSeveralMapsStartMustFitOnlyOne) {
    data->rows.maps.push_back({MapId{1}, "Kalimdor"});
    data->add_tile(MapId{1}, Tile(32, 32), 40);
    for (const double z : {10.0, 40.0, 35.0}) {
        const auto line = static_cast<std::uint32_t>(db.points.size() + 1);
        db.points.push_back(
            {.purpose = PointPurpose::path_point,
             .maps = {MapId{0}, MapId{1}},
             .position = ServerPosition(-100, -200, z),
             .entries = {wolf},
             .origin = {file, line,
                        std::make_shared<const StoredTable>(StoredTable{TableKind::paths, "p"})}});
    }
    EXPECT_THAT(verdicts(), ElementsAre("3 under-ground error"));
    EXPECT_EQ(result().findings.at(0).map, MapId{1});
}

TEST_F(Auditing, AZoneWithTerrainAndNoGraveyardIsANoteAndALinkedGraveyardOfTheClientIsJudged) {
    data->rows.areas = {{AreaId{1}, MapId{0}, std::nullopt, 0, "Linked"},
                        {AreaId{2}, MapId{0}, std::nullopt, 0, "Forgotten"},
                        {AreaId{3}, MapId{0}, std::nullopt, 0, "Unused"}};
    data->rows.safe_locations = {{4, MapId{0}, CanonicalPosition(-100, -200, 2), "Sunk"},
                                 {5, MapId{0}, CanonicalPosition(-100, -200, 2), "Not linked"}};
    data->add_tile(MapId{0}, Tile(32, 32), 10, AreaId{1}).chunk(3, 3).area = AreaId{2};
    db = rows_of(
        "CREATE TABLE graveyard_zone (ID int, GhostZone int, Faction int, PRIMARY KEY (ID, GhostZone));"
        "INSERT INTO graveyard_zone VALUES (4, 1, 0);");
    std::vector<std::string> found;
    for (const Finding& f : result().findings)
        found.push_back(fmt::format("{} {} {}", name(f.rule), key_text(f.row), f.zone.value().name));
    EXPECT_THAT(found,
                testing::UnorderedElementsAre("no-graveyard zone 2 Forgotten", "under-ground id 4 Linked"));
    EXPECT_EQ(result().checked, 2);
}

TEST_F(Auditing, AZoneThatMayLieOnADamagedTileIsUnchecked) {
    data->rows.areas = {{AreaId{1}, MapId{0}, std::nullopt, 0, "Linked"},
                        {AreaId{2}, MapId{0}, std::nullopt, 0, "Forgotten"}};
    data->rows.safe_locations = {{4, MapId{0}, CanonicalPosition(-100, -200, 10), "Sound"}};
    data->add_tile(MapId{0}, Tile(32, 32), 10, AreaId{1});
    data->add_tile(MapId{0}, Tile(40, 40), 10, AreaId{2});
    data->damaged_tile = Tile(40, 40);
    db = rows_of(
        "CREATE TABLE graveyard_zone (ID int, GhostZone int, Faction int, PRIMARY KEY (ID, GhostZone));"
        "INSERT INTO graveyard_zone VALUES (4, 1, 0);");
    ASSERT_THAT(verdicts(), ElementsAre("0 unchecked"));
    EXPECT_EQ(result().unchecked[0].key, "zone 2");
    EXPECT_EQ(result().unchecked[0].reason, "the zone's terrain may be on a damaged tile");
}

TEST_F(Auditing, ATargetJustOutsideATriggerIsANote) {
    data->rows.triggers = {
        {1, MapId{0}, CanonicalPosition(-10, -10, 10), 2, 0, 0, 0, CanonicalYaw::from_radians(0)},
        {2, MapId{0}, CanonicalPosition(-50, -10, 10), 2, 0, 0, 0, CanonicalYaw::from_radians(0)}};
    db = rows_of(
        "INSERT INTO areatrigger_teleport (id, target_map, target_position_x, target_position_y, "
        "target_position_z, target_orientation) VALUES\n(1, 0, -52.5, -10, 10, 0),\n(2, 0, -14, -10, 10, "
        "0);");
    EXPECT_THAT(verdicts(), ElementsAre("2 trigger-loop note"));
}

TEST_F(Auditing, ARefusedStatementIsAnErrorOnAnyMapAndIsNoRow) {
    db.refused_sql = {{{file, 7, table, {}}, "a row has 6 values for 5 columns"}};
    options.maps = {MapId{0}};
    EXPECT_THAT(verdicts(), ElementsAre("7 bad-sql error"));
    EXPECT_EQ(result().checked, 0);
    EXPECT_THAT(result().unchecked, IsEmpty());
}

}  // namespace
}  // namespace plumb
