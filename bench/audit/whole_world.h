#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace plumb::bench {

/// Times the audit of a server's data folder with its tables, beside loading the tables and reading the
/// files.
void time_whole_world(const std::filesystem::path& folder, const std::vector<std::string>& tables);

}  // namespace plumb::bench
