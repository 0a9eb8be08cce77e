#pragma once

/// What `plumb map` and `plumb export` lay over a map: a navigation mesh, patrols and paths.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "plumb/atlas/map_line.h"
#include "plumb/nav/nav_mesh.h"
#include "plumb/worlddb/world_db.h"

namespace plumb {

/// The most tiles of navigation mesh in one overlay. The whole mesh is in memory at once.
inline constexpr std::size_t most_overlay_tiles = 100;

struct PathEnds {
    CanonicalPosition from;
    CanonicalPosition to;
};

struct OverlayRequest {
    bool mesh = false;  ///< Show the navigation mesh.
    std::vector<PathEnds> paths = {};

    /// Which mesh is shown and searched, with the default of `NavMesh`.
    std::optional<MeshSource> source = std::nullopt;

    Walker walker = player_walker;
    const WorldDb* patrols = nullptr;  ///< The tables whose patrols are shown, or null.

    /// Called as each path is sought, and then as the mesh is built.
    std::function<void(std::size_t done, std::size_t total)> progress = nullptr;
};

struct MapOverlay {
    MapArea area;
    std::optional<MeshSource> source = std::nullopt;  ///< None if neither a mesh nor a path was asked for.
    std::optional<NavTriangles> mesh = std::nullopt;
    std::size_t pieces = 0;                             ///< How many pieces `mesh` has.
    std::optional<std::size_t> patrols = std::nullopt;  ///< How many cross the area, if they were asked for.
    std::vector<Path> paths = {};                       ///< An answer for each of `OverlayRequest::paths`.

    /// The patrols and the paths. A path that was not found is a line as far as the search got, and then a
    /// `LineKind::gap` to the end.
    std::vector<MapLine> lines = {};

    /// A sentence for each thing that is missing from the overlay, such as a damaged file of the mesh.
    std::vector<std::string> warnings = {};
};

/// The overlay of an area. With no `area`, the overlay's area is a rectangle around the paths, or the whole
/// map if no end of a path is on the map.
///
/// Throws `Error` if the mesh of more than `most_overlay_tiles` tiles is asked for, before building that
/// mesh.
[[nodiscard]] MapOverlay make_overlay(const WorldMap& map, std::optional<MapArea> area,
                                      const OverlayRequest& request);

}  // namespace plumb
