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

bool is_solid_between(const WorldMap& map, CanonicalPosition a, CanonicalPosition b) try {
    constexpr double chest_height = 1.25;
    return map.line_of_sight(lifted(a, chest_height), lifted(b, chest_height)).hit.has_value();
} catch (const Error&) {
    return false;  // The search met the same damaged file, and the path names that file.
}

/// How far a path's end is from the position that was asked for. None if the two are as good as the same.
std::optional<std::string> miss_text(const WorldMap& map, CanonicalPosition asked,
                                     CanonicalPosition reached) {
    // In yards. A mesh keeps clear of walls, so a small miss is usual.
    constexpr double no_miss = 0.1;
    constexpr double usual_miss = 2;
    const double miss = distance(asked, reached);
    if (miss < no_miss) return std::nullopt;
    const bool is_hidden = is_solid_between(map, asked, reached);
    if (!is_hidden && miss <= usual_miss) return std::nullopt;
    return fmt::format("{:.1f} yards from the position that was given{}", miss,
                       is_hidden ? ", with something solid between the two" : "");
}

std::vector<std::string> notes_on(const NavMesh& mesh, CanonicalPosition from, CanonicalPosition to,
                                  const Path& path, SearchOptions options) {
    std::vector<std::string> notes;
    if (const auto miss = miss_text(mesh.map(), from, path.points.front()))
        notes.push_back("the path starts " + *miss);
    if (const auto miss = miss_text(mesh.map(), to, path.points.back()))
        notes.push_back("the path ends " + *miss);
    if (mesh.source() == MeshSource::server && options.walker.may_drop && !path.jumps.empty()) {
        options.walker.may_drop = false;
        options.progress = nullptr;
        if (mesh.reach(from, to, options).outcome == PathOutcome::no_path)
            notes.emplace_back("the path needs a drop, which a server's creature does not take");
    }
    return notes;
}

}  // namespace

Route find_route(const NavMesh& mesh, CanonicalPosition from, CanonicalPosition to,
                 const RouteOptions& options) {
    if (!std::isfinite(options.compare_tiles) || options.compare_tiles < 0) {
        throw Error(fmt::format("the limit of the second search is {} tiles", options.compare_tiles),
                    "Give a number of tiles, or 0 for no second search.");
    }
    Route route{mesh.source(), mesh.path(from, to, options.search)};
    if (route.path.found()) route.notes = notes_on(mesh, from, to, route.path, options.search);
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
