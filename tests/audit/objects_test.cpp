/// The audit among game objects, ships and solid models.

#include "auditing.h"

namespace plumb {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST_F(Auditing, APlatformHoldsUpWhatIsOnItsOwnSurfaceAndNothingElse) {
    place(lift, -100, -200, 10, 6, 5);
    spawn(wolf, -104, -200, 15);
    spawn(wolf, -104, -201, 49);
    spawn(wolf, -110, -200, 15);
    EXPECT_THAT(verdicts(), ElementsAre("2 in-air error", "3 in-air error"));
    EXPECT_THAT(result().findings.at(0).message, HasSubstr("34.00 yards above the floor at 15.000"));
}

TEST_F(Auditing, AChestInTheAirDoesNotRestOnItselfOrOnItsTwin) {
    place(chest, -100, -200, 20, 1, 0.2F);
    place(chest, -100, -200, 20, 1, 0.2F);
    EXPECT_THAT(verdicts(), ElementsAre("101 in-air error", "102 in-air error"));
}

TEST_F(Auditing, TwoOverlappingVeinsInTheSkyDoNotHoldEachOtherUp) {
    place(chest, -100, -200, 200, 1, 1.3F);
    place(chest, -100.2, -200, 200, 1, 1.3F);
    EXPECT_THAT(verdicts(), ElementsAre("101 in-air error", "102 in-air error"));
}

TEST_F(Auditing, NoFixPutsARowOnAnObjectThatIsMisplacedToo) {
    place(chest, -100, -200, 24, 1, 1.3F);
    place(chest, -100, -200, 28, 1, 1.3F);
    const AuditResult found = result();
    EXPECT_EQ(found.findings.at(0).fixed_z, 10);
    EXPECT_EQ(found.findings.at(1).fixed_z, std::nullopt);
    EXPECT_THAT(found.findings.at(1).why_no_fix, HasSubstr("game object"));
}

TEST_F(Auditing, ASunkObjectIsANoteIfItsModelShowsOrItIsScenery) {
    place(chest, -100, -200, 7, 1, 4);
    place(chest, -110, -200, 7, 1, 2);
    place(decoration, -120, -200, -30, 1, 2);
    EXPECT_THAT(verdicts(),
                ElementsAre("101 under-ground note", "102 under-ground error", "103 under-ground note"));
    EXPECT_THAT(result().findings.at(0).message, HasSubstr("its model still shows"));
    EXPECT_EQ(result().findings.at(2).fixed_z, std::nullopt);
}

TEST_F(Auditing, OreInASteepFaceIsFine) {
    // The ground climbs 20 yards over the second cell going east, from Y = -4.17 to -8.33.
    TerrainChunk& chunk = data->add_tile(MapId{0}, Tile(32, 32), 10).chunk(0, 0);
    for (int row = 0; row < cells_per_chunk; ++row) {
        chunk.heights[TerrainChunk::centre_index(1, row)] = 20;
        chunk.heights[TerrainChunk::corner_index(2, row)] = 30;
    }
    place(chest, -10, -6.25, 17);
    place(chest, -14, -6.25, 23);
    place(chest, -18, -6.25, 11);
    spawn(wolf, -22, -6.25, 17);
    EXPECT_THAT(verdicts(), ElementsAre("1 under-ground error", "103 under-ground error"));
}

TEST_F(Auditing, APassengerIsJudgedOnItsShipsDeck) {
    db.object_templates[place(ship, -100, -200, 50, 10, 6).entries.front()].transport_map = MapId{591};
    db.object_templates[900] = {"Unknown ship", ship, MapId{592}, 900};
    for (const auto& [x, z] : {std::pair(4.0, 6.0), {4.0, 506.0}, {1360.0, 54.0}})
        spawn(wolf, x, 1, z).location.map = MapId{591};
    spawn(wolf, 4, 1, 6).location.map = MapId{592};
    EXPECT_THAT(verdicts(), ElementsAre("2 in-air error", "3 no-ground error", "4 unchecked"));
}

class AuditingByARock : public Auditing {
protected:
    /// The rock is 8 yards wide around (-100, -200).
    AuditingByARock() {
        ModelGroup rock = test::empty_group();
        test::add_box(rock, {-4, -4, -1}, {4, 4, 30});
        data->models["rock"] = {0, {rock}};
        data->placed->push_back(test::placed_at(ModelKind::m2, "rock", CanonicalPosition(-100, -200, 10)));
    }
};

TEST_F(AuditingByARock, WhatIsDeepInsideIsAnErrorAndWhatShowsIsANote) {
    spawn(wolf, -100, -200, 10);
    spawn(wolf, -103.8, -200, 10);
    spawn(wolf, -104.5, -200, 10);
    place(chest, -101, -200, 10);
    place(chest, -103, -200, 10, 1.5F, 1);
    place(chest, -100, -201, 10).presence = std::make_shared<Presence>(Presence{.events = {9}});
    place(decoration, -100, -202, 10);
    EXPECT_THAT(verdicts(),
                ElementsAre("1 inside-solid error", "2 inside-solid note", "101 inside-solid error",
                            "102 inside-solid note", "103 inside-solid note"));
    EXPECT_EQ(result().findings.at(0).message, "it is inside rock, 4.00 yards from its nearest face");
}

TEST_F(AuditingByARock, NoFixPutsARowInsideIt) {
    spawn(wolf, -100, -200, 6);
    const Finding found = result().findings.at(0);
    EXPECT_EQ(found.rule, Rule::under_ground);
    EXPECT_EQ(found.fixed_z, std::nullopt);
    EXPECT_THAT(found.why_no_fix, HasSubstr("inside"));
}

TEST_F(Auditing, WithNoModelsTheRuleForSolidsSaysThatItDidNotRun) {
    data->placed.reset();
    spawn(wolf, -100, -200, 10);
    EXPECT_THAT(verdicts(), IsEmpty());
    EXPECT_EQ(result().rules_not_run.at(0).rule, Rule::inside_solid);
}

TEST_F(Auditing, AQuaternionShouldAgreeWithTheFacing) {
    const auto turned = [&](double facing, std::array<double, 4> rotation) {
        GameObjectRow& row = place(chest, -100, -200, 10);
        row.location.facing = ServerYaw::from_radians(facing);
        row.rotation = rotation;
    };
    turned(1.5708, {0, 0, 0, 1});
    turned(1.5708, {0, 0, 0.7071, 0.7071});
    turned(-1.5708, {0, 0, 0.7071, -0.7071});
    turned(1.5708, {0.5, 0, 0, 0.866});
    EXPECT_THAT(verdicts(), ElementsAre("101 bad-facing note"));
}

}  // namespace
}  // namespace plumb
