#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "command.h"

namespace plumb::cli {

/// A whole number from `least` to `most`; `what` names it in the `Error`.
std::int64_t parse_whole(std::string_view text, std::string_view what, std::int64_t least, std::int64_t most);

/// A number from `least` to `most`; `what` names it in the `Error`.
double parse_real(std::string_view text, std::string_view what, double least, double most);

/// A finite coordinate or height; `option` names its option in the `Error`.
double parse_option_number(std::string_view text, std::string_view option);

bool stdin_is_terminal();

/// Answers the position in `words`, or with none each position on stdin, with its line. A bad line is
/// reported and the rest are still answered.
Exit for_each_position(
    const std::vector<std::string>& words,
    const std::function<void(const std::string& text, std::optional<std::size_t> line)>& answer);

}  // namespace plumb::cli
