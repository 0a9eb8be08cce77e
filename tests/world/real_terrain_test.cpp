#include <gmock/gmock.h>

#include "plumb/world/world.h"
#include "support/errors.h"
#include "support/files.h"

namespace plumb {
namespace {

using ::testing::HasSubstr;
using RealWorld = test::RealFiles;

constexpr double known_to = 0.005;

World open_real(std::string_view folder) {
    return World(folder.starts_with("client") ? open_client({test::real_path(folder)})
                                              : open_server_data(test::real_path(folder)));
}

TEST_F(RealWorld, TerrainHasTheHeightsThatOtherReadersAndLiveServersGive) {
    struct Known {
        std::string_view folder;
        std::uint32_t map;
        double x, y, z;
    };
    for (const Known& known : {
             Known{"client-3.3.5", 0, 1500, -5400, 105.947},
             Known{"client-3.3.5", 0, 1400.25, -5700.5, 135.523},
             Known{"server-1.12", 0, -8949.95, -132.493, 83.532},
             Known{"server-3.3.5", 0, -8949.95, -132.493, 83.532},
             Known{"server-1.12", 1, -618.518, -4251.67, 38.718},
             Known{"server-3.3.5", 1, -618.518, -4251.67, 38.718},
             Known{"server-3.3.5", 571, 8046.8916, -2915.9055, 1136.341},
             Known{"server-1.12", 0, 1676.71, 1678.31, 138.553},
             Known{"server-1.12", 36, -16.4, -383.07, 302.167},
             Known{"server-1.12", 33, -229.406, 2272.55, 73.849},
             Known{"server-1.12", 0, 1262.32, -1490, 59.531},
         }) {
        const World world = open_real(known.folder);
        const Height height = world.map(MapId{known.map}).terrain_height(CanonicalPoint(known.x, known.y));
        EXPECT_NEAR(height.z().value_or(-1e9), known.z, known_to) << known.folder << " " << known.x;
    }
}

TEST_F(RealWorld, WhereAServerRaisedTheSeabedItsGroundIsIncomplete) {
    const World client = open_real("client-3.3.5");
    const World server = open_real("server-3.3.5");
    int raised = 0;
    int flagged = 0;
    for (int cell = 0; cell < cells_per_tile * cells_per_tile; ++cell) {
        const auto point =
            to_point(CellPoint{Cell(Tile(42, 29), cell % cells_per_tile, cell / cells_per_tile), 0.3, 0.6});
        const Ground ground = server.map(MapId{0}).ground_at(point);
        const double truth = client.map(MapId{0}).terrain_height(point).z().value_or(0);
        flagged += ground.terrain_cut_off ? 1 : 0;
        if (ground.terrain_z.value_or(0) - truth < 0.02) continue;
        ++raised;
        EXPECT_TRUE(ground.terrain_cut_off && ground.incomplete) << cell;
    }
    EXPECT_GT(raised, 30);
    EXPECT_LT(flagged, 2 * raised);
}

TEST_F(RealWorld, ADungeonThatIsOneBuildingHasNoTerrain) {
    const World world = open_real("server-1.12");
    EXPECT_EQ(world.map(MapId{43}).terrain_height(CanonicalPoint(-115.38694, -266.592468)).no_ground(),
              NoGround::no_tile);
}

TEST_F(RealWorld, AClientNamesAreasAndTheirZones) {
    const World world = open_real("client-3.3.5");
    const Region region = *world.map("azeroth").region_at(CanonicalPoint(1500, -5400));
    EXPECT_EQ(region.area.id, AreaId{2266});
    EXPECT_EQ(region.area.name, "Tyr's Hand");
    EXPECT_EQ(region.zone->id, AreaId{139});
    EXPECT_EQ(world.map("azeroth").region_at(CanonicalPoint(1400.25, -5700.5))->area.id, AreaId{4546});
}

TEST_F(RealWorld, BothServersPutTheHumanStartInNorthshire) {
    for (const char* folder : {"server-1.12", "server-3.3.5"}) {
        const World world = open_real(folder);
        const Region region = *world.map(MapId{0}).region_at(CanonicalPoint(-8949.95, -132.493));
        EXPECT_EQ(region.area.id, AreaId{9});
        EXPECT_EQ(region.zone->id, AreaId{12});
        EXPECT_NEAR(region.percent->x(), 48.06, known_to);
        EXPECT_NEAR(region.percent->y(), 43.65, known_to);
    }
}

TEST_F(RealWorld, ZonePercentAgreesWithALiveServerBothWays) {
    const World world = open_real("server-3.3.5");
    const Region region = *world.map(MapId{571}).region_at(CanonicalPoint(8046.8916, -2915.9055));
    EXPECT_EQ(region.area.id, AreaId{4444});
    EXPECT_EQ(region.zone->id, AreaId{67});
    EXPECT_NEAR(region.percent->x(), 66.890, 0.001);
    EXPECT_NEAR(region.percent->y(), 45.364, 0.001);

    const MapPoint back = *world.locate(AreaId{67}, ZonePercent(66.890297, 45.364319));
    EXPECT_EQ(back.map, MapId{571});
    EXPECT_NEAR(back.point.x(), 8046.8916, known_to);
    EXPECT_NEAR(back.point.y(), -2915.9055, known_to);
}

TEST_F(RealWorld, AHoleIsWhereTheChunkSaysInTheClientAndOnTheServer) {
    // Chunk (11, 7) has the holes A000: bits 13 and 15, which are columns 2-3 and 6-7 of rows 6-7.
    for (const char* folder : {"client-3.3.5", "server-3.3.5"}) {
        const World world = open_real(folder);
        for (int row = 0; row < 8; ++row) {
            for (int column = 0; column < 8; ++column) {
                const CellPoint middle{Cell(Tile(42, 29), 88 + column, 56 + row), 0.5, 0.5};
                EXPECT_EQ(world.map(MapId{0}).terrain_height(to_point(middle)).no_ground() == NoGround::hole,
                          row >= 6 && column % 4 >= 2);
            }
        }
    }
}

TEST_F(RealWorld, AMapHasAllOfItsSafeLocations) {
    EXPECT_EQ(open_real("server-1.12").map(MapId{0}).safe_locations().size(), 51);
    EXPECT_EQ(open_real("server-3.3.5").map(MapId{0}).safe_locations().size(), 92);
}

TEST_F(RealWorld, AMapIsFoundByIdDirectoryNameOrWdt) {
    const World world = open_real("server-1.12");
    for (const char* text : {"0", "AZEROTH", "eastern kingdoms", R"(World\Maps\Azeroth\Azeroth.wdt)"}) {
        EXPECT_EQ(&world.map(text), world.find_map(MapId{0})) << text;
    }
    EXPECT_EQ(world.find_map(MapId{571}), nullptr);
    EXPECT_THAT(test::error_of([&] { return world.map("Kalimdr").id(); }),
                HasSubstr("Did you mean Kalimdor?"));
}

TEST_F(RealWorld, ADirectoryWorksWithoutMapDbc) {
    const test::TempFolder folder;
    std::filesystem::create_directory_symlink(test::real_path("client-3.3.5/World"), folder / "World");
    const World world(open_client({folder.path()}));
    EXPECT_EQ(world.map("Azeroth").id(), std::nullopt);
    EXPECT_NEAR(*world.map("Azeroth").terrain_height(CanonicalPoint(1500, -5400)).z(), 105.947, known_to);
}

}  // namespace
}  // namespace plumb
