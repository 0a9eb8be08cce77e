#include "plumb/console/console.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "log_lines.h"
#include "plumb/console/info_string.h"
#include "support/errors.h"
#include "support/files.h"

namespace plumb {
namespace {

using test::error_of;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Commands = std::vector<Words>;

Commands plus(const std::vector<std::string>& arguments) { return parse_plus_commands(arguments); }

TEST(CommandText, IsSplitAtSemicolonsAndLineEndsButNotInsideQuotes) {
    EXPECT_EQ(parse_commands("map 0;warp \"Old; Town\"\r\n\r\n  gps // where\n# all\nwarp Un'Goro"),
              (Commands{{"map", "0"}, {"warp", "Old; Town"}, {"gps"}, {"warp", "Un'Goro"}}));
}

TEST(CommandText, KeepsBackslashes) {
    EXPECT_EQ(parse_commands(R"(set info '\race\Orc\'; map World\Maps\A\A.wdt)"),
              (Commands{{"set", "info", R"(\race\Orc\)"}, {"map", R"(World\Maps\A\A.wdt)"}}));
}

TEST(CommandText, AfterSayIsOneWordToTheEndOfTheLine) {
    EXPECT_EQ(parse_commands("SAY 6\" tall; quit // really\ngps"),
              (Commands{{"SAY", "6\" tall; quit // really"}, {"gps"}}));
    EXPECT_EQ(parse_commands("as * say #1; quit"), (Commands{{"as", "*", "say", "#1; quit"}}));
    EXPECT_EQ(parse_commands("as say gps; quit"), (Commands{{"as", "say", "gps"}, {"quit"}}));
}

TEST(CommandText, WithAnOpenQuoteIsRefusedByLine) {
    EXPECT_THAT(error_of([] { return parse_commands("gps\nwarp \"Old"); }), HasSubstr("line 2: a quote"));
}

TEST(PlusArguments, StartACommandAtEachPlusAndLetter) {
    EXPECT_EQ(plus({"+map 0", "+go", "-1", "+2", "3", "+warp", "a; quit"}),
              (Commands{{"map", "0"}, {"go", "-1", "+2", "3"}, {"warp", "a; quit"}}));
    EXPECT_THAT(error_of([] { return plus({"map", "0"}); }), HasSubstr("'map' belongs to no command"));
}

TEST(PlusArguments, NeverRunTheTextOfSay) {
    EXPECT_EQ(plus({"+say", "+quit is how", "+gps"}), (Commands{{"say", "+quit is how"}, {"gps"}}));
    EXPECT_EQ(plus({"+say hi\nquit; +quit"}), (Commands{{"say", "hi quit; +quit"}}));
}

TEST(InfoStrings, MatchKeysInAnyCaseAndKeepTheirOrder) {
    InfoString info(R"(\Race\Orc\sex\\class\1\)");
    EXPECT_EQ(info.get("race"), "Orc");
    EXPECT_EQ(info.get("sex"), "");
    EXPECT_EQ(info.get("Orc"), std::nullopt);
    info.set("RACE", "Troll");
    EXPECT_EQ(info.text(), R"(\Race\Troll\sex\\class\1)");
}

TEST(InfoStrings, RefuseWhatIsAmbiguous) {
    EXPECT_THAT(error_of([] { return InfoString(R"(\race\Orc\class)"); }), HasSubstr("'class' has no value"));
    EXPECT_THAT(error_of([] { return InfoString(R"(\race\Orc\RACE\Human)"); }), HasSubstr("given twice"));
    EXPECT_THAT(error_of([] { InfoString().set("name", R"(a\race\Orc)"); }), HasSubstr("holds a backslash"));
}

class AConsole : public ::testing::Test {
protected:
    void type(const std::string& text) {
        console.queue(parse_commands(text));
        while (console.run_next()) continue;
    }

    void pass_frames(int count) {
        for (int i = 0; i < count; ++i) {
            console.end_frame();
            type("");
        }
    }

    test::LogLines lines;
    Console console{lines.log()};
};

TEST_F(AConsole, CarriesOnAfterAnUnknownCommandAndSuggestsOne) {
    type("hlep; SET a 1; A 2");
    EXPECT_THAT(lines.problems, ElementsAre(HasSubstr("unknown command 'hlep'. Did you mean")));
    EXPECT_EQ(console.failures(), 1);
    EXPECT_EQ(console.variable("a"), "2");
}

TEST_F(AConsole, NamesTheScriptAndLineOfACommandThatFails) {
    const test::TempFolder folder;
    console.queue({{"exec", folder.write("s.cfg", "set a 1\n\nset a 2; hlep")}});
    type("");
    EXPECT_THAT(lines.problems, ElementsAre(HasSubstr("s.cfg: line 3: unknown command 'hlep'")));
}

TEST_F(AConsole, KeepsAVariablesValueWhenTheNewOneIsRefused) {
    type("com_frame_limit 5; com_frame_limit -1");
    EXPECT_EQ(console.variable("com_frame_limit"), "5");
    EXPECT_THAT(lines.problems, ElementsAre(HasSubstr("'-1' is not a number of frames")));
}

TEST_F(AConsole, HoldsItsQueueForAsManyFramesAsWaitSays) {
    type("wait 3; set a 1");
    pass_frames(2);
    EXPECT_EQ(console.variable("a"), std::nullopt);
    pass_frames(1);
    EXPECT_EQ(console.variable("a"), "1");
}

TEST_F(AConsole, CountsTheFrameLimitFromWhenItIsSet) {
    pass_frames(20);
    type("com_frame_limit 10");
    pass_frames(9);
    EXPECT_FALSE(console.finished());
    pass_frames(1);
    EXPECT_TRUE(console.finished());
    EXPECT_EQ(console.failures(), 0);
}

TEST_F(AConsole, SaysWhatTheFrameLimitKeptFromRunning) {
    type("com_frame_limit 2; wait 5; help");
    pass_frames(2);
    EXPECT_THAT(lines.problems, ElementsAre("com_frame_limit was reached before 'help' could run"));
}

TEST_F(AConsole, RunsNothingAfterQuit) {
    type("quit; set a 1");
    EXPECT_EQ(console.variable("a"), std::nullopt);
}

TEST_F(AConsole, RunsAScriptFromWindowsBeforeWhatFollowsIt) {
    const test::TempFolder folder;
    type("exec " + folder.write("a.cfg", "\xEF\xBB\xBFset a 1\r\nset b 1\r\n").string() + "; set b 2");
    EXPECT_EQ(console.variable("a"), "1");
    EXPECT_EQ(console.variable("b"), "2");
}

TEST_F(AConsole, StopsAScriptThatRunsItself) {
    const test::TempFolder folder;
    const std::string again = "exec " + (folder / "a.cfg").string() + "\n";
    folder.write("a.cfg", again + again);
    type(again + "set a 1");
    EXPECT_THAT(lines.problems, ElementsAre(HasSubstr("nested more than 16 deep")));
    EXPECT_EQ(console.variable("a"), "1");
}

}  // namespace
}  // namespace plumb
