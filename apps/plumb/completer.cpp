#include "completer.h"

#include <algorithm>
#include <cstdint>

#include "plumb/audit/finding.h"
#include "plumb/base/text.h"
#include "plumb/hex/presets.h"
#include "plumb/notation/space.h"
#include "plumb/travel/character.h"

namespace plumb::cli {
namespace {

template <class Id>
std::vector<Completion> named_ids() {
    std::vector<Completion> values;
    for (int id = 1; id <= UINT8_MAX; ++id) {
        const std::string word = to_lower(name(static_cast<Id>(id)));
        if (!parse_integer(word)) values.push_back({word});
    }
    return values;
}

std::vector<Completion> values_of(const ArgumentOutline& argument) {
    const std::string& kind = argument.value;
    if (kind == "RACE") return named_ids<Race>();
    if (kind == "CLASS") return named_ids<Class>();
    if (kind == "TEAM") return {{"alliance"}, {"horde"}};
    if (kind == "MESH") return {{"server"}, {"built"}};
    if (kind == "WALKER") return {{"player"}, {"creature"}};
    std::vector<Completion> values;
    if (kind == "SPACE") {
        for (const Space space : all_spaces) values.push_back({std::string(name(space))});
    } else if (kind == "RULE") {
        for (const RuleInfo& rule : audit_rules())
            values.push_back({std::string(rule.name), std::string(rule.summary)});
    } else if (kind == "CONVENTION") {
        for (const hex::Convention* preset : hex::presets) values.push_back({std::string(preset->name())});
    }
    return values;
}

/// Where a command line has got to.
struct Cursor {
    const Outline* command;
    const ArgumentOutline* wants_value = nullptr;
    std::size_t positionals = 0;

    [[nodiscard]] const ArgumentOutline* option_named(const std::string& word) const {
        const auto is_named = [&](const ArgumentOutline& o) { return std::ranges::count(o.names, word) > 0; };
        const auto option = std::ranges::find_if(command->options, is_named);
        return option == command->options.end() ? nullptr : &*option;
    }

    void pass(const std::string& word) {
        const auto subcommand = std::ranges::find(command->subcommands, word, &Outline::name);
        if (wants_value != nullptr) {
            wants_value = nullptr;
        } else if (const ArgumentOutline* option = option_named(word)) {
            wants_value = option->value.empty() ? nullptr : option;
        } else if (subcommand != command->subcommands.end()) {
            *this = Cursor{&*subcommand};
        } else if (!word.starts_with("--")) {
            ++positionals;
        }
    }

    [[nodiscard]] std::vector<Completion> candidates(const std::string& typed) const {
        if (wants_value != nullptr) return values_of(*wants_value);
        std::vector<Completion> found;
        if (const std::size_t equals = typed.find('=');
            typed.starts_with("--") && equals != std::string::npos) {
            if (const ArgumentOutline* option = option_named(typed.substr(0, equals)))
                found = values_of(*option);
            for (Completion& value : found) value.word.insert(0, typed, 0, equals + 1);
        } else if (typed.starts_with('-')) {
            for (const ArgumentOutline& option : command->options) {
                for (const std::string& word : option.names) found.push_back({word, option.help});
            }
        } else if (positionals < command->positionals.size()) {
            found = values_of(command->positionals[positionals]);
        } else {
            for (const Outline& sub : command->subcommands) found.push_back({sub.name, sub.summary});
        }
        return found;
    }
};

}  // namespace

std::vector<Completion> complete(const Outline& program, std::span<const std::string> words) {
    if (words.empty()) return {};
    Cursor cursor{&program};
    for (const std::string& word : words.first(words.size() - 1)) cursor.pass(word);
    std::vector<Completion> found = cursor.candidates(words.back());
    std::erase_if(found, [&](const Completion& one) { return !one.word.starts_with(words.back()); });
    return found;
}

}  // namespace plumb::cli
