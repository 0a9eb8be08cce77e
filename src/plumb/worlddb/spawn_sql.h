#pragma once

/// SQL that adds spawns and patrols to a server's tables, in the columns that those tables have.
/// docs/placing.md lists the values. Nothing here writes to a database.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/worlddb/database.h"

namespace plumb {

enum class SpawnKind { creature, game_object };

/// The table of such spawns: "creature" or "gameobject".
[[nodiscard]] std::string_view name(SpawnKind kind);

/// Reads "creature" or "gameobject", in any letter case. Throws `Error` for other text.
[[nodiscard]] SpawnKind parse_spawn_kind(std::string_view text);

/// What is to be spawned: a row of `creature_template` or of `gameobject_template`.
struct SpawnEntry {
    SpawnKind kind;
    std::uint32_t id;
};

/// Throws `Error` if a whole table of templates lacks the entry. If the entry is missing and the table was
/// not given whole, as with a schema alone, returns a warning that the entry is unchecked.
[[nodiscard]] std::optional<std::string> check_entry(const WorldDb& db, SpawnEntry entry);

/// The creature with this guid. Throws `Error` if the tables have none.
[[nodiscard]] const CreatureRow& require_creature(const WorldDb& db, std::uint32_t guid);

struct ScriptOptions {
    /// Whose columns to write where a table's `CREATE TABLE` was not given. By default, `WorldDb::projects`.
    std::optional<ServerProject> project = {};

    /// Goes at the top of the script, and into the rows if their table has a column for comments.
    std::string comment = {};
};

struct SpawnOptions {
    /// The first spawn's guid; the rest count up. By default the script takes the guids above every guid that
    /// is in use when the script runs.
    std::optional<std::uint32_t> first_guid = {};
    std::uint32_t respawn_seconds = 300;
    double wander = 0;  ///< How many yards a creature strays from its spawn.

    /// Doubts about the locations, for `SqlScript::warnings`, such as a spawn that is under water.
    std::vector<std::string> warnings = {};
};

struct SqlScript {
    std::string text;
    std::vector<std::string> warnings;  ///< What could not be checked, or needs a look. `text` has them too.
};

/// The highest guid that is given to a new spawn. A server counts on from its highest spawn, and shuts down
/// at about 2^24: CMaNGOS does so 1,100 short of that number.
inline constexpr std::uint32_t highest_spawn_guid = 16'775'000;

/// Throws the `Error` that `spawn_sql` would throw for `count` spawns wherever they are. Call this before a
/// long search for the locations.
void require_writable(Database& database, const WorldDb& db, SpawnEntry entry, std::size_t count,
                      const SpawnOptions& options, const ScriptOptions& script);

/// An `INSERT` of one spawn at each location. `db` holds the rows of `database`. Throws `Error` for an
/// unknown entry, for a guid that is in use, and if the table's columns cannot be told.
///
///     const SqlScript script = spawn_sql(database, db, {SpawnKind::game_object, 1617}, herbs);
[[nodiscard]] SqlScript spawn_sql(Database& database, const WorldDb& db, SpawnEntry entry,
                                  std::span<const Location> locations, const SpawnOptions& options = {},
                                  const ScriptOptions& script = {});

/// A loop for a creature to walk.
struct NewPatrol {
    std::uint32_t guid;
    std::vector<ServerPosition> points;  ///< The server adds the leg from the last point back to the first.
    bool moves_spawn = false;            ///< The creature's spawn must move to the first point.
    std::vector<std::string> warnings = {};  ///< For `SqlScript::warnings`, such as a leg that clips a model.
};

/// Statements that give a creature this patrol in place of any other. A path that others use too is left to
/// them. The script can be run twice. Throws `Error` for an unknown creature, and if the tables' columns
/// cannot be told.
[[nodiscard]] SqlScript patrol_sql(const Database& database, const WorldDb& db, const NewPatrol& patrol,
                                   const ScriptOptions& script = {});

}  // namespace plumb
