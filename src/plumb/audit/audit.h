#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "plumb/audit/finding.h"
#include "plumb/nav/nav_mesh.h"
#include "plumb/world/world.h"
#include "plumb/worlddb/database.h"

namespace plumb {

/// What to audit, and how strictly. Each filter that is not empty narrows the audit. A row that a filter
/// leaves out is not counted, as either checked or unchecked.
struct AuditOptions {
    double error_yards = 2;   ///< A position this far from its floor is an error.
    double note_yards = 0.5;  ///< A position this far from its floor is a note.

    std::vector<Rule> rules;  ///< Run only these rules.

    /// Audit only rows on these maps. A path or a script whose map nothing gives is judged on these maps.
    std::vector<MapId> maps;

    /// Audit only rows in these zones or areas. A row's zone comes from its position, or from its zone column
    /// where the terrain is unknown.
    std::vector<AreaId> zones;

    /// Audit only the rows for which this function returns true. It is called on the caller's thread.
    std::function<bool(const Origin&)> row_filter;

    /// Called now and then with the number of positions done and their total. It may be called on any thread,
    /// but never on two at once.
    std::function<void(std::size_t done, std::size_t total)> progress;

    /// The navigation mesh for the rules about paths. By default those rules run only on the maps that have a
    /// server's mesh. Asking for the server's mesh is an `Error` if no map has one. `progress` counts from 0
    /// again for these rules.
    std::optional<MeshSource> mesh = {};

    /// If false, a path or a script whose map nothing gives is unchecked, and is not judged on `maps`.
    bool assume_maps = true;

    static constexpr std::tuple bound_members{
        &AuditOptions::error_yards, &AuditOptions::note_yards, &AuditOptions::rules,   &AuditOptions::maps,
        &AuditOptions::zones,       &AuditOptions::row_filter, &AuditOptions::progress};
};

/// A map for `AuditOptions::maps`, from its id, directory or name. The world need not have a map with that
/// id, so that the rows on a map that does not exist can be audited.
[[nodiscard]] MapId parse_map_filter(const World& world, std::string_view text);

/// Checks every position in `db` against `world`, on every core. If the world has no game data, the rules
/// that need none still run. A damaged tile leaves its rows unchecked. docs/audit.md describes each rule.
[[nodiscard]] AuditResult audit(const World& world, const WorldDb& db, const AuditOptions& options = {});

/// Entries for `AuditResult::unchecked` about what never became a row: each row or statement that had to be
/// left out, and each `UPDATE` of a position that matched nothing. Call it after `Database::read_rows`.
[[nodiscard]] std::vector<Unchecked> unread_positions(const Database& database);

}  // namespace plumb
