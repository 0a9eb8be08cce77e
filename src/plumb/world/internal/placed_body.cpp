#include "plumb/world/internal/placed_body.h"

#include <algorithm>

namespace plumb::world_detail {
namespace {

bool holds_box(const CanonicalBox& outer, const CanonicalBox& inner) {
    return outer.holds(inner.min) && outer.holds(inner.max);
}

struct FrontCollector {
    RTCIntersectContext context;  // First, so that the filter can get from it to the rest.
    std::vector<std::pair<double, const ModelGroup*>>* fronts;
};

/// Notes the fraction of the way to each front of a face. Turns every hit down, so that the ray goes on.
void collect_fronts(const RTCFilterFunctionNArguments* args) {
    args->valid[0] = 0;
    if (!faces_the_ray(*args)) return;
    const auto& collector = *reinterpret_cast<const FrontCollector*>(args->context);
    collector.fronts->emplace_back(fraction_of_hit(*args), &group_of_hit(*args));
}

}  // namespace

CanonicalBox assumed_bounds(const PlacedModel& placed) {
    const CanonicalPosition centre = placed.transform.position();
    return placed.bounds.value_or(
        CanonicalBox{centre, centre}.padded(unknown_model_reach * placed.transform.scale()));
}

PlacedBody::PlacedBody(const PlacedModel& placed, PlacementId id,
                       const std::shared_ptr<const LoadedModel>& loaded, bool crowded, ModelStore& store)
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

    constexpr double most_spare_yards = 500;
    solid_ = loaded.get();
    has_triangles_ = loaded->rays.triangles() > 0;
    has_loose_bounds_ = placed.bounds && !holds_box(mesh_bounds().padded(most_spare_yards), *placed.bounds);
    crowded_ = crowded;
    if (crowded) return;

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

CanonicalBox PlacedBody::mesh_bounds() const { return instance_.placed.transform.to_world(*solid_->bounds); }

std::optional<CanonicalBox> PlacedBody::reach() const {
    const std::optional<CanonicalBox>& stored = gap_ ? gap_ : instance_.bounds;
    // `grown_to` ignores a NaN in its argument, so the mesh is found whatever is stored.
    if (solid_ != nullptr) return mesh_bounds().grown_to(stored->min).grown_to(stored->max);
    return stored && stored->holds(stored->min) ? stored : std::nullopt;
}

bool PlacedBody::sticks_out_of(const CanonicalBox& box) const {
    const auto is_outside = [&](const ModelVertex& vertex) {
        return !box.holds(instance_.placed.transform.to_world(vertex.position()));
    };
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        const ModelGroup& group = solid_->model.groups[i];
        if (group.triangles.empty() || holds_box(box, groups_[i].bounds)) continue;
        if (std::ranges::any_of(group.vertices, is_outside)) return true;
    }
    return false;
}

std::vector<std::pair<double, const ModelGroup*>> PlacedBody::floors_by_ray(CanonicalPoint point) const {
    if (!has_triangles_) return {};
    const CanonicalBox around = mesh_bounds().padded(body_margin);
    const Segment line(point.at_height(around.max.z()), point.at_height(around.min.z()));
    std::vector<std::pair<double, const ModelGroup*>> floors;
    FrontCollector collector{context_with(collect_fronts), &floors};
    (void)cast(line, {0, 1}, collector.context);
    // The order of hits depends on whether the model has its tree yet.
    std::ranges::sort(floors);
    for (auto& floor : floors) floor.first = line.z_at(floor.first);
    return floors;
}

std::unique_ptr<const GroupFloors> PlacedBody::find_floors(const ModelGroup& group) const {
    auto floors = std::make_unique<const GroupFloors>(group, instance_.placed.transform, store_->ledger());
    store_->note_growth();
    return floors;
}

}  // namespace plumb::world_detail
