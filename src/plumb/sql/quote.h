#pragma once

/// Names and text as MySQL reads them.

#include <string>
#include <string_view>

namespace plumb::sql {

/// The name of a table or a column, in backticks.
[[nodiscard]] inline std::string quoted_name(std::string_view name) {
    std::string quoted = "`";
    for (const char c : name) quoted.append(c == '`' ? 2 : 1, c);
    return quoted + "`";
}

/// A string literal. A quote is doubled rather than escaped, so the text cannot leave the literal even under
/// `NO_BACKSLASH_ESCAPES`.
[[nodiscard]] inline std::string quoted_text(std::string_view text) {
    std::string quoted = "'";
    for (const char c : text) quoted.append(c == '\'' || c == '\\' ? 2 : 1, c);
    return quoted + "'";
}

}  // namespace plumb::sql
