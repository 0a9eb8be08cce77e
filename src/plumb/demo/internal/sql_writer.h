#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plumb/coords/position.h"

namespace plumb::demo {

struct SqlTable {
    std::string_view name;
    std::string_view columns;       ///< The inside of its `CREATE TABLE`.
    std::vector<std::string> rows;  ///< Each a list of values.
};

/// As mysqldump writes it, a row a line.
[[nodiscard]] std::string write_sql(const SqlTable& table);

[[nodiscard]] std::string sql_string(std::string_view text);

/// Three values.
[[nodiscard]] std::string sql_position(CanonicalPosition position);

}  // namespace plumb::demo
