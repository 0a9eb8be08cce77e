#include "plumb/atlas/internal/line_drawing.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "plumb/atlas/internal/stretch.h"

namespace plumb::atlas_detail {
namespace {

/// Sizes are radii in pixels, in a picture 1,000 pixels long.
struct LineLook {
    Colour colour;
    double stroke;
    double end;    ///< The dot at the first point and at the last.
    double point;  ///< The dot at every other point.
};

/// In the order of `LineKind`.
constexpr std::array<LineLook, 3> line_looks{{
    {{255, 255, 255}, 0.6, 1.3, 1.3},
    {{255, 40, 200}, 1.2, 3.2, 0},
    {{240, 30, 30}, 1.2, 3.2, 0},
}};

/// One coat of paint on a line. A dark, wider coat goes first, so that the line shows on any ground.
struct Coat {
    Colour colour;
    double scale;  ///< Multiplies the sizes of a `LineLook`.
    double rim;    ///< Pixels added to each radius.
};

struct PixelLeg {
    PixelPoint from;
    PixelPoint to;

    [[nodiscard]] double length() const { return std::hypot(to.x - from.x, to.y - from.y); }
    [[nodiscard]] PixelPoint at(double share) const {
        return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
    }
};

/// The part of a leg that is in or near the picture, and not above the cut.
std::optional<PixelLeg> visible_leg(const PixelFrame& frame, CanonicalPosition from, CanonicalPosition to,
                                    double cut) {
    constexpr double margin = 16;
    const PixelLeg whole{frame.pixel_of(to_point(from)), frame.pixel_of(to_point(to))};
    Stretch shown;
    shown.keep_between(whole.from.x, whole.to.x, -margin, frame.width + margin);
    shown.keep_between(whole.from.y, whole.to.y, -margin, frame.height + margin);
    shown.keep_between(from.z(), to.z(), -std::numeric_limits<double>::infinity(), cut);
    if (shown.empty()) return std::nullopt;
    // Rounding can leave an end outside, if the leg is vastly longer than the picture.
    const auto held = [&](PixelPoint p) {
        return PixelPoint{std::clamp(p.x, -margin, frame.width + margin),
                          std::clamp(p.y, -margin, frame.height + margin)};
    };
    return PixelLeg{held(whole.at(shown.first)), held(whole.at(shown.last))};
}

void paint_dashes(Canvas& canvas, const PixelLeg& leg, double radius, const Coat& coat) {
    const int dashes = std::max(1, static_cast<int>(leg.length() / (10 * coat.scale)));
    for (int i = 0; i < dashes; ++i)
        canvas.stroke(leg.at((i + 0.3) / dashes), leg.at((i + 0.7) / dashes), radius, coat.colour);
}

/// An arrowhead, if the leg has room for one. It is off the middle, clear of the arrowhead of a leg that goes
/// back.
void paint_arrow(Canvas& canvas, const PixelLeg& leg, double radius, const Coat& coat) {
    const double length = leg.length();
    if (length < 24 * coat.scale) return;
    const double size = 3.5 * coat.scale / length;
    const PixelPoint back{(leg.from.x - leg.to.x) * size, (leg.from.y - leg.to.y) * size};
    const PixelPoint tip = leg.at(0.7);
    for (const double side : {-0.7, 0.7}) {
        canvas.stroke(tip, {tip.x + back.x - side * back.y, tip.y + back.y + side * back.x}, radius,
                      coat.colour);
    }
}

void paint_line(Canvas& canvas, const MapLine& line, double cut, const Coat& coat) {
    const LineLook& look = line_looks[static_cast<std::size_t>(line.kind)];
    const auto radius = [&](double size) { return size * coat.scale + coat.rim; };
    for (std::size_t i = 0; i < line.points.size(); ++i) {
        const CanonicalPosition point = line.points[i];
        const bool is_last = i + 1 == line.points.size();
        const double dot = i == 0 || is_last ? look.end : look.point;
        if (dot > 0 && point.z() <= cut)
            canvas.disc(canvas.frame().pixel_of(to_point(point)), radius(dot), coat.colour);

        const auto leg = is_last ? std::nullopt : visible_leg(canvas.frame(), point, line.points[i + 1], cut);
        if (!leg) continue;
        if (line.kind == LineKind::gap || std::ranges::count(line.jumps, i) > 0) {
            paint_dashes(canvas, *leg, radius(look.stroke), coat);
        } else {
            canvas.stroke(leg->from, leg->to, radius(look.stroke), coat.colour);
            if (line.kind == LineKind::patrol) paint_arrow(canvas, *leg, radius(look.stroke), coat);
        }
    }
}

}  // namespace

Colour colour_of(LineKind kind) { return line_looks[static_cast<std::size_t>(kind)].colour; }

void draw_lines(Canvas& canvas, std::span<const MapLine> lines, double cut) {
    const double scale = std::clamp(std::max(canvas.frame().width, canvas.frame().height) / 1000.0, 1.0, 1.6);
    for (const LineKind kind : {LineKind::patrol, LineKind::path, LineKind::gap}) {
        for (const Coat& coat : {Coat{ink, scale, 0.9}, Coat{colour_of(kind), scale, 0}}) {
            for (const MapLine& line : lines) {
                if (line.kind == kind) paint_line(canvas, line, cut, coat);
            }
        }
    }
}

}  // namespace plumb::atlas_detail
