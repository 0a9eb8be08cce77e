/// Paths on meshes that are built for small scenes, whose right answers follow from their geometry.

#include <limits>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "nav/yard.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;

class BuiltMesh : public testing::Test {
protected:
    static constexpr auto at = [](double north, double west, double z = 0) {
        return Yard::at(north, west, z);
    };

    Path path(CanonicalPosition from, CanonicalPosition to, const Walker& walker = player_walker) {
        return yard.mesh().path(from, to, {.walker = walker});
    }

    /// A wall across the whole yard, with a doorway at its middle.
    void wall_with_door(float width, float height) {
        yard.box({-1, -40, 0}, {1, -width / 2, 9});
        yard.box({-1, width / 2, 0}, {1, 40, 9});
        yard.box({-1, -width / 2, height}, {1, width / 2, 9});
    }

    Yard yard;
};

TEST_F(BuiltMesh, APathOverOpenGroundIsStraight) {
    const Path found = path(at(-20, -15), at(20, 15));
    ASSERT_TRUE(found.found()) << found.reason;
    EXPECT_THAT(found.points, testing::ElementsAre(at(-20, -15), at(20, 15)));
    EXPECT_NEAR(found.length, 50, 0.001);
    EXPECT_FALSE(found.incomplete);
}

TEST_F(BuiltMesh, APathGoesRoundAWallByItsCorners) {
    yard.box({-1, -10, 0}, {1, 20, 5});
    const Path found = path(at(-10, 0), at(10, 0));
    ASSERT_TRUE(found.found()) << found.reason;
    const double by_the_corners = 2 * std::hypot(9, 10) + 2;
    EXPECT_GT(found.length, by_the_corners);
    EXPECT_LT(found.length, by_the_corners + 2.5);
    EXPECT_EQ(blocked_stretches(yard.mesh().map(), found), 0);
}

TEST_F(BuiltMesh, APathClimbsStairsWithItsPointsOnTheTreads) {
    for (int i = 0; i < 12; ++i)
        yard.box({static_cast<float>(i) * 0.6F, -3, 0}, {20, 3, static_cast<float>(i + 1) / 2});
    // The stairs' middle is the border of two chunks, which a path may cross at the slightest angle.
    for (const double first : {-1.0, -1e-5, 0.0, 1e-5}) {
        for (const double last : {-1e-5, 0.0, 1e-5, 1.0}) {
            SCOPED_TRACE(testing::Message() << first << " to " << last);
            const Path found = path(at(-9, first), at(15, last, 6));
            ASSERT_TRUE(found.found()) << found.reason;
            EXPECT_EQ(blocked_stretches(yard.mesh().map(), found), 0);
            for (const CanonicalPosition point : found.points)
                EXPECT_NEAR(yard.mesh().map().floor_under(point).z().value_or(-99), point.z(), 0.001);
            EXPECT_NEAR(found.points.back().z(), 6, 0.001);
        }
    }
}

TEST_F(BuiltMesh, ADoorwayAdmitsOnlyABodyThatFits) {
    wall_with_door(3, 3);
    EXPECT_TRUE(path(at(-10, 9), at(10, 9)).found());
    for (const auto size : {&Walker::radius, &Walker::height}) {
        Walker giant = creature_walker;
        giant.*size += 1.7;
        EXPECT_EQ(path(at(-10, 9), at(10, 9), giant).outcome, PathOutcome::no_path);
    }
}

TEST_F(BuiltMesh, WithNoPathTheNearestPlaceIsAtTheWall) {
    yard.box({-1, -40, 0}, {1, 40, 9});
    const Path found = path(at(-20, 5), at(10, 5));
    EXPECT_EQ(found.outcome, PathOutcome::no_path);
    EXPECT_FALSE(found.incomplete);
    EXPECT_THAT(found.points, testing::IsEmpty());
    EXPECT_LT(yards_between(found.nearest.value(), at(-1, 5)), 1.2);
}

TEST_F(BuiltMesh, AnEndIsNotMovedThroughAWall) {
    yard.box({-0.2F, -40, 0}, {0.2F, 40, 9});
    EXPECT_EQ(path(at(-20, 0), at(0.4, 0)).outcome, PathOutcome::no_path);
    EXPECT_TRUE(path(at(-20, 0), at(-0.4, 0)).found());
}

TEST_F(BuiltMesh, AnEndOnATableIsReachedFromBesideIt) {
    yard.box({8, 8, 0}, {11, 11, 1.4F});
    for (const Path& found : {path(at(-20, 0), at(9.5, 9.5, 1.4), creature_walker),
                              path(at(9.5, 9.5, 1.4), at(-20, 0), creature_walker)}) {
        ASSERT_TRUE(found.found()) << found.reason;
        EXPECT_NEAR(found.length, std::hypot(29.5, 9.5) - 2.3, 1);
    }
}

TEST_F(BuiltMesh, APlayerDropsFromALedgeAndCannotGetBack) {
    yard.box({5, -10, 0}, {25, 10, 12});
    const Path down = path(at(15, 0, 12), at(-15, 0));
    ASSERT_TRUE(down.found()) << down.reason;
    ASSERT_EQ(down.jumps.size(), 1U);
    EXPECT_NEAR(down.points.at(down.jumps[0]).z(), 12, 0.001);
    EXPECT_NEAR(down.points.at(down.jumps[0] + 1).z(), 0, 0.001);
    EXPECT_EQ(path(at(-15, 0), at(15, 0, 12)).outcome, PathOutcome::no_path);
    EXPECT_EQ(path(at(15, 0, 12), at(-15, 0), creature_walker).outcome, PathOutcome::no_path);
}

TEST_F(BuiltMesh, ADeadlyFallIsNoWayDown) {
    yard.box({5, -10, 0}, {25, 10, 80});
    EXPECT_EQ(path(at(15, 0, 80), at(-15, 0)).outcome, PathOutcome::no_path);
}

TEST_F(BuiltMesh, DeepWaterIsSwumAtItsSurfaceByThoseWhoSwim) {
    yard.ditch(LiquidKind::water, 4);
    const Path swum = path(at(-15, 3), at(15, 3), creature_walker);
    ASSERT_TRUE(swum.found()) << swum.reason;
    for (const CanonicalPosition point : swum.points) EXPECT_GT(point.z(), -1.7);
    EXPECT_EQ(yard.mesh().nearest_walkable(at(0, 3)).place.value().surface, NavSurface::water);
    EXPECT_EQ(yard.mesh().nearest_walkable(at(0, 3, -3.5)).place.value().position, at(0, 3));

    Walker landlubber = creature_walker;
    landlubber.swims = false;
    EXPECT_EQ(path(at(-15, 3), at(15, 3), landlubber).outcome, PathOutcome::no_path);
}

TEST_F(BuiltMesh, TheBedUnderALowPierIsNoDryGround) {
    yard.ditch(LiquidKind::water, 4);
    yard.box({-3, 0, -0.4F}, {3, 6, 0.1F});
    Walker landlubber = creature_walker;
    landlubber.swims = false;
    EXPECT_FALSE(yard.mesh().nearest_walkable(at(0, 3, -4), landlubber, 2).place);
    EXPECT_TRUE(path(at(-15, 3), at(0, 3, -4), creature_walker).found());
}

TEST_F(BuiltMesh, ShallowWaterIsWaded) {
    yard.ditch(LiquidKind::water, 0.8F);
    Walker landlubber = creature_walker;
    landlubber.swims = false;
    EXPECT_TRUE(path(at(-15, 3), at(15, 3), landlubber).found());
}

TEST_F(BuiltMesh, MagmaIsCrossedByABridgeWhereThereIsOne) {
    yard.ditch(LiquidKind::magma, 2);
    yard.box({-6, 15, 0}, {6, 20, 0.3F});
    EXPECT_EQ(yard.mesh().nearest_walkable(at(0, 3)).place.value().surface, NavSurface::magma);
    const Path found = path(at(-15, 3), at(15, 3));
    EXPECT_THAT(found.points,
                testing::Contains(testing::Property(&CanonicalPosition::y, testing::Gt(at(0, 14.5).y()))));
}

TEST_F(BuiltMesh, ASlopeOf55DegreesIsSteepAndOnlyCreaturesClimbIt) {
    yard.box({7, -10, 0}, {25, 10, 10});
    ModelGroup& shapes = yard.shapes();
    const auto first = static_cast<std::uint32_t>(shapes.vertices.size());
    shapes.vertices.insert(shapes.vertices.end(), {{0, -5, 0}, {7, -5, 10}, {7, 5, 10}, {0, 5, 0}});
    shapes.triangles.insert(shapes.triangles.end(),
                            {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
    EXPECT_TRUE(path(at(-15, 0), at(18, 0, 10), creature_walker).found());
    EXPECT_EQ(path(at(-15, 0), at(18, 0, 10)).outcome, PathOutcome::no_path);
    EXPECT_EQ(yard.mesh().nearest_walkable(at(3.5, 0, 5), creature_walker).place.value().surface,
              NavSurface::steep);
}

TEST_F(BuiltMesh, AnEndOffTheMeshIsAnAnswerWithItsReason) {
    EXPECT_EQ(path(at(0, 0, 31.2), at(9, 0)).reason, "the start is 31.2 yards above the nearest floor");
    EXPECT_EQ(path(at(9, 0), at(0, 0, -20)).reason, "the end is 20.0 yards under the nearest floor");
    EXPECT_EQ(path(at(9, 0), at(90, 0)).reason, "the end has no floor over or under it");
    for (const double far : {3e4, -1e300}) {
        const Path off = path(at(9, 0), CanonicalPosition(far, 0, 0));
        EXPECT_EQ(off.outcome, PathOutcome::end_off_mesh);
        EXPECT_EQ(off.reason, "the end is off the map");
    }
    EXPECT_EQ(path(at(9, 0), at(0, 0, 1e300)).outcome, PathOutcome::end_off_mesh);
}

TEST_F(BuiltMesh, ASearchThatMeetsALimitIsCutOffAndDoesNotDenyThePath) {
    yard.box({-1, -25, 0}, {1, 25, 5});
    const auto outcome = [&](const SearchOptions& options) {
        return yard.mesh().reach(at(-5, 0), at(5, 0), options).outcome;
    };
    EXPECT_EQ(outcome({.max_length = 5}), PathOutcome::cut_off);
    EXPECT_EQ(outcome({.max_length = 40}), PathOutcome::cut_off);
    EXPECT_EQ(outcome({.max_length = 60}), PathOutcome::found);
    EXPECT_EQ(outcome({.max_tiles = 0.001}), PathOutcome::cut_off);
}

TEST_F(BuiltMesh, BadArgumentsAreErrors) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_THAT(error_of([&] { return path(at(nan, 0), at(0, 0)); }),
                HasSubstr("the start is not a finite position"));
    Walker walker = player_walker;
    walker.slope = 90;
    EXPECT_THAT(error_of([&] { return path(at(0, 0), at(0, 0), walker); }),
                HasSubstr("slope is 90\nGive from 1 to 85."));
    EXPECT_THAT(error_of([&] { return yard.mesh().nearest_walkable(at(0, 0), player_walker, nan); }),
                HasSubstr("nan"));
    EXPECT_THAT(error_of([&] { return NavMesh(yard.mesh().map(), MeshSource::server); }),
                HasSubstr("mmaps/000.mmap"));
}

TEST_F(BuiltMesh, NearAMissingModelTheAnswerIsIncomplete) {
    PlacedModel& missing = yard.data().placed->emplace_back(placed_at(ModelKind::wmo, "absent", at(20, 20)));
    missing.bounds = CanonicalBox::spanning(at(15, 15), at(25, 25, 9));
    EXPECT_TRUE(path(at(20, 5), at(20, 30)).incomplete);
    EXPECT_FALSE(path(at(-20, -5), at(-20, -30)).incomplete);
}

TEST_F(BuiltMesh, ADamagedTileIsNamedAndTheAnswerIsIncomplete) {
    yard.data().damaged_tile = Yard::tile;
    const Path found = path(at(-9, 0), at(9, 0));
    EXPECT_EQ(found.outcome, PathOutcome::start_off_mesh);
    EXPECT_TRUE(found.incomplete);
    EXPECT_THAT(found.problems, testing::ElementsAre("tile: cut short"));
}

TEST_F(BuiltMesh, ItsPatchesCountTowardsTheCachesCap) {
    (void)yard.mesh().map().ground_at(at(0, 0));
    const std::size_t before = yard.world().cached_bytes();
    std::size_t with_mesh = 0;
    {
        const NavMesh other(yard.mesh().map());
        (void)other.path(at(-20, -15), at(20, 15));
        with_mesh = yard.world().cached_bytes();
    }
    EXPECT_GT(with_mesh, before + 10000);
    EXPECT_EQ(yard.world().cached_bytes(), before);
}

TEST_F(BuiltMesh, RandomPositionsAreSeededReachableAndWithinTheRadius) {
    yard.box({-1, -40, 0}, {1, 40, 9});
    std::set<double> seen;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const CanonicalPosition place =
            yard.mesh().random_walkable(at(-5, 0), 15, seed).place.value().position;
        EXPECT_EQ(place, yard.mesh().random_walkable(at(-5, 0), 15, seed).place.value().position);
        EXPECT_LE(yards_between(place, at(-5, 0)), 15);
        EXPECT_LT(place.x(), at(-1, 0).x());
        seen.insert(place.x());
    }
    EXPECT_EQ(seen.size(), 20U);
    EXPECT_FALSE(yard.mesh().random_walkable(at(0, 0, 50), 15, 1).place);
}

TEST_F(BuiltMesh, TrianglesAreNumberedByPieceLargestFirst) {
    yard.box({10, -40, 0}, {11, 40, 9});
    const NavTriangles mesh = yard.mesh().triangles(CanonicalBox::spanning(at(-60, -60, -1), at(60, 60, 1)));
    std::array<double, 2> areas{};
    for (const auto& [corners, surface, piece] : mesh.triangles) {
        const auto [a, b, c] = corners;
        ASSERT_EQ(piece, a.x() < at(10, 0).x() ? 0U : 1U);
        areas.at(piece) += ((b.x() - a.x()) * (c.y() - a.y()) - (c.x() - a.x()) * (b.y() - a.y())) / 2;
    }
    EXPECT_NEAR(areas[0], 42 * 65.5, 40);
    EXPECT_NEAR(areas[1], 21 * 65.5, 40);
}

/// The two searches share no logic but the graph: one goes forward by cost, and the other floods backward.
TEST(RandomScenes, PathsAndReachabilityAgreeAndPathsAreClear) {
    std::mt19937 random(16);
    const auto between = [&](float least, float most) {
        return std::uniform_real_distribution(least, most)(random);
    };
    std::array<int, 2> outcomes{};
    for (int scene = 0; scene < 4; ++scene) {
        Yard yard;
        for (int i = 0; i < 22; ++i) {
            const float north = between(-33, 25);
            const float west = between(-33, 25);
            yard.box({north, west, 0},
                     {north + between(1, 18), west + between(1, 18), 3 * std::floor(between(1, 5))});
        }
        const NavMesh& mesh = yard.mesh();
        const auto place = [&] {
            const CanonicalPoint point = to_point(Yard::at(between(-30, 30), between(-30, 30)));
            return point.at_height(mesh.map().ground_at(point).floors.front());
        };
        const SearchOptions options{.walker = scene % 2 == 0 ? player_walker : creature_walker};
        const CanonicalPosition start = place();
        const Reachability reachable(mesh, std::array{start}, options);
        for (int i = 0; i < 40; ++i) {
            const CanonicalPosition end = place();
            const Path found = mesh.path(start, end, options);
            ASSERT_EQ(found.outcome, reachable.reach(end).outcome) << scene << " " << i;
            EXPECT_EQ(blocked_stretches(mesh.map(), found), 0) << scene << " " << i;
            ++outcomes.at(found.found() ? 1 : 0);
        }
    }
    EXPECT_THAT(outcomes, testing::Each(testing::Gt(20)));
}

}  // namespace
}  // namespace plumb::test
