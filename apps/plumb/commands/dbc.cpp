#include <algorithm>
#include <filesystem>
#include <limits>

#include <fmt/format.h>

#include "answer_json.h"
#include "commands.h"
#include "input.h"
#include "output.h"
#include "plumb/base/file.h"
#include "plumb/base/limits.h"
#include "plumb/base/text.h"
#include "plumb/formats/dbc_columns.h"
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

Json cell_json(const Dbc& dbc, std::size_t row, const DbcColumn& column) {
    const auto value = dbc_value(dbc, row, column);
    // The file holds a float: show the digits that it has, not those of the nearest double.
    if (const auto* real = std::get_if<double>(&value)) {
        return or_null(parse_number(fmt::to_string(static_cast<float>(*real))));
    }
    return std::visit([](const auto& other) { return Json(other); }, value);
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
        sources.declare(command);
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
        std::size_t count = dbc.rows();
        if (rows)
            count =
                std::min<std::size_t>(count, parse_whole(*rows, "ROWS", 0, std::numeric_limits<int>::max()));

        std::size_t text_bytes = 0;  // Any number of cells may share one long string.
        Json objects = Json::array();
        std::vector<std::vector<std::string>> lines(1);
        for (const DbcColumn& column : columns) lines.front().push_back(column.name);
        for (std::size_t row = 0; row < count; ++row) {
            sources.json() ? objects.push_back(Json::object()) : lines.push_back({});
            for (const DbcColumn& column : columns) {
                const Json cell = cell_json(dbc, row, column);
                if (cell.is_string()) text_bytes += cell.get_ref<const std::string&>().size();
                if (text_bytes > limits::text_file_bytes) {
                    throw Error(fmt::format("{}: row {}: the dump would hold more than {} MiB of text",
                                            file.name, row, limits::text_file_bytes >> 20),
                                "Ask for fewer rows or fields.");
                }
                if (sources.json()) {
                    objects.back()[column.name] = cell;
                } else {
                    lines.back().push_back(cell.is_string() ? cell.get<std::string>() : cell.dump());
                }
            }
        }
        if (sources.json()) {
            sources.print_result(objects);
        } else {
            sources.note_if_synthetic();
            print_table(lines);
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
