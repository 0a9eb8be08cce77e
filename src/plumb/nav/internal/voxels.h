#pragma once

#include <Recast.h>

#include "plumb/nav/internal/spot.h"
#include "plumb/world/world_map.h"

namespace plumb::nav_detail {

/// Recast's area for a surface. Where two surfaces share a voxel, Recast keeps the higher number.
[[nodiscard]] constexpr unsigned char area_of(NavSurface surface) {
    return static_cast<unsigned char>(RC_WALKABLE_AREA - static_cast<int>(surface));
}
[[nodiscard]] constexpr NavSurface surface_of(unsigned char area) {
    return static_cast<NavSurface>(RC_WALKABLE_AREA - area);
}

/// The voxels that a patch is built in. Recast is given coordinates from `origin`, where floats are fine
/// enough.
struct VoxelGrid {
    Spot origin;    ///< The lowest corner, border included.
    int side;       ///< In voxels, border included.
    int border;     ///< In voxels. The border lets Recast see what lies just beyond the patch.
    double width;   ///< Of a voxel, in yards.
    double height;  ///< Of a voxel, in yards.

    /// How many whole voxels are no higher than `yards`.
    [[nodiscard]] int within(double yards) const { return static_cast<int>(yards / height + 0.05); }

    /// How many whole voxels are no lower than `yards`.
    [[nodiscard]] int at_least(double yards) const {
        return static_cast<int>(std::ceil(yards / height - 0.05));
    }
};

/// Fills `field` with the solid spans of `mesh`, each marked with the surface that `walker` finds on top of
/// it. A span under a liquid is raised almost to the liquid's surface.
void fill_voxels(const WorldMap& map, const CollisionMesh& mesh, const Walker& walker, const VoxelGrid& grid,
                 rcHeightfield& field);

/// Recast returns false only if it cannot allocate.
inline void require_memory(bool succeeded) {
    if (!succeeded) throw std::bad_alloc();
}

}  // namespace plumb::nav_detail
