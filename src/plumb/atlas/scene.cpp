#include "plumb/atlas/scene.h"

#include <fmt/format.h>

#include "plumb/atlas/internal/scene_builder.h"
#include "plumb/atlas/internal/tiles.h"
#include "plumb/base/error.h"

namespace plumb {

using namespace atlas_detail;

std::optional<SceneFile> export_scene(const WorldMap& map, MapArea area, const SceneOptions& options) {
    const std::vector<Tile> tiles = map_tiles_under(map, area);
    if (tiles.size() > most_scene_tiles) {
        throw Error(fmt::format("the area has {} tiles, and a scene holds at most {}", tiles.size(),
                                most_scene_tiles),
                    "Export a zone, a smaller range of tiles, or a file for each tile.");
    }
    SceneBuilder scene(options, ModelNames::file);
    SolidModels solids(map);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        try {
            const auto contents = map.contents(tiles[i]);
            scene.add_tile(tiles[i], *contents, solids.take(tiles[i]));
        } catch (const Error& damage) {
            scene.add_damaged_tile({tiles[i], damage.what()});
        }
        if (options.progress) options.progress(i + 1, tiles.size());
    }
    scene.add_building(solids.take_own());
    for (const MapMarker& marker : options.markers) {
        if (holds(area, to_point(marker.position))) scene.add_marker(marker);
    }
    scene.add_nav_mesh(options.mesh);
    for (const MapLine& line : options.lines) {
        if (crosses(line, area)) scene.add_line(line);
    }
    return scene.finish();
}

}  // namespace plumb
