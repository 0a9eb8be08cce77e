/// Paths in the real world, against a player's recorded walks, and against Detour's own search.

#include <fstream>
#include <map>
#include <sstream>

#include <gmock/gmock.h>

#include "nav/yard.h"
#include "support/bare_detour.h"
#include "support/files.h"

namespace plumb::test {
namespace {

class RealPaths : public RealFiles {
protected:
    NavMesh mesh(std::uint32_t map, MeshSource source) {
        if (world.data() == nullptr) world = World(open_server_data(real_path("server-1.12")));
        return NavMesh(world.map(MapId{map}), source);
    }
    World world;
};

TEST_F(RealPaths, APlayersRecordedWalksLieOnTheBuiltMeshAndHavePaths) {
    std::map<int, std::vector<CanonicalPosition>> walks;
    std::ifstream file(real_path("walks.csv"));
    for (std::string line; std::getline(file, line);) {
        std::ranges::replace(line, ',', ' ');
        int walk = 0;
        std::string state;
        std::array<double, 4> n{};
        if (std::istringstream(line) >> walk >> n[3] >> state >> n[0] >> n[1] >> n[2] && state == "walk")
            walks[walk].emplace_back(n[0], n[1], n[2]);
    }
    const NavMesh durotar = mesh(1, MeshSource::built);
    std::size_t all = 0;
    std::size_t on_mesh = 0;
    for (const auto& [walk, positions] : walks) {
        EXPECT_TRUE(durotar.path(positions.front(), positions.back()).found()) << walk;
        for (const CanonicalPosition position : positions)
            on_mesh += durotar.nearest_walkable(position, player_walker, 2).place ? 1 : 0;
        all += positions.size();
    }
    EXPECT_EQ(all, 5339U);
    EXPECT_GE(on_mesh, all * 99 / 100);
}

TEST_F(RealPaths, AClearPathLeadsFromNorthshireToTheUpperFloorOfGoldshiresInn) {
    const CanonicalPosition upstairs(-9462, 22, 63.8);
    for (const MeshSource source : {MeshSource::built, MeshSource::server}) {
        const NavMesh elwynn = mesh(0, source);
        const Path path = elwynn.path(CanonicalPosition(-8949.95, -132.493, 83.53), upstairs);
        ASSERT_TRUE(path.found()) << path.reason;
        EXPECT_LT(yards_between(path.points.back(), upstairs), 1);
        EXPECT_EQ(blocked_stretches(elwynn.map(), path), 0) << name(source);
        for (const CanonicalPosition point : path.points)
            EXPECT_NEAR(elwynn.map().floor_under(point).z().value_or(0), point.z(), 0.002);
    }
}

TEST_F(RealPaths, AnAbsentMmtileIsNamedByAnAnswerThatNeedsIt) {
    const Path path =
        mesh(0, MeshSource::server)
            .path(CanonicalPosition(-8949.95, -132.493, 83.53), CanonicalPosition(-9800, -100, 30));
    EXPECT_EQ(path.outcome, PathOutcome::end_off_mesh);
    EXPECT_TRUE(path.incomplete);
    EXPECT_THAT(path.problems, testing::ElementsAre("mmaps/0005032.mmtile is absent"));
}

TEST_F(RealPaths, OnAServersMeshPathsExistWhereDetourFindsThemAndAreAsShort) {
    for (const auto& [map, tiles] : {std::pair(0U, std::vector{Tile(31, 49), Tile(32, 49), Tile(32, 48)}),
                                     std::pair(36U, std::vector{Tile(32, 32), Tile(33, 32)})}) {
        const NavMesh ours = mesh(map, MeshSource::server);
        BareDetour detour(*world.data(), MapId{map}, tiles);
        double our_sum = 0;
        double their_sum = 0;
        int without_path = 0;
        for (int i = 0; i < 300; ++i) {
            const auto from = detour.random_place();
            const auto to = detour.random_place();
            const Path path =
                ours.path(from.position(), to.position(), {.walker = creature_walker, .end_reach = 0.01});
            const auto turns = detour.path(from, to);
            ASSERT_EQ(path.outcome, turns.empty() ? PathOutcome::no_path : PathOutcome::found)
                << map << " " << i << path.reason;
            without_path += turns.empty() ? 1 : 0;
            for (std::size_t n = 1; n < turns.size(); ++n)
                their_sum += std::hypot(turns[n][0] - turns[n - 1][0], turns[n][2] - turns[n - 1][2]);
            for (std::size_t n = 1; n < path.points.size(); ++n)
                our_sum += yards_between(path.points[n - 1].with_z(0), path.points[n].with_z(0));
        }
        EXPECT_THAT(without_path, testing::AllOf(testing::Gt(10), testing::Lt(290)));
        EXPECT_NEAR(our_sum / their_sum, 1, 0.04) << map;
    }
}

}  // namespace
}  // namespace plumb::test
