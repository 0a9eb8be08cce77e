#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "plumb/world/collision_mesh.h"
#include "plumb/world/internal/group_floors.h"
#include "plumb/world/internal/lazy.h"
#include "plumb/world/internal/model_store.h"
#include "plumb/world/internal/segment.h"

namespace plumb::world_detail {

/// The placement's own bounds, or else the box that a model of unknown shape is taken to fill.
[[nodiscard]] CanonicalBox assumed_bounds(const PlacedModel& placed);

/// One placement with its model. What a query needs of the model is prepared when the query comes.
class PlacedBody {
public:
    /// `loaded` is null for a model that is missing, damaged or unknown.
    PlacedBody(const PlacedModel& placed, PlacementId id, std::shared_ptr<const LoadedModel> loaded,
               ModelStore& store);

    [[nodiscard]] const ModelInstance& instance() const { return instance_; }
    [[nodiscard]] PlacementId id() const { return id_; }

    /// Null unless the model is solid, and has triangles or liquid.
    [[nodiscard]] const LoadedModel* solid() const { return solid_; }

    /// Where the model may have surfaces that are unknown.
    [[nodiscard]] const std::optional<CanonicalBox>& gap() const { return gap_; }

    /// Around the stored bounds, the mesh and the gap. None if there is none of those.
    [[nodiscard]] std::optional<CanonicalBox> reach() const;

    /// Calls `visit(z, group)` for the surfaces that face up on a vertical line, in no order and perhaps more
    /// than once. Surfaces outside the range of heights may be left out.
    template <class Visit>
    void for_each_floor(CanonicalPoint point, double lowest, double highest, const Visit& visit) const {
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

    /// How far through `part` the first hit is that the context's filter keeps, from 0 to 1, or `no_hit`.
    [[nodiscard]] float cast(const Segment& segment, Stretch part, RTCIntersectContext& context) const {
        if (solid_ == nullptr || solid_->rays.empty()) return no_hit;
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

    const LoadedModel* solid_ = nullptr;  ///< Kept alive by `instance_.model`.
    FootprintGrid groups_under_;
    std::vector<Group> groups_;
    std::optional<CanonicalBox> gap_;
    ModelInstance instance_;
    PlacementId id_;
    ModelStore* store_;
    Charge charge_;
};

}  // namespace plumb::world_detail
