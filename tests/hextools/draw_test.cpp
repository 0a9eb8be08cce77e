#include "plumb/hextools/draw.h"

#include <gmock/gmock.h>

#include "plumb/hex/presets.h"
#include "support/errors.h"

namespace plumb::hex {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<Flow> flows_in(std::string_view text) { return read_flows(text, "flow.csv", axial_e_ccw); }

std::string flow_error(std::string_view text) {
    return test::error_of([&] { return flows_in(text); });
}

std::string contract_svg(const Drawing& drawing) {
    return draw_svg(std::array{axial_e_ccw, flat_ne_cw}, drawing);
}

TEST(ReadFlows, TakesAFileWithOrWithoutAHeaderAndAnEmptyDirectionAsNone) {
    for (const char* text :
         {"col,row,flow_out\n4,3,1\n-5,3,\n", "4,3,1\r\n-5,3\r\n", "# rivers\n\n4;3;ne\n-5;3;\n",
          "Rivers\nFlow Out\tRow\tCol\n1.0\t3\t4\n\t3\t-5"}) {
        EXPECT_THAT(flows_in(text), ElementsAre(Flow{{4, 3}, 1}, Flow{{-5, 3}, std::nullopt})) << text;
    }
}

TEST(ReadFlows, ABadRowNamesItsLine) {
    EXPECT_THAT(flow_error("col,row,flow_out\n4,3,6\n"), HasSubstr("flow.csv:2: 6 is not a direction"));
    EXPECT_THAT(flow_error("4,3,1\n5,3,-1\n"), HasSubstr("flow.csv:2: -1 is not a direction"));
    EXPECT_THAT(flow_error("4,3,1\n4,3,2\n"), HasSubstr("flow.csv:2: (4, 3) already has another"));
    EXPECT_THAT(flow_error("4,3,4294967297\n"), HasSubstr("flow.csv:1: flow_out is 4294967297"));
    EXPECT_THAT(flow_error("4.5,3,1\n"), HasSubstr("flow.csv:1: col is '4.5'"));
}

TEST(DrawSvg, ArrowsFollowTheContractsExampleInBothConventions) {
    const std::string svg = contract_svg({.flows = flows_in("4,3,1\n5,3,1\n")});
    for (const char* arrow :
         {"4,3 to 5,2 by 1 NE", "5,3 to 6,3 by 1 NE", "4,3 to 5,2 by 0 NE", "5,3 to 6,3 by 0 NE"}) {
        EXPECT_THAT(svg, HasSubstr(arrow));
    }
}

TEST(DrawSvg, TheGridGrowsToHoldTheFlowsUpToALimit) {
    const std::string svg = contract_svg({.origin = ColRow{0, 0}, .flows = flows_in("-2,9,\n")});
    EXPECT_THAT(svg, HasSubstr(">-2,0<"));
    EXPECT_THAT(svg, HasSubstr(">4,9<"));
    EXPECT_THAT(svg, Not(HasSubstr(">5,9<")));
    EXPECT_THAT(test::error_of([] { return contract_svg({.flows = flows_in("0,0,1\n256,0,1\n")}); }),
                HasSubstr("257 columns"));
}

TEST(DrawSvg, NamesStayText) {
    const Convention named("<b>&", flat_ne_cw.grid(), {Compass::ne, Winding::clockwise},
                           {Compass::e, Winding::clockwise}, {"</svg>"});
    const std::string svg = draw_svg({&named, 1}, {.flows = {{{0, 0}, 0}}});
    EXPECT_THAT(svg, HasSubstr(">&#60;b&#62;&#38;<"));
    EXPECT_EQ(svg.find("</svg>"), svg.rfind("</svg>"));
}

}  // namespace
}  // namespace plumb::hex
