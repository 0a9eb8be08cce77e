#pragma once

#include <optional>

#include <nlohmann/json.hpp>

#include "plumb/report/page.h"

namespace plumb::report_detail {

/// None for a finding with no place, or one off the grid.
[[nodiscard]] std::optional<CanonicalPosition> marker_of(const Finding& finding);

/// The two ends of the patrol's leg that a finding is about. None for a finding about anything else.
[[nodiscard]] std::optional<std::pair<CanonicalPosition, CanonicalPosition>> leg_of(const Finding& finding);

/// A length in yards, rounded so that JSON writes it in few digits.
[[nodiscard]] double to_thousandths(double yards);

/// The `AuditData` of page/audit.js, without its maps and pictures.
[[nodiscard]] nlohmann::json page_data(const AuditResult& result, const PageOptions& options);

}  // namespace plumb::report_detail
