#pragma once

#include "plumb/coords/grid.h"
#include "plumb/formats/terrain_tile.h"
#include "plumb/world/ground.h"

namespace plumb {

/// The height at `point`, which must lie in `tile`. A cell is four triangles that meet at its centre vertex.
[[nodiscard]] inline Height surface_height(const TerrainTile& tile, CellPoint point) {
    const Chunk place = to_chunk(point.cell);
    const TerrainChunk& chunk = tile.chunk(place.x(), place.y());
    const int column = point.cell.x() % cells_per_chunk;
    const int row = point.cell.y() % cells_per_chunk;
    if (chunk.has_hole(column, row)) return Height(NoGround::hole);

    // The triangle has the centre and the two corners of the nearest side. One of those is the corner of the
    // quadrant that the point is in.
    const double east = point.east - 0.5;
    const double south = point.south - 0.5;
    const int near_column = east > 0 ? 1 : 0;
    const int near_row = south > 0 ? 1 : 0;
    const double sideways = east > 0 ? east : -east;
    const double lengthways = south > 0 ? south : -south;
    const bool east_or_west = sideways > lengthways;
    const int far_column = east_or_west ? near_column : 1 - near_column;
    const int far_row = east_or_west ? 1 - near_row : near_row;

    const double centre = chunk.heights[TerrainChunk::centre_index(column, row)];
    const double near = chunk.heights[TerrainChunk::corner_index(column + near_column, row + near_row)];
    const double far = chunk.heights[TerrainChunk::corner_index(column + far_column, row + far_row)];
    const double far_weight = east_or_west ? sideways - lengthways : lengthways - sideways;
    return Height(centre + (sideways + lengthways) * (near - centre) + far_weight * (far - centre));
}

}  // namespace plumb
