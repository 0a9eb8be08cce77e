#include <algorithm>

#include "realm.h"

namespace plumb::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

const std::string orc_warrior = R"(\race\Orc\sex\Male\class\1\appearance\0)";

class Moving : public Realm {
protected:
    Location& target_of(std::uint32_t trigger) {
        return std::ranges::find(db.trigger_targets, trigger, &TriggerTargetRow::trigger)->location;
    }
};

TEST_F(Moving, EachCharacterStartsAtItsOwnRowEvenUnderOrOverTheTerrain) {
    EXPECT_THAT(join("a", orc_warrior).place(), is_at(1, -618.518, -4251.67, 38.718));
    EXPECT_THAT(join("b", R"(\race\Undead\class\1)").place(), is_at(0, 1676.71, 1678.31, 121.67));
    EXPECT_THAT(join("c", R"(\race\Orc\class\6)").place(), is_at(609, 2358.44, -5666.9, 426.028));
}

TEST_F(Moving, AMapIsNamedByIdDirectoryOrPath) {
    Guest& orc = join("orc", orc_warrior);
    for (const std::string name : {"0", "azeroth", R"(World\Maps\Azeroth\Azeroth.wdt)"}) {
        type(orc, "map playercreate; map " + name);
        EXPECT_THAT(orc.place(), is_at(0, -8949.95, -132.493, 83.531));
    }
    EXPECT_THAT(orc.lines.problems,
                ::testing::Each("WoW: race=Orc class=1 has no spawn on map=0; using fallback"));
    EXPECT_EQ(orc.lines.problems.size(), 3U);
}

TEST_F(Moving, ACharacterThatCannotBeReadIsNeverReplacedByAnother) {
    for (const char* info :
         {"", "raceOrcclass1", R"(\race\Orc)", R"(\race\Murloc\class\1)", R"(\race\Orc\class\Bard)"}) {
        const Guest& guest = join("lost", info);
        EXPECT_THAT(guest.place(), IsEmpty()) << info;
        EXPECT_THAT(guest.lines.problems, ElementsAre(HasSubstr("wow_playerinfo")));
    }
    Guest& human = join("human");
    type(human, R"(warp stormwind; wow_playerinfo \race\Murloc\class\1; respawn)");
    EXPECT_THAT(human.place(), is_at(0, -8833.38, 628.628, 94.007));
    EXPECT_EQ(human.console.failures(), 1);
}

TEST_F(Moving, ACommandThatFailsLeavesThePlayerWhereItWas) {
    db.teleports.push_back({99, "Lost", {MapId{571}, ServerPosition(1, 2, 3), ServerYaw::from_radians(0)}});
    Guest& human = join("human");
    int failures = 0;
    for (const char* command : {"warp xyzzy", "warp Lost", "warp", "map 571", "map Nowhere", "go 1e9 0 0",
                                "go north", "go -9462 -8", "walk 501", "turn nan", "respawn now"}) {
        type(human, command);
        EXPECT_THAT(human.place(), is_at(0, -8949.95, -132.493, 83.531)) << command;
        EXPECT_EQ(human.console.failures(), ++failures) << command;
    }
}

TEST_F(Moving, GoKeepsAHeightWithNoFloorNearAndRespawnReturnsToTheGround) {
    Guest& human = join("human");
    type(human, "go -9464, 24, 300");
    EXPECT_THAT(human.place(), is_at(0, -9464, 24, 300));
    EXPECT_EQ(human.lines.problems.size(), 1U);
    type(human, "respawn; gps");
    EXPECT_THAT(human.place(), is_at(0, -8949.95, -132.493, 83.531));
    EXPECT_THAT(human.lines.all, HasSubstr("tile (32, 48) chunk (3, 12)"));
}

TEST_F(Moving, AFacingTooLargeForTheWireHarmsNobody) {
    Guest& human = join("human");
    const Guest& watcher = join("watcher");
    type(human, "go xyz -8940 -132 83.5 0 1e300");
    pass_seconds(1);
    EXPECT_EQ(watcher.sees(net::EntityKind::player).at(0).position.x(), human.place().at(1));
}

TEST_F(Moving, RunningIsSevenYardsASecondAndLeftOfNorthIsWest) {
    Guest& human = join("human");
    human.client.move({1, 0, 0});
    pass_seconds(2);
    human.client.move({0, 1, 0});
    pass_seconds(1);
    human.client.move({});
    pass_seconds(1);
    EXPECT_THAT(human.place(), is_at(0, -8949.95 + 14, -132.493 + 7, 83.531));
}

TEST_F(Moving, AWalkerStaysOnTheBridgeOverTheLake) {
    Guest& human = join("human");
    type(human, "go -8955 -50 86\nwalk 10");
    EXPECT_THAT(human.place(), is_at(0, -8945, -50, 86.031));
}

TEST_F(Moving, AWalkerStepsUpThroughTheAbbeysDoor) {
    Guest& human = join("human");
    type(human, "walk 114.95");
    EXPECT_THAT(human.place(), is_at(0, -8835, -132.493, 86.25));
}

TEST_F(Moving, AWallStopsAWalker) {
    Guest& human = join("human");
    type(human, "go -8920 -157.493\nwalk 60");
    EXPECT_THAT(human.lines.all, HasSubstr("the way is blocked"));
    EXPECT_THAT(human.place(), is_at(0, -8895, -157.493, 84, 4));  // The watchtower's south side.
}

TEST_F(Moving, ARunnerInTheAirFallsToTheFloor) {
    Guest& human = join("human");
    type(human, "go -8949.95 -132.493 120");
    human.client.move({1, 0, 0});
    pass_seconds(1);
    human.client.move({});
    pass_seconds(1);
    EXPECT_THAT(human.place(), is_at(0, -8942.95, -132.493, 83.531));
}

TEST_F(Moving, RunningIntoATriggerLeadsToAnotherMap) {
    Guest& human = join("human");
    type(human, "warp Deadmines");
    human.client.move({1, 0, 0});
    for (int i = 0; i < 200 && human.place().at(0) == 0; ++i) frame(0.02);
    EXPECT_THAT(human.place(), is_at(36, -16.4, -383.07, 61.78));
}

TEST_F(Moving, ATriggerThatAPlayerArrivesInFiresOnlyOnceItHasBeenLeft) {
    target_of(101).position = ServerPosition(44, 0, -18);  // The middle of the way back, 3 yards in radius.
    target_of(101).facing = ServerYaw::from_radians(0);
    Guest& human = join("human");
    type(human, "go -8790 640 94.007\nwalk 1");
    pass_seconds(1);
    EXPECT_THAT(human.place(), is_at(34, 45, 0, -18));
    type(human, "walk 4; walk -4");
    EXPECT_THAT(human.place(), is_at(0, -8802, 640, 94.007));
}

TEST_F(Moving, ATriggerToAMissingMapIsReportedOnceAndWalkedThrough) {
    target_of(101).map = MapId{571};
    Guest& human = join("human");
    type(human, "go -8800 640 94.007\nwalk 11");
    EXPECT_THAT(human.place(), is_at(0, -8789, 640, 94.007));
    EXPECT_THAT(human.lines.problems, ElementsAre(HasSubstr("trigger 101 (Stockade Entrance)")));
}

TEST_F(Moving, EntitiesComeAndGoWithDistance) {
    const auto innkeeper = Contains(Field(&net::EntityState::position, ServerPosition(-9466, -9, 62.25)));
    Guest& human = join("human");
    EXPECT_THAT(human.sees(net::EntityKind::creature), Not(innkeeper));
    EXPECT_THAT(human.sees(net::EntityKind::game_object),
                Contains(Field(&net::EntityState::position, ServerPosition(-8955, -68, 82.75))));
    type(human, "warp GoldshireInn");
    EXPECT_THAT(human.sees(net::EntityKind::creature), innkeeper);
    EXPECT_EQ(human.sees(net::EntityKind::trigger).size(), 1U);
    type(human, "respawn");
    EXPECT_THAT(human.sees(net::EntityKind::creature), Not(innkeeper));
    type(human, "warp GoldshireInn; map 34");
    EXPECT_THAT(human.sees(net::EntityKind::creature), Not(innkeeper));
}

}  // namespace
}  // namespace plumb::test
