#pragma once

/// Helpers for text that people type. None depends on the locale; letter case means ASCII's.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plumb {

[[nodiscard]] constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 'a' - 'A') : c;
}
[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

[[nodiscard]] std::string to_lower(std::string_view text);
[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);

/// A name reduced to what tells it from others: "Night Elf", "night_elf" and "NIGHTELF" give "nightelf".
[[nodiscard]] std::string name_key(std::string_view name);

/// Without the white space, no-break spaces included, at either end.
[[nodiscard]] std::string_view trim(std::string_view text);

/// Keeps empty pieces.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole of `text` as a finite number, with an optional sign, or none.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text);

/// 91204 as "91,204".
[[nodiscard]] std::string with_commas(std::uint64_t value);

/// Safe to show on a terminal: control characters and bytes that are not UTF-8 become `\xNN`.
[[nodiscard]] std::string printable(std::string_view text);

/// Someone's text for a message: printable, in single quotes, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The candidate that `typed` is most likely a slip for, if any is close.
[[nodiscard]] std::optional<std::string> closest_name(std::string_view typed,
                                                      std::span<const std::string> candidates);

/// "Did you mean Orc? ", or nothing when no candidate is close.
[[nodiscard]] std::string did_you_mean(std::string_view typed, std::span<const std::string> candidates);

}  // namespace plumb
