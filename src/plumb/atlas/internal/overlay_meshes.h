#pragma once

/// The glTF meshes of what is laid over a scene: a navigation mesh, patrols and paths.

#include <span>

#include "plumb/atlas/internal/meshes.h"
#include "plumb/atlas/map_line.h"
#include "plumb/coords/convert.h"
#include "plumb/nav/nav_mesh.h"

namespace plumb::atlas_detail {

[[nodiscard]] inline bool is_on_map(CanonicalPosition position) { return is_valid(to_server(position)); }

/// A part for each surface of one piece, which must have a triangle.
[[nodiscard]] MeshParts nav_piece_parts(std::span<const NavTriangle* const> piece, CanonicalPosition origin);

/// A thin rod for each leg that has both ends on the map. glTF's own lines are a pixel wide at any distance,
/// and some importers drop them.
[[nodiscard]] MeshParts line_parts(const MapLine& line, CanonicalPosition origin);

}  // namespace plumb::atlas_detail
