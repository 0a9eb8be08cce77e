#include "plumb/atlas/map_image.h"

#include <algorithm>

#include <fmt/format.h>

#include "plumb/atlas/internal/ground_painting.h"
#include "plumb/atlas/internal/line_drawing.h"
#include "plumb/atlas/internal/shading.h"

namespace plumb {

using namespace atlas_detail;

namespace {

constexpr Colour paper{255, 255, 255};

/// Only over the tiles that the map has, so that the rest stays transparent.
void draw_grid(Canvas& canvas, const WorldMap& map) {
    for (const Tile tile : map.tiles()) {
        const auto [left, top, right, bottom] = pixels_in(canvas.frame(), tile_area(tile, tile));
        if (left >= right || top >= bottom) continue;
        constexpr double faint = 0.3;
        if (top > 0) canvas.fill({left, top, right, top + 1}, ink, faint);
        if (left > 0) canvas.fill({left, top, left + 1, bottom}, ink, faint);

        const std::string label = fmt::format("{}_{}", tile.x(), tile.y());
        const int scale = right - left >= 300 && canvas.frame().width > 1200 ? 2 : 1;
        const PixelBox plate{left, top, left + (Canvas::text_width(label) + 5) * scale, top + 13 * scale};
        if (plate.right + 8 > right || plate.bottom > bottom) continue;
        canvas.fill(plate, ink, 0.5);
        canvas.write(left + 3 * scale, top + 3 * scale, label, scale, paper);
    }
}

/// The rarer kinds are larger, and lie on top.
void draw_markers(Canvas& canvas, std::span<const MapMarker> markers, double cut) {
    const PixelFrame& frame = canvas.frame();
    const double smallest = std::clamp(3 / frame.yards_per_pixel, 1.5, 3.5);
    for (const auto& [kind, size] : {std::pair{MarkerKind::object, 1.0},
                                     {MarkerKind::creature, 1.0},
                                     {MarkerKind::teleport, 1.4},
                                     {MarkerKind::start, 1.9}}) {
        for (const MapMarker& marker : markers) {
            if (marker.kind != kind || marker.position.z() > cut) continue;
            const PixelPoint centre = frame.pixel_of(to_point(marker.position));
            canvas.disc(centre, size * smallest + 0.8, ink);
            canvas.disc(centre, size * smallest, colour_of(kind));
        }
    }
}

}  // namespace

MapImage draw_map(const WorldMap& map, MapArea area, const MapStyle& style) {
    const double cut = cut_height(style.below);
    Canvas canvas(frame_for(area, style.longest_side));
    std::vector<DamagedTile> damaged =
        paint_ground(canvas, map, area, {.cut = cut, .mesh = style.mesh, .progress = style.progress});
    if (style.grid) draw_grid(canvas, map);
    draw_lines(canvas, style.lines, cut);
    draw_markers(canvas, style.markers, cut);

    const PixelFrame& frame = canvas.frame();
    return {canvas.png(), frame.width, frame.height, frame.area(), std::move(damaged)};
}

}  // namespace plumb
