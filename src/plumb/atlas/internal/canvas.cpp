#include "plumb/atlas/internal/canvas.h"

#include <algorithm>
#include <cmath>
#include <new>

#include <stb/stb_easy_font.h>
#include <webp/encode.h>

#include "plumb/atlas/internal/stretch.h"
#include "plumb/atlas/png.h"
#include "plumb/base/error.h"

namespace plumb::atlas_detail {
namespace {

/// The first pixel whose centre is at or past `edge`, held between 0 and `count`.
int first_pixel(double edge, int count) {
    return edge > 0 ? static_cast<int>(std::ceil(std::min(edge - 0.5, 1.0 * count))) : 0;
}

std::uint8_t to_channel(double value) {
    return static_cast<std::uint8_t>(std::lrint(std::clamp(value, 0.0, 255.0)));
}

}  // namespace

PixelBox pixels_between(const PixelFrame& frame, PixelPoint from, PixelPoint to) {
    return {first_pixel(from.x, frame.width), first_pixel(from.y, frame.height),
            first_pixel(to.x, frame.width), first_pixel(to.y, frame.height)};
}

PixelBox pixels_in(const PixelFrame& frame, const MapArea& area) {
    return pixels_between(frame, frame.pixel_of(area.north_west), frame.pixel_of(area.south_east));
}

void Canvas::paint(int x, int y, Colour colour, double opacity) {
    if (x < 0 || y < 0 || x >= frame_.width || y >= frame_.height || opacity <= 0) return;
    auto& pixel = pixels_[static_cast<std::size_t>(y) * frame_.width + x];
    const double both = opacity + pixel[3] / 255.0 * (1 - opacity);
    const auto [red, green, blue] =
        mixed({1.0 * pixel[0], 1.0 * pixel[1], 1.0 * pixel[2]}, colour, opacity / both);
    pixel = {to_channel(red), to_channel(green), to_channel(blue), to_channel(255 * both)};
}

void Canvas::fill(PixelBox box, Colour colour, double opacity) {
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) paint(x, y, colour, opacity);
    }
}

void Canvas::disc(PixelPoint centre, double radius, Colour colour) {
    const double reach = radius + 1;
    const PixelBox box =
        pixels_between(frame_, {centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach});
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            const double inside = radius - std::hypot(x + 0.5 - centre.x, y + 0.5 - centre.y);
            paint(x, y, colour, std::min(inside + 0.5, 1.0));
        }
    }
}

void Canvas::stroke(PixelPoint from, PixelPoint to, double radius, Colour colour) {
    const double reach = radius + 1;
    const PixelPoint run{to.x - from.x, to.y - from.y};
    const double squared = std::max(run.x * run.x + run.y * run.y, 1e-12);
    const PixelBox rows =
        pixels_between(frame_, {0, std::min(from.y, to.y) - reach}, {0, std::max(from.y, to.y) + reach});
    for (int y = rows.top; y < rows.bottom; ++y) {
        Stretch near_row;
        near_row.keep_between(from.y, to.y, y + 0.5 - reach, y + 0.5 + reach);
        const double enters = from.x + near_row.first * run.x;
        const double leaves = from.x + near_row.last * run.x;
        const int right = first_pixel(std::max(enters, leaves) + reach, frame_.width);
        for (int x = first_pixel(std::min(enters, leaves) - reach, frame_.width); x < right; ++x) {
            const PixelPoint at{x + 0.5 - from.x, y + 0.5 - from.y};
            const double along = std::clamp((at.x * run.x + at.y * run.y) / squared, 0.0, 1.0);
            const double inside = radius - std::hypot(at.x - along * run.x, at.y - along * run.y);
            paint(x, y, colour, std::min(inside + 0.5, 1.0));
        }
    }
}

void Canvas::write(int left, int top, std::string text, int scale, Colour colour) {
    struct Corner {
        float x, y, z;
        std::uint32_t colour;
    };
    constexpr std::size_t most_strokes_a_letter = 16;
    std::vector<std::array<Corner, 4>> strokes(text.size() * most_strokes_a_letter);
    strokes.resize(stb_easy_font_print(0, 0, text.data(), nullptr, strokes.data(),
                                       static_cast<int>(strokes.size() * sizeof strokes[0])));
    const auto scaled = [&](float length) { return static_cast<int>(length) * scale; };
    for (const auto& stroke : strokes) {
        fill({left + scaled(stroke[0].x), top + scaled(stroke[0].y), left + scaled(stroke[2].x),
              top + scaled(stroke[2].y)},
             colour, 1);
    }
}

int Canvas::text_width(std::string text) { return stb_easy_font_width(text.data()); }

bool Canvas::is_blank() const {
    return std::ranges::all_of(pixels_, [](const auto& pixel) { return pixel[3] == 0; });
}

Bytes Canvas::webp() const {
    constexpr float quality = 78;
    WebPConfig config;
    WebPPicture picture;
    if (WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, quality) == 0 || WebPPictureInit(&picture) == 0)
        throw Error("libwebp is not the version that this program was built with",
                    "Build the program again.");
    config.method = 2;  // The slower methods save little on shaded ground.
    Bytes file;
    picture.width = frame_.width;
    picture.height = frame_.height;
    picture.custom_ptr = &file;
    picture.writer = [](const std::uint8_t* data, std::size_t size, const WebPPicture* from) {
        std::ranges::copy(std::as_bytes(std::span(data, size)),
                          std::back_inserter(*static_cast<Bytes*>(from->custom_ptr)));
        return 1;
    };
    const bool is_encoded = WebPPictureImportRGBA(&picture, pixels_.front().data(), 4 * frame_.width) != 0 &&
                            WebPEncode(&config, &picture) != 0;
    WebPPictureFree(&picture);
    if (!is_encoded) throw std::bad_alloc();
    return file;
}

Bytes Canvas::png() const {
    return encode_png(std::as_bytes(std::span(pixels_)), frame_.width, frame_.height);
}

}  // namespace plumb::atlas_detail
