#include <cstddef>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/files.h"
#include "tools/gate.h"

namespace plumb {
namespace {

class AxisGate : public testing::Test {
protected:
    AxisGate() {
        tree.write("src/plumb/coords/convert.h",
                   "namespace detail {\nconstexpr double mirror(double v) { return 17066.67 - v; }\n"
                   "}  // namespace detail\n");
    }
    [[nodiscard]] test::Finished check() const { return test::run_gate("check_axis_arithmetic.py", tree); }

    test::TempFolder tree;
};

TEST_F(AxisGate, RejectsEachNameAndLiteralWithItsLine) {
    const std::vector<std::string> expressions{
        "tile_size",         "chunk_size", "cell_size",  "map_half_extent", "TILE_SIZE", "tileSize",
        "detail::mirror(y)", "533.33",     "533.33333f", "5.3333e2",        "1600/3",    "1600.0f / 3.0f",
        "17066.6",           "17'066.666", "34133",      "33.333",          "4.1666",    "2 * 100.0 / 3"};
    std::string code;
    for (const std::string& expression : expressions) code += "x = " + expression + ";\n";
    tree.write("src/plumb/world/ground.cpp", code);
    const test::Finished gate = check();
    for (std::size_t line = 1; line <= expressions.size(); ++line) {
        test::expect_rejects(gate, "src/plumb/world/ground.cpp:" + std::to_string(line) + ": ");
    }
}

TEST_F(AxisGate, ScansEveryFolderAndLanguage) {
    const std::vector<std::string> files{"apps/a.cpp",    "bench/a.h",      "bindings/a.py",
                                         "bindings/a.ts", "examples/a.mjs", "tests/coords/a.cpp",
                                         "fuzz/a.cpp"};
    for (const std::string& file : files) tree.write(file, "\nx = 533.33\n");
    const test::Finished gate = check();
    for (const std::string& file : files) test::expect_rejects(gate, file + ":2: 533.33 is a tile's side");
}

TEST_F(AxisGate, SeesCodeBetweenThingsThatLookLikeQuotesOrComments) {
    tree.write("apps/a.cpp", "f(\"//\", '\"', 1'000, tile_size, 2'000);");
    tree.write("apps/b.py", "x = y // 533.33");
    test::expect_rejects(check(), "a.cpp:1: tile_size");
    test::expect_rejects(check(), "b.py:1: 533.33");
}

TEST_F(AxisGate, PassesTheOwnersProseAndOtherNumbers) {
    tree.write("src/plumb/placement/a.h", "x = map_half_extent;");
    tree.write("tests/coords/oracle.h", "x = 1600.0 / 3;");
    tree.write(
        "apps/a.cpp",
        "// 533.33\n/* tile_size\n */ f(\"\\\" 533.33\", R\"x(\n)\" 533.33)x\", 1533.33, 0.34133, 1 / 0,"
        "detail::other, file_chunk_size);");
    tree.write("bindings/a.py", "# 533.33\n'''\n533.33'''");
    tree.write("bindings/a.ts", "f(`\n533.33`)");
    tree.write("bindings/node_modules/a.js", "x = 533.33");
    test::expect_passes(check());
}

TEST(AxisGateUsage, AFolderThatIsNotTheRepositoryIsAnErrorAndNotAPass) {
    EXPECT_EQ(test::run_gate("check_axis_arithmetic.py", test::TempFolder()).status, 2);
}

}  // namespace
}  // namespace plumb
