#include "plumb/world/internal/placed_body.h"

namespace plumb::world_detail {

CanonicalBox assumed_bounds(const PlacedModel& placed) {
    const CanonicalPosition centre = placed.transform.position();
    return placed.bounds.value_or(
        CanonicalBox{centre, centre}.padded(unknown_model_reach * placed.transform.scale()));
}

PlacedBody::PlacedBody(const PlacedModel& placed, PlacementId id, std::shared_ptr<const LoadedModel> loaded,
                       ModelStore& store)
    : instance_{placed, nullptr, placed.bounds, id.inner_doodad > 0},
      id_(id),
      store_(&store),
      charge_(store.ledger()) {
    charge_.add(sizeof(PlacedBody) + placed.model.size());
    if (loaded) instance_.model = {loaded, &loaded->model};
    if (loaded && loaded->bounds && !placed.bounds)
        instance_.bounds = placed.transform.to_world(*loaded->bounds);
    if (placed.destructible) return;
    if (!loaded) {
        gap_ = assumed_bounds(placed);
        return;
    }
    if (loaded->model.omissions.lost_geometry) gap_ = instance_.bounds;
    if (!loaded->bounds) return;

    solid_ = loaded.get();
    groups_ = std::vector<Group>(loaded->group_bounds.size());
    std::vector<Footprint> footprints(groups_.size());
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        constexpr double rounding = 0.01;
        if (loaded->model.groups[i].triangles.empty()) continue;
        groups_[i].bounds = placed.transform.to_world(*loaded->group_bounds[i]).padded(rounding);
        footprints[i] = Footprint::of(groups_[i].bounds);
    }
    groups_under_ = FootprintGrid(footprints, 4 * (groups_.size() - 1));
    charge_.add(groups_);
    charge_.add(groups_under_.bytes());
}

std::optional<CanonicalBox> PlacedBody::reach() const {
    std::optional<CanonicalBox> around = gap_ ? gap_ : instance_.bounds;
    if (solid_ == nullptr) return around;
    const CanonicalBox mesh = instance_.placed.transform.to_world(*solid_->bounds);
    return around.value_or(mesh).grown_to(mesh.min).grown_to(mesh.max);
}

std::unique_ptr<const GroupFloors> PlacedBody::find_floors(const ModelGroup& group) const {
    auto floors = std::make_unique<const GroupFloors>(group, instance_.placed.transform, store_->ledger());
    store_->note_growth();
    return floors;
}

}  // namespace plumb::world_detail
