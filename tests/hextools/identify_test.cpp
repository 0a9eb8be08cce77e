#include "plumb/hextools/identify.h"

#include <gmock/gmock.h>

#include "plumb/hex/presets.h"
#include "support/errors.h"

namespace plumb::hex {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

const std::string even_six = "[[1,-1],[1,0],[0,1],[-1,0],[-1,-1],[0,-1]]";
const std::string odd_six = "[[1,0],[1,1],[0,1],[-1,1],[-1,0],[0,-1]]";

NeighborTable only_table(const std::string& text) {
    const std::vector<NeighborTable> tables = read_neighbor_tables(text, "pasted");
    EXPECT_EQ(tables.size(), 1U) << text;
    return tables.front();
}

Identity identity_of(const std::string& text) { return identify(only_table(text)); }

TEST(Identify, ReadsAxialAndCubeStepsInEveryLanguage) {
    for (const char* text : {
             "(1,0) (1,-1) (0,-1) (-1,0) (-1,1) (0,1)",
             "const D: &'static [(i32, i32); 6] = &[(1i32, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];",
             "const D = [Vector2i(+1, 0), # E (0)\nVector2i(1, -1), Vector2i(0, -1), Vector2i(-1, 0), "
             "Vector2i(-1, 1), Vector2i(0, 1)]\nfunc f():\n\treturn Vector2i(0, 0)",
             "Hex[] d = { new Hex(1, 0, -1), new Hex(1, -1, 0), new Hex(0, -1, 1), new Hex(-1, 0, 1), "
             "new Hex(-1, 1, 0), new Hex(0, 1, -1) };",
             "[{r:0,q:1},{r:-1,q:1},{r:-1,q:0},{r:0,q:-1},{r:1,q:-1},{r:1,q:0}]",
             "D = {5: (0, 1), 0: (1, 0), 1: (1, -1), 2: (0, -1), 3: (-1, 0), 4: (-1, 1)}",
             "match d { Dir::West => (-1, 0), Dir::East => (1, 0), Dir::NorthEast => (1, -1), "
             "Dir::NorthWest => (0, -1), Dir::SouthWest => (-1, 1), Dir::SouthEast => (0, 1) }",
             "int dq[6] = {1, 1, 0, -1, -1, 0};\nint dr[6] = {0, -1, -1, 0, 1, 1};",
             "int d[6][2] = {1,0, 1,-1, 0,-1, -1,0, -1,1, 0,1};",
             "return [(q + 1, r), (q + 1, r - 1), (q, r - 1), (q - 1, r), (q - 1, r + 1), (q, r + 1)]",
             "Steps\n\nindex;dr;dq\n0;0;1\n1;\u22121;1\n2;-1;0\n\n3;0;-1\n4;1;-1\n5;1;0\n",
             "1 0\n1 -1\n0 -1\n-1 0\n-1 1\n0 1",
         }) {
        EXPECT_THAT(identity_of(text).presets, Contains("axial-e-ccw")) << text;
    }
}

TEST(Identify, ReadsEvenAndOddOffsetsInEitherOrderOrInterleaved) {
    const std::vector<std::string> texts{
        "[" + even_six + "," + odd_six + "]",
        "{\"odd\": " + odd_six + ", \"even\": " + even_six + "}",
        "const ODD_Q_ODD = " + odd_six + ";\nconst ODD_Q_EVEN = " + even_six + ";",
        "const D = [\n" + odd_six + ", // odd\n" + even_six + ", // even\n];",
        "const d = col & 1 ? " + odd_six + " : " + even_six + ";",
        std::string("[[[1,-1],[1,0]], [[1,0],[1,1]], [[0,1],[0,1]], [[-1,0],[-1,1]], [[-1,-1],[-1,0]], "
                    "[[0,-1],[0,-1]]]"),
        std::string("# (drow, dcol)\nEVEN = [(-1,1),(0,1),(1,0),(0,-1),(-1,-1),(-1,0)]\n"
                    "ODD = [(0,1),(1,1),(1,0),(1,-1),(0,-1),(-1,0)]"),
        std::string(
            "dir,parity,dcol,drow\n0,odd,1,0\n0,even,1,-1\n1,odd,1,1\n1,even,1,0\n2,odd,0,1\n2,even,0,1\n"
            "3,odd,-1,1\n3,even,-1,0\n4,odd,-1,0\n4,even,-1,-1\n5,odd,0,-1\n5,even,0,-1"),
        std::string("| index | name | edge's corners | even column | odd column |\n|---|---|---|---|---|\n"
                    "| 0 | NE | 5, 0 | +1, -1 | +1, 0 |\n| 1 | SE | 0, 1 | +1, 0 | +1, +1 |\n"
                    "| 2 | S | 1, 2 | 0, +1 | 0, +1 |\n| 3 | SW | 2, 3 | -1, 0 | -1, +1 |\n"
                    "| 4 | NW | 3, 4 | -1, -1 | -1, 0 |\n| 5 | N | 4, 5 | 0, -1 | 0, -1 |"),
    };
    for (const std::string& text : texts) {
        EXPECT_THAT(identity_of(text).presets, ElementsAre("flat-ne-cw")) << text;
    }
}

TEST(Identify, ATableThatLostOrGainedAnEntryIsNotHiddenByAWholeOne) {
    const std::string axial = "AXIAL = [[1,0],[1,-1],[0,-1],[-1,0],[-1,1],[0,1]]\n";
    const auto error_for = [](const std::string& text) {
        return test::error_of([&] { return read_neighbor_tables(text, "pasted"); });
    };
    const std::string five = "[[1,0],[1,1],[0,1],[-1,1],[-1,0]]";
    EXPECT_THAT(error_for(axial + "OTHER = " + five), HasSubstr("line 2 has 5 steps"));
    EXPECT_THAT(error_for("EVEN = " + even_six + "\nODD = " + five), HasSubstr("line 2 has 5 steps"));
    EXPECT_THAT(error_for(axial + "ODD = [[1,0],[1,1],[1,1],[0,1],[-1,1],[-1,0],[0,-1]]"),
                HasSubstr("line 2 has 7 steps"));
    EXPECT_THAT(identity_of(axial + "SQUARE = [[0,0],[1,0],[0,1],[-1,0],[0,-1]]").presets,
                Contains("axial-e-ccw"));
}

TEST(Identify, KnowsIndicesThatAreNotZeroToFive) {
    EXPECT_THAT(identity_of("{0:(1,0), 14:(1,-1), 10:(0,-1), 8:(-1,0), 6:(-1,1), 2:(0,1)}").presets,
                ElementsAre("godot-pointy"));
}

TEST(Identify, RecognisesSwappedEvenAndOddTables) {
    const Identity identity = identity_of("even = " + odd_six + "\nodd = " + even_six);
    EXPECT_THAT(identity.swapped, ElementsAre("flat-ne-cw"));
    EXPECT_THAT(identity.presets, ElementsAre("flat-ne-cw:even-q"));
}

TEST(Identify, DescribesATableThatNoPresetHas) {
    const auto description = [](const std::string& text) {
        const Identity identity = identity_of(text);
        EXPECT_THAT(identity.presets, IsEmpty());
        EXPECT_THAT(identity.faults, IsEmpty());
        return identity.nearest ? describe(*identity.nearest) : "none";
    };
    EXPECT_EQ(description("(-2,0) (-1,1) (1,1) (2,0) (1,-1) (-1,-1)"),
              "pointy-top, doubled-width, y down; 0 is W, then counter-clockwise");
    EXPECT_EQ(description("(1,0) (-1,0) (0,1) (0,-1) (1,-1) (-1,1)"),
              "pointy-top, axial, y down; 0 is E, then clockwise 2, 5, 1, 3, 4");
}

TEST(Identify, FindsEverySingleSlipAndItsLine) {
    const std::string text = "even = " + even_six + "\nodd = " + odd_six;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '0' && text[at] != '1') continue;
        std::string slipped = text;
        slipped[at] = text[at] == '0' ? '1' : '0';
        const Identity identity = identity_of(slipped);
        ASSERT_EQ(identity.faults.size(), 1U) << slipped;
        EXPECT_EQ(identity.faults[0].line, at < text.find('\n') ? 1U : 2U) << slipped;
        EXPECT_EQ(identity.nearest, flat_ne_cw) << slipped;
    }
}

TEST(Identify, RefusesWhatIsNoTable) {
    const auto refusal = [](const std::string& text) {
        return test::error_of([&] { return read_neighbor_tables(text, "f"); });
    };
    EXPECT_THAT(refusal("i,q,r\n0,1,0\n1,1,-1\n2,0,NaN\n3,-1,0\n4,-1,1\n5,0,1"),
                HasSubstr("line 4 has 2 numbers"));
    EXPECT_THAT(refusal(""), HasSubstr("f: there is no table"));
    EXPECT_THAT(refusal("\n[(1,0),(1,-1),(0,-1),(-1,0),(-1,1)]"), HasSubstr("line 2 has 5 steps"));
    EXPECT_THAT(refusal(std::string(10'000, '[')), HasSubstr("nested more than 100 deep"));
    EXPECT_FALSE(identity_of("(2,2) (2,2) (-2,2) (0,0) (0,0) (1,2)").nearest);
    EXPECT_TRUE(only_table(even_six).lacks_other_parity());
}

}  // namespace
}  // namespace plumb::hex
