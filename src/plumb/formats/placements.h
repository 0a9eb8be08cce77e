#pragma once

/// Where a map's files put models.

#include <cstdint>
#include <string>
#include <vector>

#include "plumb/formats/model.h"
#include "plumb/placement/transform.h"

namespace plumb {

/// An MDDF record: an M2 model.
struct DoodadPlacement {
    std::string model;  ///< The file to open: it ends in `.m2` where the ADT says `.mdx` or `.mdl`.
    std::uint32_t unique_id;
    PlacementPosition position;
    PlacementAngles angles;
    double scale;
    std::uint16_t flags;
};

/// A MODF record: a WMO. Each tile that it touches lists it, with the same `unique_id`.
struct BuildingPlacement {
    std::string model;
    std::uint32_t unique_id;
    PlacementPosition position;
    PlacementAngles angles;
    PlacementPosition bounds_low;
    PlacementPosition bounds_high;
    std::uint16_t flags;
    std::uint16_t doodad_set;
    std::uint16_t name_set;

    /// Servers leave these out of their vmaps.
    [[nodiscard]] bool is_destructible() const { return (flags & 1) != 0; }
};

struct TilePlacements {
    std::vector<DoodadPlacement> doodads;
    std::vector<BuildingPlacement> buildings;
};

[[nodiscard]] PlacedModel to_placed_model(DoodadPlacement doodad);
[[nodiscard]] PlacedModel to_placed_model(BuildingPlacement building);

}  // namespace plumb
