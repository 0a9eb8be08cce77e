#pragma once

#include <string_view>

#include "plumb/hex/convention.h"

namespace plumb::hex {

/// A preset by its name, or a convention file by its path. An unknown one is an `Error` that lists the
/// presets.
[[nodiscard]] Convention load_convention(std::string_view preset_or_path);

/// "step", "screen", "cw" or "ccw"; anything else is an `Error`.
[[nodiscard]] Match parse_match(std::string_view text);

}  // namespace plumb::hex
