#pragma once

/// A path, and what the maintainer of a server needs to know about that path: the answer of `plumb path`.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "plumb/coords/ids.h"
#include "plumb/nav/nav_mesh.h"
#include "plumb/travel/pasted_place.h"

namespace plumb {

/// A server gives up on a path that crosses more of its mesh's polygons than this.
inline constexpr std::size_t server_path_polygons = 74;

struct RouteOptions {
    SearchOptions search = {};

    /// Where a server's mesh has no path, a built mesh is searched too, over at most this much ground, in
    /// tiles. With 0, there is no second search.
    double compare_tiles = 4;
};

/// A stretch of a path on a built mesh that a server's mesh does not join up.
struct MeshGap {
    CanonicalPosition from;  ///< The last position that can be reached on the server's mesh.
    CanonicalPosition to;    ///< Where the server's mesh resumes.

    /// The files that hold the gap, such as "mmaps/0004832.mmtile". The first holds `from`.
    std::vector<std::string> mmtiles = {};

    /// A line for the generator's `offmesh.txt` that bridges the gap. Empty if no connection can.
    std::string offmesh = {};

    /// Why `offmesh` is empty, or what to check before using the line. Empty if there is nothing to say.
    std::string note = {};
};

struct Route {
    MeshSource mesh;
    Path path;

    /// The path is on a server's mesh, and crosses more than `server_path_polygons`.
    bool too_long_for_server = false;

    /// The second search, on a built mesh. None unless a server's mesh has no path, or lacks an end. If the
    /// ends are over 500 yards apart, the second search starts from `path.nearest`, so that the way there
    /// need not be built.
    std::optional<Path> built = {};

    /// Where the server's mesh lacks the path in `built`, in order from the start.
    std::vector<MeshGap> gaps = {};

    /// A sentence for each way in which a path that was found is less than was asked for: the path misses an
    /// end by more than 2 yards, something solid lies between the path and an end, or the path is on a
    /// server's mesh and needs a drop.
    std::vector<std::string> notes = {};
};

/// Finds a path. If a server's mesh has none, finds out whether the fault is the mesh's, and where.
///
///     const Route route = find_route(NavMesh(world.map("Azeroth")), guard, player);
///     for (const MeshGap& gap : route.gaps) std::puts(gap.offmesh.c_str());
[[nodiscard]] Route find_route(const NavMesh& mesh, CanonicalPosition from, CanonicalPosition to,
                               const RouteOptions& options = {});

/// The position of an end that a user typed. A place with no height is on the only floor of `map` there;
/// with several floors or none, that is an `Error`.
[[nodiscard]] CanonicalPosition route_end(const WorldMap& map, const Place& place);

/// An off-mesh connection as the servers' generators read it, for the tile that holds `from`:
/// "0 31,59 (-14429.890 450.344 15.431) (-14424.219 444.333 12.774) 2.5".
[[nodiscard]] std::string offmesh_line(MapId map, CanonicalPosition from, CanonicalPosition to);

}  // namespace plumb
