#include "plumb/travel/route.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "plumb/coords/measure.h"
#include "plumb/demo/demo.h"
#include "plumb/travel/game_objects.h"
#include "plumb/travel/internal/mesh_gaps.h"
#include "plumb/worlddb/database.h"

namespace plumb {
namespace {

// The ends and the tile are those of the example that CMaNGOS ships with its generator: Booty Bay's dock.
TEST(OffmeshLine, HasTheTileInAnAdtsOrderAndTheServersAxes) {
    EXPECT_EQ(offmesh_line(MapId{0}, CanonicalPosition(-14429.889648, 450.344452, 15.430828),
                           CanonicalPosition(-14424.218750, 444.332855, 12.773965)),
              "0 31,59 (-14429.890 450.344 15.431) (-14424.219 444.333 12.774) 2.5");
}

// Detour's tiles hold their south and east edges, and a generator drops a connection that starts outside its
// tile.
TEST(OffmeshLine, GivesAStartOnAnEdgeToTheTileInWhichDetourPutsIt) {
    EXPECT_THAT(offmesh_line(MapId{34}, CanonicalPosition(0, -0.0001, 1), CanonicalPosition(2, 0, 1)),
                ::testing::StartsWith("34 31,31 "));
}

/// The demo world has no `mmaps/`. A mesh of the Stockade with doors shut stands in for a server's mesh with
/// gaps, and the bare map gives the built path.
class MeshGaps : public ::testing::Test {
protected:
    std::vector<MeshGap> gaps_between(CanonicalPosition from, CanonicalPosition to) const {
        Database database;
        database.apply(folder / "sql");
        const WorldDb db = database.read_rows();
        const GameObjects objects(world, db);
        const SearchOptions options{.walker = creature_walker};
        const Path built = NavMesh(world.map(stockade)).path(from, to, options);
        EXPECT_TRUE(built.found());
        return travel_detail::find_mesh_gaps(NavMesh(objects.map_with_objects(stockade)), from, to, built,
                                             options);
    }

    static constexpr MapId stockade{34};
    std::filesystem::path folder = demo::cached_world(PLUMB_DEMO_CACHE);
    World world{open_client({folder})};
};

TEST_F(MeshGaps, AGapRunsFromOneSideOfTheBreakToTheOther) {
    const auto gaps = gaps_between(CanonicalPosition(54, 0, -18), CanonicalPosition(80, 0, -18));
    ASSERT_EQ(gaps.size(), 1);
    EXPECT_NEAR(gaps[0].from.x(), 68.5, 0.9);
    EXPECT_NEAR(gaps[0].to.x(), 70.5, 0.9);
    EXPECT_EQ(gaps[0].mmtiles.front(), "mmaps/0343131.mmtile");
    EXPECT_THAT(gaps[0].offmesh, ::testing::StartsWith("34 31,31 (68."));
    EXPECT_THAT(gaps[0].note, ::testing::HasSubstr("passes through something solid"));
}

TEST_F(MeshGaps, AnObstacleWithAWayRoundIsNoGap) {
    // The scaffold stands at 90, 8.
    EXPECT_THAT(gaps_between(CanonicalPosition(83, 8, -18), CanonicalPosition(96, 8, -18)),
                ::testing::IsEmpty());
}

}  // namespace
}  // namespace plumb
