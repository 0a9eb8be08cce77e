/// The rules about paths, on a small yard: legs of patrols, missing paths, and places that players must
/// reach.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "nav/yard.h"
#include "plumb/audit/audit.h"
#include "plumb/coords/convert.h"
#include "plumb/gamedata/file_names.h"
#include "support/mmtile_writer.h"
#include "worlddb/loaded.h"

namespace plumb::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// North, west and up from the middle of the yard.
using Place = std::array<double, 3>;

ServerPosition in_yard(const Place& place) { return to_server(Yard::at(place[0], place[1], place[2])); }

class AuditingWays : public ::testing::Test {
protected:
    enum Entry : std::uint32_t { wolf = 1, bat, cat, stranger, herald };

    AuditingWays() {
        yard.data().rows.maps = {{MapId{0}, "Azeroth"}};
        db.projects = {ServerProject::cmangos};
        db.creature_templates[wolf] = {"Wolf", {true, true, false}, false};
        db.creature_templates[bat] = {"Bat", {false, false, true}, false};
        db.creature_templates[cat] = {"Cat", {true, false, false}, false};
        db.creature_templates[herald] = {"Herald", {true, true, false}, false};
        db.creature_templates[herald].gives_quests = true;
        options.mesh = MeshSource::built;
    }

    Origin next_row(TableKind kind, const char* name) {
        ++line;
        return {file,
                line,
                std::make_shared<const StoredTable>(StoredTable{kind, name, {"id"}, "", whole}),
                {line}};
    }

    /// A path whose points are numbered from 1. Rows are numbered from 1 in the order in which they are
    /// added.
    void patrol(Entry entry, std::initializer_list<Place> places, PathUse use = {.patrolled = true}) {
        const std::uint32_t path = line + 1;
        std::uint32_t point = 0;
        for (const Place& place : places) {
            db.waypoints.push_back({.path = path,
                                    .point = ++point,
                                    .map = MapId{0},
                                    .position = in_yard(place),
                                    .origin = next_row(TableKind::waypoints, "waypoint_data"),
                                    .entries = {entry},
                                    .use = use});
        }
    }

    CreatureRow& spawn(Entry entry, const Place& place) {
        return db.creatures.emplace_back(
            CreatureRow{.guid = line + 1,
                        .entries = {entry},
                        .location = {MapId{0}, in_yard(place), ServerYaw::from_radians(0)},
                        .origin = next_row(TableKind::creatures, "creature")});
    }

    /// A wall from west to east through the middle, from the yard's east edge to `west_end`.
    void wall(float west_end, float height = 5) { yard.box({-0.5, -40, 0}, {0.5, west_end, height}); }

    /// A server's mesh whose squares are 16.7 yards wide. The yard is squares 14 to 17 each way.
    void server_mesh(std::vector<MmtileFloor> floors, int squares_per_side = 32) {
        yard.data().files[mmap_name(MapId{0})] = write_mmap();
        yard.data().files[mmtile_name(MapId{0}, Yard::tile)] = write_mmtile(
            {.tile = Yard::tile, .floors = std::move(floors), .squares_per_side = squares_per_side});
        options.mesh.reset();
    }

    /// Makes the whole tile level ground, 533 yards wide.
    void open_plain() {
        for (TerrainChunk& chunk : yard.data().add_tile(MapId{0}, Yard::tile, 0).chunks) chunk.holes = 0;
    }

    AuditResult result() {
        std::ignore = yard.mesh();
        return audit(yard.world(), db, options);
    }

    /// Such as "2 no-path error: ..." and "3 unchecked: ...".
    std::vector<std::string> verdicts() {
        const AuditResult found = result();
        std::vector<std::string> lines;
        lines.reserve(found.findings.size() + found.unchecked.size());
        for (const Finding& f : found.findings)
            lines.push_back(
                fmt::format("{} {} {}: {}", f.row.line, name(f.rule), name(f.severity), f.message));
        for (const Unchecked& row : found.unchecked)
            lines.push_back(fmt::format("{} unchecked: {}", row.line, row.reason));
        return lines;
    }

    static auto says(const char* start, const char* words) {
        return AllOf(::testing::StartsWith(start), HasSubstr(words));
    }

    std::vector<Rule> rules_not_run(std::string_view reason) {
        std::vector<Rule> rules;
        for (const RuleNotRun& each : result().rules_not_run) {
            if (each.reason.find(reason) != std::string::npos) rules.push_back(each.rule);
        }
        return rules;
    }

    static constexpr Place north{10, 0, 0};
    static constexpr Place south{-10, 0, 0};

    Yard yard;
    WorldDb db;
    AuditOptions options;
    std::shared_ptr<const std::string> file = std::make_shared<const std::string>("a.sql");
    std::uint32_t line = 0;
    bool whole = true;
};

TEST_F(AuditingWays, AClearLegAndALegOverAKerbPass) {
    wall(40, 0.6F);
    patrol(wolf, {{10, 10, 0}, north, south});
    EXPECT_THAT(verdicts(), IsEmpty());
    EXPECT_EQ(result().checked, 3);
}

TEST_F(AuditingWays, ALegThroughAWallWithAWayRoundIsANoteThatCarriesBothEnds) {
    wall(10);
    patrol(wolf, {north, south});
    // Round the wall's end, with the body's radius to spare, is 2 * hypot(9.5, 10.7) + 1 yards.
    EXPECT_THAT(verdicts(),
                ElementsAre(AllOf(says("2 blocked-leg note", "from point 1 to point 2 goes through a wall"),
                                  ::testing::ContainsRegex("the way round is (29|30|31) yards"))));
    EXPECT_THAT(result().findings.at(0).related, ElementsAre(in_yard(north), in_yard(south)));
}

TEST_F(AuditingWays, ALegThroughAHillIsToldFromALegThroughAWall) {
    TerrainTile& terrain = yard.data().add_tile(MapId{0}, Yard::tile, 0);
    terrain.chunk(8, 8).heights.at(TerrainChunk::centre_index(0, 0)) = 3;
    patrol(wolf, {{10, -2.08, 0}, {-10, -2.08, 0}});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 blocked-leg note", "through a hill")));
}

TEST_F(AuditingWays, ALegThroughAWallWithNoWayRoundIsAnError) {
    wall(40);
    patrol(wolf, {north, south});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 no-path error", "the straight line goes through a wall")));
    EXPECT_THAT(result().findings.at(0).related, ElementsAre(in_yard(north), in_yard(south)));
}

TEST_F(AuditingWays, ALegAcrossAGulfIsAnError) {
    yard.box({5, -5, 0}, {15, 5, 12});
    yard.box({-15, -5, 0}, {-5, 5, 12});
    patrol(wolf, {{10, 0, 12}, {-10, 0, 12}});
    patrol(bat, {{10, 0, 12}, {-10, 0, 12}});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 no-path error", "through the air")));
}

TEST_F(AuditingWays, ALegThatPlayersMayNeverSeeFailIsANoteThatSaysWhy) {
    wall(40);
    patrol(wolf, {north, south}, {});
    patrol(wolf, {north, south}, {.patrolled = true, .runs_script = true});
    patrol(stranger, {north, south});
    patrol(wolf, {north, south});
    for (WaypointRow& row : std::span(db.waypoints).last(2)) row.recorded = true;
    EXPECT_THAT(verdicts(), ElementsAre(says("2 no-path note", "no spawn patrols"),
                                        says("4 no-path note", "what point 1 starts"),
                                        says("6 no-path note", "whether the creature flies"),
                                        says("8 no-path note", "recorded")));
}

TEST_F(AuditingWays, OnlyAPathThatLoopsHasALegBackToItsStart) {
    wall(10);
    patrol(wolf, {north, {10, 20, 0}, {-10, 20, 0}, south});
    patrol(wolf, {north, {10, 20, 0}, {-10, 20, 0}, south}, {.patrolled = true, .loops = true});
    EXPECT_THAT(verdicts(), ElementsAre(says("5 blocked-leg note", "from point 4 back to point 1")));
}

TEST_F(AuditingWays, AFlyerNeedsNoWayOnFoot) {
    wall(40);
    patrol(bat, {north, south});
    patrol(bat, {{10, 0, 9}, {-10, 0, 9}});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 blocked-leg note", "may fly")));
}

TEST_F(AuditingWays, ADitchStopsOnlyWhatDoesNotSwim) {
    yard.ditch(LiquidKind::water, 3);
    patrol(wolf, {north, south});
    patrol(cat, {north, south});
    EXPECT_THAT(verdicts(), ElementsAre(says("4 no-path note", "the straight line is clear")));
}

TEST_F(AuditingWays, ADiverGoesStraightAndASwimmerAtTheSurfaceGoesRound) {
    yard.ditch(LiquidKind::water, 12);
    yard.box({-5, -1, -12}, {5, 1, 5});
    patrol(wolf, {{0, 10, -10}, {0, -10, -10}});
    patrol(wolf, {{0, 10, -0.5}, {0, -10, -0.5}});
    options.rules = {Rule::no_path, Rule::blocked_leg};
    const std::vector<std::string> found = verdicts();
    ASSERT_EQ(found.size(), 2);
    EXPECT_THAT(found[0], says("2 blocked-leg note", "swims straight"));
    EXPECT_THAT(found[1], ::testing::Not(HasSubstr("swims straight")));
}

TEST_F(AuditingWays, APassengerWalksStraightOnItsDeck) {
    ModelGroup hull = empty_group();
    add_box(hull, {-10, -10, 0}, {10, 10, 6});
    add_box(hull, {-1, -3, 6}, {1, 3, 12});
    yard.data().listed[7] = {"ship"};
    yard.data().models["ship"] = {0, {hull}};
    db.object_templates[7] = {"Ship", 15, MapId{591}, 7};
    patrol(wolf, {north, north, north});
    const std::array on_deck{ServerPosition(5, 8, 6), ServerPosition(5, 0, 6), ServerPosition(-5, 0, 6)};
    for (std::size_t i = 0; i < on_deck.size(); ++i) {
        db.waypoints[i].map = MapId{591};
        db.waypoints[i].position = on_deck.at(i);
    }
    EXPECT_THAT(verdicts(), ElementsAre(says("3 blocked-leg note", "a passenger walks straight")));
}

TEST_F(AuditingWays, WhatALegPastTheLimitMeansDependsOnTheProject) {
    open_plain();
    server_mesh({{.columns = 16, .rows = 16}}, 16);
    patrol(wolf, {{150, 0, 0}, {-150, 0, 0}});
    patrol(wolf, {{140, 0, 0}, {-140, 0, 0}});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 no-path note", "is 300 yards long, and servers search 296")));
    db.projects = {ServerProject::mangos_zero};
    EXPECT_THAT(verdicts(), ElementsAre(says("2 no-path error", "skips the point")));
    for (const ServerProject project : {ServerProject::azerothcore, ServerProject::vmangos}) {
        db.projects = {project};
        EXPECT_THAT(verdicts(), IsEmpty()) << name(project);
    }
}

TEST_F(AuditingWays, ALongWayBackToTheStartIsANoteSinceThePathMayEndFirst) {
    open_plain();
    server_mesh({{.columns = 16, .rows = 16}}, 16);
    db.projects = {ServerProject::mangos_zero};
    patrol(wolf, {{200, 0, 0}, {0, 0, 0}, {-200, 0, 0}}, {.patrolled = true, .loops = true});
    EXPECT_THAT(verdicts(), ElementsAre(says("1 no-path note", "meant to end at its last point")));
}

TEST_F(AuditingWays, AWayOverMorePolygonsThanAServerKeepsIsANote) {
    open_plain();
    server_mesh({{.east = 128, .south = 78, .columns = 1, .rows = 100}}, 256);
    patrol(wolf, {{99, -1, 0}, {-99, -1, 0}});
    EXPECT_THAT(verdicts(),
                ElementsAre(says("2 no-path note", "crosses 96 polygons, and the server keeps 74")));
}

TEST_F(AuditingWays, AGapInAServersMeshUnderAClearLineIsANote) {
    server_mesh({{14, 14, 4, 1}, {14, 16, 4, 2}});
    patrol(wolf, {{25, 5, 0}, {-10, 5, 0}});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 no-path note", "the mesh may be at fault")));
    options.mesh = MeshSource::built;
    EXPECT_THAT(verdicts(), IsEmpty());
}

TEST_F(AuditingWays, AServerFindsAMeshThatIsSixYardsOverTheGroundButNotFifteen) {
    server_mesh({{14, 14, 2, 4, 6}, {16, 14, 2, 4, 15}});
    patrol(wolf, {{10, 20, 0}, {-10, 20, 0}});
    patrol(wolf, {{10, -20, 0}, {-10, -20, 0}});
    EXPECT_THAT(verdicts(), ElementsAre(says("4 no-path note", "has an end off the mesh")));
}

TEST_F(AuditingWays, AWayThatEndsJustShortOfAClearLastStepIsANote) {
    // The end is on a block that is higher than a step.
    wall(10);
    yard.box({-32, -12, 0}, {-12, 12, 1.4F});
    patrol(wolf, {{20, 0, 0}, {-20, 0, 1.4}});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 no-path note", "and the rest is clear")));
}

TEST_F(AuditingWays, ALegWithAMisplacedEndIsLeftToTheRuleThatFindsTheEnd) {
    patrol(wolf, {north, {0, 0, 30}, south});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 in-air error", "30.00 yards")));
    options.rules = {Rule::no_path};
    EXPECT_THAT(verdicts(), ElementsAre(says("2 unchecked", "misplaced"), says("3 unchecked", "misplaced")));
}

TEST_F(AuditingWays, PointsOfAnUpdateAreALegOnlyIfTheirNumbersFollowOn) {
    wall(40);
    whole = false;
    patrol(wolf, {north, south, north});
    db.waypoints.back().point = 9;
    EXPECT_THAT(verdicts(), ElementsAre(says("2 no-path error", "point 1 to point 2"),
                                        says("3 unchecked", "points that were not given")));
}

TEST_F(AuditingWays, ALegThatBendsThroughSplinePointsIsUnchecked) {
    wall(40);
    patrol(wolf, {north, south});
    db.points.push_back({.purpose = PointPurpose::path_point,
                         .maps = {MapId{0}},
                         .position = in_yard({5, 5, 0}),
                         .entries = {wolf},
                         .step = PathStep{1, 2, 0},
                         .origin = next_row(TableKind::paths, "waypoint_data_addon")});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 unchecked", "spline")));
}

TEST_F(AuditingWays, ALegPastAMissingModelIsUnchecked) {
    PlacedModel absent = placed_at(ModelKind::wmo, "absent", Yard::at(0, 0));
    absent.bounds = {Yard::at(-2, -2, -1), Yard::at(2, 2, 9)};
    yard.data().placed->push_back(absent);
    patrol(wolf, {north, south});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 unchecked", "missing")));
}

TEST_F(AuditingWays, ALegOnADamagedMmtileIsUncheckedAndNamesTheFile) {
    server_mesh({{14, 14, 4, 4}});
    yard.data().files[mmtile_name(MapId{0}, Yard::tile)].resize(200);
    patrol(wolf, {north, south});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 unchecked", "0003232.mmtile")));
}

TEST_F(AuditingWays, ALegOnAnAbsentMmtileIsUnchecked) {
    server_mesh({});
    yard.data().files.erase(mmtile_name(MapId{0}, Yard::tile));
    patrol(wolf, {north, south});
    EXPECT_THAT(verdicts(), ElementsAre("2 unchecked: a tile of its way is not in mmaps/"));
}

TEST_F(AuditingWays, WithNoMeshTheRulesSayThatTheyDidNotRun) {
    wall(40);
    patrol(wolf, {north, south});
    options.mesh.reset();
    EXPECT_THAT(verdicts(), IsEmpty());
    EXPECT_THAT(rules_not_run("no mmaps/"),
                ElementsAre(Rule::no_path, Rule::blocked_leg, Rule::missing_path, Rule::unreachable));
    options.rules = {Rule::no_path};
    EXPECT_THAT(verdicts(), ElementsAre(says("1 unchecked", "no mmaps/"), says("2 unchecked", "no mmaps/")));
    options.mesh = MeshSource::server;
    EXPECT_THROW(std::ignore = result(), Error);
}

TEST_F(AuditingWays, AMapThatMmapsLacksIsNamed) {
    yard.data().rows.maps.push_back({MapId{1}, "Kalimdor"});
    yard.data().add_tile(MapId{1}, Yard::tile, 0);
    server_mesh({{14, 14, 4, 4}});
    patrol(wolf, {north, south});
    for (WaypointRow& row : db.waypoints) row.map = MapId{1};
    EXPECT_THAT(rules_not_run("no mesh for map 1"), ElementsAre(Rule::no_path, Rule::blocked_leg));
}

TEST_F(AuditingWays, APatrolWithNoPathIsAnErrorUnlessItNeverSpawnsOrItsPathMayBeElsewhere) {
    spawn(wolf, {10, 0, 0}).patrol = Patrol::has_path;
    spawn(wolf, {11, 0, 0}).patrol = Patrol::lacks_path;
    spawn(wolf, {12, 0, 0}).patrol = Patrol::lacks_path;
    db.creatures.back().disabled = true;
    spawn(wolf, {13, 0, 0}).patrol = Patrol::path_unknown;
    const auto expected =
        ElementsAre(says("2 missing-path error", "does not patrol"),
                    says("3 missing-path note", "never spawned"), says("4 unchecked", "not given whole"));
    EXPECT_THAT(verdicts(), expected);
    options.mesh.reset();
    options.rules = {Rule::missing_path};
    EXPECT_THAT(verdicts(), expected);
}

class AuditingAccess : public AuditingWays {
protected:
    /// Row 1 is a portal that leads to the north of the yard.
    AuditingAccess() {
        arrive_at({25, 5, 0});
        options.rules = {Rule::unreachable};
    }

    void arrive_at(const Place& place) {
        const ServerPosition at = in_yard(place);
        const WorldDb portals =
            load_sql(fmt::format(
                         "CREATE TABLE areatrigger_teleport (id INT PRIMARY KEY, name TEXT, target_map INT, "
                         "target_position_x FLOAT, target_position_y FLOAT, target_position_z FLOAT, "
                         "target_orientation FLOAT);"
                         "INSERT INTO areatrigger_teleport VALUES (1, 'In', 0, {}, {}, {}, 0);",
                         at.x(), at.y(), at.z()))
                .db;
        db.trigger_targets = portals.trigger_targets;
        db.tables = portals.tables;
        line = 1;
    }
};

TEST_F(AuditingAccess, AQuestGiverBehindAWallIsANoteAndAnotherCreatureIsNot) {
    wall(40);
    spawn(herald, north);
    spawn(herald, south);
    spawn(wolf, south);
    EXPECT_THAT(verdicts(), ElementsAre(says("3 unreachable note", "no way leads to it")));
}

TEST_F(AuditingAccess, PlayersDropAndSwimAndReachOverATableButDoNotClimb) {
    yard.ditch(LiquidKind::water, 3);
    yard.box({20, 0, 0}, {30, 10, 8});
    yard.box({-30, 0, 0}, {-20, 10, 8});
    yard.box({-21.5, -21.5, 0}, {-18.5, -18.5, 1.5});
    arrive_at({25, 5, 8});
    spawn(herald, south);
    spawn(herald, {-20, -20, 1.5});
    spawn(herald, {-25, 5, 8});
    EXPECT_THAT(verdicts(), ElementsAre(says("4 unreachable note", "no way leads to it")));
}

TEST_F(AuditingAccess, AGapInAServersMeshDoesNotStopPlayers) {
    server_mesh({{14, 14, 4, 1}, {14, 16, 4, 2}});
    yard.box({-25, -25, 0}, {-15, -15, 8});
    spawn(herald, {-5, 5, 0});
    spawn(herald, {-20, -20, 8});
    EXPECT_THAT(verdicts(), ElementsAre(says("3 unreachable note", "nowhere to stand")));
}

TEST_F(AuditingAccess, WhatOnlyADiverMightReachIsUnchecked) {
    yard.ditch(LiquidKind::water, 12);
    yard.box({-8, -10, -0.5}, {8, 10, 8});
    spawn(herald, {0, 0, -12});
    EXPECT_THAT(verdicts(), ElementsAre(says("2 unchecked", "diver")));
}

TEST_F(AuditingAccess, WithoutEveryPortalOrAnyArrivalAPlaceIsUnchecked) {
    wall(40);
    spawn(herald, south);
    db.tables.clear();
    EXPECT_THAT(verdicts(), ElementsAre(says("2 unchecked", "no whole table of portals")));
    db.trigger_targets.clear();
    EXPECT_THAT(verdicts(), ElementsAre(says("2 unchecked", "no start, graveyard, portal or flight path")));
}

}  // namespace
}  // namespace plumb::test
