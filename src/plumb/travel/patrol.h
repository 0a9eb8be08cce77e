#pragma once

/// Turns a path into the waypoints of a patrol. docs/placing.md has the rules.

#include <cstdint>
#include <optional>

#include "plumb/nav/nav_mesh.h"
#include "plumb/worlddb/spawn_sql.h"

namespace plumb {

/// No leg of a planned patrol is longer than this many yards, which is far inside every server's limit.
inline constexpr double longest_patrol_leg = 40;

struct PatrolOptions {
    SearchOptions search = {};  ///< The creature's own walker replaces `search.walker`.

    /// A path near a missing model or tile gives a warning, and not an `Error`.
    bool allow_incomplete = false;
};

struct PatrolPlan {
    Path path;   ///< The way out, or why there is none.
    bool swims;  ///< The tables say that the creature swims, so the path may cross water.
    std::optional<NewPatrol> patrol;  ///< None if there is no path.
};

/// Waypoints that take the creature `guid` from one position to another and back again. Each leg is nearly
/// straight and keeps close to the floor, since some servers walk straight between waypoints, and each leg is
/// searched both ways, as the other servers do.
///
/// Throws `Error` if `db` has no such creature, if the creature is on another map or does not walk, if the
/// path is incomplete or under a yard long, or if a leg cannot be walked both ways.
///
///     const PatrolPlan plan = plan_patrol(NavMesh(world.map("Azeroth")), db, guard, gate, inn);
///     if (plan.patrol) std::puts(patrol_sql(database, db, *plan.patrol).text.c_str());
[[nodiscard]] PatrolPlan plan_patrol(const NavMesh& mesh, const WorldDb& db, std::uint32_t guid,
                                     CanonicalPosition from, CanonicalPosition to,
                                     const PatrolOptions& options = {});

}  // namespace plumb
