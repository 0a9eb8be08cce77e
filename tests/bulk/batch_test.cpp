#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <limits>
#include <set>
#include <stdexcept>

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "bulk/town.h"

namespace plumb::test {
namespace {

/// The edges, diagonals and centres of cells at the borders of chunks, tiles and the map, and the doubles
/// beside them. Then what is no place at all.
std::vector<CanonicalPoint> awkward_points() {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    std::vector<double> values{std::nan(""), infinity, -infinity, 1e300, -1e300, 1e10, -0.0, 5e-324, -5e-324};
    for (const int tile : {0, 31, 32, tiles_per_map}) {
        for (const double cells : {-1.0, -0.5, 0.0, 0.25, 0.5, 0.75, 8.0}) {
            const double value = to_point(CellPoint{Cell(Tile(tile, tile), 0, 0), cells, cells}).x();
            values.insert(values.end(),
                          {value, std::nextafter(value, infinity), std::nextafter(value, -infinity)});
        }
    }
    std::vector<CanonicalPoint> points;
    for (const double x : values) {
        for (const double y : values) points.emplace_back(x, y);
    }
    return points;
}

bool same_bits(Height a, Height b) {
    return a.no_ground() == b.no_ground() &&
           std::bit_cast<std::uint64_t>(a.z().value_or(0)) == std::bit_cast<std::uint64_t>(b.z().value_or(0));
}

std::vector<Height> heights_singly(const WorldMap& map, const std::vector<CanonicalPoint>& points) {
    std::vector<Height> heights;
    heights.reserve(points.size());
    for (const CanonicalPoint point : points) heights.push_back(map.terrain_height(point));
    return heights;
}

TEST(Batch, HeightsHaveTheScalarBitsOnEveryInstructionSet) {
    const Town town;
    std::vector<CanonicalPoint> points = Town::points(40'001, 1);
    std::ranges::copy(awkward_points(), std::back_inserter(points));
    const std::vector<Height> expected = heights_singly(*town.map, points);
    std::set<std::optional<NoGround>> kinds;
    for (const Height height : expected) kinds.insert(height.no_ground());
    ASSERT_THAT(kinds,
                testing::ElementsAre(std::nullopt, NoGround::off_grid, NoGround::no_tile, NoGround::hole));

    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        std::vector<Height> heights = room_for(points.size());
        town.map->terrain_heights(points, heights);
        const auto wrong = std::ranges::mismatch(heights, expected, same_bits).in1;
        EXPECT_EQ(wrong - heights.begin(), std::ssize(points)) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Batch, HeightsOfAnyCountStayInsideTheirSpan) {
    const Town town;
    for (std::size_t count = 0; count < 200; ++count) {
        const std::vector<CanonicalPoint> points = Town::points(count, 2);
        std::vector<Height> heights = room_for(count + 1);
        town.map->terrain_heights(points, std::span(heights).first(count));
        std::vector<Height> expected = heights_singly(*town.map, points);
        expected.push_back(room_for(1).front());
        ASSERT_EQ(heights, expected) << count;
    }
}

TEST(Batch, FloorsAndSightsAreThoseOfSingleQueries) {
    const Town town;
    std::vector<CanonicalPoint> points = Town::points(2000, 3);
    points.insert(points.end(), {CanonicalPoint(std::nan(""), 0), CanonicalPoint(1e9, 0)});
    std::vector<CanonicalPosition> positions;
    std::vector<SightLine> lines;
    for (std::size_t i = 0; i < points.size(); ++i) {
        positions.push_back(points[i].at_height(static_cast<double>(i % 60)));
        lines.push_back({positions.back(), points[i / 2].at_height(50)});
    }
    std::vector<Height> floors = room_for(points.size());
    std::vector<Sight> sights(points.size());
    town.map->floors_under(positions, floors);
    town.map->lines_of_sight(lines, sights);
    for (std::size_t i = 0; i < points.size(); ++i) {
        ASSERT_EQ(floors[i], town.map->floor_under(positions[i])) << i;
        const Sight sight = town.map->line_of_sight(lines[i].from, lines[i].to);
        ASSERT_EQ(sights[i].hit, sight.hit) << i;
        ASSERT_EQ(sights[i].incomplete, sight.incomplete) << i;
    }
    const auto on_deck = [](Height floor) { return std::abs(floor.z().value_or(0) - Town::deck_z) < 0.002; };
    EXPECT_GT(std::ranges::count_if(floors, on_deck), 50);
    EXPECT_THAT(std::ranges::count_if(sights, [](const Sight& sight) { return !sight.hit; }),
                testing::AllOf(testing::Gt(200), testing::Lt(1800)));
}

TEST(Batch, SpansOfDifferentSizesAreRefused) {
    const Town town;
    const CanonicalPosition at(0, 0, 0);
    std::vector<Height> heights = room_for(2);
    const auto refused = testing::ThrowsMessage<Error>(testing::HasSubstr("queries (1) and answers (2)"));
    EXPECT_THAT([&] { town.map->terrain_heights(std::vector{to_point(at)}, heights); }, refused);
    EXPECT_THAT([&] { town.map->floors_under(std::vector{at}, heights); }, refused);
    std::vector<Sight> sights(2);
    EXPECT_THAT([&] { town.map->lines_of_sight(std::vector{SightLine{at, at}}, sights); }, refused);
}

TEST(Batch, EachTileIsReadOnceThoughTheCacheHoldsNone) {
    const std::vector<CanonicalPoint> points = Town::points(10'000, 4);
    std::vector<CanonicalPosition> positions;
    std::vector<SightLine> lines;
    for (const CanonicalPoint point : points) {
        positions.push_back(point.at_height(50));
        lines.push_back({positions.back(), point.at_height(0)});
    }
    const auto reads_of = [](const auto& batch) {
        const Town town(0);
        batch(*town.map);
        return town.data->tiles_read.load();
    };
    constexpr int tiles = Town::side * Town::side;
    std::vector<Height> heights = room_for(points.size());
    std::vector<Sight> sights(points.size());
    EXPECT_EQ(reads_of([&](const WorldMap& map) { map.terrain_heights(points, heights); }), tiles);
    EXPECT_EQ(heights, heights_singly(*Town().map, points));
    EXPECT_EQ(reads_of([&](const WorldMap& map) { map.floors_under(positions, heights); }), tiles);
    EXPECT_EQ(reads_of([&](const WorldMap& map) { map.lines_of_sight(lines, sights); }), tiles);
    EXPECT_EQ(reads_of([&](const WorldMap& map) {
                  map.for_each_by_tile(points, [&](std::size_t i) { (void)map.ground_at(points[i]); });
              }),
              tiles);
}

TEST(Batch, EveryIndexIsVisitedOnceEvenOffTheGrid) {
    const Town town;
    const std::vector<CanonicalPoint> points = awkward_points();
    std::vector<std::atomic<int>> visits(points.size());
    town.map->for_each_by_tile(points, [&](std::size_t i) { ++visits[i]; });
    EXPECT_EQ(std::ranges::count(visits, 1, [](const auto& count) { return count.load(); }),
              std::ssize(points));
}

TEST(Batch, WhatAVisitThrowsReachesTheCaller) {
    const Town town;
    const auto visit = [](std::size_t i) {
        if (i == 700) throw std::range_error("from the visit");
    };
    EXPECT_THROW(town.map->for_each_by_tile(Town::points(1000, 5), visit), std::range_error);
}

}  // namespace
}  // namespace plumb::test
