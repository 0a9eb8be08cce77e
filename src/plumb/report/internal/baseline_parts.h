#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/audit/finding.h"

namespace plumb::report_detail {

/// A baseline is `head`, any of the `lines` in their order with `separator` between them, and `tail`.
struct BaselineParts {
    struct Line {
        std::string text;

        /// The index of the finding that the line accepts. None for an earlier baseline's entry.
        std::optional<std::size_t> finding;

        /// If set, the line is for the place to which the fix of the finding with this index moves the row.
        std::optional<std::size_t> after_fix = {};
    };

    std::string head;
    std::string separator;
    std::string tail;
    std::vector<Line> lines = {};
};

/// A line for each finding, and for each entry of `earlier`, which is the text of a baseline or is empty.
/// An entry holds only at one place, so it gets another line for each fix that moves its row.
[[nodiscard]] BaselineParts baseline_parts(const AuditResult& result, std::string_view earlier = {});

}  // namespace plumb::report_detail
