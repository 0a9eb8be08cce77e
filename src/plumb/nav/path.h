#pragma once

/// The options and the answers of the queries in nav_mesh.h.

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/coords/position.h"
#include "plumb/nav/walker.h"

namespace plumb {

struct SearchOptions {
    Walker walker = player_walker;

    /// How far an end may be from the mesh, in yards, up to 100. A mesh keeps clear of walls and furniture,
    /// so a position on a floor is often a yard or two from the mesh.
    double end_reach = 5;

    /// The search is cut off if every path would be longer than this many yards.
    double max_length = std::numeric_limits<double>::infinity();

    /// The search is cut off once it has looked at this much ground, in tiles. The default is 128 tiles on a
    /// built mesh, which take a few minutes to build, and the whole map on a server's mesh.
    std::optional<double> max_tiles = std::nullopt;

    /// Called on the caller's thread as the search goes, with how many yards nearer to the goal the search
    /// has come, and the distance between the ends.
    std::function<void(std::size_t done, std::size_t total)> progress = nullptr;
};

enum class PathOutcome {
    found,
    no_path,         ///< The search tried every way.
    cut_off,         ///< The search met a limit of `SearchOptions`. There may be a path.
    start_off_mesh,  ///< The start is off the map, or has no mesh within `end_reach`.
    end_off_mesh,    ///< The same, for the end.
};

/// "found", "no-path", "cut-off", "start-off-mesh" or "end-off-mesh".
[[nodiscard]] std::string_view name(PathOutcome outcome);

/// What an answer needed and did not have.
struct NavGaps {
    /// The answer may be wrong: a model or a file of the mesh is missing or damaged.
    bool incomplete = false;

    /// A sentence for each missing or damaged file of a mesh or of terrain, which names the file. Missing
    /// models are named by `World::take_model_problems`.
    std::vector<std::string> problems;
};

/// Whether one place can be reached from another.
struct Reach : NavGaps {
    PathOutcome outcome = PathOutcome::no_path;

    /// Why nothing was found, such as "the end is 31.2 yards above the nearest floor". Empty if found.
    std::string reason;

    [[nodiscard]] bool found() const { return outcome == PathOutcome::found; }
};

struct Path : Reach {
    /// From the walkable position nearest to the start, to that nearest to the end. Each point is on a real
    /// floor, or on the surface of a liquid, and there is a point wherever the path turns or the ground
    /// bends. Empty unless the path was found.
    std::vector<CanonicalPosition> points;

    /// Along `points`, in yards.
    double length = 0;

    /// The indices of the points from which the walker leaves the mesh to reach the next point: by a drop, or
    /// by a server's off-mesh connection.
    std::vector<std::size_t> jumps;

    /// How many of the mesh's polygons the path crosses. Servers give up on a path of too many.
    std::size_t polygons = 0;

    /// With no path, the position closest to the end that the search reached. None if the path was found, or
    /// if the start is off the mesh.
    std::optional<CanonicalPosition> nearest;
};

/// A place on the mesh.
struct WalkablePosition {
    CanonicalPosition position;  ///< On a real floor, or on the surface of a liquid.
    NavSurface surface;
};

/// The answer to a query for a walkable position.
struct Walkable : NavGaps {
    std::optional<WalkablePosition> place;  ///< None if there is no such position.
};

}  // namespace plumb
