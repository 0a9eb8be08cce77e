#pragma once

/// Draws a navigation mesh over the soundings of a picture.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "plumb/atlas/internal/survey.h"
#include "plumb/nav/nav_mesh.h"

namespace plumb::atlas_detail {

/// How many colours the pieces of a mesh have. The largest piece keeps the first colour to itself.
inline constexpr std::size_t piece_colour_count = 10;

[[nodiscard]] std::size_t piece_colour_number(std::uint32_t piece);
[[nodiscard]] Colour piece_colour(std::uint32_t piece);

/// The colour that marks a surface other than `ground`.
[[nodiscard]] Colour colour_of(NavSurface surface);

/// The triangles of a mesh, sorted into squares of a picture so that a patch need not look at them all.
class NavBins {
public:
    /// `triangles` must outlive this object.
    NavBins(const PixelFrame& picture, std::span<const NavTriangle> triangles);

    /// Every triangle within `shading_reach` pixels of the box, and some others. A triangle may be repeated.
    [[nodiscard]] std::vector<const NavTriangle*> near(PixelBox box) const;

private:
    [[nodiscard]] std::vector<std::size_t> bins_under(PixelBox box) const;

    int columns_;
    std::vector<std::vector<const NavTriangle*>> bins_;
};

/// For each sounding of a survey, the highest triangle of a mesh that the picture does not cut away.
class NavCover {
public:
    /// `survey` must be complete, and must outlive this object.
    NavCover(const Survey& survey, std::span<const NavTriangle* const> triangles);

    /// Lays the mesh over `under`, the colour of a sounding that is not on the survey's edge. `pixel` is
    /// where the sounding lies in the whole picture, which keeps stripes unbroken from patch to patch.
    [[nodiscard]] std::optional<Colour> over(std::optional<Colour> under, int x, int y,
                                             PixelPoint pixel) const;

private:
    struct Spot {
        const NavTriangle* triangle = nullptr;
        float z = bottomless;
    };

    [[nodiscard]] const Spot& at(int x, int y) const { return spots_[y * survey_->frame().width + x]; }
    [[nodiscard]] double edge_darkness(int x, int y) const;

    const Survey* survey_;
    std::vector<Spot> spots_;  ///< Empty if there is no triangle.
};

}  // namespace plumb::atlas_detail
