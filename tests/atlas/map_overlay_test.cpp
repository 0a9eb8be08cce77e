#include "plumb/report/map_overlay.h"

#include <gmock/gmock.h>

#include "meadow.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using MadeOverlay = Meadow;

constexpr MapArea meadow_corner{CanonicalPoint(-10, -10), CanonicalPoint(-60, -60)};

TEST_F(MadeOverlay, TooMuchMeshIsRefusedBeforeAnyTileIsRead) {
    for (int i = 0; i < 100; ++i) data->add_tile(MapId{0}, Tile(i % 10, i / 10), 50);
    EXPECT_THAT(error_of([&] { return make_overlay(map(), whole_map_area(map()), {.mesh = true}); }),
                testing::HasSubstr("101 tiles, and the navigation mesh of at most 100"));
    EXPECT_EQ(data->tiles_read, 0);
}

TEST_F(MadeOverlay, AMeshAndAPathNearAMissingBuildingAreSaidToBeIncomplete) {
    data->placed = {{placed_at(ModelKind::wmo, "absent", CanonicalPosition(-30, -30, 50))}};
    data->placed->back().bounds =
        CanonicalBox{CanonicalPosition(-40, -40, 40), CanonicalPosition(-20, -20, 60)};
    const MapOverlay overlay = make_overlay(
        map(), meadow_corner,
        {.mesh = true, .paths = {{CanonicalPosition(-15, -15, 50), CanonicalPosition(-50, -50, 50)}}});
    EXPECT_THAT(overlay.warnings, testing::Contains(testing::HasSubstr("the navigation mesh is incomplete")));
    EXPECT_THAT(overlay.warnings, testing::Contains(testing::HasSubstr("path 1 is incomplete")));
}

TEST_F(MadeOverlay, APathOntoARoofGoesAsFarAsItCanAndThenIsAGap) {
    add_shed();
    data->placed = {{placed_at(ModelKind::wmo, "shed", CanonicalPosition(-50, -50, 50))}};
    const CanonicalPosition roof(-35, -45, 58);
    const MapOverlay overlay =
        make_overlay(map(), meadow_corner, {.paths = {{CanonicalPosition(-35, -15, 50), roof}}});
    EXPECT_EQ(overlay.paths.at(0).outcome, PathOutcome::no_path);
    ASSERT_EQ(overlay.lines.size(), 2);
    const CanonicalPosition reached = overlay.lines[0].points.back();
    EXPECT_NEAR(reached.y(), -40, 1.5) << "at the foot of the shed's wall";
    EXPECT_EQ(overlay.lines[1].kind, LineKind::gap);
    EXPECT_EQ(overlay.lines[1].points, (std::vector{reached, roof}));
}

}  // namespace
}  // namespace plumb::test
