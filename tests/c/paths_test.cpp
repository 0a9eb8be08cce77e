#include <cmath>
#include <limits>

#include "calls.h"
#include "support/files.h"

namespace plumb::test {
namespace {

constexpr PlumbCanonicalPosition goldshire{-9464, 24, 62};
constexpr PlumbCanonicalPosition inn_upstairs{-9462, -8, 67.25};

Owned<PlumbNavMesh> nav_mesh_of(const PlumbMap* map, PlumbMeshSource source = PLUMB_MESH_DEFAULT) {
    return own(plumb_nav_mesh_free, plumb_nav_mesh_open, map, source);
}

class Paths : public DemoWorld {
protected:
    Owned<PlumbNavMesh> mesh = nav_mesh_of(azeroth);
    PlumbSearch search = plumb_default_search();
};

TEST_F(Paths, APathLeadsUpstairs) {
    const auto path = own(plumb_path_free, plumb_find_path, mesh.get(), goldshire, inn_upstairs, search);
    EXPECT_EQ(path->outcome, PLUMB_PATH_FOUND);
    EXPECT_STREQ(path->reason, "");
    EXPECT_FALSE(path->incomplete);
    EXPECT_THAT(strings(*path->problems), IsEmpty());
    EXPECT_TRUE(std::isnan(path->nearest.x));
    ASSERT_GT(path->point_count, 3);
    EXPECT_NEAR(path->points[0].y, 24, 0.1);
    EXPECT_NEAR(path->points[path->point_count - 1].z, 67.25, tolerance);
    EXPECT_GT(path->length, 35);
    EXPECT_GT(path->polygons, 1);
}

TEST_F(Paths, TheStockadesRoofIsOutOfReach) {
    const auto stockade = nav_mesh_of(map_named(world, "StormwindJail"));
    const auto path = own(plumb_path_free, plumb_find_path, stockade.get(),
                          PlumbCanonicalPosition{54, 0, -18}, PlumbCanonicalPosition{54, 0, -10.5}, search);
    EXPECT_EQ(path->outcome, PLUMB_PATH_NONE);
    EXPECT_EQ(path->point_count, 0);
    EXPECT_NEAR(path->nearest.z, -18, tolerance);
}

TEST_F(Paths, EachOtherOutcomeHasItsConstantAndAReason) {
    const auto outcome = [&](PlumbCanonicalPosition from, PlumbCanonicalPosition to) {
        const auto reach = own(plumb_reach_free, plumb_reach, mesh.get(), from, to, search);
        EXPECT_EQ(std::string(reach->reason).empty(), reach->outcome == PLUMB_PATH_FOUND);
        return reach->outcome;
    };
    EXPECT_EQ(outcome(goldshire, inn_upstairs), PLUMB_PATH_FOUND);
    EXPECT_EQ(outcome({-9464, 24, 120}, goldshire), PLUMB_PATH_START_OFF_MESH);
    EXPECT_EQ(outcome(goldshire, {-9464, 24, 120}), PLUMB_PATH_END_OFF_MESH);
    search.max_length = 20;
    EXPECT_EQ(outcome(goldshire, inn_upstairs), PLUMB_PATH_CUT_OFF);
}

TEST_F(Paths, TheNearestWalkablePositionDependsOnTheWalker) {
    PlumbWalker walker = plumb_creature_walker();
    const auto on_the_lake = [&] {
        return own(plumb_walkable_free, plumb_nearest_walkable, mesh.get(),
                   PlumbCanonicalPosition{-8940, -60, 83}, 1.0, walker);
    };
    EXPECT_EQ(on_the_lake()->surface, PLUMB_SURFACE_WATER);
    EXPECT_NEAR(on_the_lake()->position.z, 82.75, tolerance);
    walker.swims = 0;
    EXPECT_EQ(on_the_lake()->surface, PLUMB_SURFACE_NONE);
    EXPECT_TRUE(std::isnan(on_the_lake()->position.z));
}

TEST_F(Paths, ARandomPositionIsInItsCircleAndFollowsItsSeed) {
    const auto random = [&](uint64_t seed) {
        return own(plumb_walkable_free, plumb_random_walkable, mesh.get(), goldshire, 10.0, seed,
                   plumb_player_walker())
            ->position;
    };
    EXPECT_LE(std::hypot(random(1).x - goldshire.x, random(1).y - goldshire.y), 10);
    EXPECT_EQ(random(1).x, random(1).x);
    EXPECT_NE(random(1).x, random(2).x);
}

TEST_F(Paths, BadArgumentsAreRefused) {
    PlumbNavMesh* other = nullptr;
    PlumbPath* path = nullptr;
    EXPECT_THAT(plumb_nav_mesh_open(azeroth, 3, &other), fails_with(PLUMB_BAD_ARGUMENT, "source is 3"));
    EXPECT_THAT(plumb_nav_mesh_open(azeroth, PLUMB_MESH_SERVER, &other),
                fails_with(PLUMB_NOT_FOUND, "mmaps/"));
    EXPECT_THAT(plumb_find_path(mesh.get(), goldshire, {0, 0, std::numeric_limits<double>::infinity()},
                                search, &path),
                fails_with(PLUMB_BAD_ARGUMENT, "is not finite"));
    search.walker.radius = 40;
    EXPECT_THAT(plumb_find_path(mesh.get(), goldshire, goldshire, search, &path),
                fails_with(PLUMB_BAD_INPUT, "radius"));
    EXPECT_EQ(path, nullptr);
}

using RealPaths = RealFiles;

TEST_F(RealPaths, AServersMeshIsTheDefault) {
    const auto world = own(plumb_world_free, plumb_world_open_server_data, real_path("server-1.12").c_str());
    for (const PlumbMeshSource asked : {PLUMB_MESH_DEFAULT, PLUMB_MESH_BUILT}) {
        PlumbMeshSource source = PLUMB_MESH_DEFAULT;
        require_ok(plumb_nav_mesh_source(nav_mesh_of(map_named(world, "0"), asked).get(), &source));
        EXPECT_EQ(source, asked == PLUMB_MESH_BUILT ? PLUMB_MESH_BUILT : PLUMB_MESH_SERVER);
    }
}

}  // namespace
}  // namespace plumb::test
