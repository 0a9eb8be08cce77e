#include "plumb/demo/internal/sql_writer.h"

#include <fmt/format.h>

#include "plumb/coords/convert.h"

namespace plumb::demo {

std::string write_sql(const SqlTable& table) {
    std::string sql = fmt::format("DROP TABLE IF EXISTS `{0}`;\nCREATE TABLE `{0}` (\n  {1}\n);\n",
                                  table.name, table.columns);
    if (table.rows.empty()) return sql + "\n";
    return sql +
           fmt::format("INSERT INTO `{}` VALUES\n({});\n\n", table.name, fmt::join(table.rows, "),\n("));
}

std::string sql_string(std::string_view text) {
    std::string quoted = "'";
    for (const char c : text) quoted.append(c == '\'' || c == '\\' ? "\\" : "").push_back(c);
    return quoted + "'";
}

std::string sql_position(CanonicalPosition position) {
    const ServerPosition stored = to_server(position);
    return fmt::format("{:.7g},{:.7g},{:.7g}", stored.x(), stored.y(), stored.z());
}

}  // namespace plumb::demo
