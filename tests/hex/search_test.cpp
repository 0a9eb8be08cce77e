#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <random>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "plumb/hex/hex.h"

namespace plumb::hex {
namespace {

struct ByCoordinates {
    bool operator()(Axial a, Axial b) const { return std::pair(a.q(), a.r()) < std::pair(b.q(), b.r()); }
};
using Costs = std::map<Axial, double, ByCoordinates>;

/// Dijkstra's algorithm, with no estimate and no heap. `terrain` has the cost of entering each open hex.
Costs cheapest_from(Axial start, const Costs& terrain, const std::optional<WrapMap>& map) {
    Costs done;
    Costs open{{start, 0}};
    while (!open.empty()) {
        const auto [hex, cost] = *std::min_element(
            open.begin(), open.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
        open.erase(hex);
        done[hex] = cost;
        for (const Axial next : map ? map->neighbors(hex) : ring(hex, 1)) {
            if (!terrain.contains(next) || done.contains(next)) continue;
            const double total = cost + terrain.at(next);
            if (!open.contains(next) || total < open[next]) open[next] = total;
        }
    }
    return done;
}

/// Every hex of a small map, at a cost of 1.
Costs open_ground(const std::optional<WrapMap>& map) {
    Costs ground;
    for (const Axial hex : range({}, map ? 16 : 4)) {
        if (!map || map->canonical(hex) == hex) ground[hex] = 1;
    }
    return ground;
}

std::vector<WrapMap> small_maps() {
    std::vector maps{WrapMap::hexagon(0), WrapMap::hexagon(1), WrapMap::hexagon(3),
                     WrapMap::cylinder(Layout::odd_r, 5, 3)};
    for (const Layout layout : {Layout::odd_q, Layout::even_q, Layout::odd_r, Layout::even_r}) {
        maps.insert(maps.end(), {WrapMap::cylinder(layout, 6, 5), WrapMap::torus(layout, 6, 4),
                                 WrapMap::torus(layout, 2, 10), WrapMap::torus(layout, 10, 2)});
    }
    return maps;
}

double one_a_step(Axial /*from*/, Axial /*to*/) { return 1; }

TEST(Wrapping, ColumnsAndRowsComeRoundAndACylinderEnds) {
    const WrapMap cylinder = WrapMap::cylinder(Layout::odd_q, 8, 5);
    EXPECT_EQ(cylinder.canonical(to_axial(OddQ{-1, 4})), to_axial(OddQ{7, 4}));
    EXPECT_EQ(cylinder.canonical(to_axial(OddQ{3, -1})), std::nullopt);
    EXPECT_EQ(cylinder.neighbors({}).size(), 3U);
    EXPECT_EQ(WrapMap::torus(Layout::even_r, 5, 4).canonical(to_axial(EvenR{-6, -1})), to_axial(EvenR{4, 3}));
}

TEST(Wrapping, AHexagonRepeatsAroundItsSixMirrorCentres) {
    const WrapMap map = WrapMap::hexagon(3);
    for (const Axial hex : range({}, 3)) {
        for (int turn = 0; turn < 6; ++turn) {
            for (const int copies : {0, 1, 1'000'000}) {
                EXPECT_EQ(map.canonical(hex + rotate(Axial(7, -3), turn) * copies), hex);
            }
        }
    }
}

TEST(Wrapping, DistanceIsTheLengthOfTheShortestWalk) {
    for (const WrapMap& map : small_maps()) {
        const Costs ground = open_ground(map);
        for (const auto& [from, ignored] : ground) {
            const Costs walks = cheapest_from(from, ground, map);
            ASSERT_EQ(walks.size(), ground.size());
            for (const auto& [to, steps] : walks) ASSERT_EQ(map.distance(from, to), steps);
        }
    }
}

TEST(Wrapping, AMapWhoseEdgesDoNotFitIsRefused) {
    EXPECT_THROW((void)WrapMap::cylinder(Layout::odd_q, 5, 4), std::out_of_range);
    EXPECT_THROW((void)WrapMap::torus(Layout::odd_r, 4, 5), std::out_of_range);
    EXPECT_THROW((void)WrapMap::torus(Layout::axial, 4, 4), std::out_of_range);
    EXPECT_THROW((void)WrapMap::torus(Layout::odd_r, 0, 4), std::out_of_range);
    EXPECT_THROW((void)WrapMap::hexagon(-1), std::out_of_range);
}

TEST(Paths, CostWhatDijkstraFindsOnThePlaneAndOnEveryWrappedMap) {
    std::mt19937 random(1);
    std::vector<std::optional<WrapMap>> maps(10);
    for (const WrapMap& map : small_maps()) maps.emplace_back(map);
    int unreachable = 0;
    for (const auto& map : maps) {
        Costs terrain;
        for (const auto& [hex, ignored] : open_ground(map)) {
            if (random() % 4 != 0) terrain[hex] = 0.5 * static_cast<double>(1 + random() % 6);
        }
        const auto entering = [&](Axial /*from*/, Axial to) {
            return terrain.contains(to) ? std::optional(terrain.at(to)) : std::nullopt;
        };
        const Costs expected = cheapest_from({}, terrain, map);
        for (const auto& [goal, ignored] : open_ground(map)) {
            const auto path = find_path({}, goal, entering, {.least_step_cost = 0.5, .map = map});
            ASSERT_EQ(path.has_value(), expected.contains(goal));
            if (!path) {
                ++unreachable;
                continue;
            }
            double walked = 0;
            for (std::size_t i = 1; i < path->hexes.size(); ++i) {
                const Axial last = path->hexes[i - 1];
                EXPECT_THAT(map ? map->neighbors(last) : ring(last, 1), testing::Contains(path->hexes[i]));
                walked += terrain.at(path->hexes[i]);
            }
            EXPECT_EQ(path->hexes.front(), Axial());
            EXPECT_EQ(path->hexes.back(), goal);
            EXPECT_EQ(path->cost, expected.at(goal));
            EXPECT_EQ(walked, path->cost);
        }
    }
    EXPECT_GT(unreachable, 0);
}

TEST(Paths, OpenGroundIsCrossedWithoutSearchingIt) {
    EXPECT_EQ(find_path({}, Axial(-500, -500), one_a_step, {.max_hexes = 5'000}).value().cost, 1000);
}

TEST(Paths, OneThatCostsTooMuchIsNone) {
    EXPECT_TRUE(find_path({}, Axial(5, 0), one_a_step, {.max_cost = 5}));
    EXPECT_FALSE(find_path({}, Axial(5, 0), one_a_step, {.max_cost = 4.9}));
}

TEST(Paths, AnEndlessSearchABadCostAndAnEndOffTheMapAreRefused) {
    const Axial goal(3, 0);
    const auto walled_in = [&](Axial /*from*/, Axial to) { return to == goal ? HUGE_VAL : 1; };
    EXPECT_THROW((void)find_path({}, goal, walled_in, {.max_hexes = 500}), std::out_of_range);
    for (const double bad : {0.5, -1.0, std::nan("")}) {
        EXPECT_THROW((void)find_path({}, goal, [&](Axial, Axial) { return bad; }), std::out_of_range);
    }
    EXPECT_THROW((void)find_path({}, goal, one_a_step, {.least_step_cost = -1}), std::out_of_range);
    EXPECT_THROW(
        (void)find_path({}, Axial(0, -1), one_a_step, {.map = WrapMap::cylinder(Layout::odd_r, 4, 4)}),
        std::out_of_range);
}

TEST(Sight, AWallIsSeenAndHidesWhatIsBehindIt) {
    const auto wall = [](Axial hex) { return hex == Axial(1, 0); };
    std::vector<Axial> expected = range({}, 2);
    std::erase(expected, Axial(2, 0));
    EXPECT_THAT(field_of_view({}, 2, wall), testing::UnorderedElementsAreArray(expected));
    EXPECT_THROW((void)field_of_view({}, max_radius + 1, wall), std::out_of_range);
}

TEST(Sight, DoesNotSlipBetweenWallsThatTouch) {
    const auto room = [](Axial hex) { return distance({}, hex) == 2; };
    EXPECT_THAT(field_of_view({}, 9, room), testing::UnorderedElementsAreArray(range({}, 2)));
}

TEST(Sight, IsMutualAndCastShadowsAgreeWithTracedLines) {
    std::mt19937 random(1);
    const Axial viewer(-4, 1);
    for (unsigned trial = 0; trial < 30; ++trial) {
        Costs walls;
        for (const Axial hex : range(viewer, 10)) {
            if (random() % 100 < trial) walls[hex] = 1;
        }
        const auto opaque = [&](Axial hex) { return walls.contains(hex); };
        const std::vector<Axial> seen = field_of_view(viewer, 10, opaque);
        for (const Axial hex : range(viewer, 10)) {
            const bool visible = can_see(viewer, hex, opaque);
            ASSERT_EQ(std::count(seen.begin(), seen.end(), hex), visible ? 1 : 0);
            ASSERT_EQ(can_see(hex, viewer, opaque), visible);
        }
    }
}

}  // namespace
}  // namespace plumb::hex
