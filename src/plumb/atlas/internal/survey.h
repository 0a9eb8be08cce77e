#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "plumb/atlas/internal/canvas.h"
#include "plumb/atlas/internal/tiles.h"

namespace plumb::atlas_detail {

enum class Cover : std::uint8_t { nothing, hole, terrain, building, room, doodad };

/// Lower than any surface.
inline constexpr float bottomless = std::numeric_limits<float>::lowest();

/// The highest surface of its sort on a vertical line.
struct Layer {
    Cover cover = Cover::nothing;
    float z = bottomless;
    Slope slope = {};
};

/// What one vertical line meets.
struct Sounding {
    Layer ground;
    Layer model;  ///< Only faces that look up, so a ceiling never hides its floor.
    float liquid_z = bottomless;
    LiquidKind liquid = LiquidKind::water;
    float level = 0;  ///< 0 at the bottom of the model's bounds, 1 at their top.
};

/// A sounding through the centre of each pixel of a frame.
class Survey {
public:
    /// The soundings meet nothing above the height `cut`, which may be infinite. With a `shaded_depth`, a
    /// sounding's `level` runs over that many yards under the cut, and not over its model's bounds.
    Survey(const PixelFrame& frame, double cut, std::optional<double> shaded_depth = std::nullopt)
        : frame_(frame),
          cut_(cut),
          shaded_depth_(shaded_depth),
          soundings_(static_cast<std::size_t>(frame.width) * frame.height) {}

    /// Pixels outside the tile repeat its edge.
    void add_terrain(Tile tile, const TerrainTile& terrain);

    /// Passes over the triangles that are not liquid.
    void add_liquid(const CollisionMesh& mesh);

    /// Add the terrain first, since it decides what is buried.
    void add_models(std::span<const SolidModel> instances);

    [[nodiscard]] const PixelFrame& frame() const { return frame_; }
    [[nodiscard]] double cut() const { return cut_; }
    [[nodiscard]] const Sounding& at(int x, int y) const { return soundings_[y * frame_.width + x]; }

private:
    void add_group(const SolidModel& instance, const ModelGroup& group);

    /// Calls `visit(sounding, z, slope)` for each pixel under a triangle that faces up.
    template <class Visit>
    void scan(const CollisionMesh& mesh, const MeshTriangle& triangle, const Visit& visit);

    PixelFrame frame_;
    double cut_;
    std::optional<double> shaded_depth_;
    std::vector<Sounding> soundings_;
};

}  // namespace plumb::atlas_detail
