#pragma once

/// What everything looks like.

#include <string_view>

#include "plumb/formats/model.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/net/messages.h"
#include "plumb/viewer/internal/geometry.h"

namespace plumb::viewer {

/// What a tile's vertices are counted from.
[[nodiscard]] inline CanonicalPosition origin_of(Tile tile) { return north_west_corner(tile).at_height(0); }

/// Terrain and liquid, with a part for each chunk.
[[nodiscard]] Layers tile_shape(Tile tile, const TileContents& contents);

/// With a part for each group. Models have no textures here, so the name chooses the colours.
[[nodiscard]] Layers model_shape(const Model& model, ModelKind kind, std::string_view name);

/// `depth` is in yards.
[[nodiscard]] Colour liquid_colour(LiquidKind kind, float depth);

/// One yard each way, and facing -Z. It stands on its origin, but for a trigger, which is centred on it.
[[nodiscard]] Geometry entity_shape(net::EntityKind kind);

/// A pin that stands on its point, and an arrow toward -Z. To be drawn in order, with no depth test.
[[nodiscard]] Geometry marker_shape();

}  // namespace plumb::viewer
