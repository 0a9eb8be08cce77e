#pragma once

#include <optional>
#include <vector>

#include "plumb/world/ground.h"
#include "plumb/world/internal/tile_cursor.h"

namespace plumb::world_detail {

/// Everything on one vertical line, and what follows for something at a height on it.
class VerticalLine {
public:
    /// `point` must be on the grid.
    VerticalLine(TileCache& cache, MapSlots& map, Overlay* overlay, CanonicalPoint point,
                 std::optional<double> z);

    [[nodiscard]] CanonicalPoint point() const { return point_; }
    [[nodiscard]] Ground ground() const;

    /// The floor of the building's group that the position is in. Null outside any.
    [[nodiscard]] const Surface* room() const;

    /// `AreaId{0}` where the terrain names none.
    [[nodiscard]] AreaId chunk_area() const;

private:
    template <class Visit>
    void for_each_body(const Visit& visit) const;
    [[nodiscard]] bool in_indoor_room() const;
    [[nodiscard]] const Surface* standing_on() const;
    [[nodiscard]] std::optional<Liquid> liquid() const;

    CanonicalPoint point_;
    std::optional<double> z_;
    CellPoint cell_;
    TileCursor cursor_;  ///< Keeps the tile and the scenes in memory.
    const LoadedTile* tile_;
    Scenes scenes_;
    bool knows_models_;
    bool map_has_own_models_;
    Height terrain_;
    std::vector<Surface> floors_;  ///< Highest first.
};

}  // namespace plumb::world_detail
