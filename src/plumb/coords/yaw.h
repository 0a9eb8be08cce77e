#pragma once

/// Which way something faces. A yaw says nothing about a model's own axes or a placement's three angles.

#include <cmath>
#include <numbers>

#include "plumb/coords/position.h"

namespace plumb {

/// An immutable turn about the vertical: 0 faces north (+X), and positive turns toward west (+Y).
/// Godot's rotation about Y, from its forward -Z, is the same number.
template <class Space>
class Yaw {
public:
    /// Keeps the number as given; conversions normalise it.
    [[nodiscard]] static constexpr Yaw from_radians(double radians) { return Yaw(radians); }

    [[nodiscard]] constexpr double radians() const { return radians_; }

    friend constexpr bool operator==(Yaw, Yaw) = default;

private:
    constexpr explicit Yaw(double radians) : radians_(radians) {}

    double radians_;
};

using CanonicalYaw = Yaw<space::Canonical>;
using ServerYaw = Yaw<space::Server>;
using GodotYaw = Yaw<space::Godot>;

/// The same facing in [-pi, pi). A yaw already in that range is returned exactly, and is a constant
/// expression; C++20 has no constant `remainder` for the rest. Infinity gives NaN.
template <class Space>
[[nodiscard]] constexpr Yaw<Space> normalised(Yaw<Space> yaw) {
    constexpr double pi = std::numbers::pi;
    if (yaw.radians() >= -pi && yaw.radians() < pi) return yaw;
    const double wrapped = std::remainder(yaw.radians(), 2 * pi);
    return Yaw<Space>::from_radians(wrapped == pi ? -pi : wrapped);
}

[[nodiscard]] constexpr CanonicalYaw to_canonical(ServerYaw yaw) {
    return normalised(CanonicalYaw::from_radians(yaw.radians()));
}
[[nodiscard]] constexpr ServerYaw to_server(CanonicalYaw yaw) {
    return normalised(ServerYaw::from_radians(yaw.radians()));
}
[[nodiscard]] constexpr CanonicalYaw to_canonical(GodotYaw yaw) {
    return normalised(CanonicalYaw::from_radians(yaw.radians()));
}
[[nodiscard]] constexpr GodotYaw to_godot(CanonicalYaw yaw) {
    return normalised(GodotYaw::from_radians(yaw.radians()));
}

}  // namespace plumb
