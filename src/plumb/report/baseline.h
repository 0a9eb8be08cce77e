#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "plumb/audit/finding.h"

namespace plumb {

/// A file that accepts these findings: versioned JSON, a finding a line, in an order that keeps its diffs
/// small.
[[nodiscard]] std::string to_baseline(const AuditResult& result);

/// Removes the findings that the baseline accepts, and returns their count. A finding is known by its rule,
/// its row and its place, so one that has moved is found again. `file` starts each `Error`.
std::size_t apply_baseline(AuditResult& result, std::string_view baseline, const std::string& file);

}  // namespace plumb
