#pragma once

/// One type for each coordinate space. None converts to another by itself: see convert.h.

namespace plumb {

/// An immutable point in `Space`. The constructor neither validates nor clamps.
template <class Space>
class Position {
public:
    constexpr explicit Position(double x, double y, double z) : x_(x), y_(y), z_(z) {}

    [[nodiscard]] constexpr double x() const { return x_; }
    [[nodiscard]] constexpr double y() const { return y_; }
    [[nodiscard]] constexpr double z() const { return z_; }

    [[nodiscard]] constexpr Position with_z(double z) const { return Position(x_, y_, z); }

    friend constexpr bool operator==(Position, Position) = default;

private:
    double x_;
    double y_;
    double z_;
};

namespace space {
struct Canonical;
struct Server;
struct Placement;
struct PlacementV2;
struct Vmap;
struct Godot;
struct Unity;
struct Unreal;
}  // namespace space

/// North, west, up, in yards from the map's centre: the numbers that the game shows.
using CanonicalPosition = Position<space::Canonical>;

/// A database row's or a packet's numbers. They equal the canonical ones; the type keeps them from
/// reaching a renderer unconverted.
using ServerPosition = Position<space::Server>;

/// The three floats of an MDDF or MODF record in file order: east, up, south from the north-west corner.
using PlacementPosition = Position<space::Placement>;

/// Placement as contract 2 stated it: south, up, east. No game file holds these; data stored under it does.
using PlacementV2Position = Position<space::PlacementV2>;

/// The axes of a server's vmaps: south, east, up from the north-west corner.
using VmapPosition = Position<space::Vmap>;

/// East, up, south from the north-west corner, one unit a yard. Right-handed.
using GodotPosition = Position<space::Godot>;

/// East, up, north from the centre, in yards. Left-handed.
using UnityPosition = Position<space::Unity>;

/// North, east, up from the centre, in centimetres. Left-handed.
using UnrealPosition = Position<space::Unreal>;

/// A canonical position without its height: a vertical line through the world.
class CanonicalPoint {
public:
    constexpr explicit CanonicalPoint(double x, double y) : x_(x), y_(y) {}

    [[nodiscard]] constexpr double x() const { return x_; }
    [[nodiscard]] constexpr double y() const { return y_; }

    [[nodiscard]] constexpr CanonicalPosition at_height(double z) const {
        return CanonicalPosition(x_, y_, z);
    }

    friend constexpr bool operator==(CanonicalPoint, CanonicalPoint) = default;

private:
    double x_;
    double y_;
};

[[nodiscard]] constexpr CanonicalPoint to_point(CanonicalPosition position) {
    return CanonicalPoint(position.x(), position.y());
}

}  // namespace plumb
