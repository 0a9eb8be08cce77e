#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/audit/audit.h"

namespace plumb {

/// What a row's kind allows it. Each is none where the tables do not say.
struct Habits {
    std::optional<bool> anywhere = false;  ///< Its height means nothing: a helper, a pool, a transport.
    std::optional<bool> aloft = false;     ///< It flies or hangs.
    std::optional<bool> swims = true;
    bool built_in = false;  ///< A door or a decoration, whose origin may lie inside a wall or a floor.
};

/// One row of any table, as the rules see it, and what they make of it.
struct Subject {
    const Origin* row;
    std::string_view name;
    std::optional<MapId> map;
    std::optional<ServerPosition> position;
    std::optional<ServerYaw> facing;
    std::span<const std::uint32_t> entries;
    std::optional<AreaId> stored_zone;
    std::optional<AreaId> stored_area;
    Habits habits;
    bool stands = false;  ///< Its position is one to stand at.
    bool selected = true;

    /// Its place in its table of the `WorldDb`.
    std::size_t index = 0;

    std::optional<Region> region;  ///< Only where a rule or a filter needs it.
    bool region_certain = false;
    bool on_absent_tile = false;

    std::vector<Finding> findings;
    std::string unchecked;

    [[nodiscard]] TableKind kind() const { return row->table->kind; }

    Finding& report(Rule rule, Severity severity, std::string message) {
        return findings.emplace_back(
            Finding{rule, severity, *row, std::string(name), std::move(message), map, position});
    }

    void cannot_judge(std::string_view reason) {
        if (unchecked.empty()) unchecked = reason;
    }
};

/// What every rule may consult.
struct AuditContext {
    const World& world;
    const WorldDb& db;
    const AuditOptions& options;

    /// Whether the rule was asked for by name.
    [[nodiscard]] bool names(Rule rule) const { return std::ranges::count(options.rules, rule) > 0; }
    [[nodiscard]] bool wants(Rule rule) const { return options.rules.empty() || names(rule); }
    [[nodiscard]] bool wants_ground() const {
        return wants(Rule::under_ground) || wants(Rule::in_air) || wants(Rule::no_ground) ||
               wants(Rule::swapped_axes);
    }
};

/// Every row of every table. Those that a filter leaves out are there too, unselected, for others may rest on
/// them.
[[nodiscard]] std::vector<Subject> gather_subjects(const AuditContext& context);

}  // namespace plumb
