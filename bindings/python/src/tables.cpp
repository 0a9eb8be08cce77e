#include "tables.h"

#include <fmt/format.h>

#include "handle.h"
#include "plumb/base/text.h"

namespace plumb::python {
namespace {

Tables read_tables(const std::vector<std::string>& sources) {
    Database database;
    if (sources.empty()) database.apply_built_in();
    for (const std::string& source : sources) database.apply(source);
    WorldDb rows = database.read_rows();
    return {std::move(rows), database.warnings(), unread_positions(database)};
}

Tables open_db(const py::args& given) {
    std::vector<std::string> sources;
    for (const py::handle source : given) sources.push_back(read_path(source));
    Tables tables = without_gil([&] { return read_tables(sources); });
    if (!tables.warnings.empty()) {
        const DbWarning& first = tables.warnings.front();
        const std::string summary = fmt::format("{}:{}: {} (1 of the {} in WorldDb.warnings)", first.file,
                                                first.line, first.message, tables.warnings.size());
        if (PyErr_WarnEx(PyExc_UserWarning, printable(summary).c_str(), 1) != 0)
            throw py::error_already_set();
    }
    return tables;
}

py::object warning_object(const DbWarning& warning) {
    return package_class("DbWarning")(path_text(warning.file), warning.line, text(warning.message));
}

}  // namespace

void bind_tables(py::module_& module) {
    handle_class<Tables>(module, "WorldDb", "open_db", "A server's tables, from open_db.")
        .def_property_readonly(
            "warnings", [](const Tables& tables) { return tuple_of(tables.warnings, warning_object); },
            "The statements and rows that could not be used.");
    module.def("open_db", open_db,
               "Applies each source in order: a .sql, .sql.gz or .csv file, a folder, or a mysql:// URL.\n"
               "With none, it has the built-in start positions.");
}

}  // namespace plumb::python
