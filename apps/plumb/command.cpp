#include "command.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include <CLI/CLI.hpp>

#include "output_files.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "streams.h"

namespace plumb::cli {

struct Declarations {
    std::function<Exit()> chosen;
    const CLI::App* chosen_command = nullptr;
    std::set<const CLI::Option*> outputs;
    std::multimap<const CLI::App*, std::function<std::vector<Input>()>> input_lists;
};

namespace {

/// Errors repeat a word that is out of place, so an address with a password goes no further.
void refuse_password(std::string_view word) {
    const std::string lower = to_lower(word);
    const std::size_t start = std::min(lower.find("mysql://"), lower.find("mariadb://"));
    if (start == std::string::npos) return;
    const std::string address = lower.substr(lower.find("//", start));
    const std::size_t at = address.rfind('@');
    if ((at != std::string::npos && address.find(':') < at) ||
        address.find("password=") != std::string::npos || address.find("pwd=") != std::string::npos) {
        throw Error("the database's address holds a password, which other users of a machine can see",
                    "Write --db mysql://user@host:port/database. Put the password in $PLUMB_DB_PASSWORD, "
                    "$MYSQL_PWD or ~/.my.cnf.");
    }
}

/// Put before a word that CLI11 would split (`[1,2,3]`) or take for an option (`-.5`), and taken off again.
constexpr char shield = '\x01';

std::string shielded(const std::string& word) {
    const bool is_option = word.starts_with("--") || (word.size() == 2 && is_letter(word[1]));
    return word.starts_with('[') || (word.starts_with('-') && !is_option) ? shield + word : word;
}

std::string unshielded(std::string word) {
    std::erase(word, shield);
    return word;
}

/// An empty word is most often a shell variable that was not set. As a path it would mean the current folder.
std::string complaint_if_empty(const std::string& word) { return word.empty() ? "the value is empty" : ""; }

template <class Value>
CLI::Option* bind(CLI::App& app, const std::string& name, Value& value, const std::string& help) {
    const std::size_t space = name.find(' ');
    return app.add_option(name.substr(0, space), value, help)
        ->type_name(space == std::string::npos ? "" : name.substr(space + 1))
        ->transform(unshielded)
        ->check(complaint_if_empty);
}

std::vector<const CLI::App*> subcommands_of(const CLI::App& app) { return app.get_subcommands({}); }

bool takes_value(const CLI::App& app, const std::string& name) {
    const CLI::Option* option = app.get_option_no_throw(name);
    return (option != nullptr && option->get_items_expected_min() > 0) ||
           std::ranges::any_of(subcommands_of(app), [&](const auto* sub) { return takes_value(*sub, name); });
}

/// Moves the names of the subcommands in front of the options, which belong to the last of them.
/// Returns how the command is called, such as "plumb files ls".
std::string put_subcommands_first(const CLI::App& root, std::vector<std::string>& words) {
    std::string path = root.get_name();
    const CLI::App* app = &root;
    auto front = words.begin();
    for (auto word = front; word != words.end() && !subcommands_of(*app).empty(); ++word) {
        if (word->starts_with('-')) {
            if (takes_value(*app, *word) && word + 1 != words.end()) ++word;
            continue;
        }
        const auto known = subcommands_of(*app);
        const auto found =
            std::ranges::find_if(known, [&](const auto* sub) { return sub->check_name(*word); });
        if (found == known.end()) {
            std::vector<std::string> names;
            names.reserve(known.size());
            for (const auto* sub : known) names.push_back(sub->get_name());
            throw Error("there is no command " + in_quotes(unshielded(*word)),
                        did_you_mean(*word, names) + "`" + path + " --help` lists them.");
        }
        app = *found;
        path += " " + app->get_name();
        std::rotate(front++, word, word + 1);
    }
    return path;
}

/// What the help calls an argument's value, such as "FILE".
std::string value_name_of(const CLI::Option& option) {
    if (option.get_positional()) return option.get_name();
    // CLI11 adds ":" and a description for each validator, and ours have none.
    const std::string type = option.get_type_name();
    return type.substr(0, type.find(':'));
}

void declare_files_of_chosen(const Declarations& declarations) {
    std::vector<Input> inputs;
    std::vector<NamedOutput> outputs;
    for (const CLI::Option* option : declarations.chosen_command->get_options()) {
        const std::vector<std::string>& words = option->results();
        if (declarations.outputs.contains(option)) {
            for (const std::string& path : words) outputs.push_back({option->get_name(), path});
        } else {
            std::ranges::move(inputs_of_argument(option->get_name(), value_name_of(*option), words),
                              std::back_inserter(inputs));
        }
    }
    for (const auto& [command, list] : declarations.input_lists) {
        if (command == declarations.chosen_command) std::ranges::move(list(), std::back_inserter(inputs));
    }
    declare_files(std::move(inputs), outputs);
}

Outline outline_of(const CLI::App& app) {
    Outline outline{app.get_name(), app.get_description()};
    for (const CLI::Option* option : app.get_options()) {
        const bool positional = option->get_positional();
        ArgumentOutline argument{.value = value_name_of(*option),
                                 .help = option->get_description(),
                                 .required = option->get_required(),
                                 .repeats = option->get_expected_max() > 1};
        if (option->get_items_expected_max() == 0) argument.value.clear();
        for (const std::string& name : option->get_snames()) argument.names.push_back("-" + name);
        for (const std::string& name : option->get_lnames()) argument.names.push_back("--" + name);
        (positional ? outline.positionals : outline.options).push_back(std::move(argument));
    }
    const std::string footer = app.get_footer();
    for (const std::string_view line : split(footer, '\n')) {
        if (line.starts_with(' ')) outline.examples.emplace_back(trim(line));
    }
    for (const CLI::App* sub : subcommands_of(app)) outline.subcommands.push_back(outline_of(*sub));
    return outline;
}

}  // namespace

Command Command::group(const std::string& name, const std::string& summary) {
    return {*app_->add_subcommand(name, summary)->require_subcommand(1)->footer(""), *declarations_};
}

Command Command::subcommand(const std::string& name, const std::string& summary,
                            std::function<Exit()> action) {
    CLI::App* sub = app_->add_subcommand(name, summary)->footer("");
    sub->callback([declarations = declarations_, sub, run = std::move(action)] {
        declarations->chosen = run;
        declarations->chosen_command = sub;
    });
    return {*sub, *declarations_};
}

void Command::required(const std::string& name, std::string& value, const std::string& help) {
    bind(*app_, name, value, help)->required();
}

void Command::optional(const std::string& name, std::optional<std::string>& value, const std::string& help) {
    bind(*app_, name, value, help);
}

void Command::repeatable(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    bind(*app_, name, values, help)->allow_extra_args(false);
}

void Command::repeatable(const std::string& name, std::vector<std::string>& values, const std::string& help,
                         int count) {
    bind(*app_, name, values, help)->type_size(count)->allow_extra_args(false);
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
}

void Command::output(const std::string& name, std::optional<std::string>& path, const std::string& help) {
    declarations_->outputs.insert(bind(*app_, name, path, help));
}

void Command::reads(std::function<std::vector<Input>()> list) {
    declarations_->input_lists.emplace(app_, std::move(list));
}

void Command::rest(const std::string& name, std::vector<std::string>& words, const std::string& help) {
    bind(*app_, name, words, help);
}

void Command::required_rest(const std::string& name, std::vector<std::string>& words,
                            const std::string& help) {
    bind(*app_, name, words, help)->required();
}

void Command::examples(const std::vector<std::string>& lines) {
    std::string footer = "Examples:";
    for (const std::string& line : lines) footer += "\n  " + line;
    app_->footer(footer);
}

Outline Command::program() const {
    const CLI::App* root = app_;
    while (root->get_parent() != nullptr) root = root->get_parent();
    return outline_of(*root);
}

Exit dispatch(int argc, char** argv, const std::function<void(Command&)>& declare) {
    CLI::App app("Plumbline puts things in the right place in a game world.", "plumb");
    app.set_version_flag("--version", "plumb " PLUMB_VERSION);
    app.require_subcommand(1);
    Declarations declarations;
    Command root(app, declarations);
    declare(root);
    if (argc <= 1) {
        write_stderr(app.help());
        return Exit::bad_input;
    }

    std::for_each(argv + 1, argv + argc, refuse_password);
    std::vector<std::string> words;
    std::transform(argv + 1, argv + argc, std::back_inserter(words), shielded);
    const std::string path = put_subcommands_first(app, words);
    std::ranges::reverse(words);  // As CLI11 takes them.
    try {
        app.parse(words);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::done;
    } catch (const CLI::ParseError& error) {
        throw Error(unshielded(error.what()), "See `" + path + " --help`.");
    }
    declare_files_of_chosen(declarations);
    return declarations.chosen();
}

}  // namespace plumb::cli
