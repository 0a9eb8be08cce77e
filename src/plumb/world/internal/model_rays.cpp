#include "plumb/world/internal/model_rays.h"

#include <algorithm>
#include <vector>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "plumb/world/internal/segment.h"

namespace plumb::world_detail {
namespace {

// Costs, as multiples of the time to pass over one triangle: of starting a pass, of making an Embree scene,
// and of each triangle in that scene.
constexpr std::size_t cost_of_a_pass = 100;
constexpr std::size_t cost_of_a_scene = 5000;
constexpr std::size_t cost_of_a_leaf = 80;

/// A thin rod around a ray, far wider than the rounding of floats.
class Rod {
public:
    Rod(ModelPosition from, ModelPosition to) : from_(from), to_(to) {
        const glm::dvec3 start(from.x(), from.y(), from.z());
        const glm::dvec3 way = glm::dvec3(to.x(), to.y(), to.z()) - start;
        length_ = glm::length(way);
        radius_ = 0.01 + 1e-5 * (length_ + glm::length(start));
        axes_[0] = length_ > 0 ? way / length_ : glm::dvec3(1, 0, 0);
        axes_[1] = glm::normalize(
            glm::cross(axes_[0], std::abs(axes_[0].z) < 0.7 ? glm::dvec3(0, 0, 1) : glm::dvec3(1, 0, 0)));
        axes_[2] = glm::cross(axes_[0], axes_[1]);
    }

    [[nodiscard]] bool meets(const ModelBox& box) const {
        const auto [min, max] = box.padded(radius_);
        return !Stretch{0, 1}
                    .where_between(from_.x(), to_.x(), min.x(), max.x())
                    .where_between(from_.y(), to_.y(), min.y(), max.y())
                    .where_between(from_.z(), to_.z(), min.z(), max.z())
                    .empty();
    }

    /// The triangles that do not lie wholly beyond one of the rod's six faces.
    [[nodiscard]] std::vector<ModelTriangle> triangles_beside(const ModelGroup& group) const {
        std::vector<std::uint8_t> beyond(group.vertices.size());
        std::ranges::transform(group.vertices, beyond.begin(),
                               [&](const ModelVertex& v) { return faces_passed(v); });
        std::vector<ModelTriangle> beside;
        std::ranges::copy_if(group.triangles, std::back_inserter(beside), [&](const ModelTriangle& corners) {
            return (beyond[corners[0]] & beyond[corners[1]] & beyond[corners[2]]) == 0;
        });
        return beside;
    }

private:
    /// A bit for each face that the vertex is beyond.
    [[nodiscard]] std::uint8_t faces_passed(const ModelVertex& vertex) const {
        const glm::dvec3 offset(vertex.x - from_.x(), vertex.y - from_.y(), vertex.z - from_.z());
        const auto passed = [&](std::size_t axis, double extent) {
            const double along = glm::dot(offset, axes_[axis]);
            return (static_cast<unsigned>(along < -radius_) +
                    2 * static_cast<unsigned>(along > extent + radius_))
                   << (2 * axis);
        };
        return static_cast<std::uint8_t>(passed(0, length_) | passed(1, 0) | passed(2, 0));
    }

    ModelPosition from_;
    ModelPosition to_;
    double length_;
    double radius_;
    std::array<glm::dvec3, 3> axes_;
};

}  // namespace

ModelRays::ModelRays(std::span<const ModelGroup> groups, std::span<const std::optional<ModelBox>> bounds,
                     EmbreeDevice& device)
    : groups_(groups), bounds_(bounds), device_(&device) {
    for (const ModelGroup& group : groups) triangles_ += group.triangles.size();
}

float ModelRays::cast_in(RTCScene scene, ModelPosition from, ModelPosition to, RTCIntersectContext& context) {
    RTCRayHit query;
    query.ray = {.org_x = static_cast<float>(from.x()),
                 .org_y = static_cast<float>(from.y()),
                 .org_z = static_cast<float>(from.z()),
                 .dir_x = static_cast<float>(to.x() - from.x()),
                 .dir_y = static_cast<float>(to.y() - from.y()),
                 .dir_z = static_cast<float>(to.z() - from.z()),
                 .tfar = 1,
                 .mask = ~0U};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene, &context, &query);
    return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? no_hit : query.ray.tfar;
}

float ModelRays::cast_without_tree(ModelPosition from, ModelPosition to, RTCIntersectContext& context) const {
    if (spent_ >= cost_of_a_scene + cost_of_a_leaf * triangles_)
        return cast_in(build_tree(), from, to, context);
    spent_ += cost_of_a_pass;
    const Rod rod(from, to);
    std::vector<std::vector<ModelTriangle>> beside;  // The scene points into these.
    EmbreeScene scene;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        if (groups_[i].triangles.empty() || !rod.meets(*bounds_[i])) continue;
        const auto& triangles = beside.emplace_back(rod.triangles_beside(groups_[i]));
        spent_ += groups_[i].triangles.size() + cost_of_a_leaf * triangles.size();
        if (triangles.empty()) continue;
        if (!scene) scene = device_->new_scene();
        attach(scene.get(), groups_[i], triangles);
    }
    if (!scene) return no_hit;
    spent_ += cost_of_a_scene;
    device_->commit(scene.get());
    return cast_in(scene.get(), from, to, context);
}

RTCScene ModelRays::build_tree() const {
    const std::lock_guard lock(building_);
    if (owned_tree_) return owned_tree_.get();
    EmbreeScene scene = device_->new_scene();
    for (const ModelGroup& group : groups_) {
        if (!group.triangles.empty()) attach(scene.get(), group, group.triangles);
    }
    device_->commit(scene.get());
    owned_tree_ = std::move(scene);
    tree_.store(owned_tree_.get(), std::memory_order_release);
    return owned_tree_.get();
}

void ModelRays::attach(RTCScene scene, const ModelGroup& group,
                       std::span<const ModelTriangle> triangles) const {
    const EmbreeGeometry geometry = device_->new_triangles();
    rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                               group.vertices.data(), 0, sizeof(ModelVertex), group.vertices.size());
    rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, triangles.data(),
                               0, sizeof(ModelTriangle), triangles.size());
    rtcSetGeometryUserData(geometry.get(), const_cast<ModelGroup*>(&group));  // For `group_of_hit` to read.
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometry(scene, geometry.get());
}

}  // namespace plumb::world_detail
