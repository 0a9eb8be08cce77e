#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "plumb/atlas/map_area.h"
#include "plumb/atlas/map_line.h"
#include "plumb/atlas/map_marker.h"
#include "plumb/base/bytes.h"
#include "plumb/base/grown_struct.h"
#include "plumb/nav/nav_mesh.h"

namespace plumb {

/// The most tiles in one scene. A scene is built in memory, and each tile's terrain takes 1.2 MB.
inline constexpr std::size_t most_scene_tiles = 100;

enum class SceneFormat {
    glb,   ///< Binary glTF.
    gltf,  ///< JSON, with the binary data embedded.
};

/// How a scene tells an engine's importer which meshes are solid.
enum class SceneCollision {
    none,
    godot,  ///< The names of terrain and model nodes end in `-col`, so Godot gives each a static body.
};

struct SceneOptions {
    SceneFormat format = SceneFormat::glb;
    std::vector<MapMarker> markers = {};  ///< Markers outside the area are left out.

    /// Called after each tile, with the count so far and the total.
    std::function<void(std::size_t done, std::size_t total)> progress = {};

    SceneCollision collision = SceneCollision::none;

    /// A navigation mesh, which gets a node for each piece. The triangles must outlive the call.
    std::span<const NavTriangle> mesh = {};

    std::vector<MapLine> lines = {};  ///< A line that crosses the area is kept whole. The rest are left out.

    static constexpr std::tuple bound_members{&SceneOptions::format, &SceneOptions::markers,
                                              &SceneOptions::progress};
};

/// An exported scene: the file's bytes, and counts of what the file holds.
struct SceneFile {
    Bytes bytes;
    std::size_t tiles;
    std::size_t placements;  ///< Placed models, including the doodads inside buildings.
    std::size_t markers;

    /// The tiles that could not be read. Each is an empty node, named like `damaged_31_49`, and is not
    /// counted in `tiles`.
    std::vector<DamagedTile> damaged = {};

    static constexpr std::tuple bound_members{&SceneFile::bytes, &SceneFile::tiles, &SceneFile::placements,
                                              &SceneFile::markers};
};

/// Exports the collision mesh as a glTF 2.0 scene in Godot's axes. The scene has the whole of each tile that
/// the area touches, and the building of a dungeon that is one building. None if there is neither a tile nor
/// such a building. Throws `Error` if the area is empty, or has more than `most_scene_tiles` tiles.
[[nodiscard]] std::optional<SceneFile> export_scene(const WorldMap& map, MapArea area,
                                                    const SceneOptions& options = {});

}  // namespace plumb
