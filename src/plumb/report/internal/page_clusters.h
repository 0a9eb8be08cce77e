#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "plumb/audit/finding.h"

namespace plumb::report_detail {

/// For each finding, the number of its cluster, from 1. A cluster is two or more findings whose chunks, of 33
/// yards a side, are the same or form a chain of neighbours. None for a finding that is alone or has no
/// marker.
[[nodiscard]] std::vector<std::optional<std::size_t>> clusters_of(std::span<const Finding> findings);

}  // namespace plumb::report_detail
