/// The header and the library as compilers and other languages meet them.

#include <set>
#include <string_view>

#include "calls.h"
#include "cli/manual.h"
#include "support/files.h"
#include "support/process.h"

namespace plumb::test {
namespace {

const std::filesystem::path library = PLUMB_LIBRARY;
const std::string library_folder = library.parent_path();
constexpr std::string_view sanitizers = PLUMB_SANITIZE;

/// The Orc start of a server's table, -618.518 -4251.67 38.718, turned by hand into Godot's axes.
const std::string orc_in_godot = "21318.34 38.72 17685.18";

Finished compile_c(const std::string& source, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"cc", "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-I",
                                         source_path("bindings/c/include"), "-xc", "-"});
    return run(arguments, {.input = source});
}

Finished run_with_library(const std::vector<std::string>& command) {
    return run(command, {.environment = {"LD_LIBRARY_PATH=" + library_folder}});
}

/// Builds a C program with the library's own sanitizers, and runs the program.
Finished run_c(const std::string& source, std::vector<std::string> arguments) {
    const TempFolder folder;
    std::vector<std::string> options{"-o", folder / "program", "-L", library_folder, "-lplumb"};
    if (!sanitizers.empty()) options.push_back("-fsanitize=" + std::string(sanitizers));
    const Finished compiled = compile_c(source, options);
    EXPECT_EQ(compiled.status, 0) << compiled.err;
    arguments.insert(arguments.begin(), folder / "program");
    return run_with_library(arguments);
}

std::string example() { return read_text_file(source_path("examples/c/spawn.c")); }

/// The blocks of docs/c.md that are in `language`, joined.
std::string manual_code(std::string_view language) {
    std::string code;
    for (const CodeBlock& block : read_manual_page(source_path("docs/c.md")).blocks) {
        if (block.language != language) continue;
        for (const std::string& line : block.lines) code += line + "\n";
    }
    return code;
}

void expect_to_print(const Finished& finished, const std::string& text) {
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_THAT(finished.out, HasSubstr(text));
}

TEST(Header, IsC99AndMixingTwoSpacesDoesNotCompile) {
    const auto convert_from = [](const std::string& type) {
        return compile_c("#include <plumb.h>\nPlumbGodotPosition f(" + type +
                             " p) { return plumb_canonical_to_godot(p); }\n",
                         {"-fsyntax-only", "-Wstrict-prototypes"});
    };
    EXPECT_EQ(convert_from("PlumbCanonicalPosition").err, "");
    const Finished mixed = convert_from("PlumbServerPosition");
    EXPECT_NE(mixed.status, 0);
    EXPECT_THAT(mixed.err, HasSubstr("incompatible type"));
}

TEST(Library, HasASonameAndExportsExactlyTheFunctionsOfTheHeader) {
    expect_to_print(run({"readelf", "--dynamic", library}), "[libplumb.so.0]");
    EXPECT_THAT(library.string(), ::testing::EndsWith(std::string(".so.") + plumb_version()));

    std::set<std::string> declared;
    const std::string header = compile_c("#include <plumb.h>\n", {"-E", "-P"}).out;
    for (auto at = header.find(" plumb_"); at != std::string::npos; at = header.find(" plumb_", at + 1)) {
        declared.insert(header.substr(at + 1, header.find('(', at) - at - 1));
    }
    std::set<std::string> exported;
    const std::string symbols = run({"nm", "--dynamic", "--defined-only", "--just-symbols", library}).out;
    for (const std::string_view symbol : split(trim(symbols), '\n')) {
        if (symbol != "PLUMB_0") exported.emplace(symbol.substr(0, symbol.find('@')));
    }
    ASSERT_TRUE(declared.contains("plumb_spawn"));
    EXPECT_EQ(exported, declared);
}

TEST(Example, SpawnsAnOrcInTheDemoWorld) {
    expect_to_print(run_c(example(), {"--client", demo_folder()}),
                    "on the ground\nIn Godot: " + orc_in_godot);
}

using RealExample = RealFiles;

TEST_F(RealExample, SpawnsAnOrcOnAServersData) {
    expect_to_print(run_c(example(), {"--server-data", real_path("server-1.12")}),
                    "Kalimdor, on the ground\nIn Godot: 21318.34 38.");
}

TEST(Manual, TheCRuns) {
    const std::string program =
        "#include <plumb.h>\n#include <stdio.h>\nint main(int argc, const char** argv) {\n"
        "PlumbWorld* world; if (plumb_world_open_client(&argv[argc - 1], 1, &world)) return 1;\n" +
        manual_code("c") + "plumb_world_free(world);\n}\n";
    const Finished finished = run_c(program, {demo_folder()});
    expect_to_print(finished, "Stand at 67.25\n");
    EXPECT_THAT(finished.out, HasSubstr("Load Azeroth_32_48.adt\nLoad Azeroth_32_49.adt\n"));
    EXPECT_THAT(finished.out, HasSubstr("Walk to -9462.00 -8.00 67.25"));
    EXPECT_THAT(finished.out, HasSubstr("Direction 0 on the canvas\n"));
}

class OtherLanguages : public ::testing::Test {
protected:
    void SetUp() override {
        if (!sanitizers.empty()) GTEST_SKIP() << "A sanitized library loads only into a sanitized program.";
    }

    TempFolder folder;
};

TEST_F(OtherLanguages, TheManualsRustRuns) {
    const Finished compiled = run({"rustc", "--edition=2021", "-Dwarnings", "-L", library_folder, "-o",
                                   folder / "main", folder.write("main.rs", manual_code("rust"))});
    ASSERT_EQ(compiled.status, 0) << compiled.err;
    expect_to_print(run_with_library({folder / "main"}), orc_in_godot);
}

TEST_F(OtherLanguages, TheManualsLuaRuns) {
    expect_to_print(run_with_library({"luajit", folder.write("main.lua", manual_code("lua"))}), orc_in_godot);
}

}  // namespace
}  // namespace plumb::test
