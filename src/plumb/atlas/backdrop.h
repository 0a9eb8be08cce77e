#pragma once

/// Small pictures of a map from above, for a web page that draws its own markers and names over them.

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "plumb/atlas/map_area.h"
#include "plumb/base/bytes.h"

namespace plumb {

struct BackdropStyle {
    int longest_side = 512;  ///< In pixels, within the limits of `MapStyle::longest_side`.

    /// Everything above this height is left out, and a building's floors darken with their depth under it.
    std::optional<double> below = std::nullopt;

    /// As `MapStyle::progress`.
    std::function<void(std::size_t done, std::size_t total)> progress = {};
};

/// Where to write the name of a zone or an area.
struct PlaceLabel {
    AreaId area;
    CanonicalPoint point;  ///< The middle of the place's chunk that is nearest to the place's centre.
    double yards;          ///< The side of a square as large as the part of the place that is in the picture.
};

struct Backdrop {
    Bytes webp;    ///< Transparent where the map has nothing. Empty if the map has nothing in the whole area.
    MapArea area;  ///< As `MapImage::area`.
    double yards_per_pixel;
    std::vector<DamagedTile> damaged;  ///< These tiles are hatched in red.
    std::vector<PlaceLabel> places;    ///< The zones and areas that the terrain names on land, by id.
};

/// Draws as `draw_map` does and throws the same errors, but faster and into far fewer bytes.
[[nodiscard]] Backdrop draw_backdrop(const WorldMap& map, MapArea area, const BackdropStyle& style = {});

}  // namespace plumb
