#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "plumb/atlas/internal/canvas.h"
#include "plumb/nav/nav_mesh.h"

namespace plumb::atlas_detail {

/// The pixels that cover an area. Throws `Error` if the area is empty or `longest_side` is outside its
/// limits.
[[nodiscard]] PixelFrame frame_for(const MapArea& area, int longest_side);

/// `below`, or infinity for none. Throws `Error` if `below` is not a number.
[[nodiscard]] double cut_height(std::optional<double> below);

struct GroundStyle {
    double cut;                               ///< Nothing above this height is painted.
    std::optional<double> shaded_depth = {};  ///< As `Survey` takes it.
    int soundings_per_pixel = 2;              ///< Along each side of a pixel. More than 1 smooths edges.
    std::span<const NavTriangle> mesh = {};
    std::function<void(std::size_t done, std::size_t total)> progress = {};

    /// Shown each tile's terrain while the tile is loaded, on several threads at once.
    std::function<void(Tile, const TerrainTile&, const TileLiquid&)> visit_terrain = {};
};

/// Paints the terrain, liquids and models of an area. Returns the damaged tiles, which are hatched in red.
[[nodiscard]] std::vector<DamagedTile> paint_ground(Canvas& canvas, const WorldMap& map, MapArea area,
                                                    const GroundStyle& style);

}  // namespace plumb::atlas_detail
