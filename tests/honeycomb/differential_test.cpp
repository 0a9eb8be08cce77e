// The hex library and its two honeycomb presets, against what npm's honeycomb-grid answers under node.

#include <cmath>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "plumb/hex/hex.h"
#include "support/process.h"

namespace plumb::hex {
namespace {

using nlohmann::json;

Axial axial_of(const json& cell) { return Axial(cell.at("q").get<int>(), cell.at("r").get<int>()); }
ColRow col_row_of(const json& cell) { return {cell.at("col"), cell.at("row")}; }
Point point_of(const json& point) { return {point.at("x"), point.at("y")}; }
double gap(Point ours, const json& theirs) {
    return std::hypot(ours.x - point_of(theirs).x, ours.y - point_of(theirs).y);
}

class Honeycomb : public testing::TestWithParam<Layout> {
protected:
    void SetUp() override {
        const bool odd = GetParam() == Layout::odd_q || GetParam() == Layout::odd_r;
        const test::Finished node =
            test::run({"node", PLUMB_ANSWERS_SCRIPT, std::string(name(convention.grid().orientation)),
                       odd ? "odd" : "even", "30", "17.5", "-12", "41"});
        ASSERT_EQ(node.status, 0) << node.err << "`./dev test` installs node and honeycomb-grid.";
        const json answers = json::parse(node.out);
        cells = answers.at("cells");
        points = answers.at("points");
        ASSERT_EQ(cells.size(), 121U);
        ASSERT_EQ(points.size(), 4000U);
    }

    const Convention convention =
        (parity_axis(GetParam()) == ParityAxis::col ? honeycomb_flat : honeycomb_pointy)
            .with_layout(GetParam());
    const Geometry geometry{convention.grid(), {30, 17.5}, {-12, 41}};
    json cells;
    json points;
};

TEST_P(Honeycomb, AgreesOnCoordinatesNeighboursAndDistances) {
    for (const json& cell : cells) {
        ASSERT_EQ(to_col_row(GetParam(), axial_of(cell)), col_row_of(cell));
        ASSERT_EQ(cell.at("neighbors").size(), 6U);
        for (const json& next : cell.at("neighbors")) {
            ASSERT_EQ(convention.neighbor(col_row_of(cell), next.at("index")), col_row_of(next)) << next;
            ASSERT_EQ(convention.side(next.at("index")).name.view(), next.at("name").get<std::string>());
        }
        for (std::size_t i = 0; i < cells.size(); ++i) {
            ASSERT_EQ(distance(axial_of(cell), axial_of(cells[i])), cell.at("distances").at(i).get<int>());
        }
    }
}

TEST_P(Honeycomb, AgreesOnCentresCornersAndTheHexUnderAPoint) {
    for (const json& cell : cells) {
        ASSERT_LT(gap(geometry.centre(axial_of(cell)), cell.at("centre")), 1e-9);
        for (int i = 0; i < 6; ++i) {
            ASSERT_LT(gap(geometry.corner(axial_of(cell), convention, i), cell.at("corners").at(i)), 1e-9);
        }
    }
    for (const json& point : points) ASSERT_EQ(geometry.cell_at(point_of(point)), axial_of(point)) << point;
}

INSTANTIATE_TEST_SUITE_P(EveryOffset, Honeycomb,
                         testing::Values(Layout::odd_q, Layout::even_q, Layout::odd_r, Layout::even_r));

}  // namespace
}  // namespace plumb::hex
