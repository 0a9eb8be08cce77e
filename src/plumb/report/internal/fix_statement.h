#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "plumb/audit/finding.h"

namespace plumb::report_detail {

/// The `UPDATE` that mends a finding, on one line. None unless it has a `fixed_z` and its row can be named.
[[nodiscard]] std::optional<std::string> fix_statement(const Finding& finding);

/// A file of fixes is this text, and then the `fix_paragraph` of each finding.
inline constexpr std::string_view fix_sql_head =
    "-- Heights proposed by `plumb audit`, format 1. Review each before you apply it.\n"
    "-- A statement changes its row only while that still has the height that was audited.\n";

/// Comments that describe a finding, and then its `UPDATE` or the reason for having none. Empty for a note
/// with no fix.
[[nodiscard]] std::string fix_paragraph(const Finding& finding);

}  // namespace plumb::report_detail
