#pragma once

/// The lines in which a plane cuts a map's collision mesh: a view from the side, or the plan of a storey.

#include <optional>
#include <vector>

#include "plumb/coords/yaw.h"
#include "plumb/world/world_map.h"

namespace plumb {

/// A section's points are rounded to this many yards, and its lines stay within two such steps of the mesh.
inline constexpr double section_step = 0.04;

/// A point of a section's plane, in yards from the section's centre.
struct SectionPoint {
    double right;
    double up;

    friend constexpr auto operator<=>(const SectionPoint&, const SectionPoint&) = default;
};

struct SectionLine {
    SurfaceKind kind;
    std::optional<LiquidKind> liquid;  ///< Which liquid, if `kind` is `liquid`.
    bool is_floor;                     ///< False for a model's walls and ceilings.
    std::vector<SectionPoint> points;  ///< At least two.
};

struct Section {
    std::vector<SectionLine> lines;
    bool incomplete = false;  ///< As `CollisionMesh::incomplete`.
};

/// The upright plane through `centre`, in which `right` runs along `facing`. The section reaches as far as
/// `reach` to both sides, and up and down. Throws `Error` if a tile is damaged, or if `reach` is negative.
[[nodiscard]] Section side_section(const WorldMap& map, CanonicalPosition centre, CanonicalYaw facing,
                                   SectionPoint reach);

/// The level plane through `centre`, in which `right` is east and `up` is north. Otherwise as `side_section`.
[[nodiscard]] Section level_section(const WorldMap& map, CanonicalPosition centre, SectionPoint reach);

}  // namespace plumb
