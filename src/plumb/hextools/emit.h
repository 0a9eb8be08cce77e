#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "plumb/hex/convention.h"

namespace plumb::hex {

enum class Language { typescript, gdscript, rust, cpp };

/// "ts", "gdscript", "rust" or "cpp", or another usual name of one; anything else is an `Error`.
[[nodiscard]] Language parse_language(std::string_view text);

struct EmitOptions {
    Language language = Language::typescript;
    Match match = Match::step;
    std::optional<std::string> name;  ///< Of the translating function; each language has a default.
    bool tests = false;               ///< Makes the file a program that checks its own tables.
};

/// One source file, with no dependencies: both conventions' tables and neighbour functions, and the
/// translation. Throws `Error` for a name that would not compile, and what `translate` throws.
[[nodiscard]] std::string emit(const Convention& from, const Convention& to, const EmitOptions& options);

}  // namespace plumb::hex
