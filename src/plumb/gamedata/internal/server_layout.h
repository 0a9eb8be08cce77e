#pragma once

#include <filesystem>
#include <string>
#include <unordered_set>
#include <vector>

namespace plumb::gamedata_detail {

/// How a server's data folder names and keeps its files.
struct ServerLayout {
    int map_id_digits;   ///< In the names in `maps/`.
    int vmap_id_digits;  ///< In the names in `vmaps/`, which another extractor writes.
    bool has_vmaps;
    std::vector<std::string> warnings = {};
};

/// Looks at the names in `maps/` and `vmaps/`, and at the versions of a few files. A layout or a version that
/// cannot be read is an `Error` here, so that it never passes for a world with no tiles.
[[nodiscard]] ServerLayout server_layout(const std::filesystem::path& folder);

/// The name of everything in `maps/`, in lower case, such as "maps/0004832.map". Files are found in any
/// letter case, so a `Maps/` beside `maps/` counts too.
[[nodiscard]] std::unordered_set<std::string> names_in_maps(const std::filesystem::path& folder);

}  // namespace plumb::gamedata_detail
