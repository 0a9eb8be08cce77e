#pragma once

/// An audit's result in the forms that people and their tools read. docs/audit.md has examples.

#include <string>
#include <utility>
#include <vector>

#include "plumb/audit/finding.h"

namespace plumb {

/// "file:line: rule: message", then the `.go xyz` line that leads there, if it has a place.
[[nodiscard]] std::vector<std::string> finding_lines(const Finding& finding);

/// "creature guid 7 (Wolf): 3.00 yards under the floor at 83.531"
[[nodiscard]] std::string finding_sentence(const Finding& finding);

/// Each reason for which rows are unchecked and their count, the commonest first.
[[nodiscard]] std::vector<std::pair<std::string, std::size_t>> unchecked_reasons(const AuditResult& result);

/// SARIF 2.1.0. Files under the current folder have relative addresses, as code hosts want them.
[[nodiscard]] std::string to_sarif(const AuditResult& result);

/// An `UPDATE` for each finding that has a `fixed_z`, in the server's own columns. It changes a row only
/// while that still has its old height.
[[nodiscard]] std::string to_fix_sql(const AuditResult& result);

}  // namespace plumb
