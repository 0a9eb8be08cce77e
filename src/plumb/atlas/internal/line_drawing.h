#pragma once

#include <span>

#include "plumb/atlas/internal/canvas.h"
#include "plumb/atlas/map_line.h"

namespace plumb::atlas_detail {

/// Draws the lines over whatever the canvas holds, without their parts above the height `cut`. The time taken
/// depends only on the parts that are in the picture.
void draw_lines(Canvas& canvas, std::span<const MapLine> lines, double cut);

[[nodiscard]] Colour colour_of(LineKind kind);

}  // namespace plumb::atlas_detail
