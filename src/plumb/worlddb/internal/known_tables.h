#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plumb {

/// Whether the table is kept: it holds positions, or is needed to read those that do. Any letter case.
[[nodiscard]] bool is_kept_table(std::string_view table);

/// Whether a kept table is of use with no `CREATE TABLE`, from the rows that updates give.
[[nodiscard]] bool may_be_implied(std::string_view table);

/// Whether the column holds a coordinate in that table.
[[nodiscard]] bool is_position_column(std::string_view table, std::string_view column);

/// A kept table's columns and primary key, for statements that come with no `CREATE TABLE`.
struct ImpliedTable {
    std::vector<std::string> columns;  ///< Empty if they cannot be told.
    std::vector<std::string> key;
};

/// For an `INSERT` or a CSV that names these columns: the same columns, and those of them that are the key.
[[nodiscard]] ImpliedTable imply_table(std::string_view table, std::span<const std::string> columns);

/// For an `INSERT` that names none: the layout with this many columns, if the servers that have one agree on
/// it.
[[nodiscard]] ImpliedTable imply_table(std::string_view table, std::size_t value_count);

}  // namespace plumb
