#include "commands.h"
#include "output.h"
#include "plumb/report/json.h"
#include "plumb/report/tables.h"
#include "sources.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

struct DbQueryCommand {
    std::string sql;
    Sources sources;

    void declare(Command& command) {
        command.required("SQL", sql, "One SELECT in MySQL's dialect, or SHOW TABLES");
        sources.declare_files(command);
        sources.declare_db(command);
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
            print_table(rows_table(result));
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
