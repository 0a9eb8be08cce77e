#include "hex_input.h"

#include <fmt/format.h>

#include "input.h"
#include "output.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"

namespace plumb::cli {

TableFile read_table_file(const std::optional<std::string>& path, const std::optional<std::string>& title) {
    const bool from_stdin = !path || *path == "-";
    if (from_stdin && stdin_is_terminal()) print_note("paste a neighbour table; Ctrl-D ends");
    const std::string name = from_stdin ? "stdin" : *path;
    const std::string text = read_text_file(from_stdin ? "/dev/stdin" : name, hex::neighbor_text_limit);
    TableFile file{name, hex::read_neighbor_tables(text, name)};
    if (!title) return file;
    std::erase_if(file.tables, [&](const hex::NeighborTable& table) {
        return name_key(table.title).find(name_key(*title)) == std::string::npos;
    });
    if (file.tables.empty()) {
        throw Error(
            fmt::format("{}: no neighbour table has {} in its name or comment", name, in_quotes(*title)),
            "`plumb hex identify` lists the tables of a file.");
    }
    return file;
}

}  // namespace plumb::cli
