#pragma once

#include <string_view>

namespace plumb {

/// The body and the abilities of whatever walks. Lengths are in yards.
///
/// A server's mesh was generated for one body, so on that mesh `radius`, `height` and `step` have no effect.
struct Walker {
    double radius;  ///< How far the body's middle stays from a wall. From 0 to 4.
    double height;  ///< The lowest ceiling that the body passes under. From 0.5 to 20.
    double step;    ///< The highest stair that the body climbs. From 0.3 to `height`.
    double slope;   ///< The steepest ground that the body walks up, in degrees. From 1 to 85.
    bool swims;     ///< Crosses deep water, and magma if there is no reasonable way round.
    bool may_drop;  ///< Steps off a ledge, slides down a cliff or hops a gap, with no way back.

    friend constexpr bool operator==(const Walker&, const Walker&) = default;
};

/// A player's character.
inline constexpr Walker player_walker{
    .radius = 0.4, .height = 2.0, .step = 1.0, .slope = 50, .swims = true, .may_drop = true};

/// A server's creature: the body for which CMaNGOS generates its meshes.
inline constexpr Walker creature_walker{
    .radius = 0.53, .height = 1.6, .step = 1.07, .slope = 60, .swims = true, .may_drop = false};

/// What a part of a navigation mesh lies on.
enum class NavSurface {
    ground,
    steep,  ///< Steeper than `player_walker` climbs. Older servers' meshes call such slopes `ground`.
    water,  ///< Too deep to wade.
    magma,  ///< Magma or slime.
};

/// "ground", "steep", "water" or "magma".
[[nodiscard]] std::string_view name(NavSurface surface);

}  // namespace plumb
