#include "plumb/base/text.h"

#include <gmock/gmock.h>

namespace plumb {
namespace {

TEST(Text, ALargeCountIsGroupedInThrees) {
    EXPECT_EQ(with_commas(999), "999");
    EXPECT_EQ(with_commas(91204), "91,204");
    EXPECT_EQ(with_commas(1000000), "1,000,000");
}

TEST(Text, NamesMatchWithoutCaseOrPunctuation) {
    EXPECT_EQ(name_key("Night_Elf 2"), "nightelf2");
    EXPECT_EQ(to_lower("Ärger A"), "Ärger a");
    EXPECT_TRUE(equal_ignoring_case("Map.DBC", "map.dbc"));
    EXPECT_FALSE(equal_ignoring_case("map", "maps"));
}

TEST(Text, TrimTakesNoBreakSpacesAndSplitKeepsEmptyPieces) {
    EXPECT_EQ(trim("\u00A0 \ta b\r\n\u00A0"), "a b");
    EXPECT_EQ(trim("voilà"), "voilà");
    EXPECT_THAT(split("a,,b,", ','), testing::ElementsAre("a", "", "b", ""));
}

TEST(Text, ANumberIsTheWholeTextAndFinite) {
    EXPECT_EQ(parse_number("+1.5e2"), 150);
    EXPECT_EQ(parse_integer("-42"), -42);
    for (const char* text : {"", "+", "+-1", "1 ", "1,5", "0x10", "nan", "inf", "1e999"}) {
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    }
    EXPECT_EQ(parse_integer("1.0"), std::nullopt);
    EXPECT_EQ(parse_integer("9223372036854775808"), std::nullopt);
}

TEST(Text, SomeonesTextCannotDriveATerminal) {
    EXPECT_EQ(printable("é\x1B[2J\xFF\xC2\x9B"), "é\\x1B[2J\\xFF\\xC2\\x9B");
    EXPECT_EQ(in_quotes(std::string(81, 'a')), "'" + std::string(80, 'a') + "...'");
}

TEST(Text, ALongQuoteIsCutBetweenCharacters) {
    EXPECT_EQ(in_quotes(std::string(79, 'a') + "éé"), "'" + std::string(79, 'a') + "...'");
}

TEST(Text, ASlipGetsASuggestionAndAStrangerNone) {
    const std::vector<std::string> races{"Orc", "Night Elf", "Tauren"};
    EXPECT_EQ(did_you_mean("ocr", races), "Did you mean Orc? ");
    EXPECT_EQ(closest_name("night", races), "Night Elf");
    EXPECT_EQ(did_you_mean("pandaman", races), "");
    EXPECT_EQ(closest_name("", races), std::nullopt);
}

}  // namespace
}  // namespace plumb
