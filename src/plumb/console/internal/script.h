#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "plumb/console/words.h"

namespace plumb {

struct ScriptCommand {
    Words words;
    std::size_t line;  ///< From 1.
};

/// As `parse_commands`.
[[nodiscard]] std::vector<ScriptCommand> parse_script(std::string_view text);

}  // namespace plumb
