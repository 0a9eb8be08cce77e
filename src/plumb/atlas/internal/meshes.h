#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "plumb/atlas/internal/canvas.h"
#include "plumb/atlas/map_marker.h"

namespace plumb::atlas_detail {

/// Along Godot's axes, from the origin of whatever holds it.
using MeshVector = std::array<float, 3>;

struct Material {
    std::string name;
    Colour colour;
    double opacity = 1;
};

/// Triangles of one material, counter-clockwise as seen from the side that they face.
struct MeshPart {
    Material material;
    bool is_liquid = false;
    std::vector<MeshVector> vertices = {};
    std::vector<MeshVector> normals = {};  ///< One for each vertex.
    std::vector<std::uint32_t> indices = {};
};

using MeshParts = std::vector<MeshPart>;

/// The way from one position to another.
[[nodiscard]] std::array<double, 3> godot_offset(CanonicalPosition from, CanonicalPosition to);

/// Triangles of one material, each lit as a flat face and counted from `origin`. A triangle with no area is
/// left out.
[[nodiscard]] MeshPart flat_part(const Material& material,
                                 std::span<const std::array<CanonicalPosition, 3>> triangles,
                                 CanonicalPosition origin);

/// Where a tile's meshes are counted from.
[[nodiscard]] inline CanonicalPosition origin_of(Tile tile) { return north_west_corner(tile).at_height(0); }

/// A tile's terrain, with smooth normals, and its liquid, both counted from `origin_of(tile)`.
[[nodiscard]] MeshParts terrain_parts(Tile tile, const TerrainTile& terrain);
[[nodiscard]] MeshParts liquid_parts(Tile tile, const TileLiquid& liquid);

struct ModelParts {
    MeshParts solid;
    MeshParts liquid;
};

/// What a model collides with, and its liquid, with the axes that `ModelTransform::rotation_in` expects.
/// Each triangle has its own normal, because a collision mesh shares vertices across sharp edges.
[[nodiscard]] ModelParts model_parts(const Model& model, ModelKind kind);

/// An arrowhead two yards long that points the way that it faces.
[[nodiscard]] MeshParts marker_parts(MarkerKind kind);

}  // namespace plumb::atlas_detail
