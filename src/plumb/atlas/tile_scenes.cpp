#include "plumb/atlas/tile_scenes.h"

#include <algorithm>
#include <set>

#include "plumb/atlas/internal/model_owners.h"
#include "plumb/atlas/internal/scene_builder.h"
#include "plumb/atlas/internal/tiles.h"
#include "plumb/base/error.h"

namespace plumb {

using namespace atlas_detail;

namespace {

/// With no tile, the name of the building's file.
std::string scene_file_name(std::optional<Tile> tile, SceneFormat format) {
    return (tile ? "tile_" + tile_label(*tile) : "building") +
           (format == SceneFormat::glb ? ".glb" : ".gltf");
}

/// Adds a tile with the models that it owns, and returns the names of the files that hold its other models.
std::set<std::string> add_owned(SceneBuilder& scene, const WorldMap& map, Tile tile, ModelOwners& owners,
                                SceneFormat format) {
    const auto contents = map.contents(tile);
    std::vector<SolidModel> owned;
    std::set<std::string> needs;
    for (SolidModel& model : SolidModels(map).take(tile)) {
        if (const Tile owner = owners.owner_of(model, tile); owner == tile) {
            owned.push_back(std::move(model));
        } else {
            needs.insert(scene_file_name(owner, format));
        }
    }
    scene.add_tile(tile, *contents, owned);
    return needs;
}

}  // namespace

std::vector<std::string> tile_scene_names(const WorldMap& map, MapArea area, SceneFormat format) {
    std::vector<std::string> names;
    for (const Tile tile : map_tiles_under(map, area)) names.push_back(scene_file_name(tile, format));
    if (!SolidModels(map).take_own().empty()) names.push_back(scene_file_name(std::nullopt, format));
    return names;
}

TileScenes export_tile_scenes(const WorldMap& map, MapArea area, const SceneOptions& options,
                              const std::function<void(const std::string& name, ByteSpan bytes)>& write) {
    if (!options.mesh.empty() || !options.lines.empty())
        throw Error("a navigation mesh and lines cannot be divided between tiles", "Export a single scene.");
    TileScenes result;
    const auto finish = [&](const SceneBuilder& scene, std::optional<Tile> tile,
                            const std::set<std::string>& needs) {
        const std::optional<SceneFile> file = scene.finish();
        if (!file) return;
        const std::string name = scene_file_name(tile, options.format);
        write(name, file->bytes);
        result.files.push_back(
            {name, file->bytes.size(), file->placements, file->markers, {needs.begin(), needs.end()}});
    };

    const std::vector<Tile> tiles = map_tiles_under(map, area);
    ModelOwners owners(map);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        SceneBuilder scene(options, ModelNames::id_and_file);
        std::set<std::string> needs;
        try {
            needs = add_owned(scene, map, tiles[i], owners, options.format);
        } catch (const Error& damage) {
            result.damaged.push_back({tiles[i], damage.what()});
        }
        for (const MapMarker& marker : options.markers) {
            if (to_tile(marker.position) == tiles[i]) scene.add_marker(marker);
        }
        finish(scene, tiles[i], needs);
        if (options.progress) options.progress(i + 1, tiles.size());
    }

    SceneBuilder building(options, ModelNames::id_and_file);
    building.add_building(SolidModels(map).take_own());
    const std::vector<Tile> all_tiles = map.tiles();
    for (const MapMarker& marker : options.markers) {
        if (holds(area, to_point(marker.position)) &&
            std::ranges::count(all_tiles, to_tile(marker.position)) == 0)
            building.add_marker(marker);
    }
    finish(building, std::nullopt, {});

    if (result.files.empty() && !result.damaged.empty()) throw every_tile_damaged(result.damaged.front());
    for (const DamagedTile& neighbour : owners.damaged()) {
        if (std::ranges::count(tiles, neighbour.tile) == 0) result.damaged.push_back(neighbour);
    }
    return result;
}

}  // namespace plumb
