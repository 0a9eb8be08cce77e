/// Paths in the real world, against a player's recorded walks, and against Detour's own search.

#include <fstream>
#include <map>
#include <random>
#include <sstream>

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>
#include <gmock/gmock.h>

#include "nav/yard.h"
#include "plumb/coords/detour.h"
#include "plumb/gamedata/file_names.h"
#include "plumb/nav/internal/mmtile.h"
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

/// Some of a server's tiles in one mesh, linked and searched by Detour itself.
class DetourOracle {
public:
    DetourOracle(const GameData& data, MapId map, const std::vector<Tile>& tiles) {
        const dtNavMeshParams limits{.tileWidth = 1, .tileHeight = 1, .maxTiles = 16, .maxPolys = 1 << 16};
        EXPECT_TRUE(dtStatusSucceed(mesh_.init(&limits)));
        tiles_.reserve(tiles.size());
        for (const Tile tile : tiles) {
            const GameFile file = data.read(mmtile_name(map, tile)).value();
            Bytes& bytes = tiles_.emplace_back(nav_detail::parse_mmtile(file.bytes, file.name, tile).detour);
            auto* const header = reinterpret_cast<dtMeshHeader*>(bytes.data());
            header->x = -tile.x();
            header->y = -tile.y();
            EXPECT_TRUE(dtStatusSucceed(mesh_.addTile(reinterpret_cast<unsigned char*>(header),
                                                      static_cast<int>(bytes.size()), 0, 0, nullptr)));
        }
        EXPECT_TRUE(dtStatusSucceed(query_.init(&mesh_, 65535)));
    }

    struct Place {
        dtPolyRef polygon = 0;
        std::array<float, 3> stored{};

        [[nodiscard]] CanonicalPosition position() const {
            return to_canonical(DetourPosition(stored[0], stored[1], stored[2]));
        }
    };

    [[nodiscard]] Place random_place() const {
        static std::mt19937 random(16);
        Place place;
        query_.findRandomPoint(
            &filter_, [] { return std::uniform_real_distribution(0.F, 0.999F)(random); }, &place.polygon,
            place.stored.data());
        return place;
    }

    /// As seen from above. None if there is no path.
    [[nodiscard]] std::optional<double> length(const Place& from, const Place& to) const {
        constexpr int room = 4096;
        std::vector<dtPolyRef> polygons(room);
        std::vector<std::array<float, 3>> turns(room);
        int count = 0;
        query_.findPath(from.polygon, to.polygon, from.stored.data(), to.stored.data(), &filter_,
                        polygons.data(), &count, room);
        if (polygons.at(count - 1) != to.polygon) return std::nullopt;
        query_.findStraightPath(from.stored.data(), to.stored.data(), polygons.data(), count,
                                turns.front().data(), nullptr, nullptr, &count, room);
        double sum = 0;
        for (int i = 1; i < count; ++i)
            sum += std::hypot(turns[i][0] - turns[i - 1][0], turns[i][2] - turns[i - 1][2]);
        return sum;
    }

private:
    std::vector<Bytes> tiles_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
};

TEST_F(RealPaths, OnAServersMeshPathsExistWhereDetourFindsThemAndAreAsShort) {
    for (const auto& [map, tiles] : {std::pair(0U, std::vector{Tile(31, 49), Tile(32, 49), Tile(32, 48)}),
                                     std::pair(36U, std::vector{Tile(32, 32), Tile(33, 32)})}) {
        const NavMesh ours = mesh(map, MeshSource::server);
        const DetourOracle detour(*world.data(), MapId{map}, tiles);
        double our_sum = 0;
        double their_sum = 0;
        int without_path = 0;
        for (int i = 0; i < 300; ++i) {
            const auto from = detour.random_place();
            const auto to = detour.random_place();
            const Path path =
                ours.path(from.position(), to.position(), {.walker = creature_walker, .end_reach = 0.01});
            const std::optional<double> length = detour.length(from, to);
            ASSERT_EQ(path.outcome, length ? PathOutcome::found : PathOutcome::no_path)
                << map << " " << i << path.reason;
            without_path += length ? 0 : 1;
            their_sum += length.value_or(0);
            for (std::size_t n = 1; n < path.points.size(); ++n)
                our_sum += yards_between(path.points[n - 1].with_z(0), path.points[n].with_z(0));
        }
        EXPECT_THAT(without_path, testing::AllOf(testing::Gt(10), testing::Lt(290)));
        EXPECT_NEAR(our_sum / their_sum, 1, 0.04) << map;
    }
}

}  // namespace
}  // namespace plumb::test
