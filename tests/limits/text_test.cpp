#include <fmt/format.h>

#include "capped.h"

namespace plumb::test {
namespace {

class TextInput : public Capped {
protected:
    /// Making the demo world is no part of what is capped.
    static void SetUpTestSuite() { plumb({"files", "ls", "--demo"}); }

    /// The console goes on after a command that fails, and the program ends with status 1.
    [[nodiscard]] Finished run_script(std::string_view script) const {
        folder.write("a.cfg", script);
        return play({"+exec", "a.cfg"});
    }

    [[nodiscard]] Finished play(std::vector<std::string> words) const {
        words.insert(words.begin(), {"run", "--demo", "--headless"});
        return capped(words);
    }

    const std::vector<std::string> convert{"convert", "--from", "server", "--to", "godot"};
    const std::string endless_line = R"(tr '\0' 1 </dev/zero)";
};

TEST_F(TextInput, APositionHasALimitedLengthAndDepth) {
    const std::string cause = "the position's text is longer than the limit of 65,536 bytes";
    EXPECT_TRUE(refused(capped(convert, repeated("1", 65'537)), cause));
    EXPECT_TRUE(refused(capped(convert, "{\n" + repeated("\"a\": [\n", 9400)), cause));
    EXPECT_TRUE(refused(capped(convert, "{\"x\":" + repeated("[", 30'000) + repeated("]", 30'000) + "}"),
                        "the JSON nests more than 32 deep"));
}

TEST_F(TextInput, ALineThatNeverEndsIsGivenUp) {
    EXPECT_TRUE(refused(capped_after(endless_line, convert), "stdin: line 1: it has not ended after 16 MiB"));
}

TEST_F(TextInput, ABaselineHasALimitedSizeAndDepth) {
    const std::vector<std::string> audit{"audit", "--demo", "--baseline", "b.json"};
    cap.mebibytes = 250;
    write_sparse("b.json", "", 256 * mib + 1);
    EXPECT_TRUE(refused(capped(audit), "b.json: longer than the limit of 268,435,456 bytes"));
    folder.write("b.json", repeated("[", 1'000'000));
    EXPECT_TRUE(refused(capped(audit), "nested too deeply"));
}

TEST_F(TextInput, ABaselineWithVeryManyEntriesOrKeysIsReadInLinearTime) {
    std::string keys;
    for (int i = 0; i < 300'000; ++i) keys += fmt::format(R"("k{}":1,)", i);
    folder.write("b.json", "{" + keys + R"("accepted":[)" + repeated("{},", 500'000) + "{}]}");
    cap.mebibytes = 400;
    EXPECT_TRUE(refused(capped({"audit", "--demo", "--baseline", "b.json"}), "it is not a baseline"));
}

TEST_F(TextInput, AHexConventionHasALimitedSizeAndDepth) {
    const std::vector<std::string> neighbors{"hex", "neighbors", "--convention", "c.json", "0", "0"};
    write_sparse("c.json", "", 65'537);
    EXPECT_TRUE(refused(capped(neighbors), "c.json: longer than the limit of 65,536 bytes"));
    folder.write("c.json", repeated("[", 60'000));
    EXPECT_TRUE(refused(capped(neighbors), "nested too deep"));
}

TEST_F(TextInput, ANeighbourTableHasALimitedSizeAndDepth) {
    EXPECT_TRUE(
        refused(capped_after(endless_line, {"hex", "identify"}), "longer than the limit of 4,194,304 bytes"));
    EXPECT_TRUE(refused(capped({"hex", "identify"}, repeated("[", 1'000'000)),
                        "brackets are nested more than 100 deep"));
}

TEST_F(TextInput, AHexIsALimitedWayFromTheOrigin) {
    EXPECT_TRUE(refused(capped({"hex", "neighbors", "--convention", "axial-e-ccw", "1000000001", "0"}),
                        "more than 1,000,000,000 steps from the origin"));
}

TEST_F(TextInput, APictureHasALimitedSize) {
    EXPECT_TRUE(refused(capped({"map", "--demo", "--map", "0", "--size", "8193", "-o", "a.png"}), "8192"));
    EXPECT_TRUE(refused(play({"--size", "8193x100"}), "8192"));
    EXPECT_TRUE(refused(capped({"hex", "draw", "--cols", "257", "-o", "a.svg"}), "256"));
    std::vector<std::string> panels{"hex", "draw", "-o", "a.svg"};
    for (int i = 0; i < 13; ++i) panels.insert(panels.end(), {"--convention", "axial-e-ccw"});
    EXPECT_TRUE(refused(capped(panels), "Give 1 to 12"));
}

TEST_F(TextInput, AConsoleLineOrScriptHasALimitedLength) {
    EXPECT_TRUE(
        ended(play({"+exec", "/dev/zero"}), 1, "/dev/zero: longer than the limit of 4,194,304 bytes"));
    EXPECT_TRUE(ended(capped_after(endless_line, {"run", "--demo", "--headless"}), 1,
                      "a line is longer than 64 KiB"));
}

TEST_F(TextInput, ScriptsNestToALimitedDepth) {
    EXPECT_TRUE(
        ended(run_script("exec a.cfg; exec a.cfg"), 1, "a.cfg: scripts are nested more than 16 deep"));
}

TEST_F(TextInput, ScriptsThatMultiplyWithoutALoopAreStopped) {
    for (int level = 1; level < 10; ++level) {
        folder.write(fmt::format("{}.cfg", level),
                     repeated(fmt::format("exec {}.cfg\n", level + 1), 150'000));
    }
    cap.mebibytes = 400;
    EXPECT_TRUE(ended(run_script("exec 1.cfg"), 1, "one exec runs more than 1,000,000 commands"));
}

TEST_F(TextInput, ScriptsOfFewCommandsAndManyBytesAreStopped) {
    folder.write("long.cfg", "#" + std::string(4'000'000, 'a'));
    EXPECT_TRUE(ended(run_script(repeated("exec long.cfg\n", 100'000)), 1,
                      "one exec reads more than 16,777,216 bytes"));
}

TEST_F(TextInput, AConsoleHasLimitedVariables) {
    std::string script;
    for (int i = 0; i < 1025; ++i) script += fmt::format("set v{} 1\n", i);
    EXPECT_TRUE(ended(run_script(script), 1, "'v1024' would make more than 1,024 variables"));
}

TEST_F(TextInput, TwoHugeNamesAreNotComparedForASlip) {
    const std::string name(1'000'000, 'a');
    EXPECT_TRUE(ended(run_script(fmt::format("set {0}b 1; set {0}c 1; {0}d", name)), 1, "unknown command"));
}

TEST_F(TextInput, ACommandForTheServerHasLimitedWordsAndText) {
    EXPECT_TRUE(ended(run_script("warp" + repeated(" a", 32)), 1, "must have 1 to 32 words"));
    EXPECT_TRUE(ended(run_script("warp " + repeated("a", 1025)), 1, "is longer than 1,024 bytes"));
    EXPECT_TRUE(ended(run_script("say " + repeated("a", 256)), 1, "chat is limited to 255 bytes"));
}

}  // namespace
}  // namespace plumb::test
