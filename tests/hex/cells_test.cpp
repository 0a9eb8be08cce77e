#include "plumb/hex/cells.h"

#include <limits>
#include <set>
#include <type_traits>
#include <utility>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace plumb::hex {
namespace {

static_assert(!std::is_convertible_v<OddQ, EvenQ> && !std::is_convertible_v<OddR, Axial> &&
              !std::is_convertible_v<Axial, Cube> && !std::is_convertible_v<DoubledWidth, DoubledHeight>);
static_assert(to_stored<OddQ>(Axial(-3, 2)) == OddQ{-3, 0});

std::set<std::pair<int, int>> stored_neighbors(Layout layout, ColRow hex) {
    std::set<std::pair<int, int>> found;
    for (const Axial step : unit_steps) {
        const ColRow next = to_col_row(layout, to_axial(layout, hex) + step);
        found.emplace(next.col, next.row);
    }
    return found;
}

TEST(HexCells, EachLayoutMatchesItsUsualFormulaAndRoundTrips) {
    EXPECT_TRUE(rc::check([] {
        const int q = *rc::gen::inRange(-1000, 1000);
        const int r = *rc::gen::inRange(-1000, 1000);
        const Axial hex(q, r);
        RC_ASSERT((to_stored<OddQ>(hex) == OddQ{q, r + (q - (q & 1)) / 2}));
        RC_ASSERT((to_stored<EvenQ>(hex) == EvenQ{q, r + (q + (q & 1)) / 2}));
        RC_ASSERT((to_stored<OddR>(hex) == OddR{q + (r - (r & 1)) / 2, r}));
        RC_ASSERT((to_stored<EvenR>(hex) == EvenR{q + (r + (r & 1)) / 2, r}));
        RC_ASSERT((to_stored<DoubledWidth>(hex) == DoubledWidth{2 * q + r, r}));
        RC_ASSERT((to_stored<DoubledHeight>(hex) == DoubledHeight{q, 2 * r + q}));
        RC_ASSERT(to_axial(to_cube(hex)) == hex);
        for (const Layout layout : all_layouts) RC_ASSERT(to_axial(layout, to_col_row(layout, hex)) == hex);
    }));
}

TEST(HexCells, ANegativeOddColumnIsOdd) {
    EXPECT_EQ(stored_neighbors(Layout::odd_q, {-1, 0}),
              (std::set<std::pair<int, int>>{{0, 0}, {0, 1}, {-1, 1}, {-2, 1}, {-2, 0}, {-1, -1}}));
}

TEST(HexCells, TheEvenAndOddTablesAreNotSwapped) {
    EXPECT_EQ(stored_neighbors(Layout::odd_r, {4, 4}),
              (std::set<std::pair<int, int>>{{3, 3}, {4, 3}, {3, 4}, {5, 4}, {3, 5}, {4, 5}}));
}

TEST(HexCells, FlippingRowsTurnsOddRIntoEvenROnlyWhenTheHeightIsEven) {
    for (const int height : {6, 7}) {
        std::set<std::pair<int, int>> flipped;
        for (const auto& [col, row] : stored_neighbors(Layout::odd_r, {2, 3}))
            flipped.emplace(col, height - 1 - row);
        EXPECT_EQ(flipped == stored_neighbors(Layout::even_r, {2, height - 4}), height == 6);
        EXPECT_EQ(flipped == stored_neighbors(Layout::odd_r, {2, height - 4}), height == 7);
    }
}

TEST(HexCells, AnOffsetPairIsNotAnAxialOne) {
    EXPECT_EQ(to_axial(OddR{4, 2}) - to_axial(OddR{3, 1}), Axial(0, 1));
}

TEST(HexCells, WhatWouldOverflowOrIsNoHexIsRefused) {
    constexpr int most = std::numeric_limits<int>::max();
    for (const Layout layout : all_layouts) {
        EXPECT_THROW(static_cast<void>(to_axial(layout, {most, most})), std::out_of_range);
        EXPECT_THROW(static_cast<void>(to_axial(layout, {-most - 1, 0})), std::out_of_range);
        const Axial furthest(max_distance, -max_distance);
        EXPECT_EQ(to_axial(layout, to_col_row(layout, furthest)), furthest);
    }
    EXPECT_THROW(Axial(max_distance, 0) + Axial(0, 1), std::out_of_range);
    EXPECT_THROW(Axial(2, 0) * most, std::out_of_range);
    EXPECT_THROW(Cube(1, 1, 1), std::out_of_range);
    EXPECT_THROW(static_cast<void>(to_axial(DoubledWidth{1, 0})), std::out_of_range);
}

}  // namespace
}  // namespace plumb::hex
