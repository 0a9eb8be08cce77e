#include "plumb/atlas/internal/nav_drawing.h"

#include <algorithm>
#include <cmath>

#include "plumb/atlas/internal/raster.h"
#include "plumb/atlas/internal/shading.h"

namespace plumb::atlas_detail {
namespace {

constexpr std::array<Colour, piece_colour_count> piece_colours{{
    {0, 190, 190},
    {255, 214, 0},
    {150, 70, 230},
    {255, 130, 20},
    {120, 230, 30},
    {255, 130, 170},
    {60, 90, 255},
    {170, 30, 70},
    {0, 130, 50},
    {150, 90, 30},
}};

constexpr int bin_pixels = 128;

/// How far a mesh may be from the surface that it lies on, in yards.
constexpr float mesh_slack = 2;

/// The height of the floor or roof that a picture shows, or of the liquid over that floor.
float shown_height(const Sounding& here) {
    if (here.model.cover == Cover::nothing) return std::max(here.ground.z, here.liquid_z);
    const bool lake_over_cave = here.model.z < here.ground.z && here.liquid_z > here.ground.z;
    return lake_over_cave ? here.model.z : std::max(here.model.z, here.liquid_z);
}

/// A picture looks through the terrain over a room, and through the lid of a dungeon's room.
bool is_cut_away(const Sounding& here, float z) {
    const bool looks_inside = here.model.cover == Cover::room &&
                              (here.ground.cover != Cover::terrain || here.model.z < here.ground.z);
    return looks_inside && z > shown_height(here) + mesh_slack;
}

/// Whether a roof, a bridge or a higher floor lies over the height `z`. A tree hides nothing.
bool is_covered(const Sounding& here, float z) {
    return here.model.cover != Cover::doodad && z < here.model.z - mesh_slack;
}

bool is_on_stripe(NavSurface surface, PixelPoint pixel) {
    const auto within = [](double along, double period, double width) {
        return along - period * std::floor(along / period) < width;
    };
    switch (surface) {
        case NavSurface::steep: return within(pixel.x + pixel.y, 5, 2);
        case NavSurface::water: return within(pixel.y, 5, 2);
        case NavSurface::magma: return within(pixel.x, 5, 2) || within(pixel.y, 5, 2);
        case NavSurface::ground: break;
    }
    return false;
}

}  // namespace

std::size_t piece_colour_number(std::uint32_t piece) {
    return piece == 0 ? 0 : 1 + (piece - 1) % (piece_colour_count - 1);
}

Colour piece_colour(std::uint32_t piece) { return piece_colours[piece_colour_number(piece)]; }

Colour colour_of(NavSurface surface) {
    if (surface == NavSurface::water) return {10, 50, 200};
    return surface == NavSurface::magma ? Colour{230, 40, 0} : ink;
}

NavBins::NavBins(const PixelFrame& picture, std::span<const NavTriangle> triangles)
    : columns_(picture.width / bin_pixels + 1),
      bins_(static_cast<std::size_t>(columns_) * (picture.height / bin_pixels + 1)) {
    for (const NavTriangle& triangle : triangles) {
        const auto& [a, b, c] = triangle.corners;
        const CanonicalBox box =
            CanonicalBox::spanning(a, b).grown_to(c).padded(shading_reach * picture.yards_per_pixel);
        for (const std::size_t bin : bins_under(pixels_in(picture, {to_point(box.max), to_point(box.min)})))
            bins_[bin].push_back(&triangle);
    }
}

std::vector<std::size_t> NavBins::bins_under(PixelBox box) const {
    std::vector<std::size_t> bins;
    if (box.empty()) return bins;
    for (int row = box.top / bin_pixels; row <= (box.bottom - 1) / bin_pixels; ++row) {
        for (int column = box.left / bin_pixels; column <= (box.right - 1) / bin_pixels; ++column)
            bins.push_back(static_cast<std::size_t>(row) * columns_ + column);
    }
    return bins;
}

std::vector<const NavTriangle*> NavBins::near(PixelBox box) const {
    std::vector<const NavTriangle*> found;
    for (const std::size_t bin : bins_under(box))
        found.insert(found.end(), bins_[bin].begin(), bins_[bin].end());
    return found;
}

NavCover::NavCover(const Survey& survey, std::span<const NavTriangle* const> triangles) : survey_(&survey) {
    if (triangles.empty()) return;
    const PixelFrame& frame = survey.frame();
    spots_.resize(static_cast<std::size_t>(frame.width) * frame.height);
    for (const NavTriangle* triangle : triangles) {
        scan_triangle(frame, triangle->corners, [&](int x, int y, float z, Slope) {
            Spot& spot = spots_[y * frame.width + x];
            if (z > spot.z && z <= survey.cut() && !is_cut_away(survey.at(x, y), z)) spot = {triangle, z};
        });
    }
}

/// Dark where the mesh ends or drops to another floor, and faint between triangles. Edges fade in a picture
/// of a wide area, where they would hide the colours.
double NavCover::edge_darkness(int x, int y) const {
    const Spot& here = at(x, y);
    const double yards = survey_->frame().yards_per_pixel;
    const auto ends_at = [&](const Spot& next) {
        return next.triangle == nullptr || next.triangle->piece != here.triangle->piece ||
               next.z < here.z - mesh_slack - 2 * yards;
    };
    if (ends_at(at(x - 1, y)) || ends_at(at(x + 1, y)) || ends_at(at(x, y - 1)) || ends_at(at(x, y + 1)))
        return std::min(0.8, 0.4 / yards);
    const bool is_seam = at(x + 1, y).triangle != here.triangle || at(x, y + 1).triangle != here.triangle;
    return is_seam ? std::min(0.3, 0.04 / yards) : 0;
}

std::optional<Colour> NavCover::over(std::optional<Colour> under, int x, int y, PixelPoint pixel) const {
    if (spots_.empty() || at(x, y).triangle == nullptr) return under;
    const auto& [triangle, z] = at(x, y);
    const Colour piece = piece_colour(triangle->piece);
    const Colour ground = under.value_or(piece);
    Colour colour = mixed(ground, piece, 0.6);
    if (is_on_stripe(triangle->surface, pixel)) colour = mixed(colour, colour_of(triangle->surface), 0.7);
    colour = mixed(colour, ink, edge_darkness(x, y));
    return is_covered(survey_->at(x, y), z) ? mixed(ground, colour, 0.4) : colour;
}

}  // namespace plumb::atlas_detail
