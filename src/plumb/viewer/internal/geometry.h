#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace plumb::viewer {

/// Red, green, blue and opacity, each from 0 to 1.
using Colour = glm::vec4;

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    Colour colour;
};

struct IndexRange {
    std::uint32_t first;
    std::uint32_t count;
};

/// What is drawn or skipped as one: a chunk, or a room.
struct Part {
    glm::vec3 centre;
    float radius;
    IndexRange detailed;
    IndexRange coarse;  ///< What will do from afar.
};

/// Triangles on their way to a `Mesh`, counter-clockwise from the front.
struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Part> parts;

    /// A flat, convex face. One with no area is left out.
    void add_face(std::initializer_list<glm::vec3> corners, Colour colour);

    /// Makes a part of the triangles added since the last one, if there are any.
    void end_part();

    /// Makes the triangles added since `end_part` that part's coarse form.
    void end_coarse_form();

private:
    [[nodiscard]] IndexRange take_new_indices();

    std::uint32_t taken_ = 0;
};

/// What is drawn before the sky, and what is blended over it.
struct Layers {
    Geometry solid;
    Geometry liquid;
};

/// The unit normal of a triangle, or zero if it has no area.
[[nodiscard]] glm::vec3 normal_of(glm::vec3 a, glm::vec3 b, glm::vec3 c);

}  // namespace plumb::viewer
