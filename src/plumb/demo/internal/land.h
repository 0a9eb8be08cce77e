#pragma once

/// Land described by a few features, and the terrain that they give. Lengths are in yards.

#include <memory>
#include <vector>

#include "plumb/coords/grid.h"
#include "plumb/coords/ids.h"
#include "plumb/formats/liquid.h"
#include "plumb/formats/terrain_tile.h"

namespace plumb::demo {

/// Ground that is level out to `radius`, and has become the hills around it at `reach`.
struct Clearing {
    CanonicalPosition centre;
    double radius;
    double reach;
};

/// A round hill on top of the land, or a hollow if `height` is negative.
struct Mound {
    CanonicalPoint centre;
    double radius;
    double height;
};

/// The chunks whose middles are within `radius` belong to `area`.
struct District {
    AreaId area;
    CanonicalPoint centre;
    double radius;
};

/// Level water, over the cells whose middles are within `radius`. A clearing gives it a bed.
struct Lake {
    CanonicalPosition surface;
    double radius;
};

/// A stretch of hills. Where two clearings or two districts overlap, the later one wins.
struct Land {
    MapId map;
    std::vector<Tile> tiles;
    double elevation;  ///< The height that the hills roll about.
    double relief;     ///< About how far they rise and fall.
    AreaId zone;       ///< The area outside every district.
    std::vector<District> districts;
    std::vector<Mound> mounds;
    std::vector<Clearing> clearings;
    std::vector<CanonicalPoint> holes;  ///< Each removes the 2 by 2 cells that it lies in.
    std::vector<Lake> lakes;
};

/// A smooth function of the point alone, so tiles meet with no seam. It calls nothing whose rounding
/// differs between machines.
[[nodiscard]] double height_at(const Land& land, CanonicalPoint point);

[[nodiscard]] std::unique_ptr<TerrainTile> make_terrain(const Land& land, Tile tile);

[[nodiscard]] TileLiquid make_liquid(const Land& land, Tile tile);

/// The tiles that a square of this half-width touches, in rows going south.
[[nodiscard]] std::vector<Tile> tiles_around(CanonicalPoint centre, double reach);

/// The block with these two at its corners, in rows going south.
[[nodiscard]] std::vector<Tile> tiles_between(Tile north_west, Tile south_east);

}  // namespace plumb::demo
