#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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
};

enum class Severity { note, error };

struct RuleInfo {
    Rule rule;
    std::string_view name;  ///< Stable, such as "under-ground".
    Severity severity;      ///< The most that it gives.
    std::string_view summary;
};

/// In the order of `Rule`.
[[nodiscard]] std::span<const RuleInfo> audit_rules();

[[nodiscard]] std::string_view name(Rule rule);
[[nodiscard]] std::string_view name(Severity severity);

/// An unknown name is an `Error` that lists the rules.
[[nodiscard]] Rule parse_rule(std::string_view text);

/// "guid 14172", or "race 2, class 1".
[[nodiscard]] std::string key_text(const Origin& row);

struct Finding {
    Rule rule;
    Severity severity;
    Origin row;
    /// What the row is of, such as a creature's name. May be empty, and may hold anything.
    std::string name;
    std::string message;  ///< What is wrong, without the row's table, key or name.
    std::optional<MapId> map;
    std::optional<ServerPosition> position;
    std::optional<double> ground_z;  ///< The floor nearest to the position.

    /// The height that the row should have, only where one floor is clearly meant.
    std::optional<double> fixed_z;
};

/// A row, or an `UPDATE`, that a rule could not judge.
struct Unchecked {
    std::string reason;  ///< The same for all rows that lack the same thing.
    std::string table;
    std::string key;  ///< As `key_text`; empty for a statement.
    std::string file;
    std::uint32_t line;
};

struct AuditResult {
    /// Rows that every rule could judge, findings included.
    std::size_t checked = 0;

    /// One for each other row, with its first reason. It may have findings by other rules.
    std::vector<Unchecked> unchecked;

    /// By file and line.
    std::vector<Finding> findings;
};

}  // namespace plumb
