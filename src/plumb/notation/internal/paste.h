#pragma once

/// The parts of `parse_position`. Each reader takes text from `clean_paste`, and throws `Error`.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/notation/position_text.h"

namespace plumb::notation_detail {

[[noreturn]] void refuse_paste(std::string_view text);

/// For text past `limits::position_text_bytes`.
[[noreturn]] void refuse_long_text();

/// With ASCII for typographic minus signs and spaces.
[[nodiscard]] std::string with_plain_characters(std::string_view text);

/// The same, trimmed and without a chat window's codes or prefixes. Not for a table: the code `|n` would
/// spoil the header `id|name|x|y`, and a row's first cell may be a time.
[[nodiscard]] std::string clean_paste(std::string_view pasted);

/// Whether `text` starts with `|cAARRGGBB`.
[[nodiscard]] bool starts_with_colour_code(std::string_view text);

/// Each line without Markdown's quote marks, and without a chat log's time.
[[nodiscard]] std::string without_chat_prefixes(std::string_view text);

/// Without `//`, `-- `, `# ` and `/* */` comments.
[[nodiscard]] std::string without_comments(std::string_view text);

/// The pieces between `separators` that are not empty.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text,
                                                     std::string_view separators = " \t\n");

// Numbers

/// A full turn in radians, rounded up as databases round it.
inline constexpr double largest_facing = 6.3;

/// May be quoted, or end in C++'s `f`. `what` names it in the error.
[[nodiscard]] double read_number(std::string_view word, std::string_view what);

[[nodiscard]] MapId read_map(std::string_view word);

/// `words` hold one number each. Their commas become points, unless all could mark thousands.
void settle_decimal_commas(std::span<std::string> words);

/// The words of a list of numbers, with points for decimal commas. Between brackets, as in SQL and C++,
/// a comma with no space near it is always a separator.
[[nodiscard]] std::vector<std::string> number_words(std::string_view list, bool bracketed = false);

// Labels

enum class Role { x, y, z, facing, map };

/// What a label or a column's name, such as `Y` or `position_x`, stands for.
[[nodiscard]] std::optional<Role> role_of(std::string_view label);

inline constexpr std::string_view space_label = "space";
inline constexpr std::string_view contract_label = "contract";

/// `name: value` or `name=value`.
struct Label {
    std::string name;  ///< As `name_key` gives it.
    char mark;
    std::string value;
};

[[nodiscard]] std::vector<Label> find_labels(std::string_view text);
[[nodiscard]] bool has_role(std::span<const Label> labels, Role role);

// SQL

/// The start of an `INSERT`, to the end of its column names, if x is among them. Empty for other text.
[[nodiscard]] std::string_view insert_head(std::string_view text);

/// The columns of an `INSERT` that names them, with its row's values; nothing for other text.
[[nodiscard]] std::vector<Label> insert_labels(std::string_view text);

// Code

/// What three numbers mean.
struct Axes {
    Space space;
    int contract;
};

/// Those of the library's type that `code` names, as in `GodotPosition(1, 2, 3)`.
[[nodiscard]] Axes axes_of_type(std::string_view code, Axes assumed);

/// The numbers of `(1, 2, 3),`, `Position pos = {1, 2, 3};` or `Position: 1 2 3`. Any other call is refused:
/// its first argument may be an id.
[[nodiscard]] std::string_view unwrap_list(std::string_view text);

// Zone percents

/// What follows `/way`: `[ZONE] X Y [DESCRIPTION]`.
[[nodiscard]] PastedZonePoint read_way(std::string_view arguments);

/// What follows `.go zonexy`: `X Y [ZONE]`.
[[nodiscard]] PastedZonePoint read_zonexy(std::string_view arguments);

/// Two percentages with no command before them.
[[nodiscard]] ZonePercent read_bare_percent(std::string_view text);

/// The pairs of `[[1, 2], [3, 4]]` or `(1, 2), (3, 4)`, each in its brackets. Empty for other text.
[[nodiscard]] std::vector<std::string> listed_pairs(std::string_view text);

// Whole forms

[[nodiscard]] PastedPosition read_labelled(std::span<const Label> labels, Axes assumed);

/// A stored position, or a document that has one as its "position". A null "z" is no height.
[[nodiscard]] PastedPosition read_json(std::string_view text);

}  // namespace plumb::notation_detail
