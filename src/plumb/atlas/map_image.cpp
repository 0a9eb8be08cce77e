#include "plumb/atlas/map_image.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>

#include <fmt/format.h>

#include "plumb/atlas/internal/line_drawing.h"
#include "plumb/atlas/internal/nav_drawing.h"
#include "plumb/atlas/internal/shading.h"
#include "plumb/base/error.h"

namespace plumb {

using namespace atlas_detail;

namespace {

constexpr Colour paper{255, 255, 255};

PixelFrame frame_for(const MapArea& area, int longest_side) {
    if (longest_side < smallest_map_side || longest_side > largest_map_side) {
        throw Error(fmt::format("a picture cannot be {} pixels long", longest_side),
                    fmt::format("Give a size from {} to {}.", smallest_map_side, largest_map_side));
    }
    const double wide = area.north_west.y() - area.south_east.y();
    const double tall = area.north_west.x() - area.south_east.x();
    const double yards_per_pixel = std::max(wide, tall) / longest_side;
    const auto pixels = [&](double yards) {
        constexpr double rounding = 1e-6;
        return std::max(1, static_cast<int>(std::ceil(yards / yards_per_pixel - rounding)));
    };
    return {area.north_west, yards_per_pixel, pixels(wide), pixels(tall)};
}

/// Each pixel is the mean of 2 by 2 soundings, which smooths edges.
constexpr int soundings_per_pixel = 2;

PixelFrame survey_frame(const PixelFrame& picture, PixelBox patch) {
    constexpr double margin = 1.0 * shading_reach / soundings_per_pixel;
    const auto soundings = [](int pixels) { return pixels * soundings_per_pixel + 2 * shading_reach; };
    return {picture.point_of({patch.left - margin, patch.top - margin}),
            picture.yards_per_pixel / soundings_per_pixel, soundings(patch.right - patch.left),
            soundings(patch.bottom - patch.top)};
}

void paint_patch(Canvas& canvas, PixelBox patch, const Survey& survey, const NavCover& mesh) {
    constexpr int soundings = soundings_per_pixel * soundings_per_pixel;
    for (int y = patch.top; y < patch.bottom; ++y) {
        for (int x = patch.left; x < patch.right; ++x) {
            Colour mean{};
            int found = 0;
            for (int i = 0; i < soundings; ++i) {
                const int column =
                    shading_reach + (x - patch.left) * soundings_per_pixel + i % soundings_per_pixel;
                const int row =
                    shading_reach + (y - patch.top) * soundings_per_pixel + i / soundings_per_pixel;
                const auto colour =
                    mesh.over(colour_at(survey, column, row), column, row, {1.0 * x, 1.0 * y});
                if (colour) mean = mixed(mean, *colour, 1.0 / ++found);
            }
            canvas.paint(x, y, mean, 1.0 * found / soundings);
        }
    }
}

/// Paints only the pixels whose centres are in the tile, so tiles can be drawn at once.
void draw_tile(Canvas& canvas, const WorldMap& map, Tile tile, std::span<const SolidModel> own_models,
               const NavBins& mesh, double cut) {
    const PixelBox box = pixels_in(canvas.frame(), tile_area(tile, tile));
    if (box.empty()) return;
    const auto contents = map.contents(tile);
    const std::vector<SolidModel> models = SolidModels(map).take(tile);
    if (!contents->terrain && models.empty() && own_models.empty() && mesh.near(box).empty()) return;
    const CollisionMesh liquid = liquid_mesh(tile, contents->liquid);

    // In patches, so that a survey's memory does not grow with the picture.
    constexpr int side = 192;
    for (int top = box.top; top < box.bottom; top += side) {
        for (int left = box.left; left < box.right; left += side) {
            const PixelBox patch{left, top, std::min(left + side, box.right),
                                 std::min(top + side, box.bottom)};
            Survey survey(survey_frame(canvas.frame(), patch), cut);
            if (contents->terrain) survey.add_terrain(tile, *contents->terrain);
            survey.add_liquid(liquid);
            survey.add_models(models);
            survey.add_models(own_models);
            paint_patch(canvas, patch, survey, NavCover(survey, mesh.near(patch)));
        }
    }
}

void hatch_tile(Canvas& canvas, Tile tile) {
    constexpr Colour stripe{214, 48, 58};
    const auto [left, top, right, bottom] = pixels_in(canvas.frame(), tile_area(tile, tile));
    const int width = std::clamp((right - left) / 16, 1, 16);
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) canvas.paint(x, y, (x + y) / width % 3 == 0 ? stripe : ink, 1);
    }
}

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
    const std::vector<Tile> tiles = tiles_under(area);
    const double cut = style.below.value_or(std::numeric_limits<double>::infinity());
    if (std::isnan(cut))
        throw Error("the height of a picture's cut is not a number", "Give a height in yards.");
    Canvas canvas(frame_for(area, style.longest_side));
    const NavBins mesh(canvas.frame(), style.mesh);
    const std::vector<SolidModel> own_models = SolidModels(map).take_own();

    std::mutex reporting;
    std::size_t done = 0;
    std::vector<DamagedTile> damaged = for_each_tile(map, tiles, [&](std::size_t i) {
        draw_tile(canvas, map, tiles[i], own_models, mesh, cut);
        const std::scoped_lock lock(reporting);
        if (style.progress) style.progress(++done, tiles.size());
    });
    for (const DamagedTile& gap : damaged) hatch_tile(canvas, gap.tile);
    if (style.progress && !damaged.empty()) style.progress(tiles.size(), tiles.size());
    if (style.grid) draw_grid(canvas, map);
    draw_lines(canvas, style.lines, cut);
    draw_markers(canvas, style.markers, cut);

    const PixelFrame& frame = canvas.frame();
    return {canvas.png(), frame.width, frame.height, frame.area(), std::move(damaged)};
}

}  // namespace plumb
