#pragma once

#include <string>
#include <string_view>

#include "plumb/hex/convention.h"

namespace plumb::hex {

/// A preset by its name, or a convention file by its path. An unknown one is an `Error` that lists the
/// presets. A preset may be followed by another layout, as in "godot-flat:even-q".
[[nodiscard]] Convention load_convention(std::string_view preset_or_path);

/// The convention that a file's text describes. Throws an `Error` that names the key at fault.
[[nodiscard]] Convention parse_convention(std::string_view json);

/// A file that `parse_convention` reads back as an equal convention.
[[nodiscard]] std::string to_json(const Convention& convention);

/// "step", "screen", "cw" or "ccw"; anything else is an `Error`.
[[nodiscard]] Match parse_match(std::string_view text);

}  // namespace plumb::hex
