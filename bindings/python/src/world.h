#pragma once

#include "plumb/world/world.h"
#include "values.h"

namespace plumb::python {

/// By id, directory or name. One that is not there is an `Error`.
const WorldMap& read_map(const World& world, py::handle map);

/// It keeps the world alive.
py::object map_object(const World& world, const WorldMap& map);

py::object ground_object(const Ground& ground);

void bind_world(py::module_& module);

}  // namespace plumb::python
