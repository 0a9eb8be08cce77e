#include "plumb/atlas/internal/ground_painting.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>

#include <fmt/format.h>

#include "plumb/atlas/internal/nav_drawing.h"
#include "plumb/atlas/internal/shading.h"
#include "plumb/atlas/map_image.h"
#include "plumb/base/error.h"

namespace plumb::atlas_detail {
namespace {

PixelFrame survey_frame(const PixelFrame& picture, PixelBox patch, int soundings_per_pixel) {
    const double margin = 1.0 * shading_reach / soundings_per_pixel;
    const auto soundings = [&](int pixels) { return pixels * soundings_per_pixel + 2 * shading_reach; };
    return {picture.point_of({patch.left - margin, patch.top - margin}),
            picture.yards_per_pixel / soundings_per_pixel, soundings(patch.right - patch.left),
            soundings(patch.bottom - patch.top)};
}

void paint_patch(Canvas& canvas, PixelBox patch, const Survey& survey, const NavCover& mesh,
                 int soundings_per_pixel) {
    const int soundings = soundings_per_pixel * soundings_per_pixel;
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
               const NavBins& mesh, const GroundStyle& style) {
    const PixelBox box = pixels_in(canvas.frame(), tile_area(tile, tile));
    if (box.empty()) return;
    const auto contents = map.contents(tile);
    if (style.visit_terrain && contents->terrain)
        style.visit_terrain(tile, *contents->terrain, contents->liquid);
    const std::vector<SolidModel> models = SolidModels(map).take(tile);
    if (!contents->terrain && models.empty() && own_models.empty() && mesh.near(box).empty()) return;
    const CollisionMesh liquid = liquid_mesh(tile, contents->liquid);

    // In patches, so that a survey's memory does not grow with the picture.
    const int side = 384 / style.soundings_per_pixel;
    for (int top = box.top; top < box.bottom; top += side) {
        for (int left = box.left; left < box.right; left += side) {
            const PixelBox patch{left, top, std::min(left + side, box.right),
                                 std::min(top + side, box.bottom)};
            Survey survey(survey_frame(canvas.frame(), patch, style.soundings_per_pixel), style.cut,
                          style.shaded_depth);
            if (contents->terrain) survey.add_terrain(tile, *contents->terrain);
            survey.add_liquid(liquid);
            survey.add_models(models);
            survey.add_models(own_models);
            paint_patch(canvas, patch, survey, NavCover(survey, mesh.near(patch)), style.soundings_per_pixel);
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

}  // namespace

PixelFrame frame_for(const MapArea& area, int longest_side) {
    require_extent(area);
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

double cut_height(std::optional<double> below) {
    if (below && std::isnan(*below))
        throw Error("the height of a picture's cut is not a number", "Give a height in yards.");
    return below.value_or(std::numeric_limits<double>::infinity());
}

std::vector<DamagedTile> paint_ground(Canvas& canvas, const WorldMap& map, MapArea area,
                                      const GroundStyle& style) {
    const std::vector<Tile> tiles = tiles_under(area);
    const NavBins mesh(canvas.frame(), style.mesh);
    const std::vector<SolidModel> own_models = SolidModels(map).take_own();

    std::mutex reporting;
    std::size_t done = 0;
    std::vector<DamagedTile> damaged = for_each_tile(map, tiles, [&](std::size_t i) {
        draw_tile(canvas, map, tiles[i], own_models, mesh, style);
        const std::scoped_lock lock(reporting);
        if (style.progress) style.progress(++done, tiles.size());
    });
    for (const DamagedTile& gap : damaged) hatch_tile(canvas, gap.tile);
    if (style.progress && !damaged.empty()) style.progress(tiles.size(), tiles.size());
    return damaged;
}

}  // namespace plumb::atlas_detail
