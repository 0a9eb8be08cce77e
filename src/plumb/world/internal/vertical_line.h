#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "plumb/world/ground.h"
#include "plumb/world/internal/tile_cache.h"

namespace plumb {

/// Everything on one vertical line, and what follows for something at a height on it.
class VerticalLine {
public:
    /// `point` must be on the grid.
    VerticalLine(TileCache& cache, MapSlots& map, CanonicalPoint point, std::optional<double> z);

    [[nodiscard]] Ground ground() const;

    /// The floor of the building's group that the position is in. Null outside any.
    [[nodiscard]] const Surface* room() const;

    /// `AreaId{0}` where the terrain names none.
    [[nodiscard]] AreaId chunk_area() const;

private:
    [[nodiscard]] bool in_indoor_room() const;
    [[nodiscard]] const Surface* standing_on() const;
    [[nodiscard]] std::optional<Liquid> liquid() const;

    CanonicalPoint point_;
    std::optional<double> z_;
    CellPoint cell_;
    std::shared_ptr<const LoadedTile> tile_;
    std::shared_ptr<const LoadedTile> own_models_;
    std::vector<const ModelScene*> scenes_;
    Height terrain_;
    std::vector<Surface> floors_;  ///< Highest first.
};

}  // namespace plumb
