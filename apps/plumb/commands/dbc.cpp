#include <algorithm>
#include <filesystem>
#include <limits>

#include <fmt/format.h>

#include "commands.h"
#include "input.h"
#include "output.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"
#include "plumb/formats/dbc_columns.h"
#include "plumb/report/json.h"
#include "plumb/report/tables.h"
#include "sources.h"

namespace plumb::cli {
namespace {

/// In the game data by its whole name or the table's alone; failing that, on disk.
GameFile find_dbc(const GameData* data, const std::string& name) {
    if (data != nullptr) {
        if (auto file = data->read(name)) return *std::move(file);
        if (auto file = data->read_table(to_lower(name).ends_with(".dbc") ? name : name + ".dbc")) {
            return *std::move(file);
        }
    }
    if (std::error_code error; std::filesystem::exists(name, error)) return {name, read_file(name)};
    throw Error(fmt::format("{}: there is no such file{}", name,
                            data != nullptr ? " in the game data or on disk" : ""),
                data != nullptr
                    ? "`plumb files ls '*.dbc'` lists the tables."
                    : "To look in a game's files, give --client PATH, --server-data DIR or --demo.");
}

std::vector<DbcColumn> chosen_columns(const Dbc& dbc, const std::string& table, std::string_view list) {
    const std::vector<DbcColumn> named = dbc_columns(dbc, table);
    const auto field_number = [&](std::string_view text) {
        return parse_whole(text, "a field of --fields", 0, static_cast<std::int64_t>(dbc.fields()) - 1);
    };
    std::vector<DbcColumn> columns;
    for (std::string_view item : split(list, ',')) {
        item = trim(item);
        if (item == "all" || (!item.empty() && is_digit(item.front()))) {
            const auto ends = split(item, '-');
            if (ends.size() > 2) throw Error(fmt::format("{} is not a range", in_quotes(item)), "Write 2-4.");
            const std::size_t first = item == "all" ? 0 : field_number(ends.front());
            const std::size_t end = item == "all" ? dbc.fields() : field_number(ends.back()) + 1;
            if (first >= end)
                throw Error(fmt::format("the fields {} run backwards", in_quotes(item)), "Write 2-4.");
            for (std::size_t field = first; field < end; ++field)
                columns.push_back(dbc_field_column(dbc, table, field));
            continue;
        }
        const auto found =
            std::ranges::find_if(named, [&](const auto& c) { return name_key(c.name) == name_key(item); });
        if (found == named.end()) {
            std::string names;
            for (const DbcColumn& column : named) names += ", " + column.name;
            throw Error(fmt::format("{} has no field {}", table, in_quotes(item)),
                        fmt::format("Give numbers, ranges such as 2-4, or one of all{}.", names));
        }
        columns.push_back(*found);
    }
    return columns;
}

/// `--fields id,0` asks for one column twice, and an object holds a key once.
std::vector<DbcColumn> each_name_once(const std::vector<DbcColumn>& columns) {
    std::vector<DbcColumn> kept;
    for (const DbcColumn& column : columns) {
        if (std::ranges::count(kept, column.name, &DbcColumn::name) == 0) kept.push_back(column);
    }
    return kept;
}

struct DbcDumpCommand {
    std::string name;
    std::optional<std::string> rows;
    std::optional<std::string> fields;
    Sources sources;

    void declare(Command& command) {
        command.required("FILE", name, "A name in the game data, such as Map.dbc, or a path on disk");
        command.optional("ROWS", rows, "Show only this many rows");
        command.optional("--fields LIST", fields, "Names, numbers and ranges with commas between, or all");
        sources.declare_files(command);
        command.examples({
            R"(plumb dbc dump 'DBFilesClient\Map.dbc' 2 --demo)",
            "plumb dbc dump AreaTable --fields id,name,2-3 --demo --json",
        });
    }

    [[nodiscard]] Exit run() const {
        const GameFile file = find_dbc(sources.open_data().get(), name);
        const Dbc dbc(file.bytes, file.name);
        std::string table = name.substr(name.find_last_of("/\\") + 1);
        if (!to_lower(table).ends_with(".dbc")) table += ".dbc";
        const auto columns = fields ? chosen_columns(dbc, table, *fields) : dbc_columns(dbc, table);
        const std::size_t most =
            rows ? parse_whole(*rows, "ROWS", 0, std::numeric_limits<int>::max()) : dbc.rows();
        if (sources.json()) {
            sources.print_result(rows_json(dbc_rows(dbc, file.name, each_name_once(columns), most)));
        } else {
            sources.note_if_synthetic();
            print_table(rows_table(dbc_rows(dbc, file.name, columns, most)));
        }
        return Exit::done;
    }
};

}  // namespace

void add_dbc(Command& root) {
    Command dbc = root.group("dbc", "Read the client's tables");
    dbc.add<DbcDumpCommand>("dump", "Show a table's rows");
    dbc.examples({"plumb dbc dump Map.dbc --demo"});
}

}  // namespace plumb::cli
