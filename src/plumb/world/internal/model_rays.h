#pragma once

#include <atomic>
#include <limits>
#include <mutex>
#include <optional>
#include <span>

#include "plumb/formats/model.h"
#include "plumb/world/internal/embree.h"

namespace plumb::world_detail {

inline constexpr float no_hit = std::numeric_limits<float>::infinity();

/// `filter` may be null, and then every hit is kept.
[[nodiscard]] inline RTCIntersectContext context_with(RTCFilterFunctionN filter) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.filter = filter;
    return context;
}

/// Whether a filter's hit is on the front of a triangle.
[[nodiscard]] inline bool faces_the_ray(const RTCFilterFunctionNArguments& args) {
    const auto& ray = *reinterpret_cast<const RTCRay*>(args.ray);
    const auto& hit = *reinterpret_cast<const RTCHit*>(args.hit);
    return hit.Ng_x * ray.dir_x + hit.Ng_y * ray.dir_y + hit.Ng_z * ray.dir_z < 0;
}

[[nodiscard]] inline float fraction_of_hit(const RTCFilterFunctionNArguments& args) {
    return reinterpret_cast<const RTCRay*>(args.ray)->tfar;
}

[[nodiscard]] inline const ModelGroup& group_of_hit(const RTCFilterFunctionNArguments& args) {
    return *static_cast<const ModelGroup*>(args.geometryUserPtr);
}

/// Casts rays at one model, in the model's own axes, for all its placements.
///
/// Embree's tree of a model takes as long to build as a hundred passes over the model's triangles. So each of
/// the first rays makes one pass, and gives Embree only the few triangles beside the ray. The whole tree is
/// built once those passes have cost as much as the tree will. The answers are the same either way.
class ModelRays {
public:
    /// The arguments must outlive this object. Each group must have room for one more vertex, since Embree
    /// reads a vertex as 16 bytes.
    ModelRays(std::span<const ModelGroup> groups, std::span<const std::optional<ModelBox>> bounds,
              EmbreeDevice& device);

    [[nodiscard]] std::size_t triangles() const { return triangles_; }
    [[nodiscard]] bool has_tree() const { return tree_.load(std::memory_order_acquire) != nullptr; }

    /// The fraction of the way to the first hit that the context's filter keeps, or `no_hit`.
    [[nodiscard]] float cast(ModelPosition from, ModelPosition to, RTCIntersectContext& context) const {
        RTCScene tree = tree_.load(std::memory_order_acquire);
        return tree != nullptr ? cast_in(tree, from, to, context) : cast_without_tree(from, to, context);
    }

private:
    static float cast_in(RTCScene scene, ModelPosition from, ModelPosition to, RTCIntersectContext& context);
    float cast_without_tree(ModelPosition from, ModelPosition to, RTCIntersectContext& context) const;
    RTCScene build_tree() const;
    void attach(RTCScene scene, const ModelGroup& group, std::span<const ModelTriangle> triangles) const;

    mutable std::atomic<RTCScene> tree_ = nullptr;
    std::span<const ModelGroup> groups_;
    std::span<const std::optional<ModelBox>> bounds_;
    EmbreeDevice* device_;
    std::size_t triangles_ = 0;
    mutable std::atomic<std::size_t> spent_ = 0;
    mutable std::mutex building_;
    mutable EmbreeScene owned_tree_;
};

}  // namespace plumb::world_detail
