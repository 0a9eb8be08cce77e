#pragma once

/// How one program numbers a hex's directions and corners. Every table is derived from the geometry.
/// This is the run-time form, whose directions are plain indices; direction.h has the typed one.

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "plumb/hex/cells.h"
#include "plumb/hex/grid.h"

namespace plumb::hex {

/// A short name held by value, so that a convention is a constant and owns what it says.
class Name {
public:
    static constexpr std::size_t longest = 47;

    constexpr Name() = default;
    constexpr explicit Name(std::string_view text) : size_(static_cast<unsigned char>(text.size())) {
        if (text.size() > longest) throw std::out_of_range("a name is longer than 47 bytes");
        for (std::size_t i = 0; i < text.size(); ++i) letters_[i] = text[i];
    }

    [[nodiscard]] constexpr std::string_view view() const { return {letters_.data(), size_}; }

    friend constexpr bool operator==(const Name&, const Name&) = default;

private:
    std::array<char, longest> letters_{};
    unsigned char size_ = 0;
};

/// Numbers given to six directions or six corners: go round from `first`, and hand out `indices` in turn.
struct Numbering {
    Compass first;
    Winding winding;
    std::array<int, 6> indices{0, 1, 2, 3, 4, 5};
};

/// One of a convention's six directions, and the edge that it crosses.
struct Side {
    int index;
    Name name;
    Axial step;
    int hour;
    std::array<int, 2> corners;  ///< The edge's ends, clockwise on the screen.

    friend constexpr bool operator==(const Side&, const Side&) = default;
};

class Convention {
public:
    /// `names` go round as `directions` does; an empty one becomes the compass point.
    /// Throws `std::out_of_range` if these describe no hex.
    constexpr Convention(std::string_view title, Grid grid, const Numbering& directions,
                         const Numbering& corners, const std::array<std::string_view, 6>& names = {})
        : name_(title), grid_(grid) {
        const std::array<int, 6> corner_hours = hours_of(corners, false);
        for (std::size_t i = 0; i < 6; ++i) corner_at_[corner_hours[i] / 2] = corners.indices[i];

        const std::array<int, 6> hours = hours_of(directions, true);
        for (std::size_t i = 0; i < 6; ++i) {
            const int hour = hours[i];
            const Name label(names[i].empty() ? hex::name(compass_at(hour)) : names[i]);
            if (find(label.view())) throw std::out_of_range("two directions have the same name");
            const auto rank = std::count_if(directions.indices.begin(), directions.indices.end(),
                                            [&](int other) { return other < directions.indices[i]; });
            sides_[rank] = {
                directions.indices[i],
                label,
                step_at(grid, hour),
                hour,
                {corner_at_[detail::on_clock(hour - 1) / 2], corner_at_[detail::on_clock(hour + 1) / 2]}};
        }
    }

    [[nodiscard]] constexpr std::string_view name() const { return name_.view(); }
    [[nodiscard]] constexpr Grid grid() const { return grid_; }

    /// In the order of their indices.
    [[nodiscard]] constexpr const std::array<Side, 6>& sides() const { return sides_; }

    /// Throws `std::out_of_range` for an index that is not one of the six, as does all that takes one.
    [[nodiscard]] constexpr const Side& side(int index) const {
        for (const Side& candidate : sides_) {
            if (candidate.index == index) return candidate;
        }
        refuse_direction(index);
    }

    [[nodiscard]] constexpr const Side& side_along(Axial step) const {
        for (const Side& candidate : sides_) {
            if (candidate.step == step) return candidate;
        }
        throw std::out_of_range("that step does not lead to a neighbour");
    }

    [[nodiscard]] constexpr const Side& side_at(int hour) const { return side_along(step_at(grid_, hour)); }

    /// The index of the direction that has this name in any letter case.
    [[nodiscard]] constexpr std::optional<int> find(std::string_view text) const {
        const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
        const auto same = [&](char a, char b) { return lower(a) == lower(b); };
        for (const Side& candidate : sides_) {
            const std::string_view own = candidate.name.view();
            if (!own.empty() && std::equal(own.begin(), own.end(), text.begin(), text.end(), same)) {
                return candidate.index;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] constexpr int opposite(int index) const { return turned(index, 3); }

    /// By sixths of a turn, clockwise on the screen; negative goes the other way.
    [[nodiscard]] constexpr int turned(int index, int sixths) const {
        return side_at(side(index).hour + 2 * (sixths % 6)).index;
    }

    /// Where a corner is on the clock.
    [[nodiscard]] constexpr int corner_hour(int corner) const {
        for (int i = 0; i < 6; ++i) {
            if (corner_at_[i] == corner) return 2 * i + (grid_.orientation == Orientation::flat ? 1 : 0);
        }
        throw std::out_of_range(std::to_string(corner) + " is not a corner of " + std::string(name()));
    }

    /// The stored step of each of `sides()`, from a hex of this parity.
    [[nodiscard]] constexpr std::array<ColRow, 6> neighbor_table(Parity parity) const {
        std::array<ColRow, 6> table{};
        for (std::size_t i = 0; i < 6; ++i) table[i] = stored_step(grid_.layout, sides_[i].step, parity);
        return table;
    }

    [[nodiscard]] constexpr ColRow neighbor(ColRow from, int index) const {
        return to_col_row(grid_.layout, to_axial(grid_.layout, from) + side(index).step);
    }

    /// The same numbering, for a program that is set to store its hexes another way.
    [[nodiscard]] constexpr Convention with_layout(Layout layout) const {
        Convention changed = *this;
        changed.grid_.layout = layout;
        return changed;
    }

    friend constexpr bool operator==(const Convention&, const Convention&) = default;

private:
    [[nodiscard]] constexpr std::array<int, 6> hours_of(const Numbering& numbering, bool edges) const {
        for (const int index : numbering.indices) {
            if (std::count(numbering.indices.begin(), numbering.indices.end(), index) > 1) {
                throw std::out_of_range("the index " + std::to_string(index) + " is used twice");
            }
        }
        for (int first = 0; first < 12; ++first) {
            if (compass_at(first) != numbering.first || is_edge_hour(grid_.orientation, first) != edges)
                continue;
            const int turn = numbering.winding == Winding::clockwise ? 2 : -2;
            std::array<int, 6> hours{};
            for (int i = 0; i < 6; ++i) hours[i] = detail::on_clock(first + i * turn);
            return hours;
        }
        throw std::out_of_range("a " + std::string(hex::name(grid_.orientation)) + "-top hex has no " +
                                (edges ? "edge" : "corner") + " at " +
                                std::string(hex::name(numbering.first)));
    }

    [[noreturn]] void refuse_direction(int index) const {
        std::string message = std::to_string(index) + " is not a direction of " + std::string(name());
        for (const Side& known : sides_) {
            message.append(&known == sides_.data() ? ", which has " : ", ")
                .append(std::to_string(known.index));
            message.append(" ").append(known.name.view());
        }
        throw std::out_of_range(message);
    }

    Name name_;
    Grid grid_;
    std::array<Side, 6> sides_{};
    std::array<int, 6> corner_at_{};  ///< By half the hour.
};

/// What "the same direction" means between two conventions. All four agree when their grids are drawn alike.
enum class Match {
    step,    ///< It adds the same (dq, dr): right for programs that share their cells.
    screen,  ///< It points the same way on the screen. No direction does if the orientations differ.
    cw,      ///< As `screen`, but turned 30 degrees clockwise if the orientations differ.
    ccw,     ///< Likewise, counter-clockwise.
};

inline constexpr std::array all_matches{Match::step, Match::screen, Match::cw, Match::ccw};

[[nodiscard]] constexpr std::string_view name(Match match) {
    constexpr std::array<std::string_view, all_matches.size()> names{"step", "screen", "cw", "ccw"};
    return names.at(static_cast<std::size_t>(match));
}

/// The index in `to` of a direction of `from`. It is the same for every hex, whatever its parity.
[[nodiscard]] constexpr int translate(const Convention& from, const Convention& to, int index,
                                      Match match = Match::step) {
    const Side& side = from.side(index);
    if (match == Match::step) return to.side_along(side.step).index;
    if (from.grid().orientation == to.grid().orientation) return to.side_at(side.hour).index;
    if (match == Match::screen) {
        throw std::out_of_range(
            std::string(from.name()) + " and " + std::string(to.name()) +
            " are drawn 30 degrees apart, so no direction looks the same: match by cw or ccw");
    }
    return to.side_at(side.hour + (match == Match::cw ? 1 : -1)).index;
}

}  // namespace plumb::hex
