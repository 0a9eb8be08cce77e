#include "plumb/notation/position_text.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "plumb/base/encoding.h"
#include "plumb/base/error.h"
#include "plumb/base/limits.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/fields.h"
#include "plumb/notation/internal/paste.h"
#include "plumb/notation/internal/replies.h"

namespace plumb {
namespace {

using notation_detail::four_decimals;
using notation_detail::read_number;
using notation_detail::refuse_paste;

bool is_json(std::string_view text) {
    if (text.starts_with('[')) return text.ends_with(']') && text.find(':') == std::string_view::npos;
    return text.starts_with('{') && trim(text.substr(1)).find_first_of("\"}") == 0;
}

/// `words` are X Y or X Y Z.
PastedPosition read_coordinates(std::span<const std::string> words, Space space, int contract) {
    const bool has_height = words.size() == 3;
    const notation_detail::Fields fields{read_number(words[0], "x"), read_number(words[1], "y"),
                                         has_height ? read_number(words[2], "z") : 0};
    if (!has_height) notation_detail::require_height_last(space);
    return {notation_detail::position_in(space, contract, fields), has_height};
}

/// The numbers of "X Y Z" with nothing but one space between them. Nearly every line of a long list has this
/// form, and needs no tidying.
std::optional<notation_detail::Fields> three_plain_numbers(std::string_view text) {
    const auto is_plain = [](char c) { return is_digit(c) || c == '.' || c == '-' || c == ' '; };
    if (text.size() > limits::position_text_bytes || !std::ranges::all_of(text, is_plain) ||
        std::ranges::count(text, ' ') != 2) {
        return std::nullopt;
    }
    const std::size_t first = text.find(' ');
    const std::size_t last = text.rfind(' ');
    const auto x = parse_number(text.substr(0, first));
    const auto y = parse_number(text.substr(first + 1, last - first - 1));
    const auto z = parse_number(text.substr(last + 1));
    if (!x || !y || !z) return std::nullopt;
    return notation_detail::Fields{*x, *y, *z};
}

/// A command's first word, in lower case, and the rest.
struct ChatCommand {
    std::string word;
    std::string_view arguments;

    [[nodiscard]] bool is_go() const { return word == ".go" || word == "go"; }
    [[nodiscard]] bool is_way() const { return word == "/way" || word == "/tway"; }
};

ChatCommand chat_command(std::string_view text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t\n"));
    return {to_lower(word), trim(text.substr(word.size()))};
}

/// The letters that start the arguments of `.go`, which may be none, and the rest.
ChatCommand go_kind(std::string_view arguments) {
    const std::string_view word(arguments.begin(), std::ranges::find_if_not(arguments, is_letter));
    return {to_lower(word), trim(arguments.substr(word.size()))};
}

/// Servers take the start of a command's name for the whole.
std::optional<PastedSpawn::Kind> spawn_kind(std::string_view word) {
    const auto shortens = [&](std::string_view name, std::size_t least) {
        return word.size() >= least && name.starts_with(word);
    };
    if (shortens("creature", 1)) return PastedSpawn::Kind::creature;
    if (shortens("object", 1) || shortens("gameobject", 2) || shortens("gobject", 3))
        return PastedSpawn::Kind::game_object;
    return std::nullopt;
}

/// `text` as UTF-8 with plain characters. Throws `Error` if the text is too long.
std::string plain_paste(std::string_view text) {
    if (text.size() > limits::position_text_bytes) notation_detail::refuse_long_text();
    return notation_detail::with_plain_characters(decode_text(text));
}

std::string bare_paste(std::string_view text) {
    return notation_detail::without_comments(notation_detail::clean_paste(plain_paste(text)));
}

/// `.go xyz X Y [Z [MAP [FACING]]]`, `.go xy X Y [MAP]`, `.go zonexy`, or CMaNGOS's `.go X Y Z [MAP]`.
Pasted read_go(std::string_view arguments) {
    const auto [kind, numbers] = go_kind(arguments);
    if (kind == "zonexy") return notation_detail::read_zonexy(numbers);
    if (!kind.empty() && kind != "xyz" && kind != "xy") {
        throw Error(fmt::format("{} holds no world position", in_quotes(".go " + kind)),
                    spawn_kind(kind)
                        ? "`plumb where` finds the spawn in a server's tables."
                        : "Go there in the game, and paste the position that the server prints.");
    }
    const auto words = notation_detail::number_words(numbers);
    const std::size_t axes = kind == "xy" ? 2 : 3;
    if (words.size() < 2 || words.size() > (kind == "xy" ? 3 : 5)) {
        throw Error(fmt::format("the .go command has {} numbers", words.size()),
                    kind == "xy" ? "Give X Y, then the map if you have it."
                                 : "Give X Y Z, then the map and the facing if you have them.");
    }
    PastedPosition pasted = read_coordinates(std::span(words).first(std::min(axes, words.size())),
                                             Space::server, contract_version);
    if (words.size() > axes) pasted.map = notation_detail::read_map(words[axes]);
    if (words.size() > 4) pasted.facing = ServerYaw::from_radians(read_number(words[4], "the facing"));
    return pasted;
}

ServerYaw read_fourth_number(const std::string& word, Space space) {
    const double radians = read_number(word, "the facing");
    if (space != Space::server && space != Space::canonical && space != Space::godot) {
        throw Error(fmt::format("a position in {} space has three numbers, not four", name(space)),
                    "Give x, y and z.");
    }
    if (std::abs(radians) > notation_detail::largest_facing) {
        throw Error(
            fmt::format("the fourth number, {}, is more than a full turn in radians, so it is not certain "
                        "which numbers are the position",
                        radians),
            "Give X Y Z alone, or name the numbers: map=0 x=-8949.95 y=-132.493 z=83.5312.");
    }
    return ServerYaw::from_radians(radians);
}

PastedPosition read_list(std::string_view text, Space space, int contract) {
    const std::string_view list = notation_detail::unwrap_list(text);
    if (std::ranges::none_of(list, is_digit) && to_lower(list).find("nan") == std::string::npos &&
        to_lower(list).find("inf") == std::string::npos) {
        refuse_paste(text);
    }
    const auto words =
        notation_detail::number_words(list, text.find_first_of("({") != std::string_view::npos);
    if (words.size() < 2) refuse_paste(text);
    if (words.size() > 4) {
        const bool maybe_decimal_commas = list.find('.') == list.npos && list.find(',') != list.npos;
        throw Error(
            fmt::format("{} has {} values, and it is not certain which are the position{}", in_quotes(text),
                        words.size(), maybe_decimal_commas ? "; decimal commas may be the cause" : ""),
            "Give X Y Z alone, with decimal points, or name the numbers: map=0 x=-8949.95 y=-132.493.");
    }
    PastedPosition pasted =
        read_coordinates(std::span(words).first(std::min<std::size_t>(words.size(), 3)), space, contract);
    if (words.size() == 4) pasted.facing = read_fourth_number(words[3], space);
    return pasted;
}

}  // namespace

std::string notation_detail::four_decimals(double value) {
    std::string digits = fmt::format("{:.4f}", value);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return digits == "-0" ? "0" : digits;
}

Pasted parse_position(std::string_view text, Space assumed, int contract) {
    if (const auto fields = three_plain_numbers(text))
        return PastedPosition{notation_detail::position_in(assumed, contract, *fields), true};
    const std::string plain = plain_paste(text);
    if (is_json(trim(plain))) return notation_detail::read_json(trim(plain));
    const std::string clean = notation_detail::clean_paste(plain);
    if (is_json(clean)) return notation_detail::read_json(clean);
    if (const auto columns = notation_detail::insert_labels(clean); !columns.empty()) {
        return notation_detail::read_labelled(columns, {Space::server, contract});
    }

    const std::string code = notation_detail::without_comments(clean);
    const ChatCommand command = chat_command(code);
    if (command.is_go()) return read_go(command.arguments);
    if (command.is_way()) return notation_detail::read_way(command.arguments);

    const notation_detail::Axes axes = notation_detail::axes_of_type(code, {assumed, contract});
    const auto offset = notation_detail::read_transport_offset(code);
    const auto labels = notation_detail::find_labels(notation_detail::with_reply_labels(code));
    if (std::ranges::any_of(
            labels, [](const auto& label) { return notation_detail::role_of(label.name).has_value(); })) {
        PastedPosition pasted = notation_detail::read_labelled(labels, axes);
        pasted.transport_offset = offset;
        return pasted;
    }
    if (offset) {
        throw Error("an offset on a transport is no position in the world",
                    "Paste it together with the lines that the server printed above it.");
    }
    return read_list(code, axes.space, axes.contract);
}

PastedZonePoint parse_zone_percent(std::string_view text) {
    const std::string code = bare_paste(text);
    const ChatCommand command = chat_command(code);
    if (command.is_way()) return notation_detail::read_way(command.arguments);
    if (const ChatCommand go = go_kind(command.arguments); command.is_go() && go.word == "zonexy")
        return notation_detail::read_zonexy(go.arguments);
    return {"", notation_detail::read_bare_percent(code)};
}

std::optional<PastedSpawn> parse_spawn(std::string_view text) {
    if (std::ranges::none_of(text, is_letter)) return std::nullopt;
    const std::string code = bare_paste(text);
    const ChatCommand command = chat_command(code);
    const ChatCommand go = go_kind(command.arguments);
    const auto kind = command.is_go() ? spawn_kind(go.word) : std::nullopt;
    if (!kind) return std::nullopt;
    const ChatCommand column = go_kind(go.arguments);
    bool is_entry = column.word == "id";
    std::string_view digits = is_entry || column.word == "guid" ? column.arguments : go.arguments;
    // A link from the chat window: |Hcreature:79647|h[Name]|h or |Hcreature_entry:68|h[Name]|h.
    if (const auto link = notation_detail::words_of(digits, ":|");
        digits.starts_with("|H") && link.size() > 1) {
        is_entry = link[0].ends_with("_entry");
        digits = link[1];
    }
    const auto id = parse_integer(digits);
    if (!id || !std::in_range<std::uint32_t>(*id)) {
        throw Error(fmt::format("{} names no spawn by its number", in_quotes(code)),
                    "Give the spawn's guid.");
    }
    return PastedSpawn{*kind, static_cast<std::uint32_t>(*id), is_entry};
}

std::string to_text(const AnyPosition& position) {
    const auto [x, y, z] = notation_detail::fields_of(position);
    return fmt::format("{} {} {}", four_decimals(x), four_decimals(y), four_decimals(z));
}

std::string go_command(MapId map, ServerPosition position, std::optional<ServerYaw> facing) {
    std::string command = fmt::format(".go xyz {} {}", to_text(position), number(map));
    if (!facing) return command;
    if (!std::isfinite(facing->radians())) throw Error("the facing is not finite", "Give it in radians.");
    return command + " " + four_decimals(facing->radians());
}

}  // namespace plumb
