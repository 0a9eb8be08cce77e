#include <fmt/format.h>

#include "plumb/base/text.h"
#include "plumb/report/internal/fix_statement.h"
#include "plumb/report/report.h"
#include "plumb/sql/quote.h"

namespace plumb {
namespace {

/// A dump holds six digits of each FLOAT, so the live value may be this far from the one that was read.
constexpr double dump_rounding = 0.01;

}  // namespace

std::optional<std::string> report_detail::fix_statement(const Finding& finding) {
    if (!finding.fixed_z || !finding.position) return std::nullopt;
    const StoredTable& table = *finding.row.table;
    const bool has_key = !table.key_columns.empty() && finding.row.key.size() == table.key_columns.size();
    if (!has_key || table.z_column.empty()) return std::nullopt;

    const std::string z = sql::quoted_name(table.z_column);
    std::string sql =
        fmt::format("UPDATE {} SET {} = {:.3f} WHERE ", sql::quoted_name(table.name), z, *finding.fixed_z);
    for (std::size_t i = 0; i < finding.row.key.size(); ++i) {
        sql += fmt::format("{} = {} AND ", sql::quoted_name(table.key_columns[i]), finding.row.key[i]);
    }
    sql += fmt::format("ABS({} - ({})) < {};", z, finding.position->z(), dump_rounding);
    // SQL has no escapes inside a name, and a statement that cannot be read truly cannot be reviewed.
    if (const std::string shown = printable(sql); shown != sql)
        return "-- Left out, because a column's name has an unprintable character: " + shown;
    return sql;
}

std::string report_detail::fix_paragraph(const Finding& finding) {
    const auto statement = fix_statement(finding);
    const bool is_explained = finding.severity == Severity::error && !finding.why_no_fix.empty();
    if (!statement && !is_explained) return "";

    // These lines hold no line end, so nothing in a name can leave its comment.
    std::string sql = "\n";
    for (const std::string& line : finding_lines(finding)) sql += fmt::format("-- {}\n", line);
    return sql + statement.value_or("-- No fix: " + printable(finding.why_no_fix)) + '\n';
}

std::string to_fix_sql(const AuditResult& result) {
    std::string sql(report_detail::fix_sql_head);
    for (const Finding& finding : result.findings) sql += report_detail::fix_paragraph(finding);
    return sql;
}

}  // namespace plumb
