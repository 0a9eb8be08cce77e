#include "plumb/hextools/draw.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/hex/pixels.h"

namespace plumb::hex {
namespace {

/// A place on the page in pixels: x is the real part, and y, which grows downward, the imaginary one.
using Spot = std::complex<double>;

constexpr double cell_radius = 38;
constexpr double key_radius = 56;
constexpr double page_margin = 28;
constexpr double narrowest_panel = 400;
constexpr double key_middle = 240;
constexpr double grid_top = 440;

/// One for each of `unit_steps`, so that a step has one colour in every panel.
constexpr std::array step_colors{"#b4400f", "#8a6500", "#1a7a45", "#0b7285", "#3b50c4", "#a02c8c"};

constexpr std::string_view svg_style = R"(<style>
text { font-family: Helvetica, Arial, sans-serif; text-anchor: middle; }
.title { font-size: 22px; font-weight: bold; fill: #1c2530; }
.note { font-size: 13px; fill: #566270; }
.name { font-size: 17px; font-weight: bold; }
.step { font-size: 11px; fill: #39434f; }
.corner { font-size: 10px; fill: #566270; }
.edge { font-size: 10px; }
.cell { font-size: 12px; font-weight: bold; fill: #1c2530; }
.flow { stroke: #1c2530; stroke-width: 2.5; marker-end: url(#head); }
</style>
<marker id="head" viewBox="0 0 10 10" refX="6" refY="5" markerWidth="4" markerHeight="4" orient="auto">
<path d="M0 0L10 5L0 10z" fill="#1c2530"/></marker>
<rect width="100%" height="100%" fill="#fff"/>
)";

const char* color_of(const Side& side) {
    return step_colors.at(std::ranges::find(unit_steps, side.step) - unit_steps.begin());
}

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        const bool is_markup = std::string_view("<>&\"'").find(c) != std::string_view::npos;
        escaped += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
    }
    return escaped;
}

/// To a tenth of a pixel, and never "-0".
double tenths(double value) { return std::round(value * 10) / 10 + 0.0; }

std::string spot_text(Spot spot) { return fmt::format("{},{}", tenths(spot.real()), tenths(spot.imag())); }

Spot toward(int hour, double distance) { return std::polar(distance, (hour - 3) * std::numbers::pi / 6); }

Spot centre_of(Grid grid, Axial hex, double radius) {
    const Point point = Geometry(grid, radius).centre(hex);
    return {point.x, grid.y_axis == YAxis::up ? -point.y : point.y};
}

/// Centred on `spot`. The baseline is lowered by hand, since not every renderer has `dominant-baseline`.
std::string svg_text(Spot spot, std::string_view style, std::string_view text, const char* color = nullptr) {
    return fmt::format("<text x=\"{}\" y=\"{}\" dy=\".35em\" class=\"{}\"{}>{}</text>\n", tenths(spot.real()),
                       tenths(spot.imag()), style, color != nullptr ? fmt::format(" fill=\"{}\"", color) : "",
                       xml_text(text));
}

std::string svg_hexagon(const Convention& convention, Spot centre, double radius, std::string_view paint) {
    std::vector<std::string> points;
    const int first = convention.sides().front().hour + 1;
    for (int hour = first; hour < first + 12; hour += 2)
        points.push_back(spot_text(centre + toward(hour, radius)));
    return fmt::format("<polygon points=\"{}\" {}/>\n", fmt::join(points, " "), paint);
}

std::string step_text(std::string_view label, ColRow step) {
    const auto signed_text = [](int n) { return n == 0 ? "0" : fmt::format("{:+}", n); };
    return fmt::format("{}{}, {}", label, signed_text(step.col), signed_text(step.row));
}

/// A hex with its corners numbered, among six neighbours that each say how they are reached.
std::string svg_key(const Convention& convention, Spot middle) {
    const Layout layout = convention.grid().layout;
    std::string svg = svg_hexagon(convention, middle, key_radius - 2, R"(fill="#fff" stroke="#b5bec9")");
    svg += svg_text(middle, "corner", "corners");
    for (const Side& side : convention.sides()) {
        const char* color = color_of(side);
        const Spot centre = middle + centre_of(convention.grid(), side.step, key_radius);
        svg += svg_hexagon(convention, centre, key_radius - 2,
                           fmt::format(R"(fill="{0}" fill-opacity=".1" stroke="{0}")", color));
        svg +=
            svg_text(centre - Spot(0, 16), "name", fmt::format("{} {}", side.index, side.name.view()), color);
        const bool has_parity = parity_axis(layout) != ParityAxis::none;
        svg += svg_text(centre + Spot(0, 5), "step",
                        step_text(has_parity ? "even " : "", stored_step(layout, side.step, Parity::even)));
        if (has_parity) {
            svg += svg_text(centre + Spot(0, 20), "step",
                            step_text("odd ", stored_step(layout, side.step, Parity::odd)));
        }
        svg += svg_text(middle + toward(side.hour + 1, key_radius - 14), "corner",
                        std::to_string(side.corners[1]));
    }
    return svg;
}

struct Arrow {
    Axial from;
    Axial step;
};

/// What every panel shows, free of any one convention.
struct Scene {
    std::vector<Axial> hexes;
    std::vector<Arrow> arrows;
};

void check_drawn_size(std::int64_t cols, std::int64_t rows) {
    if (std::min(cols, rows) >= 1 && std::max(cols, rows) <= most_drawn_lines) return;
    throw Error(fmt::format("the grid would be {} columns by {} rows", cols, rows),
                fmt::format("A drawing has 1 to {} of each: draw a part of the map.", most_drawn_lines));
}

Scene scene_of(const Convention& convention, const Drawing& drawing) {
    check_drawn_size(drawing.cols, drawing.rows);
    const Layout layout = convention.grid().layout;
    Scene scene;
    std::vector<ColRow> needed;
    if (drawing.origin || drawing.flows.empty()) needed.push_back(drawing.origin.value_or(ColRow{0, 0}));
    for (const Flow& flow : drawing.flows) {
        needed.push_back(flow.cell);
        if (flow.out) scene.arrows.push_back({to_axial(layout, flow.cell), convention.side(*flow.out).step});
    }
    const auto [left, right] = std::ranges::minmax(needed, {}, &ColRow::col);
    const auto [top, bottom] = std::ranges::minmax(needed, {}, &ColRow::row);
    if (std::min(left.col, top.row) < -furthest_drawn_line ||
        std::max(right.col, bottom.row) > furthest_drawn_line) {
        throw Error("the grid is too far from (0, 0)",
                    fmt::format("Keep it within {} columns and rows.", with_commas(furthest_drawn_line)));
    }
    const ColRow origin = drawing.origin.value_or(ColRow{left.col, top.row});
    const ColRow last{std::max(right.col, origin.col + drawing.cols - 1),
                      std::max(bottom.row, origin.row + drawing.rows - 1)};
    check_drawn_size(last.col - left.col + 1, last.row - top.row + 1);

    const bool is_doubled = layout == Layout::doubled_width || layout == Layout::doubled_height;
    for (int row = top.row; row <= last.row; ++row) {
        for (int col = left.col; col <= last.col; ++col) {
            if (!is_doubled || ((col + row) & 1) == 0) scene.hexes.push_back(to_axial(layout, {col, row}));
        }
    }
    if (scene.hexes.empty()) {
        throw Error("the grid holds no hex", "Doubled coordinates have an even sum: move the origin by one.");
    }
    return scene;
}

/// The rectangle around the hexes and the tips of the arrows.
struct Extent {
    Spot least;
    Spot size;
};

Extent extent_of(Grid grid, const Scene& scene) {
    std::vector<Spot> spots;
    spots.reserve(scene.hexes.size() + scene.arrows.size());
    for (const Axial hex : scene.hexes) spots.push_back(centre_of(grid, hex, cell_radius));
    for (const Arrow& arrow : scene.arrows)
        spots.push_back(centre_of(grid, arrow.from + arrow.step, cell_radius));
    const auto [left, right] = std::ranges::minmax(spots, {}, [](Spot spot) { return spot.real(); });
    const auto [top, bottom] = std::ranges::minmax(spots, {}, [](Spot spot) { return spot.imag(); });
    const Spot pad(cell_radius, cell_radius);
    const Spot least = Spot(left.real(), top.imag()) - pad;
    return {least, Spot(right.real(), bottom.imag()) + pad - least};
}

/// `shift` is where the hex (0, 0) falls. `id` is the panel's own within the page.
std::string svg_grid(const Convention& convention, const Scene& scene, Spot shift, std::string_view id) {
    const Grid grid = convention.grid();
    std::string svg = fmt::format("<defs><g id=\"{}\">\n", id);
    svg += svg_hexagon(convention, {}, cell_radius, R"(stroke="#b5bec9")");
    for (const Side& side : convention.sides()) {
        svg += svg_text(toward(side.hour, cell_radius * 0.69), "edge", std::to_string(side.index),
                        color_of(side));
    }
    svg += "</g></defs>\n";

    const ParityAxis axis = parity_axis(grid.layout);
    for (const Axial hex : scene.hexes) {
        const ColRow cell = to_col_row(grid.layout, hex);
        const bool is_odd =
            axis != ParityAxis::none && ((axis == ParityAxis::col ? cell.col : cell.row) & 1) != 0;
        const Spot centre = shift + centre_of(grid, hex, cell_radius);
        svg += fmt::format("<use href=\"#{}\" transform=\"translate({})\" fill=\"{}\"/>\n", id,
                           spot_text(centre), is_odd ? "#e9eef4" : "#fff");
        svg += svg_text(centre, "cell", fmt::format("{},{}", cell.col, cell.row));
    }
    for (const Arrow& arrow : scene.arrows) {
        const Side& side = convention.side_along(arrow.step);
        const Spot step = centre_of(grid, arrow.step, cell_radius);
        // Beside the line between the centres, to clear the edges' numbers and an arrow that comes back.
        const Spot start = shift + centre_of(grid, arrow.from, cell_radius) + toward(side.hour + 3, 10);
        const ColRow from = to_col_row(grid.layout, arrow.from);
        const ColRow to = to_col_row(grid.layout, arrow.from + arrow.step);
        svg +=
            fmt::format("<path class=\"flow\" d=\"M{}L{}\"><title>{},{} to {},{} by {} {}</title></path>\n",
                        spot_text(start + step * 0.3), spot_text(start + step * 0.65), from.col, from.row,
                        to.col, to.row, side.index, xml_text(side.name.view()));
    }
    return svg;
}

std::string grid_caption(Layout layout) {
    const ParityAxis axis = parity_axis(layout);
    if (axis == ParityAxis::none) return "col,row and edge numbers";
    return fmt::format("col,row and edge numbers; odd {} are shaded",
                       axis == ParityAxis::col ? "columns" : "rows");
}

}  // namespace

std::string draw_svg(std::span<const Convention> conventions, const Drawing& drawing) {
    if (conventions.empty() || conventions.size() > most_drawn_conventions) {
        throw Error(fmt::format("cannot draw {} conventions", conventions.size()),
                    fmt::format("Give 1 to {}.", most_drawn_conventions));
    }
    const Scene scene = scene_of(conventions.front(), drawing);
    std::string panels;
    double left = 0;
    double bottom = 0;
    for (const Convention& convention : conventions) {
        const Grid grid = convention.grid();
        const Extent extent = extent_of(grid, scene);
        const double width = std::max(extent.size.real(), narrowest_panel) + 2 * page_margin;
        const double middle = left + width / 2;
        panels += svg_text({middle, 36}, "title", convention.name());
        panels += svg_text({middle, 62}, "note",
                           fmt::format("{}-top, stored {}, y {}", name(grid.orientation), name(grid.layout),
                                       name(grid.y_axis)));
        panels += svg_key(convention, {middle, key_middle});
        panels += svg_text({middle, grid_top - 20}, "note", grid_caption(grid.layout));
        panels += svg_grid(convention, scene, Spot(middle - extent.size.real() / 2, grid_top) - extent.least,
                           fmt::format("hex{}", &convention - conventions.data()));
        left += width;
        bottom = std::max(bottom, grid_top + extent.size.imag() + page_margin);
    }
    if (conventions.size() > 1) {
        panels +=
            svg_text({left / 2, bottom}, "note", "Directions of one colour lead to the same neighbour.");
        bottom += page_margin;
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
        "\n{2}{3}</svg>\n",
        std::ceil(left), std::ceil(bottom), svg_style, panels);
}

}  // namespace plumb::hex
