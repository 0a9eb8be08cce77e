/// plumb._core: the part of the Python package that is C++. plumb/_core.pyi has its types.

#include <exception>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "positions.h"
#include "rules.h"
#include "tables.h"
#include "world.h"

namespace plumb::python {
namespace {

/// How a user of Python applies a remedy.
std::string_view words_for(Remedy remedy) {
    switch (remedy) {
        case Remedy::open_client: return "Open a client with plumb.open_client.";
        case Remedy::open_server_data: return "Open it with plumb.open_server_data.";
        case Remedy::list_maps: return "The game data's Map.dbc lists its maps.";
        case Remedy::write_baseline: return "AuditResult.to_baseline gives a baseline's text.";
        case Remedy::give_tables: return "Pass the tables from plumb.open_db as db=.";
        case Remedy::name_map: return "Pass map=.";
        case Remedy::name_zone: return "Pass zone=.";
        case Remedy::name_project: return "Name the project with project=, or open more of its tables.";
        case Remedy::omit_map: return "Leave map= out, or give the numbers alone.";
        case Remedy::omit_zone: return "Leave zone= out, or give the numbers alone.";
        case Remedy::none: break;
    }
    return "";
}

void raise_error(std::exception_ptr thrown) {
    try {
        if (thrown) std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
        const py::object type = package_class("Error");
        const std::string advice = fmt::format("{} {}", error.advice(), words_for(error.remedy()));
        const py::object raised =
            type(text(printable(error.what())), text(printable(trim(advice))),
                 "file"_a = error.file().empty() ? py::none() : py::object(path_text(error.file())),
                 "line"_a = error.line() > 0 ? std::optional(error.line()) : std::nullopt,
                 "cause"_a = text(printable(error.cause())));
        PyErr_SetObject(type.ptr(), raised.ptr());
    }
}

}  // namespace
}  // namespace plumb::python

PYBIND11_MODULE(_core, module) {
    using namespace plumb::python;
    module.attr("__version__") = PLUMB_VERSION;
    py::register_local_exception_translator(raise_error);
    bind_positions(module);
    bind_world(module);
    bind_paths(module);
    bind_tables(module);
    bind_travel(module);
    bind_places(module);
    bind_audit(module);
}
