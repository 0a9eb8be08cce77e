#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "plumb/world/collision_mesh.h"
#include "plumb/world/internal/group_floors.h"
#include "plumb/world/internal/lazy.h"
#include "plumb/world/internal/model_store.h"
#include "plumb/world/internal/segment.h"

namespace plumb::world_detail {

/// In yards. A ray starts and ends this far outside a body, and stored bounds may be off by as much.
inline constexpr double body_margin = 0.5;

/// The placement's own bounds, or else the box that a model of unknown shape is taken to fill.
[[nodiscard]] CanonicalBox assumed_bounds(const PlacedModel& placed);

/// One placement with its model. What a query needs of the model is prepared when the query comes.
class PlacedBody {
public:
    /// `loaded` is null for a model that is missing, damaged or unknown. A body that is `crowded` (see
    /// `Crowd`) keeps nothing for each group, and finds its floors with the rays that all the model's
    /// placements share.
    PlacedBody(const PlacedModel& placed, PlacementId id, const std::shared_ptr<const LoadedModel>& loaded,
               bool crowded, ModelStore& store);

    [[nodiscard]] const ModelInstance& instance() const { return instance_; }
    [[nodiscard]] PlacementId id() const { return id_; }

    /// Null unless the model is solid, and has triangles or liquid.
    [[nodiscard]] const LoadedModel* solid() const { return solid_; }

    /// Where the model may have surfaces that are unknown.
    [[nodiscard]] const std::optional<CanonicalBox>& gap() const { return gap_; }

    /// Around the stored bounds, the mesh and the gap. None if there is none of those.
    [[nodiscard]] std::optional<CanonicalBox> reach() const;

    /// Whether a vertex of the mesh is outside a box. A crowded body is not checked.
    [[nodiscard]] bool sticks_out_of(const CanonicalBox& box) const;

    /// Calls `visit(z, group)` for the surfaces that face up on a vertical line, in no order and perhaps more
    /// than once. Surfaces outside the range of heights may be left out.
    template <class Visit>
    void for_each_floor(CanonicalPoint point, double lowest, double highest, const Visit& visit) const {
        if (crowded_) [[unlikely]] {
            for (const auto& [z, group] : floors_by_ray(point)) visit(z, *group);
            return;
        }
        const CanonicalPosition origin = instance_.placed.transform.position();
        for (const std::uint32_t index : groups_under_.at(point.x(), point.y())) {
            const Group& group = groups_[index];
            if (group.bounds.max.z() < lowest || group.bounds.min.z() > highest ||
                !covers(group.bounds, point))
                continue;
            const ModelGroup& mesh = solid_->model.groups[index];
            group.floors.get([&] { return find_floors(mesh); })
                .for_each_at(point.x() - origin.x(), point.y() - origin.y(),
                             [&](double height) { visit(origin.z() + height, mesh); });
        }
    }

    /// Cuts `part` down to the mesh if the stored bounds are far larger, since a long ray of floats is
    /// coarse. False if `part` cannot meet a triangle.
    [[nodiscard]] bool narrow_to_mesh(const Segment& segment, Stretch& part) const {
        if (!has_loose_bounds_) [[likely]]
            return has_triangles_;
        part = segment.inside(mesh_bounds().padded(body_margin), part);
        return has_triangles_ && !part.empty();
    }

    /// How far through `part` the first hit is that the context's filter keeps, from 0 to 1, or `no_hit`.
    /// `part` must have passed `narrow_to_mesh`.
    [[nodiscard]] float cast(const Segment& segment, Stretch part, RTCIntersectContext& context) const {
        const ModelTransform& transform = instance_.placed.transform;
        const bool had_tree = solid_->rays.has_tree();
        const float fraction = solid_->rays.cast(transform.to_model(segment.at(part.begin)),
                                                 transform.to_model(segment.at(part.end)), context);
        if (!had_tree) store_->note_growth();
        return fraction;
    }

private:
    struct Group {
        CanonicalBox bounds{CanonicalPosition(0, 0, 0), CanonicalPosition(0, 0, 0)};
        Lazy<GroupFloors> floors;
    };

    [[nodiscard]] std::unique_ptr<const GroupFloors> find_floors(const ModelGroup& group) const;
    [[nodiscard]] std::vector<std::pair<double, const ModelGroup*>> floors_by_ray(CanonicalPoint point) const;

    /// The body must be solid.
    [[nodiscard]] CanonicalBox mesh_bounds() const;

    const LoadedModel* solid_ = nullptr;  ///< Kept alive by `instance_.model`.
    bool has_triangles_ = false;
    bool has_loose_bounds_ = false;
    bool crowded_ = false;
    FootprintGrid groups_under_;
    std::vector<Group> groups_;
    std::optional<CanonicalBox> gap_;
    ModelInstance instance_;
    PlacementId id_;
    ModelStore* store_;
    Charge charge_;
};

}  // namespace plumb::world_detail
