#pragma once

#include <cstring>

#include <gtest/gtest.h>
#include <stb/stb_image.h>

#include "plumb/atlas/map_image.h"

namespace plumb::test {

struct Pixel {
    std::uint8_t red, green, blue, alpha;
    friend bool operator==(Pixel, Pixel) = default;
};

class Picture {
public:
    explicit Picture(const MapImage& image) {
        int height = 0;
        int channels = 0;
        stbi_uc* decoded =
            stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(image.png.data()),
                                  static_cast<int>(image.png.size()), &width_, &height, &channels, 4);
        EXPECT_EQ(std::pair(width_, height), std::pair(image.width, image.height));
        pixels_.resize(static_cast<std::size_t>(width_) * height);
        std::memcpy(pixels_.data(), decoded, pixels_.size() * sizeof(Pixel));
        stbi_image_free(decoded);
    }

    Pixel operator()(int x, int y) const { return pixels_.at(y * width_ + x); }

private:
    int width_ = 0;
    std::vector<Pixel> pixels_;
};

}  // namespace plumb::test
