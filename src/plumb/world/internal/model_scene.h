#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plumb/world/internal/model_store.h"
#include "plumb/world/internal/segment.h"

namespace plumb {

/// A surface that faces up, where a vertical line meets it.
struct Surface {
    double z;
    const ModelInstance* instance = nullptr;  ///< Null for terrain.
    const ModelGroup* group = nullptr;
};

/// The models of one tile, or a map's own, ready for rays. It counts from an origin of its own, near which
/// floats are fine enough: at the map's corner they are 0.002 yard apart.
class ModelScene {
public:
    ModelScene(std::span<const PlacedModel> placed, CanonicalPosition origin, ModelStore& store);

    [[nodiscard]] std::span<const ModelInstance> instances() const { return instances_; }

    /// Those that hold a liquid.
    [[nodiscard]] std::span<const ModelInstance* const> wet_instances() const { return wet_; }

    /// The highest surface from `top` down to `bottom`.
    [[nodiscard]] std::optional<double> highest_floor(CanonicalPoint point, double top, double bottom) const;

    /// Appends every surface on the line, in no order and perhaps more than once.
    void add_floors(CanonicalPoint point, std::vector<Surface>& floors) const;

    /// How far along the segment its first triangle is, whichever way that faces.
    [[nodiscard]] std::optional<double> first_hit(const Segment& segment, Stretch part) const;

    /// Whether the line meets the bounds of a WMO.
    [[nodiscard]] bool has_building_at(CanonicalPoint point) const;

    /// Appends the names of unusable models whose bounds the line meets.
    void add_missing(CanonicalPoint point, std::vector<std::string>& names) const;
    [[nodiscard]] bool meets_missing(const Segment& segment, Stretch part) const;

private:
    struct Gap {
        CanonicalBox bounds;
        std::string model;
    };

    void add(const PlacedModel& placed, bool inner, ModelStore& store);
    [[nodiscard]] RTCRayHit ray_from(CanonicalPosition start) const;

    CanonicalPosition origin_;
    std::vector<ModelInstance> instances_;  ///< An Embree instance's id is its index.
    std::vector<const ModelInstance*> wet_;
    std::vector<CanonicalBox> buildings_;
    std::vector<Gap> gaps_;
    std::optional<CanonicalBox> solid_bounds_;
    Charge charge_;
    EmbreeScene scene_;  ///< Null if nothing collides.
};

}  // namespace plumb
