#include <array>
#include <cmath>
#include <limits>
#include <random>

#include <gmock/gmock.h>

#include "plumb/world/world.h"
#include "support/errors.h"
#include "support/fake_game_data.h"

namespace plumb {
namespace {

constexpr Tile off_diagonal(30, 41);

CanonicalPoint in_cell(int column, int row, double east, double south) {
    return to_point(CellPoint{Cell(off_diagonal, column, row), east, south});
}

class Terrain : public ::testing::Test {
protected:
    test::FakeGameData* data = new test::FakeGameData;
    TerrainTile& tile = data->add_tile(MapId{0}, off_diagonal, 10);
    World world{std::unique_ptr<GameData>(data)};
    const WorldMap& map = world.map(MapId{0});
};

/// By barycentric weights over each of the four triangles in turn.
double height_on_four_triangles(const std::array<double, 5>& z, double east, double south) {
    constexpr std::array<std::array<double, 2>, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (std::size_t i = 0; i < 4; ++i) {
        const auto [ax, ay] = corners[i];
        const auto [bx, by] = corners[(i + 1) % 4];
        const double area = (ax - 0.5) * (by - 0.5) - (ay - 0.5) * (bx - 0.5);
        const double a = ((east - 0.5) * (by - 0.5) - (south - 0.5) * (bx - 0.5)) / area;
        const double b = ((ax - 0.5) * (south - 0.5) - (ay - 0.5) * (east - 0.5)) / area;
        if (a >= 0 && b >= 0) return a * z[i] + b * z[(i + 1) % 4] + (1 - a - b) * z[4];
    }
    return std::nan("");
}

TEST_F(Terrain, ACellIsFourTrianglesThatMeetAtItsCentre) {
    std::mt19937 random(7);
    std::uniform_real_distribution<float> unit(0.001F, 0.999F);
    auto& heights = tile.chunk(3, 12).heights;
    for (float& height : heights) height = 50 * unit(random);
    for (int i = 0; i < 2000; ++i) {
        const int column = i % 8;
        const int row = i / 8 % 8;
        const int first = 17 * row + column;
        const std::array<double, 5> z{heights[first], heights[first + 1], heights[first + 18],
                                      heights[first + 17], heights[first + 9]};
        const double east = unit(random);
        const double south = unit(random);
        ASSERT_NEAR(*map.terrain_height(in_cell(24 + column, 96 + row, east, south)).z(),
                    height_on_four_triangles(z, east, south), 1e-8);
    }
}

TEST_F(Terrain, AHoleAMissingTileAndAPointOffTheGridAreThreeAnswers) {
    tile.chunk(0, 0).holes = 0x0002;  // Columns 2 and 3 of rows 0 and 1.
    EXPECT_EQ(map.terrain_height(in_cell(3, 1, 0.5, 0.5)).no_ground(), NoGround::hole);
    EXPECT_EQ(map.terrain_height(in_cell(1, 3, 0.5, 0.5)).z(), 10);
    EXPECT_EQ(map.terrain_height(CanonicalPoint(0, 0)).no_ground(), NoGround::no_tile);
    EXPECT_EQ(map.terrain_height(CanonicalPoint(20000, 0)).no_ground(), NoGround::off_grid);
    EXPECT_EQ(map.terrain_height(CanonicalPoint(std::nan(""), 0)).no_ground(), NoGround::off_grid);
    EXPECT_EQ(map.terrain_height(CanonicalPoint(0, -1e300)).z(), std::nullopt);
}

TEST_F(Terrain, GroundIsNeverMoreThanTwoYardsAboveThePosition) {
    const CanonicalPoint point = in_cell(5, 9, 0.2, 0.3);
    EXPECT_EQ(map.ground_at(point.at_height(500)).ground_z, 10);
    EXPECT_EQ(map.ground_at(point.at_height(8)).ground_z, 10);
    const Ground buried = map.ground_at(point.at_height(7.9));
    EXPECT_EQ(buried.ground_z, std::nullopt);
    EXPECT_EQ(buried.no_ground, NoGround::nothing_below);
    EXPECT_THAT(buried.floors, ::testing::ElementsAre(10));
}

TEST_F(Terrain, ADamagedTileIsReadOnceAndFailsEachQuestion) {
    data->damaged_tile = off_diagonal;
    const CanonicalPoint point = in_cell(1, 1, 0, 0);
    const std::string damage = "tile: cut short\nCopy it again.";
    EXPECT_EQ(test::error_of([&] { return map.terrain_height(point); }), damage);
    EXPECT_EQ(test::error_of([&] { return map.ground_at(point); }), damage);
    EXPECT_EQ(data->tiles_read, 1);
}

TEST_F(Terrain, ATileIsReadOnceAndOnlyWhenAskedFor) {
    EXPECT_EQ(data->tiles_read, 0);
    EXPECT_EQ(map.terrain_height(in_cell(1, 1, 0, 0)).z(), 10);
    EXPECT_EQ(map.terrain_height(in_cell(99, 4, 0, 0)).z(), 10);
    EXPECT_EQ(data->tiles_read, 1);
}

}  // namespace
}  // namespace plumb
