#pragma once

/// What the scripts of spawn_sql.h share: which columns a table has, and statements on those columns.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/worlddb/internal/table_catalogue.h"
#include "plumb/worlddb/spawn_sql.h"

namespace plumb::worlddb_detail {

/// A value to write, if the table has a column for it. Of two cells for one column, the first is written.
struct Cell {
    std::string_view columns;  ///< Each name that some project gives the column, separated by spaces.
    std::string value;         ///< As SQL.
};
using Cells = std::vector<Cell>;

struct TableColumn {
    std::string_view table;
    std::string_view column;
    std::string_view condition = "";  ///< SQL that picks the rows that are meant. Empty for every row.
};

/// A length in yards, or an angle in radians, as SQL.
[[nodiscard]] std::string sql_real(double value, int decimals = 4);

[[nodiscard]] Cells position_cells(ServerPosition position);

/// An expression for the highest value in any of the columns, which is 0 if their tables are empty.
[[nodiscard]] std::string highest_of(std::span<const TableColumn> columns);

class ScriptWriter {
public:
    /// The arguments must outlive this object.
    ScriptWriter(const Database& database, const WorldDb& db, const ScriptOptions& options);

    /// The projects that the tables may belong to.
    [[nodiscard]] Servers servers() const { return servers_; }

    /// Whether the table's `CREATE TABLE` was given, with this column.
    [[nodiscard]] bool defines(TableColumn column) const;

    /// The table's columns if its `CREATE TABLE` was given, and otherwise those that the project is known to
    /// have. Throws `Error` if that leaves a choice.
    [[nodiscard]] std::vector<sql::Column> columns_of(std::string_view table) const;

    /// Each row has the same `Cell::columns`. The user's comment is added to each.
    void insert(std::string_view table, std::vector<Cells> rows);

    void update(std::string_view table, const Cells& cells, std::string_view condition);

    /// One or more whole statements.
    void add(std::string_view statements);

    /// A comment of one line. The text may come from anywhere.
    void remark(std::string_view text);

    void warn(std::string text) { warnings_.push_back(std::move(text)); }

    /// The script, under a heading of `title`, the user's comment and the warnings.
    [[nodiscard]] SqlScript finish(std::string_view title) const;

private:
    [[nodiscard]] std::string entry_column_of_azerothcore() const;

    const Database& database_;
    const ScriptOptions& options_;
    Servers servers_ = 0;
    std::string body_;
    std::vector<std::string> warnings_;
};

}  // namespace plumb::worlddb_detail
