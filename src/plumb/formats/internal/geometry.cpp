#include "plumb/formats/internal/geometry.h"

#include <limits>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/text.h"

namespace plumb::formats_detail {

void fail_length(const ByteReader& file, float yards, std::string_view what) {
    file.fail(fmt::format("{}: {:g} is not within a million yards of 0", what, yards));
}

double checked_scale(const ByteReader& file, float scale) {
    if (scale < 1 / largest_length || !is_plausible_length(scale)) {
        file.fail(fmt::format("the scale is {:g}, outside a millionth to a million", scale),
                  "The file is damaged: copy it again, or correct that model's scale in an editor.");
    }
    return scale;
}

PlacementAngles read_angles(ByteReader& file) {
    return {file.f32("the angles"), file.f32("the angles"), file.f32("the angles")};
}

void set_mesh(const ByteReader& file, std::span<const ModelVertex> vertices,
              std::vector<ModelTriangle> triangles, ModelGroup& group) {
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> kept_as(vertices.size(), unused);
    group.vertices.reserve(vertices.size() + 1);  // The spare vertex saves `world` a copy for Embree.
    for (ModelTriangle& triangle : triangles) {
        for (std::uint32_t& index : triangle) {
            if (index >= vertices.size()) {
                file.fail(fmt::format("a triangle uses vertex {}, and there are {}", with_commas(index),
                                      with_commas(vertices.size())));
            }
            if (kept_as[index] == unused) {
                const ModelVertex& vertex = vertices[index];
                for (const float yards : {vertex.x, vertex.y, vertex.z})
                    checked_length(file, yards, "a vertex");
                kept_as[index] = static_cast<std::uint32_t>(group.vertices.size());
                group.vertices.push_back(vertex);
            }
            index = kept_as[index];
        }
    }
    if (2 * group.vertices.size() < vertices.size()) group.vertices.shrink_to_fit();
    group.triangles = std::move(triangles);
}

ModelBox bounds_of(std::span<const ModelVertex> vertices) {
    ModelBox box{vertices.front().position(), vertices.front().position()};
    for (const ModelVertex& vertex : vertices) box = box.grown_to(vertex.position());
    return box;
}

void check_liquid_size(const ByteReader& file, std::uint32_t columns, std::uint32_t rows) {
    constexpr std::uint32_t longest_side = 4096;
    if (columns <= longest_side && rows <= longest_side) return;
    file.fail(fmt::format("a liquid is {} by {} cells, more than {} a side", with_commas(columns),
                          with_commas(rows), with_commas(longest_side)));
}

void set_wet_cells(const ByteReader& file, std::span<const std::uint8_t> cells, ModelLiquid& liquid) {
    const std::size_t stride = liquid.columns + 1;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        liquid.wet.push_back(is_wet_cell(cells[cell]));
        if (!liquid.wet.back()) continue;
        const std::size_t first = cell + cell / liquid.columns;
        for (const std::size_t corner : {first, first + 1, first + stride, first + stride + 1})
            checked_length(file, liquid.heights[corner], "a liquid's height");
    }
    for (float& height : liquid.heights) {
        if (!is_plausible_length(height)) height = static_cast<float>(liquid.corner.z());
    }
}

}  // namespace plumb::formats_detail
