#include "plumb/atlas/section.h"

#include <cmath>
#include <numbers>
#include <random>

#include <gmock/gmock.h>

#include "meadow.h"
#include "plumb/atlas/backdrop.h"
#include "plumb/coords/measure.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using Sections = Meadow;
using Backdrops = Meadow;

/// The heights at which a section's floors cross the upright line at `right`, the highest first.
std::vector<double> floors_at(const Section& section, double right) {
    std::vector<double> heights;
    for (const SectionLine& line : section.lines) {
        for (std::size_t i = 1; line.is_floor && i < line.points.size(); ++i) {
            const SectionPoint a = line.points[i - 1];
            const SectionPoint b = line.points[i];
            if ((a.right < right) != (b.right < right))
                heights.push_back(std::lerp(a.up, b.up, (right - a.right) / (b.right - a.right)));
        }
    }
    std::ranges::sort(heights, std::greater{});
    return heights;
}

TEST_F(Sections, TheFloorsOfASideViewAreThoseThatTheGroundQueryFinds) {
    std::mt19937 random(1);
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    for (TerrainChunk& chunk : terrain.chunks) {
        for (float& height : chunk.heights) height = 50;
        chunk.heights[70] = static_cast<float>(between(48, 52));
    }
    add_shed();
    data->placed = {{placed_at(ModelKind::wmo, "shed", CanonicalPosition(-115, -105, 54))}};
    int under_the_roof = 0;
    for (int i = 0; i < 200; ++i) {
        const CanonicalPosition centre(between(-110, -90), between(-110, -90), between(50, 60));
        const auto facing = CanonicalYaw::from_radians(between(-std::numbers::pi, std::numbers::pi));
        const double right = between(-15, 15);
        const auto ground_at = [&](double along) {
            return map().ground_at(moved(centre, facing, {along, 0, 0})).floors;
        };
        std::vector<double> expected = ground_at(right);
        if (ground_at(right - 0.1).size() != ground_at(right + 0.1).size()) continue;  // At the roof's edge.
        for (double& z : expected) z -= centre.z();
        under_the_roof += expected.size() > 1 ? 1 : 0;
        EXPECT_THAT(floors_at(side_section(map(), centre, facing, {20, 20}), right),
                    testing::Pointwise(testing::DoubleNear(3 * section_step), expected));
    }
    EXPECT_GT(under_the_roof, 20);
}

TEST_F(Sections, APlanHasEastToTheRightAndNorthUp) {
    add_shed();
    data->placed = {{placed_at(ModelKind::wmo, "shed", CanonicalPosition(-100, -120, 50))}};
    const Section plan = level_section(map(), CanonicalPosition(-100, -100, 53), {40, 40});
    ASSERT_EQ(plan.lines.size(), 1U);
    const auto [left, right] = std::ranges::minmax(plan.lines[0].points, {}, &SectionPoint::right);
    const auto [bottom, top] = std::ranges::minmax(plan.lines[0].points, {}, &SectionPoint::up);
    EXPECT_THAT((std::vector{left.right, right.right, bottom.up, top.up}),
                testing::Pointwise(testing::DoubleNear(section_step), {10, 20, 0, 30}));
    EXPECT_THAT(error_of([&] { return level_section(map(), CanonicalPosition(0, 0, 0), {-1, 1}); }),
                testing::HasSubstr("negative"));
}

TEST_F(Backdrops, NameEachAreaAndItsZoneOnTheirOwnGround) {
    data->rows.areas = {{AreaId{1}, MapId{0}, std::nullopt, 0, "Greenwood"},
                        {AreaId{2}, MapId{0}, AreaId{1}, 0, "Mill"}};
    for (TerrainChunk& chunk : terrain.chunks) chunk.area = AreaId{1};
    terrain.chunks.front().area = AreaId{2};
    const Backdrop backdrop =
        draw_backdrop(map(), tile_area(Tile(32, 32), Tile(32, 32)), {.longest_side = 64});
    ASSERT_EQ(backdrop.places.size(), 2U);
    EXPECT_NEAR(backdrop.places[0].yards, 16 * backdrop.places[1].yards, 0.1);
    EXPECT_LT(distance(backdrop.places[0].point, CanonicalPoint(-266.7, -266.7)), 24);
    EXPECT_LT(distance(backdrop.places[1].point, CanonicalPoint(-16.7, -16.7)), 0.1);
    EXPECT_FALSE(backdrop.webp.empty());
    EXPECT_TRUE(draw_backdrop(map(), tile_area(Tile(5, 5), Tile(5, 5)), {.longest_side = 64}).webp.empty());
}

}  // namespace
}  // namespace plumb::test
