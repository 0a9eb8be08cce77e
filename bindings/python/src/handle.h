#pragma once

#include <string>

#include "values.h"

namespace plumb::python {

/// The class of something that stays in this process and never changes. `maker` is the call that gives one.
/// By itself, pybind11 lets `__new__` and `pickle` make an object with nothing in it, and then crashes.
template <class Value, bool Constructible = false>
py::class_<Value> handle_class(py::module_& module, const char* name, const char* maker, const char* doc) {
    const std::string advice = std::string(": get one from ") + maker;
    const std::string unmade = name + (" cannot be made directly" + advice);
    const std::string unpickled = name + (" cannot be pickled" + advice + " in each process");
    py::class_<Value> type(module, name, py::is_final(), doc);
    if constexpr (Constructible) {
        type.def_static("__new__", [](py::handle) { return Value(); });
    } else {
        type.def_static("__new__",
                        [unmade](const py::args&, const py::kwargs&) { throw py::type_error(unmade); });
    }
    type.def("__reduce__", [unpickled](py::handle) { throw py::type_error(unpickled); });
    type.def("__copy__", [](py::handle self) { return self; });
    type.def("__deepcopy__", [](py::handle self, py::handle) { return self; });
    return type;
}

}  // namespace plumb::python
