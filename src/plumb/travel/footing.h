#pragma once

#include <optional>

#include "plumb/nav/nav_mesh.h"
#include "plumb/travel/pasted_place.h"

namespace plumb {

/// Whether a walker can be at a place: what `plumb where --walkable` adds. Being able to stand somewhere does
/// not mean that there is a way there: the top of a tower is walkable.
struct Footing : NavGaps {
    MeshSource mesh = MeshSource::built;

    /// The mesh is within 1 yard of the place as seen from above, and within `floor_reach` in height. A
    /// swimmer under water counts as at the surface. None for a place that has no height and several floors.
    std::optional<bool> walkable = {};

    /// The slope of the floor that is `Ground::ground_z`, in degrees from level. None if there is no such
    /// floor.
    std::optional<double> slope = {};

    /// The nearest walkable position within 20 yards.
    std::optional<WalkablePosition> nearest = {};
};

/// The footing at a place on the map of `mesh`. A place with no height is on the only floor there.
[[nodiscard]] Footing footing_at(const NavMesh& mesh, const Place& place,
                                 const Walker& walker = player_walker);

}  // namespace plumb
