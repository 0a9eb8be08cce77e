#pragma once

#include <filesystem>

namespace plumb {

/// Throws `Error` unless `path` starts with an MPQ header whose tables lie inside the file.
/// StormLib forgives a table that is cut short, and the files that it named would seem never to have existed.
void check_mpq_header(const std::filesystem::path& path);

}  // namespace plumb
