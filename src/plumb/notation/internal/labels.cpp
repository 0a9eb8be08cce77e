// Numbers that come with names: `.gps`, sniffs, `x=1 y=2`, and the columns of a table.

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/fields.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation_detail {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct KnownLabel {
    std::string_view name;
    Role role;
    bool is_server_column = false;
};

constexpr auto known_labels = std::to_array<KnownLabel>({
    {"x", Role::x},
    {"y", Role::y},
    {"z", Role::z},
    {"posx", Role::x},
    {"posy", Role::y},
    {"posz", Role::z},
    {"positionx", Role::x, true},
    {"positiony", Role::y, true},
    {"positionz", Role::z, true},
    {"targetpositionx", Role::x, true},
    {"targetpositiony", Role::y, true},
    {"targetpositionz", Role::z, true},
    {"o", Role::facing},
    {"facing", Role::facing},
    {"orientation", Role::facing},
    {"targetorientation", Role::facing, true},
    {"map", Role::map},
    {"mapid", Role::map},
    {"targetmap", Role::map, true},
});

const KnownLabel* find_known(std::string_view key) {
    const auto* found = std::ranges::find(known_labels, key, &KnownLabel::name);
    return found == known_labels.end() ? nullptr : found;
}

/// `.gps` and sniffs write "X:" beside a map, an orientation or "Position:".
bool is_from_a_server(std::span<const Label> labels) {
    const bool colons =
        std::ranges::any_of(labels, [](const Label& l) { return l.name == "x" && l.mark == ':'; });
    return std::ranges::any_of(labels, [&](const Label& label) {
        const KnownLabel* known = find_known(label.name);
        if (known == nullptr) return colons && label.name.ends_with("position");
        return known->is_server_column ||
               (colons && (known->role == Role::map || known->role == Role::facing));
    });
}

/// Labels such as `space=godot contract=3` outrank all else. A "space" that is none of ours, with no contract
/// beside it, is about something else.
Axes axes_of(std::span<const Label> labels, Axes assumed) {
    const auto space = std::ranges::find(labels, space_label, &Label::name);
    const auto contract = std::ranges::find(labels, contract_label, &Label::name);
    if (space != labels.end()) {
        if (contract != labels.end()) return {parse_space(space->value), parse_contract(contract->value)};
        for (const Space known : all_spaces) {
            if (equal_ignoring_case(space->value, name(known))) return {known, assumed.contract};
        }
    }
    return {is_from_a_server(labels) ? Space::server : assumed.space, assumed.contract};
}

constexpr std::string_view value_ends = " \t\n;)}]|";

/// Where the value goes on, in the text after its first word: "8 949,95" and "8 - 2" must not pass as 8.
/// In "8 - 2nd floor" and "8 *new*" a remark follows it.
std::size_t continuation(std::string_view after, bool may_compute) {
    if (after.size() > 1 && after[0] == ' ' && is_digit(after[1])) return 1;
    const std::size_t sign = after.find_first_not_of(" \t");
    if (!may_compute || sign == nowhere) return nowhere;
    const std::size_t start = after.find_first_not_of(" \t", sign + 1);
    if (start == nowhere) return nowhere;
    const std::string_view word = after.substr(start, after.find_first_of(value_ends, start) - start);
    const bool is_term = word.starts_with('@') || word.starts_with('(') ||
                         parse_number(word.substr(0, word.find_last_not_of(",f") + 1)).has_value();
    const bool is_name = is_letter(after[start]) && !word.ends_with('*');
    if (after[sign] == '+' || after[sign] == '*') return is_term || is_name ? start : nowhere;
    return (after[sign] == '-' || after[sign] == '/') && is_term ? start : nowhere;
}

/// What follows the label `name`, as far as it could be one number.
std::string value_of(std::string_view name, std::string_view rest) {
    rest = trim(rest);
    std::size_t end = rest.find_first_of(value_ends);
    while (end != nowhere) {
        const std::size_t more = continuation(rest.substr(end), role_of(name) != Role::map);
        if (more == nowhere) break;
        end = rest.find_first_of(value_ends, end + more);
    }
    // Where line breaks were lost, .gps runs its orientation into the next line.
    rest = rest.substr(0, std::min(end, rest.find("grid[")));
    const std::size_t first = rest.find_first_not_of("'\"`");
    const std::size_t last = rest.find_last_not_of(",.'\"`");
    if (rest.ends_with("...")) return std::string(rest);  // The number was cut short.
    return last == nowhere ? "" : std::string(rest.substr(first, last - first + 1));
}

}  // namespace

std::optional<Role> role_of(std::string_view label) {
    const KnownLabel* known = find_known(name_key(label));
    return known != nullptr ? std::optional(known->role) : std::nullopt;
}

std::vector<Label> find_labels(std::string_view text) {
    std::vector<Label> labels;
    std::size_t value_start = 0;
    for (std::size_t mark = text.find_first_of(":="); mark != nowhere;
         mark = text.find_first_of(":=", mark + 1)) {
        std::size_t end = mark;
        while (end > 0 && std::string_view(" \t'\"`").find(text[end - 1]) != nowhere) --end;
        std::size_t start = end;
        while (start > 0 && (is_letter(text[start - 1]) || text[start - 1] == '_')) --start;
        if (start == end) continue;
        if (!labels.empty())
            labels.back().value = value_of(labels.back().name, text.substr(value_start, start - value_start));
        // "Have height data (Map: 1 VMap: 1)" ends a .gps, and names no map.
        const bool is_flag = text.substr(0, start).ends_with("data (");
        labels.push_back({is_flag ? "" : name_key(text.substr(start, end - start)), text[mark], ""});
        value_start = mark + 1;
    }
    if (!labels.empty()) labels.back().value = value_of(labels.back().name, text.substr(value_start));
    return labels;
}

bool has_role(std::span<const Label> labels, Role role) {
    return std::ranges::any_of(labels, [&](const Label& label) { return role_of(label.name) == role; });
}

PastedPosition read_labelled(std::span<const Label> labels, Axes assumed) {
    constexpr std::array role_names{"x", "y", "z", "the facing", "the map"};
    std::array<std::string, role_names.size()> words;
    std::array<bool, role_names.size()> given{};
    for (const Label& label : labels) {
        const auto role = role_of(label.name);
        if (!role) continue;
        const auto i = static_cast<std::size_t>(*role);
        if (given.at(i) && words.at(i) != label.value) {
            throw Error(fmt::format("{} is given twice, as {} and {}", role_names.at(i),
                                    in_quotes(words.at(i)), in_quotes(label.value)),
                        "Give one position at a time.");
        }
        given.at(i) = true;
        words.at(i) = label.value;
    }
    const auto [has_x, has_y, has_z, has_facing, has_map] = given;
    if (!has_x || !has_y) {
        throw Error(fmt::format("the text has no {}", has_x ? "Y" : "X"),
                    "Paste the whole position, with every line that holds a coordinate.");
    }
    settle_decimal_commas(std::span(words).first(4));
    const auto& [x, y, z, facing, map] = words;
    const auto [space, contract] = axes_of(labels, assumed);
    if (!has_z) require_height_last(space);
    const Fields fields{read_number(x, "x"), read_number(y, "y"), has_z ? read_number(z, "z") : 0};
    PastedPosition pasted{position_in(space, contract, fields), has_z};
    if (has_facing) pasted.facing = ServerYaw::from_radians(read_number(facing, "the facing"));
    // A data frame writes 530 as 530.0.
    if (has_map) pasted.map = read_map(map.ends_with(".0") ? map.substr(0, map.size() - 2) : map);
    return pasted;
}

}  // namespace plumb::notation_detail
