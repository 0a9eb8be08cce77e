#include "plumb/travel/route.h"

#include <cmath>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/travel/internal/mesh_gaps.h"

namespace plumb {
namespace {

/// Between ends that are farther apart than this, the server's mesh is trusted for as far as it leads.
constexpr double longest_built_whole = 500;

void compare_with_built(const NavMesh& server, CanonicalPosition from, CanonicalPosition to,
                        const RouteOptions& options, Route& route) {
    const bool far = distance(from, to) > longest_built_whole;
    SearchOptions bounded = options.search;
    bounded.max_tiles = options.compare_tiles;
    const CanonicalPosition start = far ? route.path.nearest.value_or(from) : from;
    route.built = NavMesh(server.map(), MeshSource::built).path(start, to, bounded);
    if (route.built->found())
        route.gaps = travel_detail::find_mesh_gaps(server, from, to, *route.built, options.search);
}

}  // namespace

Route find_route(const NavMesh& mesh, CanonicalPosition from, CanonicalPosition to,
                 const RouteOptions& options) {
    if (!std::isfinite(options.compare_tiles) || options.compare_tiles < 0) {
        throw Error(fmt::format("the limit of the second search is {} tiles", options.compare_tiles),
                    "Give a number of tiles, or 0 for no second search.");
    }
    Route route{mesh.source(), mesh.path(from, to, options.search)};
    if (route.mesh != MeshSource::server) return route;
    if (route.path.found()) {
        route.too_long_for_server = route.path.polygons > server_path_polygons;
    } else if (route.path.outcome != PathOutcome::cut_off && options.compare_tiles > 0) {
        compare_with_built(mesh, from, to, options, route);
    }
    return route;
}

CanonicalPosition route_end(const WorldMap& map, const Place& place) {
    if (place.z) return place.point.at_height(*place.z);
    const Ground ground = map.ground_at(place.point);
    if (ground.ground_z) return place.point.at_height(*ground.ground_z);
    const ServerPosition at = to_server(place.point.at_height(0));
    throw Error(fmt::format("{:.2f} {:.2f} has no height, and {}", at.x(), at.y(),
                            ground.floors.empty()
                                ? "there is no floor there"
                                : fmt::format("there are floors at {:.2f}", fmt::join(ground.floors, ", "))),
                "Give X Y Z for that end.");
}

std::string offmesh_line(MapId map, CanonicalPosition from, CanonicalPosition to) {
    // How far from each end Detour looks for the mesh. The servers' own lines use this size.
    constexpr double size = 2.5;
    const auto numbers = [](ServerPosition p) {
        return fmt::format("({:.3f} {:.3f} {:.3f})", p.x(), p.y(), p.z());
    };
    // The tile's numbers are in the order of an ADT's name, and not of the `.mmtile`'s own.
    // Detour gives a tile's edge to the tile on the north or west, and the numbers are rounded.
    constexpr double rounding = 0.0005;
    const Tile tile = to_tile(CanonicalPosition(from.x() + rounding, from.y() + rounding, from.z()));
    return fmt::format("{} {},{} {} {} {}", number(map), tile.x(), tile.y(), numbers(to_server(from)),
                       numbers(to_server(to)), size);
}

}  // namespace plumb
