/// A query reads and prepares only what it touches, and that changes no answer.

#include <random>

#include <gmock/gmock.h>

#include "plumb/coords/measure.h"
#include "plumb/world/world.h"
#include "shapes.h"
#include "support/fake_game_data.h"

namespace plumb {
namespace {

PlacedModel hut_with_bounds(const std::string& model, CanonicalPosition at) {
    PlacedModel placed = test::placed_at(ModelKind::wmo, model, at);
    placed.bounds = CanonicalBox{at, at}.padded(5);
    return placed;
}

/// Three huts in a row, with roofs at 4. The files lack the third hut's model.
std::unique_ptr<test::FakeGameData> row_of_huts() {
    auto data = std::make_unique<test::FakeGameData>();
    data->exact_placements = true;
    data->add_tile(MapId{0}, to_tile(CanonicalPoint(100, 100)), 0);
    ModelGroup group = test::empty_group();
    test::add_box(group, {-3, -3, 0}, {3, 3, 4});
    data->models["first"] = data->models["second"] = {0, {group}};
    data->placed = {hut_with_bounds("first", CanonicalPosition(100, 100, 0)),
                    hut_with_bounds("second", CanonicalPosition(200, 100, 0)),
                    hut_with_bounds("third", CanonicalPosition(300, 100, 0))};
    return data;
}

TEST(ColdQuery, ReadsOnlyTheModelsWhoseBoundsItEnters) {
    auto data = row_of_huts();
    const std::atomic<int>& models_read = data->models_read;
    const World world(std::move(data));
    const WorldMap& map = world.map(MapId{0});

    EXPECT_EQ(map.floor_under(CanonicalPosition(150, 100, 9)).z(), 0);
    EXPECT_EQ(models_read, 0);
    EXPECT_NEAR(*map.floor_under(CanonicalPosition(100, 100, 9)).z(), 4, 0.002);
    EXPECT_EQ(models_read, 1);
    const Sight sight = map.line_of_sight(CanonicalPosition(150, 100, 2), CanonicalPosition(250, 100, 2));
    EXPECT_NEAR(sight.hit->x(), 197, 0.002);
    EXPECT_EQ(models_read, 2);
}

TEST(ColdQuery, FindsAModelMissingWhenItComesNearTheModel) {
    const World world(row_of_huts());
    const WorldMap& map = world.map(MapId{0});

    EXPECT_FALSE(map.ground_at(CanonicalPosition(200, 100, 9)).incomplete);
    EXPECT_THAT(world.take_model_problems(), ::testing::IsEmpty());
    EXPECT_TRUE(map.line_of_sight(CanonicalPosition(250, 100, 2), CanonicalPosition(350, 100, 2)).incomplete);
    EXPECT_THAT(map.ground_at(CanonicalPosition(300, 100, 9)).missing_models,
                ::testing::ElementsAre("third"));
    EXPECT_THAT(world.take_model_problems(), ::testing::SizeIs(1));
}

/// One tilted model of 500 small boxes, which is large enough that its first rays get no tree.
World scaffold_at(CanonicalPosition middle) {
    auto data = std::make_unique<test::FakeGameData>();
    data->add_tile(MapId{0}, to_tile(middle), -100);
    std::mt19937 random(3);
    std::uniform_real_distribution<float> place(-15, 15);
    ModelGroup group = test::empty_group();
    for (int i = 0; i < 500; ++i) {
        const ModelVertex low{place(random), place(random), place(random)};
        test::add_box(group, low, {low.x + 2, low.y + 2, low.z + 1});
    }
    data->models["scaffold"] = {0, {group}};
    data->placed = {test::placed_at(ModelKind::wmo, "scaffold", middle, {10, 70, -20}, 1.5)};
    return World(std::move(data));
}

TEST(ColdQuery, TheFirstRayAtAModelHitsWhereALaterRayDoes) {
    const CanonicalPosition middle(-16800, 16800, 50);
    std::mt19937 random(4);
    std::uniform_real_distribution<double> offset(-20, 20);
    const auto anywhere = [&] {
        return CanonicalPosition{middle.x() + offset(random), middle.y() + offset(random),
                                 middle.z() + offset(random)};
    };
    const World warm = scaffold_at(middle);
    for (int i = 0; i < 500; ++i) (void)warm.map(MapId{0}).line_of_sight(anywhere(), anywhere());

    int blocked = 0;
    for (int i = 0; i < 60; ++i) {
        const SightLine line{anywhere(), anywhere()};
        const World cold = scaffold_at(middle);
        const Sight first = cold.map(MapId{0}).line_of_sight(line.from, line.to);
        const Sight later = warm.map(MapId{0}).line_of_sight(line.from, line.to);
        ASSERT_LT(cold.cached_bytes() + 100'000, warm.cached_bytes()) << "one ray has built the tree";
        ASSERT_EQ(first.hit.has_value(), later.hit.has_value()) << i;
        if (!first.hit) continue;
        ++blocked;
        ASSERT_LT(distance(*first.hit, *later.hit), 1e-4) << i;
    }
    EXPECT_GT(blocked, 10);
    EXPECT_LT(blocked, 60);
}

}  // namespace
}  // namespace plumb
