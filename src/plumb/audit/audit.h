#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "plumb/audit/finding.h"
#include "plumb/world/world.h"
#include "plumb/worlddb/database.h"

namespace plumb {

/// Each filter that is not empty narrows the rows that are audited. The others are not counted at all.
struct AuditOptions {
    double error_yards = 2;   ///< This far off the ground is an error,
    double note_yards = 0.5;  ///< and this far a note.

    std::vector<Rule> rules;
    std::vector<MapId> maps;
    /// Or areas. A row is in the one at its position, else the one that it stores.
    std::vector<AreaId> zones;
    std::function<bool(const Origin&)> row_filter;

    /// Called now and then with the positions done and their total, from any thread but one at a time.
    std::function<void(std::size_t done, std::size_t total)> progress;
};

/// For `AuditOptions::maps`, from an id, a directory or a name. An id need not be the world's, so that the
/// rows of a map that does not exist can be asked for.
[[nodiscard]] MapId parse_map_filter(const World& world, std::string_view text);

/// Checks every stored position against the world, on every core. With a world that has no data, the rules
/// that need none still run. A damaged tile leaves its rows unchecked. docs/audit.md describes each rule.
[[nodiscard]] AuditResult audit(const World& world, const WorldDb& db, const AuditOptions& options = {});

/// What never became a row, as entries for `AuditResult::unchecked`: each row or statement that had to be
/// left out, and each `UPDATE` of a position that matched nothing. Call it after `read_rows`.
[[nodiscard]] std::vector<Unchecked> unread_positions(const Database& database);

}  // namespace plumb
