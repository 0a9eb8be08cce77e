#pragma once

#include "plumb/audit/internal/ways.h"

namespace plumb::audit_detail {

/// Tries the legs of one map: in a straight line, and on the navigation mesh. Safe to use on any thread.
class LegWalker {
public:
    /// `mesh` is null on a ship.
    LegWalker(const Sources& sources, MapId id, const WorldMap& map, const NavMesh* mesh)
        : sources_(sources), id_(id), map_(map), mesh_(mesh), pathing_(pathing_of(sources.db)) {}

    /// Fills in the leg's gait, route and line.
    void walk(Leg& leg) const;

private:
    /// Finds what blocks the line, if anything does.
    [[nodiscard]] Line look_along(CanonicalPosition from, CanonicalPosition to) const;

    /// Looks for a stretch of a clear line with no floor, liquid or game object close below.
    void feel_along(CanonicalPosition from, CanonicalPosition to, Line& line) const;

    [[nodiscard]] std::size_t most_steps(double apart) const;
    void search(CanonicalPosition from, CanonicalPosition to, const Walker& walker, Leg& leg) const;

    /// Sets `Leg::falls_short_by` if the creature can finish on foot from `nearest`, where the mesh ends.
    void try_to_finish(CanonicalPosition nearest, CanonicalPosition from, CanonicalPosition to,
                       Leg& leg) const;

    const Sources& sources_;
    MapId id_;
    const WorldMap& map_;
    const NavMesh* mesh_;
    Pathing pathing_;
};

}  // namespace plumb::audit_detail
