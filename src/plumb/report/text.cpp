#include "plumb/base/text.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "plumb/notation/position_text.h"
#include "plumb/report/report.h"

namespace plumb {

std::string finding_sentence(const Finding& finding) {
    const std::string key = key_text(finding.row);
    return printable(fmt::format("{}{}{}: {}", finding.row.table->name, key.empty() ? "" : " " + key,
                                 finding.name.empty() ? "" : fmt::format(" ({})", finding.name),
                                 finding.message));
}

std::vector<std::string> finding_lines(const Finding& finding) {
    std::vector<std::string> lines{fmt::format("{}:{}: {}: {} [{}]", printable(*finding.row.file),
                                               finding.row.line, name(finding.rule),
                                               finding_sentence(finding), name(finding.severity))};
    if (finding.map && finding.position)
        lines.push_back("    " + go_command(*finding.map, *finding.position));
    return lines;
}

std::vector<std::pair<std::string, std::size_t>> unchecked_reasons(const AuditResult& result) {
    std::map<std::string, std::size_t> counts;
    for (const Unchecked& row : result.unchecked) ++counts[row.reason];
    std::vector<std::pair<std::string, std::size_t>> reasons(counts.begin(), counts.end());
    std::ranges::stable_sort(reasons, std::greater{}, [](const auto& reason) { return reason.second; });
    return reasons;
}

}  // namespace plumb
