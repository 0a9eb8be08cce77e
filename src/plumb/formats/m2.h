#pragma once

#include <string>

#include "plumb/base/bytes.h"
#include "plumb/formats/model.h"

namespace plumb {

/// The collision mesh of an M2 of version 256 to 264. Most small doodads have none, and so no group.
/// `name` starts each error message.
[[nodiscard]] Model parse_m2(ByteSpan bytes, const std::string& name);

}  // namespace plumb
