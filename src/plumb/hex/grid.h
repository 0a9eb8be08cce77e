#pragma once

/// How a grid looks on a screen. Ways on the screen are hours of a clock: 0 is up and 3 is right. A flat-top
/// hex has its edges at the even hours and its corners at the odd ones; a pointy-top hex the other way round.

#include <array>
#include <stdexcept>
#include <string_view>

#include "plumb/hex/cells.h"

namespace plumb::hex {

enum class Orientation { pointy, flat };

/// Which way y, and with it the row, grows on the screen.
enum class YAxis { down, up };

/// As it looks on the screen.
enum class Winding { clockwise, counter_clockwise };

/// As it looks on the screen: north is up.
enum class Compass { n, ne, e, se, s, sw, w, nw };

[[nodiscard]] constexpr std::string_view name(Orientation o) {
    return o == Orientation::flat ? "flat" : "pointy";
}
[[nodiscard]] constexpr std::string_view name(YAxis y) { return y == YAxis::down ? "down" : "up"; }
[[nodiscard]] constexpr std::string_view name(Winding w) { return w == Winding::clockwise ? "cw" : "ccw"; }
[[nodiscard]] constexpr std::string_view name(Compass compass) {
    constexpr std::array<std::string_view, 8> names{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    return names.at(static_cast<std::size_t>(compass));
}

struct Grid {
    Orientation orientation;
    Layout layout;
    YAxis y_axis = YAxis::down;

    friend constexpr bool operator==(Grid, Grid) = default;
};

namespace detail {

/// Any hour as one from 0 to 11.
constexpr int on_clock(int hour) { return (hour % 12 + 12) % 12; }

/// Twelfths of a turn from +q toward +r, to the way that `hour` points: 0 to 11.
constexpr int hours_from_q(Grid grid, int hour) {
    const int with_y_down = grid.y_axis == YAxis::down ? on_clock(hour) : 6 - on_clock(hour);
    return on_clock(with_y_down - (grid.orientation == Orientation::flat ? 4 : 3));
}

}  // namespace detail

[[nodiscard]] constexpr Compass compass_at(int hour) {
    constexpr std::array<int, 12> points{0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7};
    return static_cast<Compass>(points[detail::on_clock(hour)]);
}

[[nodiscard]] constexpr bool is_edge_hour(Orientation orientation, int hour) {
    return (hour % 2 == 0) == (orientation == Orientation::flat);
}

/// The step across the edge at `hour`. Throws `std::out_of_range` where there is a corner.
[[nodiscard]] constexpr Axial step_at(Grid grid, int hour) {
    if (!is_edge_hour(grid.orientation, hour)) throw std::out_of_range("a corner has no step");
    return unit_steps[detail::hours_from_q(grid, hour) / 2];
}

}  // namespace plumb::hex
