#include "plumb/hextools/emit.h"

#include <algorithm>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "plumb/hex/presets.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/process.h"

namespace plumb::hex {
namespace {

using ::testing::HasSubstr;
using Words = std::vector<std::string>;

struct Toolchain {
    Language language;
    std::string file;
    Words compile;  ///< Empty for an interpreter.
    Words execute;
    std::string caller;  ///< Follows the code, and prints `contract_answers`.
};

/// For an odd and an even column, negative and not: the translation, then the neighbour's column and row.
constexpr std::string_view contract_answers =
    "1 5 3\n0 5 2\n5 4 2\n4 3 2\n3 3 3\n2 4 4\n"
    "1 6 4\n0 6 3\n5 5 2\n4 4 3\n3 4 4\n2 5 4\n"
    "1 -3 3\n0 -3 2\n5 -4 2\n4 -5 2\n3 -5 3\n2 -4 4\n"
    "1 0 4\n0 0 3\n5 -1 2\n4 -2 3\n3 -2 4\n2 -1 4\n";

const std::vector<Toolchain>& toolchains() {
    static const std::vector<Toolchain> all{
        {Language::typescript,
         "hex.ts",
         {test::source_path("node_modules/.bin/tsc"), "--strict", "--noUnusedParameters", "--noUnusedLocals",
          "--noUncheckedIndexedAccess", "--lib", "es5", "--module", "commonjs", "hex.ts"},
         {"node", "hex.js"},
         R"(
declare const console: { log(...values: number[]): void };
for (const col of [4, 5, -4, -1]) {
  for (let i = 0; i < 6; ++i) console.log(turn(i, col), ...targetNeighbor(col, 3, turn(i, col)));
})"},
        {Language::gdscript,
         "hex.gd",
         {},
         {"timeout", "60", "godot3-server", "-s", "main.gd"},
         R"(
static func report():
	for col in [4, 5, -4, -1]:
		for i in range(6):
			print("%d %d %d" % ([turn(i, col)] + target_neighbor(col, 3, turn(i, col))))
)"},
        {Language::rust,
         "hex.rs",
         {"rustc", "--edition=2021", "-Dwarnings", "hex.rs"},
         {"./hex"},
         R"(
fn main() {
    for col in [4, 5, -4, -1] {
        for i in 0..6 {
            let turned = turn(i, col).unwrap();
            let (c, r) = target_neighbor(col, 3, turned).unwrap();
            println!("{} {} {}", turned, c, r);
        }
    }
})"},
        {Language::cpp,
         "hex.h",
         {"g++", "-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "main.cpp", "-o", "hex"},
         {"./hex"},
         R"(
#include <cstdio>
int main() {
    using namespace hex_directions;
    for (int col : {4, 5, -4, -1}) {
        for (int i = 0; i < 6; ++i) {
            const auto [c, r] = target_neighbor(col, 3, turn(i, col));
            std::printf("%d %d %d\n", turn(i, col), c, r);
        }
    }
})"},
    };
    return all;
}

std::string emit_contract(const EmitOptions& options) { return emit(axial_e_ccw, flat_ne_cw, options); }

class EmittedCode : public ::testing::TestWithParam<std::string> {
protected:
    const Toolchain& tools =
        *std::ranges::find(toolchains(), parse_language(GetParam()), &Toolchain::language);

    [[nodiscard]] test::Finished run_program(const std::string& code) const {
        const test::TempFolder folder;
        folder.write(tools.file, code);
        folder.write("main.cpp", "#include \"hex.h\"\n");
        folder.write("main.gd",
                     code.find("extends SceneTree") != std::string::npos
                         ? code
                         : "extends SceneTree\nfunc _init():\n\tquit()\n\tload(\"hex.gd\").report()\n");
        const test::RunOptions options{.environment = {"XDG_DATA_HOME=" + folder.path().string()},
                                       .folder = folder.path()};
        if (!tools.compile.empty()) {
            const test::Finished compiled = test::run(tools.compile, options);
            EXPECT_EQ(compiled.status, 0) << compiled.out << compiled.err;
        }
        return test::run(tools.execute, options);
    }
};

TEST_P(EmittedCode, GivesTheContractsDirectionsAndNeighbours) {
    const auto finished =
        run_program(emit_contract({.language = tools.language, .name = "turn"}) + tools.caller);
    EXPECT_THAT(finished.out, HasSubstr(contract_answers)) << finished.err;
}

TEST_P(EmittedCode, PassesItsOwnCasesWithRowLayoutsAndIndicesPastFive) {
    const auto finished =
        run_program(emit(godot_pointy, honeycomb_pointy, {.language = tools.language, .tests = true}));
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_THAT(finished.out, HasSubstr("12 cases passed"));
}

TEST_P(EmittedCode, FailsItsOwnCasesOnceATableIsCorrupted) {
    std::string code = emit_contract({.language = tools.language, .tests = true});
    const std::size_t step = code.find("1, 1", code.find("flat-ne-cw, odd columns"));
    ASSERT_NE(step, std::string::npos);
    const auto finished = run_program(code.replace(step, 4, "1, 0"));
    EXPECT_NE(finished.status, 0);
    // The first case to take that step: west into an odd column, and back.
    EXPECT_THAT(finished.err, HasSubstr("FAILED: direction 3 at (-4, -2)"));
}

TEST_P(EmittedCode, RefusesANameThatWouldNotCompile) {
    const auto error_for = [&](const char* name) {
        return test::error_of([&] { return emit_contract({.language = tools.language, .name = name}); });
    };
    for (const char* name : {"", "2d", "a-b", "f(){}", "é"})
        EXPECT_THAT(error_for(name), HasSubstr("identifier"));
    EXPECT_THAT(error_for("while"), HasSubstr("reserved"));
    EXPECT_THAT(error_for(tools.language == Language::typescript ? "sourceNeighbor" : "source_neighbor"),
                HasSubstr("already uses"));
}

INSTANTIATE_TEST_SUITE_P(Languages, EmittedCode, ::testing::Values("ts", "gdscript", "rust", "cpp"),
                         [](const auto& language) { return language.param; });

TEST(Emit, CppRefusesAStepThatWouldOverflow) {
    const test::TempFolder folder;
    folder.write("hex.h", emit_contract({.language = Language::cpp}));
    folder.write("main.cpp", R"(#include "hex.h"
#include <climits>
#include <cstdio>
int main() {
    for (int at : {INT_MAX, INT_MIN}) {
        for (int i = 0; i < 6; ++i) {
            try {
                hex_directions::target_neighbor(at, at, i);
            } catch (const std::out_of_range&) {
                std::printf("%d", i);
            }
        }
        std::puts("");
    }
})");
    const test::RunOptions options{.folder = folder.path()};
    ASSERT_EQ(test::run({"g++", "-std=c++17", "main.cpp", "-o", "hex"}, options).status, 0);
    // The last column is odd, so only NW and N stay inside; the first is even, so only SE and S do.
    EXPECT_EQ(test::run({"./hex"}, options).out, "0123\n0345\n");
}

TEST(Emit, ListsTheContractsNamesOppositesAndCorners) {
    const std::string code = emit_contract({.language = Language::gdscript});
    EXPECT_THAT(code, HasSubstr(R"(SOURCE_NAMES = ["E", "NE", "NW", "W", "SW", "SE"])"));
    EXPECT_THAT(code, HasSubstr(R"(TARGET_NAMES = ["NE", "SE", "S", "SW", "NW", "N"])"));
    EXPECT_THAT(code, HasSubstr("TARGET_OPPOSITES = [3, 4, 5, 0, 1, 2]"));
    EXPECT_THAT(code, HasSubstr("TARGET_EDGE_CORNERS = [[5, 0], [0, 1], [1, 2], [2, 3], [3, 4], [4, 5]]"));
}

}  // namespace
}  // namespace plumb::hex
