#pragma once

/// Where hexes and their corners are drawn, and which hex lies under a point.

#include <array>
#include <cstdint>
#include <limits>
#include <stdexcept>

#include "plumb/hex/cells.h"
#include "plumb/hex/convention.h"
#include "plumb/hex/direction.h"
#include "plumb/hex/grid.h"

namespace plumb::hex {

/// In pixels or any other unit. x grows to the right, and y the way that the grid's `YAxis` says.
struct Point {
    double x;
    double y;

    friend constexpr bool operator==(Point, Point) = default;
};

class Geometry {
public:
    /// `radius` is from centre to corner, as stretched along x and along y; `origin` is the centre of hex
    /// (0, 0). Throws `std::out_of_range` unless the radii are positive and everything is finite.
    constexpr Geometry(Grid grid, Point radius, Point origin = {})
        : grid_(grid), radius_(radius), origin_(origin) {
        if (!is_radius(radius.x) || !is_radius(radius.y)) {
            throw std::out_of_range("a hex's radius must be a positive, finite number");
        }
        if (!within(origin.x, largest) || !within(origin.y, largest)) {
            throw std::out_of_range("a grid's origin must be finite");
        }
        const bool flat = grid.orientation == Orientation::flat;
        per_q_ = flat ? Point{1.5 * radius.x, root_3 / 2 * radius.y} : Point{root_3 * radius.x, 0};
        per_r_ = flat ? Point{0, root_3 * radius.y} : Point{root_3 / 2 * radius.x, 1.5 * radius.y};
        const double x = 1 / radius.x;
        const double y = 1 / radius.y;
        q_minus_r_ = flat ? Point{x, -y / root_3} : Point{x / root_3, -y};
        r_minus_s_ = flat ? Point{0, 2 * y / root_3} : Point{x / root_3, y};
    }

    /// Regular hexes.
    constexpr Geometry(Grid grid, double radius, Point origin = {})
        : Geometry(grid, Point{radius, radius}, origin) {}

    [[nodiscard]] constexpr Point centre(Axial hex) const {
        return {origin_.x + per_q_.x * hex.q() + per_r_.x * hex.r(),
                origin_.y + per_q_.y * hex.q() + per_r_.y * hex.r()};
    }

    /// The hex that holds `point`; on an edge or a corner, one of those that meet there.
    /// Throws `std::out_of_range` for a point that is not finite or lies past `max_distance`.
    [[nodiscard]] constexpr Axial cell_at(Point point) const {
        // Edges lie where the difference of two cube coordinates is whole. Those lines cut the plane into
        // triangles, six to a hex, and the differences rounded down name the triangle.
        const double x = point.x - origin_.x;
        const double y = point.y - origin_.y;
        const double qr = q_minus_r_.x * x + q_minus_r_.y * y;
        const double rs = r_minus_s_.x * x + r_minus_s_.y * y;
        constexpr double reach = 3.0 * max_distance;
        if (!within(qr, reach) || !within(rs, reach)) refuse_point();
        const std::int64_t a = round_down(qr);
        return Axial(nearest_third(a + round_down(qr + rs) + 1), nearest_third(round_down(rs) - a));
    }

    /// The corner that `convention` gives this number. Throws `std::out_of_range` if it has no such corner,
    /// or draws its hexes in the other orientation.
    [[nodiscard]] constexpr Point corner(Axial hex, const Convention& convention, int index) const {
        return corner_at(hex, convention.corner_hour(index));
    }

    template <const Convention& C>
    [[nodiscard]] constexpr Point corner(Axial hex, Corner<C> which) const {
        return corner_at(hex, which.hour());
    }

    /// The ends of the edge that a direction of `convention` crosses, clockwise on the screen.
    [[nodiscard]] constexpr std::array<Point, 2> edge(Axial hex, const Convention& convention,
                                                      int direction) const {
        const int hour = convention.side(direction).hour;
        return {corner_at(hex, hour - 1), corner_at(hex, hour + 1)};
    }

    /// All six corners, clockwise on the screen from the top or the top right.
    [[nodiscard]] constexpr std::array<Point, 6> outline(Axial hex) const {
        const int first = grid_.orientation == Orientation::flat ? 1 : 0;
        std::array<Point, 6> corners{};
        for (int i = 0; i < 6; ++i) corners[i] = corner_at(hex, first + 2 * i);
        return corners;
    }

private:
    static constexpr double root_3 = 1.7320508075688772;
    static constexpr double largest = std::numeric_limits<double>::max();

    static constexpr bool within(double value, double limit) { return value >= -limit && value <= limit; }
    static constexpr bool is_radius(double value) {
        return value >= std::numeric_limits<double>::min() && value <= largest / 2;
    }

    static constexpr std::int64_t round_down(double value) {
        const auto whole = static_cast<std::int64_t>(value);
        return whole - (value < static_cast<double>(whole) ? 1 : 0);
    }

    static constexpr std::int64_t nearest_third(std::int64_t value) {
        constexpr std::int64_t lift = std::int64_t{1} << 40;  // Division rounds down only above 0.
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(value + 1 + 3 * lift) / 3) - lift;
    }

    [[noreturn]] static void refuse_point() {
        throw std::out_of_range("the point is not finite, or more than 1,000,000,000 hexes from the origin");
    }

    [[nodiscard]] constexpr Point corner_at(Axial hex, int hour) const {
        if (is_edge_hour(grid_.orientation, hour)) {
            throw std::out_of_range("the convention and the geometry have different orientations");
        }
        constexpr std::array<double, 12> sine{0, 0.5,  root_3 / 2,  1,  root_3 / 2,  0.5,
                                              0, -0.5, -root_3 / 2, -1, -root_3 / 2, -0.5};
        const double up = radius_.y * sine[on_clock(hour + 3)];
        const Point middle = centre(hex);
        return {middle.x + radius_.x * sine[on_clock(hour)],
                middle.y + (grid_.y_axis == YAxis::up ? up : -up)};
    }

    Grid grid_;
    Point radius_;
    Point origin_;
    Point per_q_{};  ///< What a step along q adds to a centre.
    Point per_r_{};
    Point q_minus_r_{};  ///< What a unit of x and a unit of y add to q - r.
    Point r_minus_s_{};
};

}  // namespace plumb::hex
