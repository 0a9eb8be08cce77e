#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "plumb/atlas/map_area.h"
#include "plumb/base/bytes.h"

namespace plumb::atlas_detail {

/// Each part runs from 0 to 255.
struct Colour {
    double red;
    double green;
    double blue;
};

/// The colour of outlines and lettering.
inline constexpr Colour ink{28, 32, 44};

[[nodiscard]] constexpr Colour mixed(Colour from, Colour to, double share) {
    return {from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
            from.blue + (to.blue - from.blue) * share};
}

/// Pixels from a picture's top left corner. The first pixel's centre is at 0.5, 0.5.
struct PixelPoint {
    double x;
    double y;
};

/// A grid of square pixels laid on the world, north up.
struct PixelFrame {
    CanonicalPoint north_west;
    double yards_per_pixel;
    int width;
    int height;

    [[nodiscard]] PixelPoint pixel_of(CanonicalPoint p) const {
        return {(north_west.y() - p.y()) / yards_per_pixel, (north_west.x() - p.x()) / yards_per_pixel};
    }
    [[nodiscard]] CanonicalPoint point_of(PixelPoint p) const {
        return CanonicalPoint(north_west.x() - p.y * yards_per_pixel, north_west.y() - p.x * yards_per_pixel);
    }
    [[nodiscard]] MapArea area() const { return {north_west, point_of({1.0 * width, 1.0 * height})}; }
};

/// The pixels from `left`, `top` up to `right`, `bottom`, which are not included.
struct PixelBox {
    int left;
    int top;
    int right;
    int bottom;

    [[nodiscard]] bool empty() const { return left >= right || top >= bottom; }
};

/// The pixels of a frame whose centres lie between two corners.
[[nodiscard]] PixelBox pixels_between(const PixelFrame& frame, PixelPoint from, PixelPoint to);
[[nodiscard]] PixelBox pixels_in(const PixelFrame& frame, const MapArea& area);

/// A picture that starts transparent. Threads may paint different pixels at once; what falls outside is lost.
class Canvas {
public:
    explicit Canvas(const PixelFrame& frame)
        : frame_(frame), pixels_(static_cast<std::size_t>(frame.width) * frame.height) {}

    [[nodiscard]] const PixelFrame& frame() const { return frame_; }

    /// Lays a colour over what is there; `opacity` runs from 0 to 1.
    void paint(int x, int y, Colour colour, double opacity);
    void fill(PixelBox box, Colour colour, double opacity);
    void disc(PixelPoint centre, double radius, Colour colour);

    /// A straight line with round ends, `radius` pixels wide to each side. The ends must be finite.
    void stroke(PixelPoint from, PixelPoint to, double radius, Colour colour);

    /// Letters are about 6 by 7 pixels, times `scale`.
    void write(int left, int top, std::string text, int scale, Colour colour);
    [[nodiscard]] static int text_width(std::string text);

    [[nodiscard]] bool is_blank() const;
    [[nodiscard]] Bytes png() const;
    [[nodiscard]] Bytes webp() const;  ///< Lossy, and many times smaller than the PNG.

private:
    PixelFrame frame_;
    std::vector<std::array<std::uint8_t, 4>> pixels_;
};

}  // namespace plumb::atlas_detail
