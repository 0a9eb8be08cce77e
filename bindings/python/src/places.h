#pragma once

#include "plumb/travel/pasted_place.h"
#include "values.h"

namespace plumb::python {

/// From pasted text, a position in any space, or a `CanonicalPoint`. `map` is `None`, an id or a name.
Place read_any_place(const World& world, py::handle place, py::handle map,
                     const std::optional<std::string>& zone = std::nullopt,
                     const SpawnIndex* spawns = nullptr);

/// None for `None`.
std::optional<std::string> read_optional_zone(py::handle zone);

}  // namespace plumb::python
