#pragma once

/// The table of rules. To add a rule, write its function and its row in one of the `*_rules.cpp` files, name
/// it in `Rule`, and describe it in docs/audit.md.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/audit/internal/survey.h"
#include "plumb/travel/graveyards.h"
#include "plumb/travel/triggers.h"

namespace plumb::audit_detail {

/// What a rule may look up, beside the survey of its row.
struct Context : Sources {
    explicit Context(const Sources& sources);

    Triggers triggers;
    Graveyards graveyards;

    /// Whether a template that the tables lack does not exist.
    bool knows_creature_templates;
    bool knows_object_templates;
};

/// What one rule makes of one row. A rule that says nothing has passed the row.
class Verdict {
public:
    Verdict(const Sources& sources, Rule rule, const Survey& survey)
        : sources_(sources), rule_(rule), survey_(survey) {}

    /// The finding has no fix, unless the rule then sets one.
    Finding& report(Severity severity, std::string message);

    /// The row is unchecked by this rule.
    void cannot_judge(std::string_view reason) {
        if (unchecked.empty()) unchecked = reason;
    }

    /// The row has a worse fault, which `other` reports. If `other` is not being run, the row is unchecked.
    void leave_to(Rule other, std::string_view reason) {
        if (!sources_.wants(other)) cannot_judge(reason);
    }

    /// A whole table or file that the rule needs was not given. That makes the row unchecked only if the user
    /// asked for this rule by name.
    void cannot_run(std::string_view reason) {
        not_run = reason;
        if (sources_.names(rule_)) cannot_judge(reason);
    }

    std::vector<Finding> findings;
    std::string unchecked;
    std::string_view not_run;

private:
    const Sources& sources_;
    Rule rule_;
    const Survey& survey_;
};

struct RuleRow {
    RuleInfo info;
    void (*judge)(const Context& context, const Survey& survey, Verdict& verdict);
};

/// Rules about a row's own numbers, about its place in the world, and about the other rows that it names.
[[nodiscard]] std::span<const RuleRow> number_rules();
[[nodiscard]] std::span<const RuleRow> place_rules();
[[nodiscard]] std::span<const RuleRow> link_rules();

/// Rules about the ways that creatures and players must go.
[[nodiscard]] std::span<const RuleRow> path_rules();

/// Every rule, in the order of a row's findings.
[[nodiscard]] std::vector<RuleRow> rule_table();

/// For a rule that needs the row's place in the world. Returns false, having told `verdict` why, if the row
/// has no such place or a mistake in its axes or its map explains it.
[[nodiscard]] bool has_place(const Survey& survey, Verdict& verdict);

}  // namespace plumb::audit_detail
