#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/sql/column.h"
#include "plumb/sql/results.h"
#include "plumb/sql/script_notes.h"
#include "plumb/worlddb/world_db.h"

namespace plumb {

/// The columns of one of a server's tables.
struct TableLayout {
    std::vector<sql::Column> columns;

    /// False if no `CREATE TABLE` was given. `columns` then has only the columns that statements named.
    bool whole;

    /// In any letter case.
    [[nodiscard]] bool has(std::string_view column) const;
};

/// A server's tables in memory. Sources are applied in order, so a later source updates the rows of an
/// earlier source. No source is ever written to. Use a `Database` on one thread at a time; the `WorldDb` that
/// it returns may be shared between threads.
///
///     Database database;
///     database.apply("azerothcore-wotlk");
///     const WorldDb db = database.read_rows();
class Database {
public:
    Database();
    Database(Database&&) noexcept;
    Database& operator=(Database&&) noexcept;
    ~Database();

    /// Reads a source into the tables. `source` is a `.sql`, `.sql.gz` or `.csv` file, a folder of such
    /// files, a server's repository, or a `mysql://` URL. Throws `Error` if the source cannot be read at all.
    /// A statement or a row that cannot be used is added to `warnings`.
    void apply(const std::string& source);

    /// Whether the tables list this update file as applied, as a dump does for the updates that it includes.
    [[nodiscard]] bool includes_update(const std::string& file) const;

    /// Applies an SQL file that the tables include already, so that its rows name it as their origin.
    void apply_again(const std::string& file);

    /// Keeps the tables as a certain file leaves them, whatever is applied later. `is_last` is asked about
    /// each file once that file is applied. Only tables that have no rows by then can still change.
    void freeze_after(std::function<bool(const std::string& file)> is_last);

    /// Adds the start positions of `built_in_world_db` as the table `playercreateinfo`.
    void apply_built_in();

    /// Converts the tables to typed rows. A row with an unusable value, such as a NULL position, is left out
    /// and added to `warnings`.
    [[nodiscard]] WorldDb read_rows();

    /// Answers one `SELECT` in MySQL's dialect, or `SHOW TABLES`. Throws `Error` for any other statement, or
    /// if the query fails.
    [[nodiscard]] QueryResult query(std::string_view sql);

    /// None if no source has the table, or if the table is not one that is kept.
    [[nodiscard]] std::optional<TableLayout> layout_of(std::string_view table) const;

    /// The server project that these tables come from, such as "AzerothCore", judged by their columns. None
    /// if the columns fit several projects equally well.
    [[nodiscard]] std::optional<std::string> server() const;

    /// Each file or server that was applied, in order, under the name that `Origin::file` uses.
    [[nodiscard]] const std::vector<std::string>& files() const;

    /// The tables of `WorldDb::tables_not_read` that one of the `files` creates or changes.
    [[nodiscard]] std::vector<std::string> tables_not_read_in(const std::string& file) const;

    [[nodiscard]] const std::vector<DbWarning>& warnings() const;
    [[nodiscard]] const std::vector<UnmatchedUpdate>& unmatched_updates() const;
    [[nodiscard]] const std::vector<sql::RefusedStatement>& refused_statements() const;
    [[nodiscard]] const std::vector<sql::Directive>& directives() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace plumb
