#include "plumb/atlas/internal/overlay_meshes.h"

#include <cmath>
#include <map>

#include <fmt/format.h>

#include "plumb/atlas/internal/line_drawing.h"
#include "plumb/atlas/internal/nav_drawing.h"
#include "plumb/coords/measure.h"

namespace plumb::atlas_detail {
namespace {

using FlatTriangles = std::vector<std::array<CanonicalPosition, 3>>;

Material nav_material(std::uint32_t piece, NavSurface surface) {
    const double tint = surface == NavSurface::ground ? 0 : 0.6;
    return {fmt::format("navigation {} {}", name(surface), piece_colour_number(piece)),
            mixed(piece_colour(piece), colour_of(surface), tint), 0.7};
}

/// A rod of square section, with open ends. The ends must differ.
void add_rod(FlatTriangles& triangles, CanonicalPosition from, CanonicalPosition to) {
    constexpr double radius = 0.2;
    const double heading = std::atan2(to.y() - from.y(), to.x() - from.x());
    const double climb = std::atan2(to.z() - from.z(), distance(to_point(from), to_point(to)));
    // The corners of the section go left, up, right and down.
    const auto corner = [&](CanonicalPosition end, std::size_t number) {
        constexpr std::array<double, 5> left{radius, 0, -radius, 0, radius};
        constexpr std::array<double, 5> up{0, radius, 0, -radius, 0};
        return moved(end, CanonicalYaw::from_radians(heading),
                     {-up[number] * std::sin(climb), left[number], up[number] * std::cos(climb)});
    };
    for (std::size_t side = 0; side < 4; ++side) {
        triangles.push_back({corner(from, side), corner(from, side + 1), corner(to, side + 1)});
        triangles.push_back({corner(from, side), corner(to, side + 1), corner(to, side)});
    }
}

}  // namespace

MeshParts nav_piece_parts(std::span<const NavTriangle* const> piece, CanonicalPosition origin) {
    std::map<NavSurface, FlatTriangles> surfaces;
    for (const NavTriangle* triangle : piece) surfaces[triangle->surface].push_back(triangle->corners);
    MeshParts parts;
    for (const auto& [surface, triangles] : surfaces)
        parts.push_back(flat_part(nav_material(piece.front()->piece, surface), triangles, origin));
    return parts;
}

MeshParts line_parts(const MapLine& line, CanonicalPosition origin) {
    FlatTriangles triangles;
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        const CanonicalPosition from = line.points[i - 1];
        const CanonicalPosition to = line.points[i];
        if (from != to && is_on_map(from) && is_on_map(to)) add_rod(triangles, from, to);
    }
    return {flat_part({std::string(name(line.kind)), colour_of(line.kind)}, triangles, origin)};
}

}  // namespace plumb::atlas_detail
