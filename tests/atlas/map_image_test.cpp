#include "plumb/atlas/map_image.h"

#include <cmath>

#include <gmock/gmock.h>

#include "meadow.h"
#include "picture.h"
#include "support/errors.h"
#include "support/files.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;

class MapPicture : public Meadow {
protected:
    /// A yard to a pixel, so X, Y is at column -Y and row -X.
    Picture drawn(std::vector<MapMarker> markers = {}) {
        return Picture(draw_map(map(), {CanonicalPoint(0, 0), CanonicalPoint(-200, -240)},
                                {240, false, std::move(markers)}));
    }
};

TEST_F(MapPicture, ADamagedTileIsHatchedAndNamedAndItsNeighbourIsDrawn) {
    data->add_tile(MapId{0}, Tile(33, 32), 50);
    data->damaged_tile = Tile(33, 32);
    const MapImage image = draw_map(map(), tile_area(Tile(32, 32), Tile(33, 32)), {64, false});
    ASSERT_EQ(image.damaged.size(), 1U);
    EXPECT_EQ(image.damaged[0].tile, Tile(33, 32));
    EXPECT_EQ(image.damaged[0].problem, "tile: cut short");
    const Picture picture(image);
    int red_in_west = 0;
    int red_in_east = 0;
    for (int x = 0; x < 64; ++x)
        (x < 32 ? red_in_west : red_in_east) += picture(x, 9).red > 2 * picture(x, 9).green ? 1 : 0;
    EXPECT_EQ(red_in_west, 0);
    EXPECT_GE(red_in_east, 8);
    EXPECT_EQ(picture(9, 9).alpha, 255);
}

TEST_F(MapPicture, AZoneTakesInADamagedTileThatTouchesIt) {
    data->add_tile(MapId{0}, Tile(33, 32), 50, AreaId{7});
    data->add_tile(MapId{0}, Tile(34, 32), 50, AreaId{7});
    data->damaged_tile = Tile(34, 32);
    EXPECT_EQ(zone_area(map(), AreaId{7}), tile_area(Tile(33, 32), Tile(34, 32)));
    EXPECT_THAT(error_of([&] { return zone_area(map(), AreaId{8}); }), HasSubstr("tile: cut short"));
}

TEST_F(MapPicture, AMarkerIsSouthAndEastOfTheCornerByItsNegatedCoordinates) {
    const Picture picture = drawn({{MarkerKind::creature, CanonicalPosition(-40.5, -170.5, 50),
                                    CanonicalYaw::from_radians(0), "wolf"}});
    EXPECT_GT(picture(170, 40).red, 2 * picture(170, 40).green);
    EXPECT_EQ(picture(168, 40), picture(172, 40));
    EXPECT_EQ(picture(170, 38), picture(170, 42));
    EXPECT_EQ(picture(40, 170), picture(5, 5));
}

TEST_F(MapPicture, ABuildingCoversItsFootprintAndNoMore) {
    add_shed();
    data->placed = {{placed_at(ModelKind::wmo, "shed", CanonicalPosition(-60, -195, 50))}};
    const Picture picture = drawn();
    const Pixel grass = picture(5, 5);
    // X from -60 to -30 and Y from -195 to -185. Its shadow falls to the south-east.
    for (const auto& [x, y] : {std::pair{185, 30}, {194, 30}, {185, 59}, {194, 59}, {190, 45}})
        EXPECT_NE(picture(x, y), grass);
    for (const auto& [x, y] : {std::pair{184, 45}, {190, 29}, {199, 45}, {190, 64}, {45, 190}})
        EXPECT_EQ(picture(x, y), grass);
    EXPECT_LT(picture(195, 45).green, grass.green);
}

TEST_F(MapPicture, ARoomShowsThroughTheTerrainButAFootingDoesNot) {
    add_shed(true);
    data->models["cellar"] = data->models["shed"];
    add_shed(false);
    data->placed = {{placed_at(ModelKind::wmo, "cellar", CanonicalPosition(-60, -195, 0)),
                     placed_at(ModelKind::wmo, "shed", CanonicalPosition(-60, -95, 40))}};
    data->placed->back().unique_id = 2;
    const Picture picture = drawn();
    EXPECT_NE(picture(190, 45), picture(5, 5));
    EXPECT_EQ(picture(90, 45), picture(5, 5));
}

TEST_F(MapPicture, TheLidOfADungeonDoesNotHideItsFloor) {
    ModelGroup room = empty_group(0, true);
    add_box(room, {0, 0, 0}, {40, 40, 1});
    add_box(room, {0, 0, 1}, {20, 40, 4});
    add_box(room, {0, 0, 9}, {40, 40, 10});
    data->models["jail"] = {0, {room}};
    data->placed_on_map = {placed_at(ModelKind::wmo, "jail", CanonicalPosition(100, 200, 0))};
    const Picture picture(draw_map(map(), {CanonicalPoint(150, 250), CanonicalPoint(100, 200)}, {50}));
    EXPECT_EQ(picture(5, 5).alpha, 0);
    EXPECT_EQ(picture(30, 20).alpha, 255);
    EXPECT_GT(picture(30, 40).red, picture(30, 20).red) << "the dais in the south is higher, so lighter";
}

TEST_F(MapPicture, AHoleIsDarkAndOpaque) {
    terrain.chunk(3, 0).holes = 1;  // 100 to 108 yards east, 0 to 8 south.
    const Picture picture = drawn();
    EXPECT_LT(picture(104, 4).green, 60);
    EXPECT_EQ(picture(104, 4).alpha, 255);
    EXPECT_EQ(picture(99, 4), picture(4, 104));
}

TEST_F(MapPicture, LiquidIsTintedByItsKindAndDepthAndHiddenUnderTheGround) {
    const auto cell = [](std::uint8_t column, LiquidKind kind, float z) {
        return LiquidCell{column, 6, kind, {z, z, z, z}};
    };
    // Six cells are 25 yards.
    data->liquid = {cell(12, LiquidKind::water, 51), cell(18, LiquidKind::water, 90),
                    cell(24, LiquidKind::magma, 55), cell(30, LiquidKind::water, 49)};
    const Picture picture = drawn();
    EXPECT_GT(picture(52, 27).blue, picture(52, 27).red + 30);
    EXPECT_LT(picture(77, 27).green, picture(52, 27).green - 30);
    EXPECT_GT(picture(102, 27).red, picture(102, 27).blue + 100);
    EXPECT_EQ(picture(127, 27), picture(5, 5));
}

TEST_F(MapPicture, TheSunShinesFromTheNorthWest) {
    terrain.chunk(3, 3).heights[TerrainChunk::corner_index(0, 0)] = 54;  // 100 yards east and south.
    const Picture picture = drawn();
    EXPECT_GT(picture(96, 100).green, picture(104, 100).green + 20);
    EXPECT_GT(picture(100, 96).green, picture(100, 104).green + 20);
}

TEST_F(MapPicture, AbsentTilesAreTransparentAndTheGridMarksThoseThatAreThere) {
    data->add_tile(MapId{0}, Tile(34, 33), 50);
    const MapArea whole = whole_map_area(map()).value();
    EXPECT_EQ(whole, tile_area(Tile(34, 32), Tile(32, 33)));
    std::size_t last_done = 0;
    const MapImage image =
        draw_map(map(), whole, {.longest_side = 180, .progress = [&](auto done, auto) { last_done = done; }});
    EXPECT_EQ(std::pair(image.width, image.height), std::pair(180, 120));
    EXPECT_EQ(last_done, 6);

    const Picture picture(image);
    for (const auto& [x, y] : {std::pair{60, 30}, {30, 60}, {119, 90}, {150, 59}})
        EXPECT_EQ(picture(x, y).alpha, 0);
    EXPECT_EQ(picture(59, 59).alpha, 255);
    EXPECT_LT(picture(120, 100).green, picture(121, 100).green);
    EXPECT_LT(picture(122, 61).green, picture(122, 100).green) << "the label";
}

TEST_F(MapPicture, TheShorterSideGrowsToAWholePixel) {
    const MapImage image = draw_map(map(), {CanonicalPoint(10, 20), CanonicalPoint(-190, -11)}, {100});
    EXPECT_EQ(std::pair(image.width, image.height), std::pair(16, 100));
    EXPECT_EQ(image.area.south_east, CanonicalPoint(-190, -12));
}

TEST_F(MapPicture, AZoneIsTheChunksOfItsAreas) {
    data->rows.areas = {{AreaId{12}, MapId{0}}, {AreaId{9}, MapId{0}, AreaId{12}}};
    terrain.chunk(3, 6).area = AreaId{12};
    terrain.chunk(8, 11).area = AreaId{9};
    const MapArea area = zone_area(map(), AreaId{12}).value();
    EXPECT_EQ(area, (MapArea{CanonicalPoint(-200, -100), CanonicalPoint(-400, -300)}));
    EXPECT_FALSE(zone_area(map(), AreaId{1}));
}

TEST_F(MapPicture, AnEmptyAreaAndAHugeSizeAreRefused) {
    const CanonicalPoint centre(0, 0);
    for (const CanonicalPoint corner :
         {centre, CanonicalPoint(5, -5), CanonicalPoint(NAN, -5), CanonicalPoint(-INFINITY, -5)})
        EXPECT_THAT(error_of([&] { return draw_map(map(), {centre, corner}); }),
                    HasSubstr("the area is empty"));
    EXPECT_THAT(error_of([&] { return draw_map(map(), {centre, CanonicalPoint(-5, -5)}, {8193}); }),
                HasSubstr("16 to 8192"));
}

class RealMapPicture : public RealFiles {};

TEST_F(RealMapPicture, ADungeonIsOpaqueWhereARayFindsAFloor) {
    const World world(open_server_data(real_path("server-1.12")));
    const WorldMap& caverns = world.map(MapId{43});
    const MapImage image = draw_map(caverns, whole_map_area(caverns).value(), {400});
    const Picture picture(image);
    const auto [first, last] = image.area;
    int floors = 0;
    int wrong = 0;
    for (int y = 0; y < image.height; y += 3) {
        for (int x = 0; x < image.width; x += 3) {
            const CanonicalPoint point(std::lerp(first.x(), last.x(), (y + 0.5) / image.height),
                                       std::lerp(first.y(), last.y(), (x + 0.5) / image.width));
            const bool has_floor = !caverns.ground_at(point).floors.empty();
            floors += has_floor ? 1 : 0;
            wrong += picture(x, y).alpha == (has_floor ? 0 : 255) ? 1 : 0;
        }
    }
    EXPECT_GT(floors, 2000);
    EXPECT_LT(wrong, floors / 200);
}

}  // namespace
}  // namespace plumb::test
