#pragma once

/// Exports a map as one glTF file for each tile, for an engine that loads tiles as the player moves.
///
/// Several tiles list a model that crosses their border. The model goes in the file of one of them: the tile
/// nearest to the model's origin, in the order of `tiles_around`. A tile's file is therefore the same
/// whichever other tiles are exported, and no two files hold the same model.

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "plumb/atlas/scene.h"

namespace plumb {

/// What one file of `export_tile_scenes` holds.
struct TileScene {
    std::string name;  ///< Such as "tile_31_49.glb", or "building.glb" for a dungeon that is one building.
    std::size_t bytes;
    std::size_t placements;
    std::size_t markers;

    /// The names of the other files that hold models which this tile lists too, sorted. The tile is complete
    /// once those files are loaded as well. They can lie outside the exported area.
    std::vector<std::string> needs;
};

struct TileScenes {
    std::vector<TileScene> files;

    /// The tiles that could not be read: those of the area, which get no file, and those outside it that
    /// might have held one of its models. A damaged tile's border models go to the next nearest tile.
    std::vector<DamagedTile> damaged;
};

/// The names of the files that `export_tile_scenes` writes if no tile is damaged. Reads no tile.
[[nodiscard]] std::vector<std::string> tile_scene_names(const WorldMap& map, MapArea area,
                                                        SceneFormat format = SceneFormat::glb);

/// Calls `write` with the name and bytes of a file for each tile that the area touches, and of a file for the
/// building of a dungeon that is one building. Only one file is in memory at a time, so any number of tiles
/// is allowed. A marker goes in the file of its tile, even if it is outside the area.
/// Throws `Error` if the area is empty, or if all of its tiles are damaged. A navigation mesh and lines are
/// not divided between files, so `options` that have either are an `Error` too.
TileScenes export_tile_scenes(const WorldMap& map, MapArea area, const SceneOptions& options,
                              const std::function<void(const std::string& name, ByteSpan bytes)>& write);

}  // namespace plumb
