#include "plumb/viewer/internal/geometry.h"

#include <span>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace plumb::viewer {

glm::vec3 normal_of(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    const glm::vec3 across = glm::cross(b - a, c - a);
    const float length = glm::length(across);
    return length > 0 ? across / length : glm::vec3(0);
}

void Geometry::add_face(std::initializer_list<glm::vec3> corners, Colour colour) {
    const std::span corner(corners);
    const glm::vec3 normal = normal_of(corner[0], corner[1], corner[2]);
    if (normal == glm::vec3(0)) return;
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const glm::vec3 position : corners) vertices.push_back({position, normal, colour});
    for (std::uint32_t i = 2; i < corners.size(); ++i)
        indices.insert(indices.end(), {first, first + i - 1, first + i});
}

IndexRange Geometry::take_new_indices() {
    const IndexRange range{taken_, static_cast<std::uint32_t>(indices.size()) - taken_};
    taken_ += range.count;
    return range;
}

void Geometry::end_part() {
    const IndexRange range = take_new_indices();
    if (range.count == 0) return;
    glm::vec3 low = vertices[indices[range.first]].position;
    glm::vec3 high = low;
    for (const std::uint32_t index : std::span(indices).subspan(range.first)) {
        low = glm::min(low, vertices[index].position);
        high = glm::max(high, vertices[index].position);
    }
    parts.push_back({(low + high) / 2.0F, glm::distance(low, high) / 2, range, range});
}

void Geometry::end_coarse_form() {
    const IndexRange range = take_new_indices();
    if (range.count > 0) parts.back().coarse = range;
}

}  // namespace plumb::viewer
