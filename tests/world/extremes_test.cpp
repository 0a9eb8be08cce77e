/// Queries at the edges of what they may be given: on faces and seams, from far away, with bad stored bounds,
/// and among thousands of placements.

#include <limits>
#include <random>
#include <thread>

#include <gmock/gmock.h>

#include "plumb/world/world.h"
#include "shapes.h"
#include "support/fake_game_data.h"

namespace plumb {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr CanonicalPosition shed_at(100, 100, 0);

/// Level ground at 0, and a shed 6 yards wide whose roof is at 4, over a shelf at 2.
std::unique_ptr<test::FakeGameData> shed_with(CanonicalBox bounds, bool exact_placements) {
    auto data = std::make_unique<test::FakeGameData>();
    data->exact_placements = exact_placements;
    data->add_tile(MapId{0}, to_tile(shed_at), 0);
    ModelGroup group = test::empty_group();
    test::add_box(group, {-3, -3, 1}, {3, 3, 4});
    test::add_box(group, {-2, -2, 1.5}, {2, 2, 2});
    data->models["shed"] = {0, {group}};
    data->placed = {test::placed_at(ModelKind::wmo, "shed", shed_at)};
    data->placed->front().bounds = bounds;
    return data;
}

CanonicalBox around_shed(double yards) { return CanonicalBox{shed_at, shed_at}.padded(yards); }

TEST(Extremes, ALineAlongAnyFaceOfAMissingModelsBoundsIsIncomplete) {
    auto data = shed_with(CanonicalBox{CanonicalPosition(95, 95, 1), CanonicalPosition(105, 105, 9)}, true);
    data->models.clear();
    const World world(std::move(data));
    const auto is_incomplete = [&](CanonicalPosition from, CanonicalPosition to) {
        return world.map(MapId{0}).line_of_sight(from, to).incomplete;
    };
    for (const double side : {95.0, 105.0}) {
        EXPECT_TRUE(is_incomplete(CanonicalPosition(side, 80, 5), CanonicalPosition(side, 120, 5))) << side;
        EXPECT_TRUE(is_incomplete(CanonicalPosition(80, side, 5), CanonicalPosition(120, side, 5))) << side;
        EXPECT_TRUE(is_incomplete(CanonicalPosition(side, side, 20), CanonicalPosition(side, side, 5)))
            << side;
    }
    for (const double z : {1.0, 9.0})
        EXPECT_TRUE(is_incomplete(CanonicalPosition(80, 100, z), CanonicalPosition(120, 100, z))) << z;
    EXPECT_FALSE(is_incomplete(CanonicalPosition(105.01, 80, 5), CanonicalPosition(105.01, 120, 5)));
}

TEST(Extremes, TheFloorFromFarAboveIsTheHighest) {
    const World world(shed_with(around_shed(5), true));
    for (const double z : {1e6, 1e17, double{std::numeric_limits<float>::max()}, 1e300, endless})
        EXPECT_NEAR(world.map(MapId{0}).floor_under(shed_at.with_z(z)).z().value(), 4, 0.002) << z;
}

TEST(Extremes, AMeshHasTheLiquidThatEndsPastItsBuildingsStoredBounds) {
    auto data = shed_with(around_shed(4), true);
    // Two cells reach from the shed's wall at -1 to 7.33.
    data->models["shed"].groups[0].liquid =
        ModelLiquid{LiquidKind::water, ModelPosition(-1, -1, 3), 2, 1, {3, 3, 3, 3, 3, 3}, {true, true}};
    const CanonicalPosition overhang = data->placed->front().transform.to_world(ModelPosition(7, 0, 3));
    const World world(std::move(data));
    const CollisionMesh mesh =
        world.map(MapId{0}).collision_mesh(CanonicalBox{overhang, overhang}.padded(0.1));
    EXPECT_EQ(std::ranges::count(mesh.triangles, SurfaceKind::liquid, &MeshTriangle::kind), 2);
}

TEST(Extremes, AModelIsMetExactlyWhateverBoundsAClientStores) {
    constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
    for (const double yards : {0.0, -50.0, 1e6, 1e300, endless, not_a_number}) {
        const World world(shed_with(around_shed(yards), false));
        const WorldMap& map = world.map(MapId{0});
        EXPECT_NEAR(map.floor_under(shed_at.with_z(9)).z().value_or(-1), 4, 0.002) << yards;
        const Sight sight = map.line_of_sight(shed_at.with_z(987'654.3), shed_at.with_z(-1e6));
        EXPECT_NEAR(sight.hit.value().z(), 4, 0.002) << yards;
    }
}

TEST(Extremes, HugeBoundsOfAServerCostNoPrecision) {
    const World world(shed_with(around_shed(1e6), true));
    for (const double z : {987'654.3, 555'555.55, 123'456.789}) {
        const Sight sight = world.map(MapId{0}).line_of_sight(shed_at.with_z(z), shed_at.with_z(-1e6));
        EXPECT_NEAR(sight.hit.value().z(), 4, 0.002) << z;
    }
    EXPECT_THAT(world.take_warnings(), ::testing::IsEmpty());
}

TEST(Extremes, AModelThatIsLargerThanAServerSaysIsWarnedOf) {
    const World world(shed_with(around_shed(2), true));
    (void)world.map(MapId{0}).ground_at(shed_at);
    EXPECT_THAT(
        world.take_warnings(),
        ::testing::ElementsAre(::testing::HasSubstr("shed, placed with id 1: the model reaches outside")));
}

/// A tilted terrace of 40 by 40 squares that rises along its x. Each row of squares is a group.
Model terrace() {
    constexpr std::uint32_t side = 40;
    Model model{0};
    for (std::uint32_t row = 0; row < side; ++row) {
        ModelGroup& group = model.groups.emplace_back(test::empty_group(row, row % 2 == 1));
        group.bounds = {ModelPosition(0, row, 0), ModelPosition(side, row + 1, 10)};
        for (std::uint32_t i = 0; i <= side; ++i) {
            const auto x = static_cast<float>(i);
            for (const std::uint32_t y : {row, row + 1})
                group.vertices.push_back({x, static_cast<float>(y), x / 4});
            if (i == side) continue;
            group.triangles.push_back({2 * i, 2 * i + 2, 2 * i + 3});
            group.triangles.push_back({2 * i, 2 * i + 3, 2 * i + 1});
        }
    }
    return model;
}

PlacedModel terrace_placed() {
    PlacedModel placed =
        test::placed_at(ModelKind::wmo, "terrace", CanonicalPosition(200, 200, 50), {7, 33, -5}, 1.3);
    placed.bounds = placed.transform.to_world(ModelBox{ModelPosition(0, 0, 0), ModelPosition(40, 40, 10)});
    return placed;
}

std::unique_ptr<test::FakeGameData> terraces(std::size_t count, bool exact_placements) {
    auto data = std::make_unique<test::FakeGameData>();
    data->exact_placements = exact_placements;
    data->add_tile(MapId{0}, to_tile(shed_at), 0);
    data->models["terrace"] = terrace();
    data->placed = std::vector(count, terrace_placed());
    return data;
}

TEST(Extremes, NoPlumbLineSlipsThroughAnEdgeOrAVertexOfATiltedModel) {
    const World world(terraces(1, true));
    const ModelTransform transform = terrace_placed().transform;
    for (int x = 1; x < 80; ++x) {
        for (int y = 1; y < 80; ++y) {
            const CanonicalPosition on = transform.to_world(ModelPosition(x / 2.0, y / 2.0, x / 8.0));
            ASSERT_NEAR(world.map(MapId{0}).floor_under(on).z().value(), on.z(), 0.002) << x << ", " << y;
        }
    }
}

TEST(Extremes, ThousandsOfPlacementsOfALargeModelShareItsTriangles) {
    const ModelTransform transform = terrace_placed().transform;
    for (const bool exact_placements : {true, false}) {
        const World world(terraces(2000, exact_placements));
        for (int row = 0; row < 40; ++row) {
            const CanonicalPosition on = transform.to_world(ModelPosition(20, row + 0.5, 5));
            const Ground ground = world.map(MapId{0}).ground_at(on);
            ASSERT_THAT(ground.floors, ::testing::ElementsAre(::testing::DoubleNear(on.z(), 0.002), 0));
            ASSERT_EQ(ground.indoors, row % 2 == 1);
            ASSERT_NEAR(world.map(MapId{0}).floor_under(on.with_z(99)).z().value(), on.z(), 0.002);
        }
        // A copy of the floors for each placement would take 230 MB.
        EXPECT_LT(world.cached_bytes(), 3'000'000U);
    }
}

TEST(Extremes, ThreadsThatEvictEachOthersModelsGetTheSameAnswers) {
    constexpr int tiles = 6;
    const auto on_terrace = [](int tile, double x, double y) {
        return test::placed_at(ModelKind::wmo, "", CanonicalPosition(200 + 540 * tile, 200, 50))
            .transform.to_world(ModelPosition(x, y, x / 4));
    };
    auto data = std::make_unique<test::FakeGameData>();
    data->exact_placements = true;
    data->placed.emplace();
    for (int tile = 0; tile < tiles; ++tile) {
        const CanonicalPosition corner = on_terrace(tile, 0, 0);
        data->add_tile(MapId{0}, to_tile(corner), 0);
        data->models[std::to_string(tile)] = terrace();
        data->placed->push_back(test::placed_at(ModelKind::wmo, std::to_string(tile), corner));
        data->placed->back().bounds = CanonicalBox{corner, corner}.padded(41);
    }
    const std::atomic<int>& models_read = data->models_read;
    const World world(std::move(data), std::size_t{1} << 20);
    const auto ask = [&](unsigned seed) {
        std::mt19937 random(seed);
        std::uniform_real_distribution<double> along(1, 39);
        for (int i = 0; i < 200; ++i) {
            const int tile = static_cast<int>(random() % tiles);
            const CanonicalPosition on = on_terrace(tile, along(random), along(random));
            const WorldMap& map = world.map(MapId{0});
            EXPECT_NEAR(map.floor_under(on.with_z(99)).z().value_or(-1), on.z(), 0.002);
            EXPECT_NEAR(map.line_of_sight(on.with_z(99), on.with_z(9)).hit.value_or(shed_at).z(), on.z(),
                        0.002);
        }
    };
    {
        std::vector<std::jthread> threads;
        threads.reserve(4);
        for (unsigned seed = 0; seed < 4; ++seed) threads.emplace_back(ask, seed);
    }
    EXPECT_GT(models_read, tiles) << "nothing was evicted";
}

}  // namespace
}  // namespace plumb
