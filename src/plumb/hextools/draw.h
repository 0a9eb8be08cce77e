#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/hex/convention.h"

namespace plumb::hex {

inline constexpr int most_drawn_lines = 256;  ///< Columns, and rows.
inline constexpr int most_drawn_conventions = 12;
inline constexpr int furthest_drawn_line = 1'000'000;  ///< From 0, either way.

/// A cell, and the direction in which something leaves it, if anything does.
struct Flow {
    ColRow cell;
    std::optional<int> out;

    friend bool operator==(const Flow&, const Flow&) = default;
};

/// Reads rows of `col,row,flow_out`, with or without that header; a direction is an index or a name.
/// `text` comes from `decode_text`. A bad row is an `Error` that names `file` and the line.
[[nodiscard]] std::vector<Flow> read_flows(std::string_view text, const std::string& file,
                                           const Convention& convention);

/// What to draw, in the first convention's coordinates and directions. The grid grows to hold the flows.
struct Drawing {
    std::optional<ColRow> origin;  ///< The least column and row. Without one: the flows', or else (0, 0).
    int cols = 5;
    int rows = 4;
    std::vector<Flow> flows;
};

/// An SVG of the same hexes in each convention, side by side. Throws `Error` past a limit above.
[[nodiscard]] std::string draw_svg(std::span<const Convention> conventions, const Drawing& drawing);

}  // namespace plumb::hex
