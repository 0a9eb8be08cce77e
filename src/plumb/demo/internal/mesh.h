#pragma once

/// Meshes made of closed solids, each wound counter-clockwise as seen from outside.

#include <span>
#include <vector>

#include "plumb/formats/model.h"

namespace plumb::demo {

/// A stretch of one of a model's axes. `low` is less than `high`.
struct Extent {
    double low;
    double high;

    [[nodiscard]] constexpr Extent widened(double by) const { return {low - by, high + by}; }
    [[nodiscard]] constexpr double middle() const { return (low + high) / 2; }
};

/// A level circle. With no radius it is a point.
struct Ring {
    double z;
    double radius;
};

/// How many sides stand for a circle.
enum class Sides { four = 4, six = 6, twelve = 12 };

struct Mesh {
    std::vector<ModelVertex> vertices;
    std::vector<ModelTriangle> triangles;

    /// The solid through convex outlines with equally many corners, given from the bottom up, each
    /// counter-clockwise as seen from above. Corners may coincide.
    Mesh& loft(std::span<const std::vector<ModelPosition>> outlines);

    Mesh& box(Extent x, Extent y, Extent z);

    /// A wedge on `bottom`, whose top goes from `start` at the low x to `end` at the high x.
    Mesh& ramp(Extent x, Extent y, double bottom, double start, double end);

    /// A roof whose ridge runs along its longer side.
    Mesh& gable(Extent x, Extent y, Extent z);

    /// Cones, cylinders and the like about the vertical through (x, y), from the bottom up.
    Mesh& lathe(double x, double y, Sides sides, const std::vector<Ring>& rings);

    /// One triangle, which is no solid.
    Mesh& sheet(ModelPosition a, ModelPosition b, ModelPosition c);

    Mesh& add(const Mesh& other);

    /// It must have a vertex.
    [[nodiscard]] ModelBox bounds() const;
};

/// A level rectangle, as `Mesh::loft` takes it.
[[nodiscard]] std::vector<ModelPosition> rectangle(Extent x, Extent y, double z);

}  // namespace plumb::demo
