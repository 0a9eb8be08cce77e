#include <gmock/gmock.h>

#include "plumb/world/world.h"
#include "plumb/worlddb/database.h"
#include "support/files.h"

namespace plumb {
namespace {

class RealFloors : public test::RealFiles {
protected:
    const WorldMap& map(std::uint32_t id) {
        if (world.data() == nullptr) world = World(open_server_data(test::real_path("server-1.12")));
        return world.map(MapId{id});
    }
    World world;
};

TEST_F(RealFloors, AreWhereOtherReadersAndLiveServersFindThem) {
    struct Known {
        std::uint32_t map;
        CanonicalPosition floor;
    };
    for (const auto& [id, floor] : {Known{0, CanonicalPosition(1676.71, 1678.31, 121.670)},
                                    Known{36, CanonicalPosition(-16.4, -383.07, 61.780)},
                                    Known{33, CanonicalPosition(-229.406, 2272.55, 74.999)},
                                    Known{43, CanonicalPosition(-115.38694, -266.592468, -58.631)},
                                    Known{0, CanonicalPosition(1262.32, -1490, 59.531)}}) {
        const CanonicalPosition above = floor.with_z(floor.z() + 0.5);
        EXPECT_NEAR(map(id).ground_at(above).ground_z.value_or(-1e9), floor.z(), 0.005) << id;
        EXPECT_NEAR(map(id).floor_under(above).z().value_or(-1e9), floor.z(), 0.005) << id;
    }
}

TEST_F(RealFloors, NearlyEveryDungeonCreatureHasOneWithinTwoYards) {
    Database database;
    database.apply(test::real_path("sql/cmangos"));
    const WorldDb db = database.read_rows();
    std::size_t standing = 0;
    for (const CreatureRow& creature : db.creatures) {
        const CanonicalPosition position = to_canonical(creature.location.position);
        const auto floor = map(number(creature.location.map)).floor_under(position).z();
        standing += floor && std::abs(*floor - position.z()) <= 2 ? 1 : 0;
    }
    ASSERT_GT(db.creatures.size(), 700);
    RecordProperty("standing", std::to_string(standing) + " of " + std::to_string(db.creatures.size()));
    EXPECT_GE(standing * 100, db.creatures.size() * 98);
}

TEST_F(RealFloors, GoldshiresInnIsIndoorsAndBlocksSight) {
    const CanonicalPosition innkeeper(-9462.66, 16.19, 57.05);
    EXPECT_EQ(map(0).ground_at(innkeeper).indoors, true);
    EXPECT_EQ(map(0).ground_at(CanonicalPosition(-9460, 62, 56)).indoors, false);
    EXPECT_TRUE(map(0).line_of_sight(CanonicalPosition(-9430, 16, 60), CanonicalPosition(-9500, 16, 60)).hit);
    EXPECT_FALSE(
        map(0).line_of_sight(CanonicalPosition(-9445, 62, 60), CanonicalPosition(-9475, 62, 60)).hit);
}

TEST_F(RealFloors, ShadowfangsRoomsDoNotHaveTheOceanThatLiesUnderTheKeep) {
    EXPECT_FALSE(map(33).ground_at(CanonicalPosition(-266.8, 2314.6, 95.9)).liquid);
    EXPECT_EQ(map(33).ground_at(CanonicalPosition(-266.8, 2314.6, -2)).liquid.value().kind,
              LiquidKind::ocean);
}

TEST_F(RealFloors, APoolInTheWailingCavernsEndsAtItsBed) {
    EXPECT_TRUE(map(43).ground_at(CanonicalPosition(-216.3, -320.9, -70.9)).liquid);
    EXPECT_FALSE(map(43).ground_at(CanonicalPosition(-216.3, -320.9, -73.2)).liquid);
}

TEST_F(RealFloors, StormwindIsIncompleteAndTheHumanStartIsNot) {
    EXPECT_THAT(map(0).ground_at(CanonicalPosition(-8833.38, 628.628, 94)).missing_models,
                ::testing::ElementsAre(::testing::HasSubstr("Stormwind")));
    EXPECT_FALSE(map(0).ground_at(CanonicalPosition(-8949.95, -132.493, 83.5312)).incomplete);
}

TEST_F(RealFloors, WithMapsAloneBuildingsAreUnknown) {
    const World terrain_only(open_server_data(test::real_path("server-3.3.5")));
    EXPECT_TRUE(
        terrain_only.map(MapId{0}).ground_at(CanonicalPosition(-8949.95, -132.493, 83.5312)).incomplete);
}

}  // namespace
}  // namespace plumb
