#pragma once

#include <optional>

#include "plumb/nav/internal/gaps.h"
#include "plumb/nav/internal/spot.h"
#include "plumb/world/world_map.h"

namespace plumb::nav_detail {

/// Asks the real world about spots of a mesh. Whatever is missing or damaged is added to `gaps`, and not
/// thrown.
class Probe {
public:
    Probe(const WorldMap& map, NavGaps& gaps) : map_(&map), gaps_(&gaps) {}

    /// Where a straight line first meets terrain or a model.
    [[nodiscard]] std::optional<Spot> first_hit(Spot from, Spot to) const;

    [[nodiscard]] Ground ground(Spot spot) const;

    /// Moves a spot of the mesh up or down to the floor or the liquid that it stands for. A spot that has no
    /// such floor near it, as where a model is missing, stays where it is.
    [[nodiscard]] Spot settled(Spot spot, NavSurface surface) const;

private:
    template <class Ask>
    auto guarded(const Ask& ask) const -> std::optional<decltype(ask())>;

    const WorldMap* map_;
    NavGaps* gaps_;
};

}  // namespace plumb::nav_detail
