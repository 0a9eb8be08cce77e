#pragma once

/// What the hex commands share in reading their arguments.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/hextools/neighbor_table.h"

namespace plumb::cli {

inline constexpr const char* convention_help = "A preset, PRESET:LAYOUT, or a convention file";

struct TableFile {
    std::string name;  ///< The path, or "stdin".
    std::vector<hex::NeighborTable> tables;
};

/// Reads stdin if `path` is none or "-". `title` keeps only the tables that have it in theirs.
TableFile read_table_file(const std::optional<std::string>& path, const std::optional<std::string>& title);

}  // namespace plumb::cli
