#include <algorithm>

#include "commands.h"
#include "output.h"
#include "sources.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

Json sql_value_json(const SqlValue& value) {
    return std::visit(
        []<class Value>(const Value& held) {
            if constexpr (std::is_same_v<Value, std::monostate>) {
                return Json();
            } else {
                return Json(held);
            }
        },
        value);
}

Json rows_json(const QueryResult& result) {
    // A join can give two columns one name, and an object holds a name once.
    std::vector<std::string> keys;
    for (const std::string& column : result.columns) {
        std::string key = column;
        for (int n = 2; std::ranges::count(keys, key) > 0; ++n) key = column + ":" + std::to_string(n);
        keys.push_back(key);
    }
    Json rows = Json::array();
    for (const auto& row : result.rows) {
        Json& object = rows.emplace_back(Json::object());
        for (std::size_t i = 0; i < row.size(); ++i) object[keys[i]] = sql_value_json(row[i]);
    }
    return rows;
}

std::vector<std::vector<std::string>> rows_text(const QueryResult& result) {
    std::vector<std::vector<std::string>> lines{result.columns};
    for (const auto& row : result.rows) {
        auto& line = lines.emplace_back();
        for (const SqlValue& value : row) {
            const Json cell = sql_value_json(value);
            line.push_back(cell.is_null()     ? "NULL"
                           : cell.is_string() ? cell.get<std::string>()
                                              : cell.dump());
        }
    }
    return lines;
}

struct DbQueryCommand {
    std::string sql;
    Sources sources;

    void declare(Command& command) {
        command.required("SQL", sql, "One SELECT in MySQL's dialect, or SHOW TABLES");
        sources.declare_with_db(command);
        command.examples({"plumb db query 'SELECT name, map FROM game_tele' --demo"});
    }

    [[nodiscard]] Exit run() const {
        std::optional<Database> database = sources.open_database();
        if (!database) database.emplace().apply_built_in();
        print_warnings(*database);
        const QueryResult result = database->query(sql);
        if (sources.json()) {
            sources.print_result(rows_json(result));
        } else {
            sources.note_if_synthetic();
            print_table(rows_text(result));
        }
        return Exit::done;
    }
};

}  // namespace

void add_db(Command& root) {
    Command db = root.group("db", "Read a server's tables");
    db.add<DbQueryCommand>("query", "Run a SELECT on the tables, as all their updates leave them");
    db.examples({"plumb db query 'SHOW TABLES' --demo"});
}

}  // namespace plumb::cli
