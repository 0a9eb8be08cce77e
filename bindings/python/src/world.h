#pragma once

#include "plumb/world/world.h"
#include "values.h"

namespace plumb::python {

/// By id, directory or name. One that is not there is an `Error`.
const WorldMap& read_map(const World& world, py::handle map);

/// Null for `None`.
const WorldMap* read_optional_map(const World& world, py::handle map);

/// The world of a map that Python was given.
const World& world_of(const WorldMap& map);

/// Issues a Python warning for each model or part of a file that the world has left out since the last call.
void warn_of_problems(const World& world);

/// Runs `query` without the GIL, and then warns of what the world had to leave out for the answer.
template <class Query>
auto ask(const World& world, const Query& query) {
    auto answer = without_gil(query);
    warn_of_problems(world);
    return answer;
}

/// It keeps the world alive.
py::object map_object(const World& world, const WorldMap& map);

/// For a map that `owner` holds, and not the world. The map keeps `owner` alive, which must keep the world
/// alive.
py::object map_object(const World& world, const WorldMap& map, py::handle owner);

py::object ground_object(const Ground& ground);
py::object area_object(const Area& area);
py::object region_object(const Region& region);

void bind_world(py::module_& module);
void bind_paths(py::module_& module);

}  // namespace plumb::python
