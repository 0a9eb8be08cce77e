#pragma once

#include <nlohmann/json.hpp>

#include "plumb/notation/space.h"

namespace plumb {

using Json = nlohmann::ordered_json;

/// What `to_json` writes, as part of a larger document.
[[nodiscard]] Json json_of(const AnyPosition& position);

}  // namespace plumb
