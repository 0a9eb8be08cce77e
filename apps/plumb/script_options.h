#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "command.h"
#include "plumb/worlddb/spawn_sql.h"

namespace plumb::cli {

/// The options of a command that writes SQL for a server's tables.
class ScriptFlags {
public:
    /// Adds --project and --comment.
    void declare(Command& command);

    [[nodiscard]] bool given() const { return project_ || comment_; }
    [[nodiscard]] ScriptOptions read() const;

private:
    std::optional<std::string> project_;
    std::optional<std::string> comment_;
};

/// An entry, a guid or another column's whole number, from 1 to `most`. `what` names the number in the
/// `Error`.
[[nodiscard]] std::uint32_t parse_positive(std::string_view text, std::string_view what,
                                           std::uint32_t most = std::numeric_limits<std::uint32_t>::max());

/// Prints the script on stdout, and its warnings on stderr.
void print_script(const SqlScript& script);

}  // namespace plumb::cli
