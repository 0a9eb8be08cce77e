#pragma once

#include <array>
#include <cmath>
#include <memory>
#include <numbers>
#include <stdexcept>
#include <vector>

#include <stb_image.h>

#include "plumb/viewer/viewer.h"

namespace plumb::test {

using Rgb = std::array<int, 3>;
inline constexpr Rgb marker_colour{255, 0, 255};

/// From the picture's top left corner.
struct Pixel {
    double x;
    double y;
};

class Picture {
public:
    explicit Picture(ByteSpan png)
        : bytes_(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                                       static_cast<int>(png.size()), &width_, &height_, nullptr, 3),
                 stbi_image_free) {
        if (!bytes_) throw std::runtime_error("not a PNG");
    }

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    [[nodiscard]] Rgb at(Pixel pixel) const {
        if (pixel.x < 0 || pixel.x >= width_ || pixel.y < 0 || pixel.y >= height_)
            throw std::out_of_range("outside the picture");
        const stbi_uc* rgb =
            bytes_.get() + 3 * (static_cast<int>(pixel.y) * width_ + static_cast<int>(pixel.x));
        return {rgb[0], rgb[1], rgb[2]};
    }

    /// Their centres, row by row.
    [[nodiscard]] std::vector<Pixel> pixels_of(Rgb colour) const {
        std::vector<Pixel> found;
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                const Pixel centre{x + 0.5, y + 0.5};
                if (at(centre) == colour) found.push_back(centre);
            }
        }
        return found;
    }

    /// A pinhole camera in north, west and up, which shares no arithmetic with the viewer. The player faces
    /// north.
    [[nodiscard]] Pixel project(const Camera& camera, CanonicalPosition feet, CanonicalPosition point) const {
        constexpr double radians = std::numbers::pi / 180;
        const double north = point.x() - feet.x();
        const double west = point.y() - feet.y();
        const double up = point.z() - feet.z() - camera.look_height;
        const double orbit = camera.orbit_degrees * radians;
        const double pitch = camera.pitch_degrees * radians;

        const double ahead = north * std::cos(orbit) + west * std::sin(orbit);
        const double right = north * std::sin(orbit) - west * std::cos(orbit);
        const double depth = camera.distance + ahead * std::cos(pitch) - up * std::sin(pitch);
        const double above = ahead * std::sin(pitch) + up * std::cos(pitch);
        const double focal = height_ / 2.0 / std::tan(camera.field_of_view_degrees * radians / 2);
        return {width_ / 2.0 + focal * right / depth, height_ / 2.0 - focal * above / depth};
    }

private:
    int width_ = 0;
    int height_ = 0;
    std::unique_ptr<stbi_uc, void (*)(void*)> bytes_;
};

inline bool is_sky(Rgb c) { return c[2] > 200 && c[2] > c[1] && c[1] > c[0]; }
inline bool is_grass(Rgb c) { return c[1] > c[0] && c[1] > c[2] + 30; }
inline bool is_masonry(Rgb c) { return c[0] > c[1] && c[1] > c[2]; }

inline ClientState facing_north_at(CanonicalPosition feet, MapId map = MapId{0}) {
    return {net::MapChange{map, ""}, net::PlayerPosition{to_server(feet), ServerYaw::from_radians(0)}, {}};
}

}  // namespace plumb::test
