/// Queries at the edges of what they may be given: on faces and seams, from far away, with bad stored bounds,
/// and among thousands of placements.

#include <limits>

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

}  // namespace
}  // namespace plumb
