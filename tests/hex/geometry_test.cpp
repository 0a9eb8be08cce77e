#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <random>
#include <stdexcept>
#include <vector>

#include <gmock/gmock.h>

#include "plumb/hex/hex.h"

namespace plumb::hex {
namespace {

constexpr Grid flat_down{Orientation::flat, Layout::axial};
constexpr Grid pointy_down{Orientation::pointy, Layout::axial};
constexpr Grid drawn_grids[]{flat_down,
                             pointy_down,
                             {Orientation::flat, Layout::axial, YAxis::up},
                             {Orientation::pointy, Layout::axial, YAxis::up}};

double gap(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

static_assert(Geometry(flat_down, 10).cell_at({-15, 8}) == Axial(-1, 1));

TEST(Pixels, ACanvasDrawsOddColumnsLowerAndCornersEverySixtyDegrees) {
    const Geometry canvas(flat_ne_cw.grid(), 10);
    EXPECT_LT(gap(canvas.centre(to_axial(OddQ{-1, 0})), {-15, 5 * std::sqrt(3)}), 1e-12);
    for (int i = 0; i < 6; ++i) {
        const double angle = i * std::numbers::pi / 3;
        const Point expected{10 * std::cos(angle), 10 * std::sin(angle)};
        EXPECT_LT(gap(canvas.corner({}, flat_ne_cw, i), expected), 1e-12);
        EXPECT_LT(gap(canvas.corner({}, Corner<flat_ne_cw>(i)), expected), 1e-12);
    }
}

TEST(Pixels, ADirectionsEdgeLiesHalfWayToItsNeighbour) {
    std::vector<Convention> conventions{
        {"y-up", drawn_grids[3], {Compass::e, Winding::clockwise}, {Compass::n, Winding::clockwise}}};
    for (const Convention* preset : presets) conventions.push_back(*preset);
    for (const Convention& convention : conventions) {
        const Geometry geometry(convention.grid(), {7, 4}, {3, -9});
        for (const Side& side : convention.sides()) {
            const auto [a, b] = geometry.edge({}, convention, side.index);
            EXPECT_LT(gap({a.x + b.x - 3, a.y + b.y + 9}, geometry.centre(side.step)), 1e-12);
            EXPECT_EQ(a, geometry.corner({}, convention, side.corners[0]));
        }
    }
}

TEST(Pixels, APointAtOrNearACornerBelongsToTheNearestCentre) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> jitter(-1, 1);
    for (const Grid grid : drawn_grids) {
        const Geometry geometry(grid, 13, {5, -2});
        for (const Axial hex : range(Axial(-1, 0), 4)) {
            for (const Point corner : geometry.outline(hex)) {
                for (const double spread : {0.0, 1e-14, 1e-7, 0.1, 6.0}) {
                    const Point point{corner.x + spread * jitter(random), corner.y + spread * jitter(random)};
                    double nearest = gap(point, geometry.centre(hex));
                    for (const Axial step : unit_steps) {
                        nearest = std::min(nearest, gap(point, geometry.centre(hex + step)));
                    }
                    ASSERT_NEAR(gap(point, geometry.centre(geometry.cell_at(point))), nearest, 1e-11);
                }
            }
        }
    }
}

TEST(Pixels, TheFurthestHexesAreFoundAgainFromTheirCentres) {
    const Geometry geometry(pointy_down, {0.3, 41});
    for (const Axial step : unit_steps) {
        EXPECT_EQ(geometry.cell_at(geometry.centre(step * max_distance)), step * max_distance);
    }
}

TEST(Pixels, ManyPointsAtOnceGiveTheCellsThatTheyWerePutIn) {
    for (const Grid grid : drawn_grids) {
        const Geometry geometry(grid, 13, {5, -2});
        std::vector<Axial> wanted;
        std::vector<Point> points;
        for (const Axial hex : range(Axial(-3, 1), 8)) wanted.push_back(hex);
        wanted[70] = Axial(-max_distance, max_distance);
        for (const Axial hex : wanted) {
            const Point centre = geometry.centre(hex);
            const Point corner = geometry.outline(hex)[points.size() % 6];
            points.push_back({std::lerp(centre.x, corner.x, 0.99), std::lerp(centre.y, corner.y, 0.99)});
        }
        std::vector<Axial> cells(points.size());
        geometry.cells_at(points, cells);
        EXPECT_EQ(cells, wanted);
        EXPECT_THROW(geometry.cells_at(points, std::span(cells).first(3)), std::out_of_range);
        for (const double bad : {std::nan(""), -std::nan(""), -1e300, 3e10}) {
            points[5].y = bad;
            EXPECT_THROW(geometry.cells_at(points, cells), std::out_of_range) << bad;
        }
    }
}

TEST(Pixels, BadSizesPointsAndCornersAreRefused) {
    const double nan = std::nan("");
    const double infinity = std::numeric_limits<double>::infinity();
    for (const double bad : {0.0, -1.0, nan, infinity})
        EXPECT_THROW(Geometry(flat_down, bad), std::out_of_range);
    EXPECT_THROW(Geometry(flat_down, 1, {nan, 0}), std::out_of_range);
    const Geometry geometry(flat_down, 1);
    for (const double bad : {nan, infinity, -1e300, 2e9}) {
        EXPECT_THROW((void)geometry.cell_at({bad, 0}), std::out_of_range);
    }
    EXPECT_THROW((void)geometry.corner({}, flat_ne_cw, 6), std::out_of_range);
    EXPECT_THROW((void)geometry.corner({}, axial_e_ccw, 0), std::out_of_range);
}

TEST(Shapes, DistanceCountsStepsAndNeverOverflows) {
    EXPECT_EQ(distance(to_axial(OddR{3, 1}), to_axial(OddR{4, 2})), 1);
    EXPECT_EQ(distance(Axial(max_distance, 0), Axial(-max_distance, 0)), 2'000'000'000);
}

TEST(Shapes, ALineIsUnbrokenReversibleAndTakesTheNearestHexes) {
    const Geometry geometry(flat_down, 1);
    const Axial from(-3, 1);
    for (const Axial to : range(from, 9)) {
        const std::vector<Axial> hexes = line(from, to);
        const int steps = distance(from, to);
        ASSERT_EQ(hexes.size(), steps + 1U);
        EXPECT_EQ(hexes.front(), from);
        EXPECT_EQ(line(to, from), std::vector(hexes.rbegin(), hexes.rend()));
        const Point a = geometry.centre(from);
        const Point b = geometry.centre(to);
        for (int i = 1; i <= steps; ++i) {
            const Point on{a.x + (b.x - a.x) * i / steps, a.y + (b.y - a.y) * i / steps};
            EXPECT_EQ(distance(hexes[i - 1], hexes[i]), 1);
            EXPECT_NEAR(gap(on, geometry.centre(hexes[i])), gap(on, geometry.centre(geometry.cell_at(on))),
                        1e-9);
        }
    }
}

TEST(Shapes, RingsGoRoundAndFillASpiralAndARange) {
    const Axial centre(-2, -5);
    EXPECT_EQ(ring(centre, 0), std::vector{centre});
    const std::vector<Axial> third = ring(centre, 3);
    ASSERT_EQ(third.size(), 18U);
    for (int i = 0; i < 18; ++i) {
        EXPECT_EQ(distance(centre, third[i]), 3);
        EXPECT_EQ(distance(third[i], third[(i + 1) % 18]), 1);
    }
    const std::vector<Axial> wound = spiral(centre, 3);
    ASSERT_EQ(wound.size(), 37U);
    EXPECT_EQ(std::vector(wound.end() - 18, wound.end()), third);
    EXPECT_THAT(range(centre, 3), testing::UnorderedElementsAreArray(wound));
}

TEST(Shapes, ASizePastItsLimitIsRefused) {
    EXPECT_THROW((void)range({}, -1), std::out_of_range);
    EXPECT_THROW((void)range({}, max_radius + 1), std::out_of_range);
    EXPECT_THROW((void)spiral({}, max_radius + 1), std::out_of_range);
    EXPECT_THROW((void)ring({}, max_line + 1), std::out_of_range);
    EXPECT_THROW((void)ring(Axial(max_distance, 0), 1), std::out_of_range);
    EXPECT_THROW((void)line({}, Axial(max_line + 1, 0)), std::out_of_range);
}

TEST(Transforms, RotationAndReflectionMoveACentreAsTrigonometrySays) {
    const Axial pivot(2, -7);
    const Axial hex(-1, -5);
    for (const Grid grid : drawn_grids) {
        const Geometry geometry(grid, 1);
        const Point p = geometry.centre(pivot);
        const Point h = geometry.centre(hex);
        const double bearing = std::atan2(h.y - p.y, h.x - p.x);
        const auto toward = [&](double angle) {
            return geometry.cell_at({p.x + gap(p, h) * std::cos(angle), p.y + gap(p, h) * std::sin(angle)});
        };
        for (int n = -13; n <= 13; ++n) {
            EXPECT_EQ(rotate(hex, n, pivot), toward(bearing + n * std::numbers::pi / 3));
            const double mirror = (grid.y_axis == YAxis::down ? n - 3 : 3 - n) * std::numbers::pi / 6;
            EXPECT_EQ(reflect(hex, grid, n, pivot), toward(2 * mirror - bearing));
        }
    }
}

}  // namespace
}  // namespace plumb::hex
