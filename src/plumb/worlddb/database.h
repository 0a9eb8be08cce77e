#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "plumb/worlddb/world_db.h"

namespace plumb {

/// A statement or a row that could not be used. The rest of its file still is.
struct DbWarning {
    std::string file;
    std::uint32_t line;  ///< 0 where the source has no lines.
    std::string message;

    /// Set if positions may be missing or out of date for it: their table, or empty if that is not known.
    std::optional<std::string> lost_from;
};

/// An `UPDATE` of a position that matched no row, as when the table's dump was not given.
struct UnmatchedUpdate {
    std::string file;
    std::uint32_t line;
    std::string table;
};

/// `std::monostate` is NULL.
using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string>;

struct QueryResult {
    std::vector<std::string> columns;
    std::vector<std::vector<SqlValue>> rows;
};

/// A server's tables in memory, built up from sources in order. It never writes to a source.
/// Not safe on several threads; the `WorldDb` that it gives is.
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

    /// A `.sql` or `.sql.gz` file, a `.csv`, a folder of them, a server's repository, or a `mysql://` URL.
    /// Throws `Error` if it cannot be read at all.
    void apply(const std::string& source);

    /// The start positions of `built_in_world_db`, as a table.
    void apply_built_in();

    /// The typed rows. One that holds no usable value, such as a NULL position, becomes a warning.
    [[nodiscard]] WorldDb read_rows();

    /// One `SELECT` in MySQL's dialect. Anything else, or one that fails, is an `Error`.
    [[nodiscard]] QueryResult query(std::string_view sql);

    /// The server project that the columns point to, such as "AzerothCore". None if they fit several.
    [[nodiscard]] std::optional<std::string> server() const;

    /// Each file or server that was applied, in order, as origins name it.
    [[nodiscard]] const std::vector<std::string>& files() const;

    [[nodiscard]] const std::vector<DbWarning>& warnings() const;
    [[nodiscard]] const std::vector<UnmatchedUpdate>& unmatched_updates() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace plumb
