#include "plumb/worlddb/internal/script_writer.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/sql/quote.h"

namespace plumb::worlddb_detail {
namespace {

/// The columns to write where a table's `CREATE TABLE` was not given. The other columns have defaults.
struct UsualColumns {
    std::string_view table;
    Servers servers;
    std::string_view columns;
};

/// Stands for AzerothCore's `id1`, which became `id` when `creature_multispawn` was added.
constexpr std::string_view id1_or_id = "id1|id";

// clang-format off
constexpr UsualColumns usual_columns[] = {
    {"creature", ac, "guid id1|id map spawnMask phaseMask position_x position_y position_z orientation "
                     "spawntimesecs wander_distance currentwaypoint MovementType"},
    {"creature", tc, "guid id map spawnMask phaseMask position_x position_y position_z orientation "
                     "spawntimesecs wander_distance currentwaypoint MovementType"},
    {"creature", cm, "guid id map spawnMask position_x position_y position_z orientation spawntimesecsmin "
                     "spawntimesecsmax spawndist MovementType"},
    {"creature", mz, "guid id map position_x position_y position_z orientation spawntimesecs spawndist "
                     "currentwaypoint curhealth curmana MovementType"},
    {"creature", vm, "guid id map position_x position_y position_z orientation spawntimesecsmin spawntimesecsmax "
                     "wander_distance health_percent mana_percent movement_type patch_min patch_max"},

    {"gameobject", ac | tc, "guid id map spawnMask phaseMask position_x position_y position_z orientation "
                            "rotation0 rotation1 rotation2 rotation3 spawntimesecs animprogress state"},
    {"gameobject", cm, "guid id map spawnMask position_x position_y position_z orientation rotation0 rotation1 "
                       "rotation2 rotation3 spawntimesecsmin spawntimesecsmax"},
    {"gameobject", mz, "guid id map position_x position_y position_z orientation rotation0 rotation1 rotation2 "
                       "rotation3 spawntimesecs animprogress state"},
    {"gameobject", vm, "guid id map position_x position_y position_z orientation rotation0 rotation1 rotation2 "
                       "rotation3 spawntimesecsmin spawntimesecsmax animprogress state patch_min patch_max"},

    {"waypoint_data", all, "id point position_x position_y position_z"},
    {"creature_movement", cm, "Id Point PositionX PositionY PositionZ Orientation"},
    {"creature_movement", mz | vm, "id point position_x position_y position_z orientation"},
};
// clang-format on

Servers bit_of(ServerProject project) { return static_cast<Servers>(1U << static_cast<unsigned>(project)); }

const Cell* cell_for(const Cells& cells, const sql::Column& column) {
    const auto found = std::ranges::find_if(cells, [&](const Cell& cell) {
        return std::ranges::any_of(split(cell.columns, ' '), [&](std::string_view alias) {
            return equal_ignoring_case(alias, column.name);
        });
    });
    return found != cells.end() ? &*found : nullptr;
}

bool needs_a_value(const sql::Column& column) {
    return !column.nullable && !column.default_value && !column.auto_increment;
}

/// The audit obeys a comment that holds "plumb:", so those words are parted by a space.
std::string comment_line(std::string_view text) {
    constexpr std::string_view directive = "plumb:";
    std::string line;
    for (const char c : printable(text)) {
        line += c;
        if (line.size() >= directive.size() &&
            equal_ignoring_case(std::string_view(line).substr(line.size() - directive.size()), directive))
            line.insert(line.size() - 1, " ");
    }
    return fmt::format("-- {}\n", line);
}

/// Several projects' tables are `utf8mb3`, and MariaDB refuses a whole `INSERT` for one emoji in such a
/// table.
std::string comment_for_a_row(std::string_view comment) {
    const std::string text = printable(comment);
    std::string storable;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned code = static_cast<unsigned char>(text[i]);
        if (code < 0xF0U) {
            storable += text[i];
            continue;
        }
        code &= 0x07U;
        for (int more = 0; more < 3; ++more)
            code = code << 6U | (static_cast<unsigned char>(text.at(++i)) & 0x3FU);
        storable += fmt::format("\\U{:08X}", code);
    }
    return storable;
}

void require_room(std::string_view comment, std::string_view table, const sql::Column& column) {
    const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    const auto length = static_cast<std::size_t>(std::ranges::count_if(comment, starts_character));
    if (!column.length || length <= *column.length) return;
    throw Error(fmt::format("the comment has {} characters, and {}.{} holds {}", length, table, column.name,
                            *column.length),
                "Shorten the comment.");
}

}  // namespace

std::string sql_real(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

Cells position_cells(ServerPosition position) {
    return {{"position_x PositionX", sql_real(position.x())},
            {"position_y PositionY", sql_real(position.y())},
            {"position_z PositionZ", sql_real(position.z())}};
}

std::string highest_of(std::span<const TableColumn> columns) {
    std::vector<std::string> parts;
    for (const auto& [table, column, condition] : columns) {
        parts.push_back(fmt::format("(SELECT COALESCE(MAX(`{}`), 0) FROM `{}`{}{})", column, table,
                                    condition.empty() ? "" : " WHERE ", condition));
    }
    return parts.size() == 1 ? parts.front() : fmt::format("GREATEST(\n    {})", fmt::join(parts, ",\n    "));
}

ScriptWriter::ScriptWriter(const Database& database, const WorldDb& db, const ScriptOptions& options)
    : database_(database), options_(options) {
    for (const ServerProject project : db.projects) servers_ |= bit_of(project);
    if (servers_ == 0) servers_ = all;
    if (!options.project) return;
    if ((servers_ & bit_of(*options.project)) == 0) {
        warn(fmt::format("the tables look like {}'s, and not {}'s", name(db.projects.front()),
                         name(*options.project)));
    }
    servers_ = bit_of(*options.project);
}

bool ScriptWriter::defines(TableColumn column) const {
    const auto layout = database_.layout_of(column.table);
    return layout && layout->whole && layout->has(column.column);
}

std::string ScriptWriter::entry_column_of_azerothcore() const {
    if (database_.layout_of("creature_multispawn")) return "id";
    const auto seen = database_.layout_of("creature");
    if (seen && seen->has("id1") != seen->has("id")) return seen->has("id") ? "id" : "id1";
    throw Error(
        "AzerothCore's table creature has id1, or since June 2026 id, and the tables do not say which",
        "Give the table creature too. Its CREATE TABLE is enough.");
}

std::vector<sql::Column> ScriptWriter::columns_of(std::string_view table) const {
    if (auto layout = database_.layout_of(table); layout && layout->whole) return std::move(layout->columns);
    const auto* usual = std::ranges::find_if(usual_columns, [&](const UsualColumns& each) {
        return each.table == table && (each.servers & servers_) == servers_;
    });
    if (usual == std::end(usual_columns)) {
        throw Error(fmt::format("the CREATE TABLE of {} was not given, and its columns differ between server "
                                "projects",
                                table),
                    "")
            .with(Remedy::name_project);
    }
    std::vector<sql::Column> columns;
    for (const std::string_view column : split(usual->columns, ' '))
        columns.push_back({column == id1_or_id ? entry_column_of_azerothcore() : std::string(column)});
    return columns;
}

void ScriptWriter::insert(std::string_view table, std::vector<Cells> rows) {
    const std::string comment = comment_for_a_row(options_.comment);
    if (!comment.empty()) {
        for (Cells& row : rows) row.push_back({"Comment", sql::quoted_text(comment)});
    }
    std::vector<std::string> names;
    std::vector<std::vector<std::string>> values(rows.size());
    for (const sql::Column& column : columns_of(table)) {
        const Cell* cell = cell_for(rows.front(), column);
        if (cell == nullptr && !needs_a_value(column)) continue;
        const std::string blank = column.type == sql::ColumnType::text ? "''" : "0";
        if (cell == nullptr) {
            warn(fmt::format("{}.{} is not a known column and has no default, so it is given {}", table,
                             column.name, blank));
        } else if (cell->columns == "Comment") {
            require_room(comment, table, column);
        }
        names.push_back(sql::quoted_name(printable(column.name)));
        for (std::size_t i = 0; i < rows.size(); ++i)
            values[i].push_back(cell != nullptr ? rows[i][cell - rows.front().data()].value : blank);
    }
    body_ += fmt::format("INSERT INTO `{}` ({}) VALUES\n", table, fmt::join(names, ", "));
    for (const auto& row : values)
        body_ += fmt::format("({}){}\n", fmt::join(row, ", "), &row == &values.back() ? ';' : ',');
}

void ScriptWriter::update(std::string_view table, const Cells& cells, std::string_view condition) {
    std::vector<std::string> changes;
    for (const sql::Column& column : columns_of(table)) {
        if (const Cell* cell = cell_for(cells, column))
            changes.push_back(fmt::format("`{}` = {}", column.name, cell->value));
    }
    if (!changes.empty())
        add(fmt::format("UPDATE `{}` SET {} WHERE {};", table, fmt::join(changes, ", "), condition));
}

void ScriptWriter::add(std::string_view statements) { body_.append(statements).push_back('\n'); }

void ScriptWriter::remark(std::string_view text) { body_ += '\n' + comment_line(text); }

SqlScript ScriptWriter::finish(std::string_view title) const {
    std::string text = comment_line(title);
    if (!options_.comment.empty()) text += comment_line(options_.comment);
    for (const std::string& warning : warnings_) text += comment_line("Warning: " + warning);
    if (std::ranges::any_of(body_, [](unsigned char byte) { return byte > 0x7F; }))
        text += "SET NAMES utf8mb4;\n";
    return {text + body_, warnings_};
}

}  // namespace plumb::worlddb_detail
