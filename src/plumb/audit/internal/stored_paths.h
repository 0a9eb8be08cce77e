#pragma once

#include <span>

#include "plumb/audit/finding.h"
#include "plumb/worlddb/world_db.h"

namespace plumb::audit_detail {

/// Sets the `Finding::path` of each finding that is on a point of a path, or on a creature that walks a path.
void attach_paths(const WorldDb& db, std::span<Finding> findings);

}  // namespace plumb::audit_detail
