#include "plumb/demo/internal/mesh.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numbers>

namespace plumb::demo {
namespace {

/// The cosines of a clock's hours. A table, since `cos` may differ between machines in its last digit.
constexpr double cos_30 = std::numbers::sqrt3 / 2;
constexpr std::array<double, 12> hour_cosines{1,  cos_30,  0.5,  0, -0.5, -cos_30,
                                              -1, -cos_30, -0.5, 0, 0.5,  cos_30};

/// The vertex at `corner` among those from `first` on, which is added if there is none.
std::uint32_t vertex_at(std::vector<ModelVertex>& vertices, std::size_t first, ModelPosition corner) {
    const ModelVertex vertex{static_cast<float>(corner.x()), static_cast<float>(corner.y()),
                             static_cast<float>(corner.z())};
    std::size_t index = first;
    while (index < vertices.size() && vertices[index].position() != vertex.position()) ++index;
    if (index == vertices.size()) vertices.push_back(vertex);
    return static_cast<std::uint32_t>(index);
}

}  // namespace

std::vector<ModelPosition> rectangle(Extent x, Extent y, double z) {
    return {ModelPosition(x.low, y.low, z), ModelPosition(x.high, y.low, z), ModelPosition(x.high, y.high, z),
            ModelPosition(x.low, y.high, z)};
}

Mesh& Mesh::loft(std::span<const std::vector<ModelPosition>> outlines) {
    const std::size_t first = vertices.size();
    const std::size_t corners = outlines.front().size();
    const std::size_t top = outlines.size() - 1;
    const auto at = [&](std::size_t level, std::size_t corner) {
        return vertex_at(vertices, first, outlines[level][corner % corners]);
    };
    const auto face = [&](ModelTriangle t) {
        if (t[0] != t[1] && t[1] != t[2] && t[2] != t[0]) triangles.push_back(t);
    };
    for (std::size_t i = 0; i < corners; ++i) {
        for (std::size_t level = 0; level < top; ++level) {
            face({at(level, i), at(level, i + 1), at(level + 1, i + 1)});
            face({at(level, i), at(level + 1, i + 1), at(level + 1, i)});
        }
        face({at(0, 0), at(0, i + 1), at(0, i)});
        face({at(top, 0), at(top, i), at(top, i + 1)});
    }
    return *this;
}

Mesh& Mesh::box(Extent x, Extent y, Extent z) { return ramp(x, y, z.low, z.high, z.high); }

Mesh& Mesh::ramp(Extent x, Extent y, double bottom, double start, double end) {
    std::vector<ModelPosition> top = rectangle(x, y, start);
    for (const int corner : {1, 2}) top[corner] = top[corner].with_z(end);
    return loft(std::array{rectangle(x, y, bottom), top});
}

Mesh& Mesh::gable(Extent x, Extent y, Extent z) {
    const auto ridge = x.high - x.low >= y.high - y.low ? rectangle(x, {y.middle(), y.middle()}, z.high)
                                                        : rectangle({x.middle(), x.middle()}, y, z.high);
    return loft(std::array{rectangle(x, y, z.low), ridge});
}

Mesh& Mesh::lathe(double x, double y, Sides sides, const std::vector<Ring>& rings) {
    std::vector<std::vector<ModelPosition>> outlines;
    for (const auto& [z, radius] : rings) {
        auto& outline = outlines.emplace_back();
        for (int hour = 0; hour < 12; hour += 12 / static_cast<int>(sides))
            outline.emplace_back(x + radius * hour_cosines[hour], y + radius * hour_cosines[(hour + 9) % 12],
                                 z);
    }
    return loft(outlines);
}

Mesh& Mesh::sheet(ModelPosition a, ModelPosition b, ModelPosition c) {
    const std::size_t first = vertices.size();
    triangles.push_back(
        {vertex_at(vertices, first, a), vertex_at(vertices, first, b), vertex_at(vertices, first, c)});
    return *this;
}

Mesh& Mesh::add(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const auto& [a, b, c] : other.triangles) triangles.push_back({first + a, first + b, first + c});
    return *this;
}

ModelBox Mesh::bounds() const {
    ModelBox around{vertices.at(0).position(), vertices.at(0).position()};
    for (const ModelVertex& vertex : vertices) around = around.grown_to(vertex.position());
    return around;
}

}  // namespace plumb::demo
