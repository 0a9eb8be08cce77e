#pragma once

#include <optional>
#include <string_view>

namespace plumb {

/// The point or comma that `cell` shows to part thousands, as in "8,833.38" and "1.000.000". None for
/// "8,833", which may be either.
[[nodiscard]] std::optional<char> thousands_mark_in(std::string_view cell);

/// A number as a spreadsheet shows it: with its thousands parted, its minus behind it or as brackets, or
/// in full-width characters. None if it is no number, or has a comma that may mean two things.
/// `thousands_mark` is the one that other cells of the file show. `decimal_comma` says that, failing
/// such a mark, "8,833" is a decimal.
[[nodiscard]] std::optional<double> parse_formatted_number(std::string_view cell,
                                                           std::optional<char> thousands_mark,
                                                           bool decimal_comma);

}  // namespace plumb
