#include <array>
#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "commands.h"
#include "completer.h"
#include "output.h"
#include "plumb/base/text.h"

namespace plumb::cli {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 3> shell_scripts{{
    {
        "bash",
#include "completion_bash.inc"
    },
    {
        "fish",
#include "completion_fish.inc"
    },
    {
        "zsh",
#include "completion_zsh.inc"
    },
}};

/// A line each. What is past the length of any command line is left unread.
std::vector<std::string> words_from_stdin() {
    std::string text(std::size_t{64} << 10, '\0');
    std::cin.read(text.data(), std::ssize(text));
    text.resize(std::cin.gcount());
    if (text.ends_with('\n')) text.pop_back();
    const std::vector<std::string_view> words = split(text, '\n');
    return {words.begin(), words.end()};
}

struct CompletionCommand {
    std::optional<Command> declared;
    std::optional<std::string> shell;
    bool answer_words = false;

    void declare(Command& command) {
        declared = command;
        command.optional("SHELL", shell, "bash, fish or zsh");
        command.flag(
            "--words", answer_words,
            "What the scripts call: list what the last of the words on stdin, one a line, may become");
        command.examples({"source <(plumb completion bash)"});
    }

    [[nodiscard]] Exit run() const {
        if (answer_words) {
            for (const auto& [word, help] : complete(declared->program(), words_from_stdin()))
                print_raw(fmt::format("{}\t{}\n", word, help));
            return Exit::done;
        }
        for (const auto& [name, script] : shell_scripts) {
            if (!shell || !equal_ignoring_case(*shell, name)) continue;
            print_raw(script);
            return Exit::done;
        }
        throw Error(shell ? "there is no completion for " + in_quotes(*shell) : "SHELL is required",
                    "Give bash, fish or zsh.");
    }
};

}  // namespace

void add_completion(Command& root) {
    root.add<CompletionCommand>("completion", "Print the script that completes these commands in a shell");
}

}  // namespace plumb::cli
