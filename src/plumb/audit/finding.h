#pragma once

/// What an audit finds. docs/audit.md describes each rule.

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/base/grown_struct.h"
#include "plumb/world/region.h"
#include "plumb/worlddb/rows.h"

namespace plumb {

enum class Rule {
    under_ground,
    in_air,
    no_ground,
    off_map,
    unknown_map,
    swapped_axes,
    bad_facing,
    duplicate,
    wrong_zone,
    trigger_loop,
    dangling_link,
    no_graveyard,
    bad_sql,
    wrong_map,
    inside_solid,
    no_path,
    blocked_leg,
    missing_path,
    unreachable,
};

/// An error makes `plumb audit` exit with status 1. A note does not.
enum class Severity { note, error };

struct RuleInfo {
    Rule rule;
    std::string_view name;     ///< The name in options and reports, such as "under-ground". It never changes.
    Severity severity;         ///< The highest severity that the rule's findings can have.
    std::string_view summary;  ///< One sentence on what the rule finds.
};

/// Every rule, in the order of `Rule`.
[[nodiscard]] std::span<const RuleInfo> audit_rules();

[[nodiscard]] std::string_view name(Rule rule);
[[nodiscard]] std::string_view name(Severity severity);

/// The rule with this name, in any letter case. An unknown name is an `Error` that lists the rules.
[[nodiscard]] Rule parse_rule(std::string_view text);

/// A row's key as text, such as "guid 14172" or "race 2, class 1".
[[nodiscard]] std::string key_text(const Origin& row);

/// One thing that is wrong with one row.
struct Finding {
    Rule rule;
    Severity severity;
    Origin row;

    /// The name of what the row places, such as "Wolf". It may be empty, and it is the user's text: escape it
    /// before you show it.
    std::string name;

    std::string message;  ///< What is wrong, without the row's table, key or name.
    std::optional<MapId> map;
    std::optional<ServerPosition> position;
    std::optional<double> ground_z;  ///< The height of the floor that is nearest to the position.

    /// The height that the row should have. It is set only where one floor is clearly meant.
    std::optional<double> fixed_z;

    std::optional<std::uint32_t> entry = {};  ///< The template of the creature or the game object.
    std::optional<Area> zone = {};            ///< The zone at the position, where that is known.
    std::optional<Area> area = {};

    /// Other positions that explain the finding, such as where a row with swapped axes was meant to be, or
    /// the start and the end of a patrol's leg.
    std::vector<ServerPosition> related = {};

    /// Why there is no `fixed_z`, as a clause such as "several floors are about as near". Empty if there is
    /// one.
    std::string why_no_fix = {};

    /// The points, in order, of the stored path that the row is a point of, or that the row's creature walks.
    /// Null if there is no such path. The findings of one path share the list.
    std::shared_ptr<const std::vector<ServerPosition>> path = {};

    static constexpr std::tuple bound_members{&Finding::rule,     &Finding::severity, &Finding::row,
                                              &Finding::name,     &Finding::message,  &Finding::map,
                                              &Finding::position, &Finding::ground_z, &Finding::fixed_z};
};

/// A row, or a whole SQL statement, that at least one rule could not judge.
struct Unchecked {
    /// Why the first such rule could not judge it. All rows that lack the same thing have the same reason.
    std::string reason;

    std::string table;
    std::string key;  ///< As `key_text` gives it. Empty for a statement.
    std::string file;
    std::uint32_t line;

    /// The rules that could not judge the row. The other rules did, and may have findings on it. Empty if no
    /// rule saw the row, as when it could not be read.
    std::vector<Rule> rules = {};

    static constexpr std::tuple bound_members{&Unchecked::reason, &Unchecked::table, &Unchecked::key,
                                              &Unchecked::file, &Unchecked::line};
};

/// A rule that did not run, or ran only in part, because a table, a file or a mesh that it needs was not
/// given.
struct RuleNotRun {
    Rule rule;
    std::string reason;
};

struct AuditResult {
    /// The number of rows that every rule which ran could judge, with or without findings.
    std::size_t checked = 0;

    /// One entry for each of the other rows.
    std::vector<Unchecked> unchecked;

    /// Sorted by file and line.
    std::vector<Finding> findings;

    std::vector<RuleNotRun> rules_not_run = {};

    static constexpr std::tuple bound_members{&AuditResult::checked, &AuditResult::unchecked,
                                              &AuditResult::findings};
};

}  // namespace plumb
