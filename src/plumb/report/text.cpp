#include "plumb/base/text.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "plumb/notation/position_text.h"
#include "plumb/report/audit_request.h"
#include "plumb/report/report.h"

namespace plumb {
namespace {

/// More notes of one kind than this are folded into a line.
constexpr std::size_t most_alike_notes = 5;

/// A live database has no lines.
std::string place_text(const std::string& file, std::uint32_t line) {
    return printable(file) + (line > 0 ? fmt::format(":{}", line) : "");
}

/// Notes are of one kind if they have the same rule, and their messages differ only in numbers.
std::pair<Rule, std::string> kind_of(const Finding& note) {
    std::string words = note.message;
    std::erase_if(words, [](char c) { return !is_letter(c); });
    return {note.rule, words};
}

void add_finding(const Finding& finding, std::vector<std::string>& lines) {
    for (std::string& line : finding_lines(finding)) lines.push_back(std::move(line));
    if (const std::optional<Area>& zone = finding.zone) {
        const bool has_area = finding.area && finding.area->id != zone->id && !finding.area->name.empty();
        lines.push_back(printable(fmt::format("    zone: {} ({}){}", zone->name, number(zone->id),
                                              has_area ? ", " + finding.area->name : "")));
    }
    if (finding.severity == Severity::error && !finding.why_no_fix.empty())
        lines.push_back("    no fix: " + printable(finding.why_no_fix));
}

/// True if any notes were folded.
bool add_notes(const AuditResult& result, bool folds, std::vector<std::string>& lines) {
    const auto is_note = [](const Finding& finding) { return finding.severity == Severity::note; };
    std::map<std::pair<Rule, std::string>, std::vector<const Finding*>> kinds;
    for (const Finding& finding : result.findings) {
        if (is_note(finding)) kinds[kind_of(finding)].push_back(&finding);
    }
    std::vector<std::string> folded;
    for (const Finding& finding : result.findings) {
        if (!is_note(finding)) continue;
        const std::vector<const Finding*>& alike = kinds.at(kind_of(finding));
        if (!folds || alike.size() <= most_alike_notes) {
            add_finding(finding, lines);
        } else if (alike.front() == &finding) {
            folded.push_back(
                fmt::format("{} notes like {}", with_commas(alike.size()), finding_lines(finding).front()));
        }
    }
    lines.insert(lines.end(), folded.begin(), folded.end());
    return !folded.empty();
}

std::vector<std::string> gap_lines(const AuditReport& report) {
    std::vector<std::string> lines;
    for (const auto& [reason, count] : unchecked_reasons(report.result))
        lines.push_back(fmt::format("{:>9} unchecked: {}", with_commas(count), printable(reason)));
    if (!report.tables_not_read.empty())
        lines.push_back(
            printable(fmt::format("tables not read: {}", fmt::join(report.tables_not_read, ", "))));
    std::map<std::string_view, std::vector<std::string_view>> not_run;
    for (const auto& [rule, reason] : report.result.rules_not_run) not_run[reason].push_back(name(rule));
    for (const auto& [rule, reason] : report.result.rules_not_run) {
        const std::vector<std::string_view>& rules = not_run.at(reason);
        if (rules.front() == name(rule))
            lines.push_back(fmt::format("rule not run: {}: {}", fmt::join(rules, ", "), printable(reason)));
    }
    for (const std::string& file : report.files_without_positions)
        lines.push_back(printable(file) + " sets no position");
    return lines;
}

}  // namespace

std::string finding_sentence(const Finding& finding) {
    if (finding.row.table->name.empty()) return printable(finding.message);  // Such as a conflict marker.
    const std::string key = key_text(finding.row);
    return printable(fmt::format("{}{}{}: {}", finding.row.table->name, key.empty() ? "" : " " + key,
                                 finding.name.empty() ? "" : fmt::format(" ({})", finding.name),
                                 finding.message));
}

std::vector<std::string> finding_lines(const Finding& finding) {
    std::vector<std::string> lines{
        fmt::format("{}: {}: {} [{}]", place_text(*finding.row.file, finding.row.line), name(finding.rule),
                    finding_sentence(finding), name(finding.severity))};
    if (finding.map && finding.position)
        lines.push_back("    " + go_command(*finding.map, *finding.position));
    return lines;
}

AuditText audit_text(const AuditReport& report, const AuditTextOptions& options) {
    const AuditResult& result = report.result;
    AuditText text{.gaps = gap_lines(report)};
    std::size_t errors = 0;
    for (const Finding& finding : result.findings) {
        if (finding.severity != Severity::error) continue;
        add_finding(finding, text.findings);
        ++errors;
    }
    text.has_folded_notes = add_notes(result, !options.all_notes, text.findings);
    if (options.list_unchecked) {
        for (const Unchecked& row : result.unchecked) {
            text.findings.push_back(
                printable(fmt::format("{}: unchecked: {}: {}", place_text(row.file, row.line),
                                      trim(row.table + " " + row.key), row.reason)));
        }
    }
    text.totals = fmt::format("errors: {}, notes: {}{}; rows checked: {}, unchecked: {}", with_commas(errors),
                              with_commas(result.findings.size() - errors),
                              report.accepted > 0 ? ", accepted: " + with_commas(report.accepted) : "",
                              with_commas(result.checked), with_commas(result.unchecked.size()));
    return text;
}

std::vector<std::pair<std::string, std::size_t>> unchecked_reasons(const AuditResult& result) {
    std::map<std::string, std::size_t> counts;
    for (const Unchecked& row : result.unchecked) ++counts[row.reason];
    std::vector<std::pair<std::string, std::size_t>> reasons(counts.begin(), counts.end());
    std::ranges::stable_sort(reasons, std::greater{}, [](const auto& reason) { return reason.second; });
    return reasons;
}

}  // namespace plumb
