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

/// The limits of `MapStyle::longest_side`, in pixels.
inline constexpr int smallest_map_side = 16;
inline constexpr int largest_map_side = 8192;

/// How `draw_map` draws.
struct MapStyle {
    int longest_side = 2048;  ///< The picture's longer side, in pixels.
    bool grid = true;         ///< Draw the edges of tiles, and their numbers where there is room.
    std::vector<MapMarker> markers = {};

    /// Called as tiles are drawn, with the count so far and the total. Calls come from any thread, but never
    /// two at once.
    std::function<void(std::size_t done, std::size_t total)> progress = {};

    /// A navigation mesh to draw, coloured by piece. The triangles must outlive the call.
    std::span<const NavTriangle> mesh = {};

    std::vector<MapLine> lines = {};

    /// Everything above this height is left out, which shows a lower storey or the inside of a building.
    std::optional<double> below = std::nullopt;

    static constexpr std::tuple bound_members{&MapStyle::longest_side, &MapStyle::grid, &MapStyle::markers,
                                              &MapStyle::progress};
};

struct MapImage {
    Bytes png;   ///< Transparent where the map has nothing.
    int width;   ///< In pixels.
    int height;  ///< In pixels.

    /// The area that the picture covers. This is the area asked for, with its shorter side widened to a whole
    /// number of pixels.
    MapArea area;

    std::vector<DamagedTile> damaged = {};  ///< These tiles are hatched in red.

    static constexpr std::tuple bound_members{&MapImage::png, &MapImage::width, &MapImage::height,
                                              &MapImage::area};
};

/// Draws an area of the map from above, with north up and east to the right. Throws `Error` if the area is
/// empty, `style.longest_side` is outside its limits, or `style.below` is not a number.
[[nodiscard]] MapImage draw_map(const WorldMap& map, MapArea area, const MapStyle& style = {});

}  // namespace plumb
