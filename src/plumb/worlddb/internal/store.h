#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/worlddb/database.h"
#include "plumb/worlddb/internal/sql/column.h"
#include "plumb/worlddb/internal/sql/sqlite.h"
#include "plumb/worlddb/internal/sql/table.h"

namespace plumb {

/// Where a row was last set.
struct RowOrigin {
    std::uint32_t file;  ///< From `Store::add_file`.
    std::uint32_t line;
};

/// A server's tables in an SQLite database in memory. Names of tables and columns ignore case.
///
/// A row's origin is hidden in its rowid, which is an index into a list of origins. So no `SELECT *` sees it,
/// and undoing a write restores it.
class Store {
public:
    Store();

    std::uint32_t add_file(std::string name);
    [[nodiscard]] const std::vector<std::string>& files() const { return files_; }

    /// The kept tables that exist, in lower case and in order.
    [[nodiscard]] std::vector<std::string> tables() const;
    [[nodiscard]] bool has_table(std::string_view table) const;

    /// These three need the table to exist. The key is empty if it has none.
    [[nodiscard]] std::vector<std::string> columns(std::string_view table) const;
    [[nodiscard]] std::vector<std::string> key(std::string_view table) const;
    [[nodiscard]] bool is_whole(std::string_view table) const;

    /// Replaces any table of that name. Throws `sql::Refusal` if a column is named twice, or there are none
    /// or too many.
    void create_table(std::string_view name, std::vector<Column> columns, std::vector<std::string> key,
                      bool whole);
    void drop_table(std::string_view table);

    /// One that takes any value. Does nothing if the table has it.
    void add_column(std::string_view table, std::string_view column);

    /// Keeps `lost_from` only if that table may hold positions. Throws `db_limits::Exceeded` for one too
    /// many.
    void warn(DbWarning warning);
    void warn(RowOrigin origin, std::string message, std::optional<std::string> lost_from = {});
    [[nodiscard]] const std::vector<DbWarning>& warnings() const { return warnings_; }

    void note_unmatched(RowOrigin origin, std::string table);
    [[nodiscard]] const std::vector<UnmatchedUpdate>& unmatched_updates() const { return unmatched_; }

    // The rest is for running SQL. It throws `sql::Refusal`.

    [[nodiscard]] const sql::Connection& connection() const { return connection_; }
    [[nodiscard]] sql::Table* find(std::string_view table);
    [[nodiscard]] const sql::Table& at(std::string_view table) const;
    [[nodiscard]] std::size_t row_count(const sql::Table& table) const;
    sql::Table& create(sql::Schema schema);
    void drop_temporary_tables();

    /// Gives a table another schema, or name. `sources` holds each column's old index, or none for a new one.
    void reshape(std::string_view table, sql::Schema schema,
                 std::span<const std::optional<std::size_t>> sources);

    /// Says that rows are about to be looked for by this column. One that is used often gains an index.
    void note_search(sql::Table& table, std::size_t column);

    /// A rowid that no row has had, for a row that is set at `origin`.
    [[nodiscard]] std::int64_t new_rowid(RowOrigin origin);
    [[nodiscard]] RowOrigin origin_of(std::int64_t rowid) const { return origins_.at(rowid); }

    /// Adds a row of fitted values, one for each column. False if its key is taken.
    bool insert(sql::Table& table, std::span<const SqlValue> row, RowOrigin origin);
    void replace(sql::Table& table, std::span<const SqlValue> row, RowOrigin origin);

    /// The rowids of the rows that share a unique key with `row`.
    [[nodiscard]] std::vector<std::int64_t> conflicts(const sql::Table& table,
                                                      std::span<const SqlValue> row) const;

private:
    void create_in_sqlite(const sql::Schema& schema, std::string_view name);

    sql::Connection connection_;
    std::map<std::string, sql::Table, std::less<>> tables_;
    std::vector<std::string> files_;
    std::vector<RowOrigin> origins_;
    std::vector<DbWarning> warnings_;
    std::vector<UnmatchedUpdate> unmatched_;
};

/// Writes many rows, each replacing any that has its key. The table must not change shape meanwhile.
class RowWriter {
public:
    /// The columns must exist. The others take their defaults.
    RowWriter(Store& store, std::string_view table, std::span<const std::string> columns);
    RowWriter(const RowWriter&) = delete;
    RowWriter& operator=(const RowWriter&) = delete;
    ~RowWriter();

    /// A value for each column; text is converted to the column's type. A row that does not fit is a warning.
    void write(std::span<const SqlValue> values, RowOrigin origin);

private:
    Store& store_;
    sql::Table& table_;
    std::vector<std::size_t> columns_;
    std::vector<SqlValue> row_;
    sql::Savepoint batch_;
};

/// Reads chosen columns of every row, in the order of the table's key.
class RowCursor {
public:
    /// The columns must exist. The accessors take an index into them.
    RowCursor(const Store& store, std::string_view table, std::span<const std::string> columns);

    /// Moves to the next row, or at first to the first. False after the last.
    bool next() { return select_.step(); }

    [[nodiscard]] SqlValue value(std::size_t column) const { return select_.value(column + 1); }

    /// None for NULL, and for text that is not such a number. A FLOAT is exactly its 32-bit value.
    [[nodiscard]] std::optional<double> number(std::size_t column) const;
    [[nodiscard]] std::optional<std::int64_t> integer(std::size_t column) const;

    /// None for NULL.
    [[nodiscard]] std::optional<std::string> text(std::size_t column) const;

    [[nodiscard]] RowOrigin origin() const;

private:
    const Store& store_;
    sql::Prepared select_;
};

}  // namespace plumb
