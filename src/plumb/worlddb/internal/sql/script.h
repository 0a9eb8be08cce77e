#pragma once

/// Runs MySQL's dialect on a `Store`. docs/sql.md says what is read.

#include <filesystem>
#include <string>
#include <string_view>

#include "plumb/worlddb/database.h"
#include "plumb/worlddb/internal/store.h"

namespace plumb {

/// Runs a file, plain or gzip, as one session. A statement that cannot be applied becomes a warning.
/// Throws `Error` if the file cannot be read, is not SQL, is cut short or passes a limit; the statements
/// before that stay.
void run_sql_file(Store& store, const std::filesystem::path& path);

/// The same for text in UTF-8, with `name` in place of a path.
void run_sql_text(Store& store, std::string_view text, const std::string& name);

/// One `SELECT`, or `SHOW TABLES`. Anything else, or one that fails, is an `Error`.
[[nodiscard]] QueryResult run_query(Store& store, std::string_view text);

}  // namespace plumb
