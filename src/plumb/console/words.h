#pragma once

/// Command lines as Quake has them. A backslash is an ordinary character, since info strings are full of
/// them.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plumb {

/// One command: its name, then its arguments. Never empty.
using Words = std::vector<std::string>;

/// Typed text or a script. Line ends and `;` part commands, quotes group words, and `//` or `#` at the start
/// of a word begins a comment. After `say` or `go`, even in `as PLAYER say`, the rest of the line is one
/// argument, so that nothing in it runs.
[[nodiscard]] std::vector<Words> parse_commands(std::string_view text);

/// A program's arguments: each that starts with `+` and a letter begins a command, unless it is the first
/// after `+say` or `+go`. Only one that begins a command is split again, as one line: "+map 0". Arguments
/// before any command are an `Error`.
[[nodiscard]] std::vector<Words> parse_plus_commands(std::span<const std::string> arguments);

/// The arguments from `first` on, with spaces between.
[[nodiscard]] std::string join_words(const Words& words, std::size_t first = 1);

}  // namespace plumb
