#pragma once

/// Directions, corners and edges that carry their convention, so that mixing two does not compile.
///
///     const Direction<axial_e_ccw> flow_out(1);
///     const OddQ downstream = neighbor(OddQ{4, 3}, flow_out);
///     const Edge<flat_ne_cw> drawn(translate<flat_ne_cw>(flow_out));

#include <array>
#include <string_view>

#include "plumb/hex/cells.h"
#include "plumb/hex/convention.h"

namespace plumb::hex {

template <const Convention& C>
class Direction {
public:
    /// Throws `std::out_of_range` for an index that is not one of the convention's six.
    constexpr explicit Direction(int index) : side_(&C.side(index)) {}

    /// In the order of their indices.
    [[nodiscard]] static constexpr std::array<Direction, 6> all() {
        const auto nth = [](std::size_t n) { return Direction(C.sides()[n].index); };
        return {nth(0), nth(1), nth(2), nth(3), nth(4), nth(5)};
    }

    [[nodiscard]] constexpr int index() const { return side_->index; }
    [[nodiscard]] constexpr std::string_view name() const { return side_->name.view(); }
    [[nodiscard]] constexpr Axial step() const { return side_->step; }
    [[nodiscard]] constexpr Direction opposite() const { return turned(3); }

    /// By sixths of a turn, clockwise on the screen.
    [[nodiscard]] constexpr Direction turned(int sixths) const {
        return Direction(C.turned(index(), sixths));
    }

    friend constexpr bool operator==(Direction, Direction) = default;

private:
    const Side* side_;
};

template <const Convention& C>
class Corner {
public:
    /// Throws `std::out_of_range` for an index that is not one of the convention's six.
    constexpr explicit Corner(int index) : index_(index), hour_(C.corner_hour(index)) {}

    [[nodiscard]] constexpr int index() const { return index_; }
    [[nodiscard]] constexpr int hour() const { return hour_; }
    [[nodiscard]] constexpr std::string_view name() const { return hex::name(compass_at(hour_)); }

    friend constexpr bool operator==(Corner, Corner) = default;

private:
    int index_;
    int hour_;
};

/// The side of a hex that a direction crosses.
template <const Convention& C>
class Edge {
public:
    constexpr explicit Edge(Direction<C> direction) : direction_(direction) {}

    [[nodiscard]] constexpr Direction<C> direction() const { return direction_; }

    /// Clockwise on the screen.
    [[nodiscard]] constexpr std::array<Corner<C>, 2> corners() const {
        const std::array<int, 2> ends = C.side(direction_.index()).corners;
        return {Corner<C>(ends[0]), Corner<C>(ends[1])};
    }

    friend constexpr bool operator==(Edge, Edge) = default;

private:
    Direction<C> direction_;
};

template <const Convention& To, const Convention& From>
[[nodiscard]] constexpr Direction<To> translate(Direction<From> direction, Match match = Match::step) {
    return Direction<To>(translate(From, To, direction.index(), match));
}

template <const Convention& C>
[[nodiscard]] constexpr Axial neighbor(Axial hex, Direction<C> direction) {
    return hex + direction.step();
}

template <Layout L, const Convention& C>
[[nodiscard]] constexpr Stored<L> neighbor(Stored<L> hex, Direction<C> direction) {
    return to_stored<Stored<L>>(to_axial(hex) + direction.step());
}

}  // namespace plumb::hex
