#pragma once

#include <cstdint>
#include <filesystem>

namespace plumb {

/// Of an archive's hash table, its block table and its list of names.
inline constexpr std::uint32_t most_table_entries = 1 << 21;

/// Throws `Error` unless `path` starts with an MPQ header whose tables lie inside the file.
/// StormLib forgives a table that is cut short, and the files that it named would seem never to have existed.
void check_mpq_header(const std::filesystem::path& path);

}  // namespace plumb
