#pragma once

/// The demo's world database, in a few of AzerothCore's tables and columns.

#include <string>

#include "plumb/demo/internal/atlas.h"

namespace plumb::demo {

/// A dump.
[[nodiscard]] std::string world_sql(const Atlas& atlas);

/// An update as people write them.
[[nodiscard]] std::string update_sql(const Atlas& atlas);

/// A fault for each rule of the audit, beside rows that only look like one.
[[nodiscard]] std::string faults_sql(const Atlas& atlas);

}  // namespace plumb::demo
