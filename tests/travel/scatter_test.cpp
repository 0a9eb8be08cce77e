#include "plumb/travel/scatter.h"

#include <gmock/gmock.h>

#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/demo/demo.h"
#include "support/errors.h"
#include "support/files.h"

namespace plumb {
namespace {

/// Northshire Valley of the demo world has a lake, a solid tower, an abbey, trees and hills: see
/// docs/demo.md.
class ScatteredValley : public ::testing::Test {
protected:
    ScatteredValley() {
        Database database;
        database.apply(folder / "sql");
        db = database.read_rows();
    }

    const std::filesystem::path folder = demo::cached_world(PLUMB_DEMO_CACHE);
    const World world{open_client({folder})};
    const Area valley = world.zone("Northshire Valley");
    const WorldMap& map = map_of_zone(world, valley);
    WorldDb db;
};

TEST_F(ScatteredValley, EverySpawnIsOnLevelDryOpenGroundOfTheZoneThatAPlayerWalksTo) {
    const Scatter scattered = scatter(world, db, map, valley, {.count = 150, .seed = 3});
    ASSERT_EQ(scattered.locations.size(), 150);
    const NavMesh mesh(map);
    for (const Location& spawn : scattered.locations) {
        const CanonicalPosition at = to_canonical(spawn.position);
        SCOPED_TRACE(::testing::Message() << at.x() << " " << at.y() << " " << at.z());
        const auto rise_by = [&](double x, double y) {
            return map.floor_under(CanonicalPosition(at.x() + x, at.y() + y, at.z())).z().value_or(1e9) -
                   at.z();
        };
        EXPECT_NEAR(rise_by(0, 0), 0, 0.01);
        EXPECT_LT(std::hypot(rise_by(1, 0) - rise_by(-1, 0), rise_by(0, 1) - rise_by(0, -1)) / 2,
                  0.578);  // 30 degrees.
        EXPECT_EQ(map.region_at(at).value().area.id, valley.id);
        const bool is_by_the_lake = std::hypot(at.x() + 8945, at.y() + 56) < 35;
        EXPECT_FALSE(is_by_the_lake && at.z() < 82.75);
        EXPECT_FALSE(map.solid_at(at.with_z(at.z() + 1)).solid);
        EXPECT_TRUE(mesh.reach(CanonicalPosition(-8949.95, -132.493, 83.531), at).found());
    }
}

TEST_F(ScatteredValley, NoSpawnIsCrowdedAndNoPartOfTheZoneIsBare) {
    const std::vector<Location> few = scatter(world, db, map, valley, {.count = 20, .seed = 1}).locations;
    const auto gap_to_few = [&](const Location& from) {
        double least = INFINITY;
        for (const Location& each : few) {
            if (&each != &from)
                least = std::min(least, distance(to_canonical(each.position), to_canonical(from.position)));
        }
        return least;
    };
    double closest = INFINITY;
    for (const Location& each : few) closest = std::min(closest, gap_to_few(each));
    // Random points would leave a bare patch some ten times as wide as their closest pair.
    for (const Location& probe : scatter(world, db, map, valley, {.count = 100, .seed = 2}).locations)
        EXPECT_LT(gap_to_few(probe), 1.2 * closest);
}

TEST_F(ScatteredValley, ASecondScatterKeepsClearOfTheFirst) {
    const ScatterOptions options{.count = 5, .seed = 1};
    const std::vector<Location> first = scatter(world, db, map, valley, options).locations;
    for (const Location& location : first)
        db.creatures.emplace_back(db.creatures.front()).location = location;
    const std::vector<Location> second = scatter(world, db, map, valley, options).locations;
    ASSERT_EQ(second.size(), 5);
    for (const Location& a : first) {
        for (const Location& b : second)
            EXPECT_GT(distance(to_canonical(a.position), to_canonical(b.position)), 2);
    }
}

TEST_F(ScatteredValley, AStartInMidAirIsAnError) {
    const ScatterOptions options{.from = CanonicalPosition(-8949.95, -132.493, 500)};
    EXPECT_THAT(test::error_of([&] { return scatter(world, db, map, valley, options); }),
                ::testing::HasSubstr("nowhere on the built mesh"));
}

using RealScatter = test::RealFiles;

TEST_F(RealScatter, TwentyHerbsInElwynnForestCanAllBeWalkedToFromGoldshire) {
    const World world(open_server_data(test::real_path("server-1.12")));
    const Area elwynn = world.zone("Elwynn Forest");
    // The sample of `mmaps/` has few of Elwynn's tiles.
    const NavMesh mesh(map_of_zone(world, elwynn), MeshSource::built);
    const std::vector<Location> herbs =
        scatter(world, WorldDb(), mesh.map(), elwynn, {.count = 20, .seed = 1, .mesh = MeshSource::built})
            .locations;
    ASSERT_EQ(herbs.size(), 20);
    for (const Location& herb : herbs) {
        const CanonicalPosition at = to_canonical(herb.position);
        SCOPED_TRACE(::testing::Message() << at.x() << " " << at.y() << " " << at.z());
        EXPECT_TRUE(mesh.path(CanonicalPosition(-9464, 62, 56), at).found());
        EXPECT_LT(at.z(), 130);  // The mountains round the forest are higher.
        // Twenty random points on two million square yards would have a pair some 50 yards apart.
        const auto is_near = [&](const Location& other) {
            return distance(at, to_canonical(other.position)) < 200;
        };
        EXPECT_EQ(std::ranges::count_if(herbs, is_near), 1);
    }
}

TEST_F(RealScatter, FindsTheTunnelsOfTheDeadminesUnderItsDummyTerrain) {
    const World world(open_server_data(test::real_path("server-1.12")));
    const Area mines = world.zone("The Deadmines");
    const ScatterOptions options{
        .count = 20, .from = CanonicalPosition(-16.4, -383.07, 61.78), .mesh = MeshSource::server};
    const std::vector<Location> miners =
        scatter(world, WorldDb(), map_of_zone(world, mines), mines, options).locations;
    EXPECT_EQ(miners.size(), 20);
    for (const Location& miner : miners) EXPECT_LT(miner.position.z(), 70);
}

}  // namespace
}  // namespace plumb
