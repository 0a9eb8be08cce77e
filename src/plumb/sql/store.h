#pragma once

/// Runs MySQL scripts on SQLite, and remembers the file and line that last set each row.
/// docs/sql.md lists the statements that are understood.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/sql/column.h"
#include "plumb/sql/kept_tables.h"
#include "plumb/sql/results.h"
#include "plumb/sql/script_notes.h"

namespace plumb::sql_detail {
class Storage;
}

namespace plumb::sql {

/// Where a row was last set.
struct RowOrigin {
    std::uint32_t file;  ///< An index into `Store::files`.
    std::uint32_t line;  ///< From 1. It is 0 if the source has no lines.
};

/// Tables in memory. Names of tables and columns ignore letter case. Use a store on one thread at a time.
///
///     Store store({.keeps = [](std::string_view table) { return table == "towns"; }});
///     store.run_file("dump.sql.gz");
///     const QueryResult names = store.query("SELECT name FROM towns");
class Store {
public:
    explicit Store(KeptTables kept);
    Store(Store&&) noexcept;
    Store& operator=(Store&&) noexcept;
    ~Store();

    /// Runs a script, plain or gzip, as one connection to a server would. A statement that cannot be applied
    /// becomes a warning. Throws `Error` if the file cannot be read, is not SQL, is cut short or passes a
    /// limit; the statements before the fault stay applied.
    void run_file(const std::filesystem::path& path);

    /// Runs `text` as `run_file` runs a file. Warnings, errors and origins call the text `name`.
    void run_text(std::string_view text, const std::string& name);

    /// Runs a script whose changes the tables hold already, so that its rows get their origins from it. An
    /// `INSERT` replaces a row with the same key, and an `UPDATE` that adds to a watched column is a warning.
    void run_file_again(const std::filesystem::path& path);

    /// Keeps the tables as a certain file leaves them. `is_last` is asked about each file when the next file
    /// starts. Once it returns true, the tables that have rows no longer change. The other tables may still
    /// be filled, because a dump may have a file for each table.
    void freeze_after(std::function<bool(const std::string& file)> is_last);

    /// Says that a source is missing, so that the server's tables may differ from those that exist here.
    /// After that, only a statement that is wrong in any database counts as refused.
    void doubt_tables();

    /// Answers one `SELECT`, or `SHOW TABLES`. Throws `Error` for any other statement, or if the query fails.
    [[nodiscard]] QueryResult query(std::string_view text);

    /// The names of the kept tables that exist, in lower case and sorted.
    [[nodiscard]] std::vector<std::string> tables() const;
    [[nodiscard]] bool has_table(std::string_view table) const;

    // These four need the table to exist.

    [[nodiscard]] const std::vector<Column>& columns(std::string_view table) const;
    [[nodiscard]] std::vector<std::string> column_names(std::string_view table) const;

    /// The columns of the primary key. Empty if the table has no primary key.
    [[nodiscard]] std::vector<std::string> key(std::string_view table) const;

    /// Whether the table came from a `CREATE TABLE`. If not, rows that the table lacks may exist on the
    /// server.
    [[nodiscard]] bool is_whole(std::string_view table) const;

    [[nodiscard]] std::size_t row_count(std::string_view table) const;

    /// Every script that was run and every name given to `add_file`, in order.
    [[nodiscard]] const std::vector<std::string>& files() const;
    [[nodiscard]] const std::vector<DbWarning>& warnings() const;
    [[nodiscard]] const std::vector<UnmatchedUpdate>& unmatched_updates() const;
    [[nodiscard]] const std::vector<RefusedStatement>& refused_statements() const;
    [[nodiscard]] const std::vector<Directive>& directives() const;

    // The rest, with `RowWriter`, is for rows from a source that is not a script, such as a CSV file.

    /// Tells `KeptTables::on_skipped` of a table that the source has, and that is not kept.
    void skip_table(std::string_view table, std::span<const std::string> columns);

    /// Adds a name to `files`, and returns its index.
    std::uint32_t add_file(std::string name);

    /// Creates a table that is not whole, in place of any table of that name. Throws `Error` if a column is
    /// named twice, or if there are no columns or too many.
    void create_table(std::string_view name, std::vector<Column> columns, std::vector<std::string> key);
    void drop_table(std::string_view table);

    /// Adds a column that takes any value, unless the table has the column. Throws `Error` for too many
    /// columns.
    void add_column(std::string_view table, std::string_view column);

    /// Adds a warning. Throws `Error` once there are more warnings than the limit.
    void warn(DbWarning warning);
    void warn(RowOrigin origin, std::string message, std::optional<std::string> lost_from = {});

private:
    friend class RowWriter;
    friend class RowCursor;

    std::unique_ptr<sql_detail::Storage> storage_;
};

/// Writes many rows to one table. Each row replaces any row that has the same key. The table's columns must
/// not change while the writer exists.
class RowWriter {
public:
    /// `columns` must exist in the table. The table's other columns take their defaults.
    RowWriter(Store& store, std::string_view table, std::span<const std::string> columns);
    RowWriter(const RowWriter&) = delete;
    RowWriter& operator=(const RowWriter&) = delete;
    ~RowWriter();

    /// `values` has a value for each of the writer's columns, and text is converted to the column's type. A
    /// row that does not fit the table becomes a warning.
    void write(std::span<const SqlValue> values, RowOrigin origin);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Reads chosen columns of every row of a table, in the order of the table's key.
class RowCursor {
public:
    /// `columns` must exist in the table. The accessors below take an index into `columns`.
    RowCursor(const Store& store, std::string_view table, std::span<const std::string> columns);
    RowCursor(const RowCursor&) = delete;
    RowCursor& operator=(const RowCursor&) = delete;
    ~RowCursor();

    /// Moves to the next row; the first call moves to the first row. Returns false after the last row.
    bool next();

    [[nodiscard]] SqlValue value(std::size_t column) const;

    /// None for NULL, and for text that is not such a number. A FLOAT gives exactly its 32-bit value.
    [[nodiscard]] std::optional<double> number(std::size_t column) const;
    [[nodiscard]] std::optional<std::int64_t> integer(std::size_t column) const;

    /// None for NULL.
    [[nodiscard]] std::optional<std::string> text(std::size_t column) const;

    [[nodiscard]] RowOrigin origin() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace plumb::sql
