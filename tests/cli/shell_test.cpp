#include "plumb.h"
#include "plumb/base/text.h"

namespace plumb::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;

/// The first word of each line that a shell's script prints. `plumb` is on its PATH.
std::vector<std::string> offered(const std::vector<std::string>& command) {
    const std::string folder = std::filesystem::path(PLUMB_PROGRAM).parent_path();
    const TempFolder home;
    const Finished finished =
        run(command,
            isolated({.environment = {"PATH=" + folder + ":/usr/bin:/bin", "HOME=" + home.path().string()},
                      .folder = home.path()}));
    EXPECT_EQ(finished.err, "");
    std::vector<std::string> words;
    for (const std::string_view line : split(finished.out, '\n')) {
        if (!line.empty()) words.emplace_back(line.substr(0, line.find_first_of("\t:")));
    }
    return words;
}

struct Shell {
    const char* name;
    const char* script;  ///< Offers what completes the line in its first argument.
};

// The zsh script stands in for the two functions that need a terminal.
constexpr std::array<Shell, 3> shells{{
    {"bash", R"(source <(plumb completion bash); line=${0//=/ = }; read -ra COMP_WORDS <<<"${line//:/ : }"
                [[ $0 != *' ' ]] || COMP_WORDS+=(''); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _plumb plumb; printf '%s\n' "${COMPREPLY[@]}")"},
    {"zsh", R"(compdef() { :; }; _files() { :; }; _describe() { print -rl -- "${(@P)2}"; }
               source <(plumb completion zsh); words=("${(@s: :)0}"); CURRENT=$#words; PREFIX=$words[-1]; _plumb)"},
    {"fish", R"(plumb completion fish | source; complete -C $argv[1])"},
}};

TEST(Completion, EachShellOffersCommandsOptionsAndValues) {
    for (const Shell& shell : shells) {
        SCOPED_TRACE(shell.name);
        const auto after = [&](const char* line) { return offered({shell.name, "-c", shell.script, line}); };
        EXPECT_THAT(after("plumb "), IsSupersetOf({"spawn", "audit", "hex"}));
        EXPECT_THAT(after("plumb hex tr"), ElementsAre("translate"));
        EXPECT_THAT(after("plumb audit --demo --fix"), ElementsAre("--fix-sql"));
        EXPECT_THAT(after("plumb convert --to go"), ElementsAre("godot"));
        EXPECT_THAT(after("plumb path --as cr"), ElementsAre("creature"));
        EXPECT_THAT(after("plumb spawn --map 0 nig"), ElementsAre("nightelf"));
        EXPECT_THAT(after("plumb spawn orc --demo dea"), ElementsAre("deathknight"));
        EXPECT_THAT(after("plumb spawn --client "), IsEmpty());
        EXPECT_THAT(after("plumb spawn --map=0 --db mysql://host/world nig"), ElementsAre("nightelf"));
        // bash replaces only what follows the sign.
        EXPECT_THAT(after("plumb convert --to=go"),
                    ElementsAre(&shell == shells.data() ? "godot" : "--to=godot"));
    }
}

TEST(Completion, AnUnknownShellIsRefused) {
    EXPECT_THAT(refusal({"completion", "tcsh"}), HasSubstr("bash, fish or zsh"));
}

TEST(Manual, NoWordIsHyphenatedOnANarrowScreen) {
    const Finished shown =
        run({"groff", "-man", "-Tutf8", "-P-cbou", "-rLL=60n"}, {.input = plumb({"manual"}).out});
    EXPECT_THAT(shown.out, HasSubstr("EXIT STATUS"));
    EXPECT_THAT(shown.out, ::testing::Not(HasSubstr("\u2010\n")));
}

TEST(Manual, GroffShowsItWithNoWarningAndItsExamplesCanBePasted) {
    const Finished shown =
        run({"groff", "-man", "-ww", "-Tutf8", "-P-cbou", "-rLL=200n"}, {.input = plumb({"manual"}).out});
    EXPECT_EQ(shown.err, "");
    for (const char* part : {"plumb spawn RACE CLASS...", "plumb where [POSITION...]",
                             "plumb hex translate DIR", "-o, --output FILE\n", "--client PATH...\n",
                             "plumb files ls '*.adt' --client my-demo", "EXIT STATUS"}) {
        EXPECT_THAT(shown.out, HasSubstr(part));
    }
}

}  // namespace
}  // namespace plumb::test
