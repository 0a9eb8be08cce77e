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
        std::optional<std::size_t>
            finding;  ///< An index of the findings. None for an earlier baseline's entry.
    };

    std::string head;
    std::string separator;
    std::string tail;
    std::vector<Line> lines = {};
};

/// A line for each finding, and for each entry of `earlier`, which is the text of a baseline or is empty.
[[nodiscard]] BaselineParts baseline_parts(const AuditResult& result, std::string_view earlier = {});

}  // namespace plumb::report_detail
