#pragma once

/// Every conversion between position spaces, each to and from canonical. They are pure, cost a few
/// additions, and round-trip to 1e-11 yard anywhere on the map. NaN and infinity pass through.

#include "plumb/coords/extent.h"
#include "plumb/coords/position.h"

namespace plumb {

namespace detail {
inline constexpr double centimetres_per_yard = 91.44;

/// Turns a distance north or west of the centre into one south or east of the corner, and back.
constexpr double mirror(double yards) { return map_half_extent - yards; }

/// Unlike unary minus, never makes a negative zero, which would print as "-0".
constexpr double reverse(double length) { return 0.0 - length; }
}  // namespace detail

[[nodiscard]] constexpr ServerPosition to_server(CanonicalPosition p) {
    return ServerPosition(p.x(), p.y(), p.z());
}
[[nodiscard]] constexpr CanonicalPosition to_canonical(ServerPosition p) {
    return CanonicalPosition(p.x(), p.y(), p.z());
}

[[nodiscard]] constexpr PlacementPosition to_placement(CanonicalPosition p) {
    return PlacementPosition(detail::mirror(p.y()), p.z(), detail::mirror(p.x()));
}
[[nodiscard]] constexpr CanonicalPosition to_canonical(PlacementPosition p) {
    return CanonicalPosition(detail::mirror(p.z()), detail::mirror(p.x()), p.y());
}

[[nodiscard]] constexpr PlacementV2Position to_placement_v2(CanonicalPosition p) {
    return PlacementV2Position(detail::mirror(p.x()), p.z(), detail::mirror(p.y()));
}
[[nodiscard]] constexpr CanonicalPosition to_canonical(PlacementV2Position p) {
    return CanonicalPosition(detail::mirror(p.x()), detail::mirror(p.z()), p.y());
}

/// The same place under contract 3. Exact: the horizontal fields swap.
[[nodiscard]] constexpr PlacementPosition migrate(PlacementV2Position p) {
    return PlacementPosition(p.z(), p.y(), p.x());
}

[[nodiscard]] constexpr VmapPosition to_vmap(CanonicalPosition p) {
    return VmapPosition(detail::mirror(p.x()), detail::mirror(p.y()), p.z());
}
[[nodiscard]] constexpr CanonicalPosition to_canonical(VmapPosition p) {
    return CanonicalPosition(detail::mirror(p.x()), detail::mirror(p.y()), p.z());
}

[[nodiscard]] constexpr GodotPosition to_godot(CanonicalPosition p) {
    return GodotPosition(detail::mirror(p.y()), p.z(), detail::mirror(p.x()));
}
[[nodiscard]] constexpr CanonicalPosition to_canonical(GodotPosition p) {
    return CanonicalPosition(detail::mirror(p.z()), detail::mirror(p.x()), p.y());
}

[[nodiscard]] constexpr UnityPosition to_unity(CanonicalPosition p) {
    return UnityPosition(detail::reverse(p.y()), p.z(), p.x());
}
[[nodiscard]] constexpr CanonicalPosition to_canonical(UnityPosition p) {
    return CanonicalPosition(p.z(), detail::reverse(p.x()), p.y());
}

[[nodiscard]] constexpr UnrealPosition to_unreal(CanonicalPosition p) {
    constexpr double scale = detail::centimetres_per_yard;
    return UnrealPosition(scale * p.x(), scale * detail::reverse(p.y()), scale * p.z());
}
[[nodiscard]] constexpr CanonicalPosition to_canonical(UnrealPosition p) {
    constexpr double scale = detail::centimetres_per_yard;
    return CanonicalPosition(p.x() / scale, detail::reverse(p.y()) / scale, p.z() / scale);
}

/// Whether a server accepts the position: finite, with no coordinate within half a yard of the map's edge
/// or beyond it.
[[nodiscard]] constexpr bool is_valid(ServerPosition p) {
    constexpr double limit = map_half_extent - 0.5;
    const auto fits = [](double yards) { return yards >= -limit && yards <= limit; };
    return fits(p.x()) && fits(p.y()) && fits(p.z());
}

}  // namespace plumb
