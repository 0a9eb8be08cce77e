#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "outline.h"

namespace CLI {
class App;
}

namespace plumb::cli {

enum class Exit { done = 0, no_answer = 1, bad_input = 2 };

struct Input;

/// What the declarations of all the commands leave for `dispatch`.
struct Declarations;

/// A command or subcommand being declared. This is the one place that includes CLI11, which is slow to
/// compile. Each variable that is bound here must outlive parsing: keep them in the struct that `add` makes.
///
/// An argument whose value is called FILE, PATH or DIR is an input unless `output` declares it. No command
/// runs with an output that is one of its inputs: see output_files.h.
class Command {
public:
    Command(CLI::App& app, Declarations& declarations) : app_(&app), declarations_(&declarations) {}

    /// A command that only holds others, such as `files`.
    Command group(const std::string& name, const std::string& summary);

    /// Adds a subcommand. `Action` has `void declare(Command&)`, which binds its members, and `Exit run()`.
    template <class Action>
    void add(const std::string& name, const std::string& summary) {
        const auto action = std::make_shared<Action>();
        Command command = subcommand(name, summary, [action] { return action->run(); });
        action->declare(command);
    }

    /// `name` is "--map MAP" for an option, or "RACE" for a positional argument.
    void required(const std::string& name, std::string& value, const std::string& help);
    void optional(const std::string& name, std::optional<std::string>& value, const std::string& help);
    void repeatable(const std::string& name, std::vector<std::string>& values, const std::string& help);

    /// An option that takes `count` words each time that it is given.
    void repeatable(const std::string& name, std::vector<std::string>& values, const std::string& help,
                    int count);

    void flag(const std::string& name, bool& value, const std::string& help);

    /// An option that names a file for `write_output`.
    void output(const std::string& name, std::optional<std::string>& path, const std::string& help);

    /// Adds inputs that no argument shows to be files, such as a folder's contents. `list` runs after
    /// parsing.
    void reads(std::function<std::vector<Input>()> list);

    /// All the positional arguments that are left, each exactly as typed.
    void rest(const std::string& name, std::vector<std::string>& words, const std::string& help);
    void required_rest(const std::string& name, std::vector<std::string>& words, const std::string& help);

    /// Command lines to show under the help.
    void examples(const std::vector<std::string>& lines);

    /// The whole program that this command is a part of. Call it once all are declared.
    [[nodiscard]] Outline program() const;

private:
    Command subcommand(const std::string& name, const std::string& summary, std::function<Exit()> action);

    CLI::App* app_;
    Declarations* declarations_;
};

/// Parses the command line against the commands that `declare` adds, and runs the one that it names.
/// Bad usage throws `Error`.
Exit dispatch(int argc, char** argv, const std::function<void(Command&)>& declare);

}  // namespace plumb::cli
