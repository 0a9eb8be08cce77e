#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "command.h"
#include "plumb/base/error.h"
#include "plumb/notation/position_stream.h"

namespace plumb::cli {

/// A whole number from `least` to `most`; `what` names it in the `Error`.
std::int64_t parse_whole(std::string_view text, std::string_view what, std::int64_t least, std::int64_t most);

/// A number from `least` to `most`; `what` names it in the `Error`.
double parse_real(std::string_view text, std::string_view what, double least, double most);

/// A finite coordinate or height; `option` names its option in the `Error`.
double parse_option_number(std::string_view text, std::string_view option);

bool stdin_is_terminal();

/// Whether a command's POSITION says to read stdin.
bool means_stdin(const std::vector<std::string>& words);

/// Prints an error about a line of stdin.
void print_stdin_error(const Error& error, std::size_t line);

/// Hands over the positions on stdin, as many at a time as have arrived, up to `most`. No position is kept
/// back while the program waits for input. `answer` reports bad positions, and returns false if there were
/// any.
Exit for_each_stdin_batch(std::size_t most,
                          const std::function<bool(std::span<const PositionStream::Entry>)>& answer);

/// Answers each position in `words`, or with none each position on stdin. `line` is none for the only
/// position in `words`. A bad line is reported and the rest are still answered.
Exit for_each_position(
    const std::vector<std::string>& words,
    const std::function<void(const std::string& text, std::optional<std::size_t> line)>& answer);

}  // namespace plumb::cli
