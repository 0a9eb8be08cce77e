#pragma once

#include <vector>

#include "plumb/audit/audit.h"
#include "values.h"

namespace plumb::python {

/// Python's `WorldDb`: the rows, and what reading them left out. It never changes, so threads may share it.
struct Tables {
    WorldDb rows;
    std::vector<DbWarning> warnings;
    std::vector<Unchecked> unread;
};

void bind_tables(py::module_& module);

}  // namespace plumb::python
