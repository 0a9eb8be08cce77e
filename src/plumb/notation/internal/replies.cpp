#include "plumb/notation/internal/replies.h"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation_detail {
namespace {

// All phrases are in lower case.

/// How the lines start by which a reply is known, and the commands that a chat log echoes.
constexpr auto reply_openers = std::to_array<std::string_view>({
    "you are in",
    "you are out",
    "no vmap",
    "groundz:",
    "liquid level",
    "phaseshift",
    "* flags",
    "selected object",
    "player selected",
    "npc currently selected",
    "db guid:",
    "guid:",
    "entry:",
    "database spawns",
    "found near",
    ".gps",
    ".npc info",
    ".npc near",
    ".gob",
});

/// How the lines start that have several numbers in a row, none of which is a coordinate.
constexpr auto numeric_details = std::to_array<std::string_view>({
    "grid[",
    "current entry:",
    "* phases",
    "* visible",
    "* uiworld",
});

/// What stands before and after the three numbers of a position in a sentence.
struct Sentence {
    std::string_view before;
    char after;
};

constexpr auto position_sentences = std::to_array<Sentence>({
    {"position: ", '.'},     // .npc info
    {", location (", ')'},   // TrinityCore's .gobject info
    {") added at '", '\''},  // .gobject add
});

/// AzerothCore's words, then CMaNGOS's and VMaNGOS's, then TrinityCore's.
constexpr auto offset_phrases =
    std::to_array<std::string_view>({"transport offset:", "transport coords:", "transoffsetx:"});

bool starts_with_any(std::string_view line, std::span<const std::string_view> phrases) {
    const std::string lower = to_lower(line);
    return std::ranges::any_of(phrases, [&](auto phrase) { return lower.starts_with(phrase); });
}

bool is_number_word(std::string_view word) {
    word.remove_prefix(std::min(word.find_first_not_of("+-.@"), word.size()));
    if (word.empty()) return false;
    if (is_digit(word[0])) return word.find_first_not_of("0123456789.+-eEf%/") == std::string_view::npos;
    return name_key(word) == "nan" || name_key(word) == "inf";
}

/// What follows the first of `offset_phrases` in `lower`, to the end of its line.
std::optional<std::string_view> offset_words(std::string_view lower) {
    for (const std::string_view phrase : offset_phrases) {
        const std::size_t at = lower.find(phrase);
        if (at == std::string_view::npos) continue;
        const std::string_view rest = lower.substr(at + phrase.size());
        return rest.substr(0, rest.find('\n'));
    }
    return std::nullopt;
}

}  // namespace

bool may_hold_position(std::string_view line) {
    const auto words = words_of(line, " \t,;|=(){}[]\"'`");
    if (words.empty()) return false;
    const auto is_pair = [](std::string_view word) {
        return is_number_word(word) && std::ranges::count(word, '/') == 1;
    };
    const auto are_numbers = [](auto a, auto b) {
        return is_number_word(a) && (is_number_word(b) || b == "/");
    };
    const auto is_command = [](std::string_view word) {
        return equal_ignoring_case(word, ".go") || equal_ignoring_case(word, "/way");
    };
    const auto labels = find_labels(line);
    return has_role(labels, Role::x) || has_role(labels, Role::y) || has_role(labels, Role::z) ||
           equal_ignoring_case(words[0], "go") || std::ranges::any_of(words, is_command) ||
           std::ranges::any_of(words, is_pair) ||
           std::ranges::adjacent_find(words, are_numbers) != words.end();
}

bool is_reply_detail(std::string_view line, bool in_reply) {
    if (std::ranges::none_of(line, is_letter)) return false;
    const auto labels = find_labels(line);
    if (has_role(labels, Role::x) || has_role(labels, Role::map) || offset_words(to_lower(line)))
        return false;
    if (starts_with_any(line, numeric_details)) return true;
    if (may_hold_position(line) || to_lower(line).starts_with("position")) return false;
    return in_reply || starts_with_any(line, reply_openers) ||
           line.find("] GUID: ") != std::string_view::npos;
}

bool is_reply_position(std::string_view text) {
    return std::ranges::any_of(find_labels(with_reply_labels(text)),
                               [](const Label& label) { return label.name == "x" && label.mark == ':'; });
}

bool adds_to_position(std::string_view line) {
    return (to_lower(line).starts_with("orientation:") || offset_words(to_lower(line))) &&
           !has_role(find_labels(line), Role::x);
}

std::string with_reply_labels(std::string_view text) {
    std::string labelled(text);
    const std::string lower = to_lower(text);
    for (const auto& [before, after] : position_sentences) {
        for (auto at = lower.find(before); at != std::string::npos; at = lower.find(before, at + 1)) {
            auto words = words_of(text.substr(at + before.size()), " ,\n");
            if (words.size() < 3) continue;
            // Servers print decimals, so the first point of z is not the sentence's full stop.
            const std::size_t point = words[2].find('.');
            const std::size_t end = point == std::string_view::npos ? point : words[2].find(after, point + 1);
            if (end == std::string_view::npos || !parse_number(words[0]) || !parse_number(words[1])) continue;
            labelled +=
                fmt::format("\nPosition: X: {} Y: {} Z: {}", words[0], words[1], words[2].substr(0, end));
        }
    }
    // CMaNGOS's .trigger prints "[Trigger 45] Map 0 X:...", with no colon after the map.
    if (const auto at = lower.find(" map "); at != std::string::npos) {
        const auto words = words_of(text.substr(at));
        if (words.size() > 2 && parse_integer(words[1]) && words[2].starts_with("X:"))
            labelled += fmt::format("\nMap: {}", words[1]);
    }
    return labelled;
}

std::optional<TransportOffset> read_transport_offset(std::string_view text) {
    const std::string lower = to_lower(text);
    const auto rest = offset_words(lower);
    if (!rest) return std::nullopt;
    auto words = words_of(*rest, " \t,");
    std::erase_if(words, [](std::string_view word) { return word.starts_with("transoffset"); });
    if (words.size() < 4) throw Error("the offset on the transport is cut short", "Paste its whole line.");
    // Where line breaks were lost, the next line runs into the facing.
    words[3] = words[3].substr(0, words[3].find_first_not_of("0123456789+-."));
    const auto read = [&](std::size_t i) { return read_number(words[i], "the offset on the transport"); };
    return TransportOffset{ServerPosition(read(0), read(1), read(2)), ServerYaw::from_radians(read(3))};
}

}  // namespace plumb::notation_detail
