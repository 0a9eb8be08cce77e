/// A navigation mesh and lines, made by hand, in pictures and in scenes.

#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "glb.h"
#include "meadow.h"
#include "picture.h"
#include "plumb/atlas/tile_scenes.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

/// X, Y is at column -Y and row -X.
constexpr MapArea yard_a_pixel{CanonicalPoint(0, 0), CanonicalPoint(-200, -240)};

CanonicalPosition at_pixel(double column, double row, double z = 50) {
    return CanonicalPosition(-row, -column, z);
}

class Overlay : public Meadow {
protected:
    /// A level square of mesh, 20 yards wide.
    void add_square(double column, double row, double z, std::uint32_t piece,
                    NavSurface surface = NavSurface::ground) {
        const auto corner = [&](double east, double south) {
            return at_pixel(column + east, row + south, z);
        };
        mesh.push_back({{corner(0, 0), corner(0, 20), corner(20, 20)}, surface, piece});
        mesh.push_back({{corner(0, 0), corner(20, 20), corner(20, 0)}, surface, piece});
    }

    /// A shed over columns 185 to 195 and rows 30 to 60, whose roof is 8 yards above `z`.
    void place_shed(double z, bool indoor) {
        add_shed(indoor);
        data->placed = {{placed_at(ModelKind::wmo, "shed", CanonicalPosition(-60, -195, z))}};
    }

    Picture drawn(std::optional<double> below = {}) {
        return Picture(
            draw_map(map(), yard_a_pixel,
                     {.longest_side = 240, .grid = false, .mesh = mesh, .lines = lines, .below = below}));
    }
    Picture bare() { return Picture(draw_map(map(), yard_a_pixel, {240, false})); }
    SceneFile exported() { return export_scene(map(), yard_a_pixel, {.mesh = mesh, .lines = lines}).value(); }

    std::vector<NavTriangle> mesh;
    std::vector<MapLine> lines;
};

TEST_F(Overlay, AMeshCoversItsTrianglesAndNoMoreInOneColourForEachPiece) {
    add_square(10, 10, 50, 0);
    add_square(182, 118, 50, 0);  // Across the edges of the patches in which a picture is drawn.
    add_square(50, 10, 50, 1);
    const Picture picture = drawn();
    const Pixel grass = picture(5, 5);
    for (int x = 170; x < 215; ++x) {
        for (int y = 110; y < 145; ++y)
            ASSERT_EQ(picture(x, y) != grass, x >= 182 && x < 202 && y >= 118 && y < 138) << x << " " << y;
    }
    EXPECT_EQ(picture(25, 15), picture(197, 123));
    EXPECT_NE(picture(25, 15), picture(65, 15));
}

TEST_F(Overlay, NoOtherPieceHasTheColourOfTheLargest) {
    for (std::uint32_t row = 0; row < 6; ++row) {
        for (std::uint32_t column = 0; column < 10; ++column)
            add_square(22 * column, 22 * row, 50, 10 * row + column);
    }
    const Picture picture = drawn();
    for (int piece = 1; piece < 60; ++piece)
        EXPECT_NE(picture(22 * (piece % 10) + 15, 22 * (piece / 10) + 5), picture(15, 5)) << piece;
}

TEST_F(Overlay, EachSurfaceOfOnePieceLooksDifferent) {
    for (int i = 0; i < 4; ++i) add_square(40 * i, 10, 50, 0, static_cast<NavSurface>(i));
    const Picture picture = drawn();
    std::set<std::vector<int>> looks;
    for (int i = 0; i < 4; ++i) {
        std::vector<int> look(25);
        for (int k = 0; k < 25; ++k) look[k] = picture(40 * i + 12 + k % 5, 12 + k / 5).green;
        looks.insert(look);
    }
    EXPECT_EQ(looks.size(), 4);
}

TEST_F(Overlay, OverARoomUnderTheTerrainTheMeshIsTheRooms) {
    place_shed(0, true);
    add_square(180, 35, 0, 1);
    const Picture cellar_alone = drawn();
    add_square(180, 35, 8, 2);   // On the cellar's lid.
    add_square(180, 35, 50, 0);  // On the terrain.
    const Picture picture = drawn();
    EXPECT_NE(cellar_alone(191, 40), bare()(191, 40));
    EXPECT_EQ(picture(191, 40), cellar_alone(191, 40));
    EXPECT_NE(picture(182, 45), cellar_alone(182, 45));
}

TEST_F(Overlay, ACutShowsTheFloorUnderARoofWithItsOwnMeshAndLines) {
    place_shed(50, false);
    add_square(180, 35, 50, 0);
    const Picture faint = drawn();
    add_square(180, 35, 58, 1);
    lines = {{LineKind::path, {at_pixel(190.5, 30, 58), at_pixel(190.5, 60, 58)}}};
    const Picture cut = drawn(55);
    EXPECT_EQ(cut(190, 40), cut(182, 45));
    EXPECT_NE(faint(190, 40), cut(190, 40));
    EXPECT_NE(faint(190, 40), bare()(190, 40));
    EXPECT_EQ(drawn()(190, 40), (Pixel{255, 40, 200, 255}));
    EXPECT_EQ(drawn(40)(5, 5).alpha, 0) << "the terrain is cut too";
    EXPECT_THAT(error_of([&] { return drawn(std::nan("")); }), testing::HasSubstr("not a number"));
}

TEST_F(Overlay, ALineIsSolidButAJumpAndAGapAreDashed) {
    lines = {{LineKind::path, {at_pixel(10, 20.5), at_pixel(110, 20.5), at_pixel(210, 20.5)}, "", {1}},
             {LineKind::gap, {at_pixel(10, 60.5), at_pixel(110, 60.5)}}};
    const Picture picture = drawn();
    const auto painted = [&](int row, int first, Pixel colour) {
        int count = 0;
        for (int x = first; x < first + 100; ++x) count += picture(x, row) == colour ? 1 : 0;
        return count;
    };
    const auto dashed = testing::AllOf(testing::Gt(30), testing::Lt(70));
    EXPECT_EQ(painted(20, 10, {255, 40, 200, 255}), 100);
    EXPECT_THAT(painted(20, 110, {255, 40, 200, 255}), dashed);
    EXPECT_THAT(painted(60, 10, {240, 30, 30, 255}), dashed);
    EXPECT_EQ(picture(60, 24), picture(5, 5));
}

TEST_F(Overlay, ALegFromFarAwayIsDrawnWhereItCrossesThePicture) {
    lines = {{LineKind::path, {at_pixel(-1e9, -1e9), at_pixel(1e9, 1e9)}},
             {LineKind::gap, {at_pixel(1e300, 9), at_pixel(-1e300, 1e300), at_pixel(std::nan(""), 0)}}};
    const Picture picture = drawn();
    for (int i = 0; i < 200; ++i) ASSERT_EQ(picture(i, i), (Pixel{255, 40, 200, 255})) << i;
    EXPECT_EQ(picture(100, 110), bare()(100, 110));
}

TEST(MapLine, CrossesAnAreaOnlyIfSomePartIsInside) {
    EXPECT_TRUE(crosses({LineKind::patrol, {at_pixel(-10, 20), at_pixel(20, -10)}}, yard_a_pixel));
    EXPECT_FALSE(crosses({LineKind::patrol, {at_pixel(-20, 10), at_pixel(10, -20)}}, yard_a_pixel));
    EXPECT_TRUE(crosses({LineKind::patrol, {at_pixel(5, 5)}}, yard_a_pixel));
    EXPECT_FALSE(crosses({LineKind::patrol, {}}, yard_a_pixel));
}

TEST_F(Overlay, ASceneHasANodeForEachPieceAQuarterOfAYardAboveItsTriangles) {
    add_square(10, 10, 50, 0);
    add_square(50, 10, 60, 7);
    add_square(70, 10, 60, 7, NavSurface::water);
    mesh.push_back({{at_pixel(1, 1), at_pixel(1, 1), at_pixel(2, 2)}, NavSurface::ground, 8});
    const SceneFile file = exported();
    expect_valid(file);
    const Glb glb(file);
    const std::size_t piece = glb.nodes_named("piece_7").at(0);
    EXPECT_EQ(glb.document["nodes"][glb.nodes_named("navigation").at(0)]["children"],
              json({glb.nodes_named("piece_0").at(0), piece}));
    const std::vector<Triple> corners = glb.corners(piece);
    ASSERT_EQ(corners.size(), 6);
    for (std::size_t i = 0; i < corners.size(); ++i)
        expect_at(glb.in_world(piece, corners[i]), mesh[2 + i / 3].corners[i % 3].with_z(60.25));
    EXPECT_EQ(glb.corners(piece, "NORMAL").at(0), (Triple{0, 1, 0}));
    const json& water =
        glb.document["meshes"][glb.document["nodes"][piece]["mesh"].get<int>()]["primitives"][1];
    EXPECT_EQ(glb.document["materials"][water["material"].get<int>()]["name"], "navigation water 7");
}

TEST_F(Overlay, ASceneHasANamedRodForEachLineThatCrossesTheArea) {
    lines = {{LineKind::patrol,
              {at_pixel(10, 10), at_pixel(10, 10), at_pixel(10, 10, 60), at_pixel(1e30, 0)},
              "guard"},
             {LineKind::patrol, {at_pixel(300, 10), at_pixel(310, 10)}, "elsewhere"},
             {LineKind::path, {at_pixel(10, 10), at_pixel(40, 50, 70)}, "path_1"}};
    const SceneFile file = exported();
    expect_valid(file);
    const Glb glb(file);
    const std::size_t path = glb.nodes_named("path_1").at(0);
    EXPECT_EQ(glb.document["nodes"][glb.nodes_named("paths").at(0)]["children"], json::array({path}));
    EXPECT_EQ(glb.document["nodes"][glb.nodes_named("patrols").at(0)]["children"],
              json(glb.nodes_named("guard")));
    EXPECT_EQ(glb.corners(glb.nodes_named("guard").at(0)).size(), 24)
        << "one leg has a length and is on the map";

    const std::vector<Triple> corners = glb.corners(path);
    const std::vector<Triple> normals = glb.corners(path, "NORMAL");
    ASSERT_EQ(corners.size(), 24);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Triple out = corners[i];
        if (out[0] > 15) out = {out[0] - 30, out[1] - 20, out[2] - 40};
        EXPECT_NEAR(std::hypot(out[0], out[1], out[2]), 0.2, 1e-4);
        EXPECT_GT(out[0] * normals[i][0] + out[1] * normals[i][1] + out[2] * normals[i][2], 0.1);
    }
    expect_at(glb.in_world(path, {0, 0, 0}), at_pixel(10, 10, 50.25));
}

TEST_F(Overlay, AFileForEachTileIsRefusedWithAMesh) {
    add_square(10, 10, 50, 0);
    EXPECT_THAT(error_of([&] { return export_tile_scenes(map(), yard_a_pixel, {.mesh = mesh}, nullptr); }),
                testing::HasSubstr("cannot be divided"));
}

}  // namespace
}  // namespace plumb::test
