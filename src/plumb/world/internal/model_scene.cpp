#include "plumb/world/internal/model_scene.h"

#include <algorithm>

namespace plumb {
namespace {

/// An ADT stores no bounds for an M2. One that is missing is taken to reach this many yards, times its scale.
constexpr double missing_doodad_reach = 25;

/// About what Embree holds for an instance and does not report.
constexpr std::size_t embree_instance_bytes = 400;

/// For a ray going down. The filter sees both the ray and the normal in the model's own axes.
bool faces_the_ray(const RTCFilterFunctionNArguments& args) {
    const auto& ray = *reinterpret_cast<const RTCRay*>(args.ray);
    const auto& hit = *reinterpret_cast<const RTCHit*>(args.hit);
    return hit.Ng_x * ray.dir_x + hit.Ng_y * ray.dir_y + hit.Ng_z * ray.dir_z < 0;
}

void keep_floors(const RTCFilterFunctionNArguments* args) {
    if (!faces_the_ray(*args)) args->valid[0] = 0;
}

struct FloorCollector {
    RTCIntersectContext context;  // First, so that the filter can get from it to the rest.
    const ModelInstance* instances;
    double top;
    std::vector<Surface>* floors;
};

/// Turns every hit down, so that the ray goes on to the next.
void collect_floors(const RTCFilterFunctionNArguments* args) {
    args->valid[0] = 0;
    if (!faces_the_ray(*args)) return;
    const auto& collector = *reinterpret_cast<const FloorCollector*>(args->context);
    const auto& hit = *reinterpret_cast<const RTCHit*>(args->hit);
    const ModelInstance& instance = collector.instances[hit.instID[0]];
    collector.floors->push_back({collector.top - reinterpret_cast<const RTCRay*>(args->ray)->tfar, &instance,
                                 &instance.model->groups[hit.geomID]});
}

RTCIntersectContext context_with(RTCFilterFunctionN filter) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.filter = filter;
    return context;
}

}  // namespace

ModelScene::ModelScene(std::span<const PlacedModel> placed, CanonicalPosition origin, ModelStore& store)
    : origin_(origin), charge_(store.ledger()) {
    for (const PlacedModel& one : placed) add(one, false, store);
    for (const ModelInstance& instance : instances_) {
        if (instance.placed.kind == ModelKind::wmo && instance.bounds) buildings_.push_back(*instance.bounds);
        if (!instance.model || instance.placed.destructible) continue;
        const auto is_wet = [](const ModelGroup& group) { return group.liquid.has_value(); };
        if (std::ranges::any_of(instance.model->groups, is_wet)) wet_.push_back(&instance);
    }
    charge_.add(instances_);
    if (scene_) store.device().commit(scene_.get());
}

void ModelScene::add(const PlacedModel& placed, bool inner, ModelStore& store) {
    const std::shared_ptr<const LoadedModel> loaded = store.get(placed.model);
    const auto id = static_cast<unsigned>(instances_.size());
    const auto mesh_bounds =
        loaded && loaded->bounds ? std::optional(placed.transform.to_world(*loaded->bounds)) : std::nullopt;
    instances_.push_back({placed, loaded ? std::shared_ptr<const Model>(loaded, &loaded->model) : nullptr,
                          placed.bounds ? placed.bounds : mesh_bounds, inner});
    charge_.add(placed.model.size());
    if (placed.destructible) return;
    if (!loaded) {
        const CanonicalPosition centre = placed.transform.position();
        const CanonicalBox assumed =
            CanonicalBox{centre, centre}.padded(missing_doodad_reach * placed.transform.scale());
        gaps_.push_back({placed.bounds.value_or(assumed), placed.model});
        return;
    }
    if (loaded->mesh) {
        if (!scene_) scene_ = store.device().new_scene();
        const EmbreeGeometry geometry = store.device().new_geometry(RTC_GEOMETRY_TYPE_INSTANCE);
        rtcSetGeometryInstancedScene(geometry.get(), loaded->mesh.get());
        rtcSetGeometryTransform(geometry.get(), 0, RTC_FORMAT_FLOAT3X4_ROW_MAJOR,
                                placed.transform.matrix_from(origin_).data());
        rtcCommitGeometry(geometry.get());
        rtcAttachGeometryByID(scene_.get(), geometry.get(), id);
        charge_.add(embree_instance_bytes);
        const CanonicalBox padded = mesh_bounds->padded(1);
        solid_bounds_ = solid_bounds_.value_or(padded).grown_to(padded.min).grown_to(padded.max);
    }
    const auto& sets = loaded->model.doodad_sets;
    for (std::size_t set = 0; set < sets.size() && !inner; ++set) {
        if (set != 0 && set != placed.doodad_set) continue;
        for (const ModelDoodad& doodad : sets[set]) {
            add({ModelKind::m2, doodad.model, placed.unique_id, placed.transform.of_inner(doodad.placement)},
                true, store);
        }
    }
}

RTCRayHit ModelScene::ray_from(CanonicalPosition start) const {
    RTCRayHit query;
    query.ray = {.org_x = static_cast<float>(start.x() - origin_.x()),
                 .org_y = static_cast<float>(start.y() - origin_.y()),
                 .org_z = static_cast<float>(start.z() - origin_.z()),
                 .dir_z = -1,
                 .tfar = std::numeric_limits<float>::infinity(),
                 .mask = ~0U};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    return query;
}

std::optional<double> ModelScene::highest_floor(CanonicalPoint point, double top, double bottom) const {
    if (!scene_ || !covers(*solid_bounds_, point)) return std::nullopt;
    top = std::min(top, solid_bounds_->max.z());
    bottom = std::max(bottom, solid_bounds_->min.z());
    if (!(top >= bottom)) return std::nullopt;
    RTCRayHit query = ray_from(point.at_height(top));
    query.ray.tfar = static_cast<float>(top - bottom);
    RTCIntersectContext context = context_with(keep_floors);
    rtcIntersect1(scene_.get(), &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
    return top - query.ray.tfar;
}

void ModelScene::add_floors(CanonicalPoint point, std::vector<Surface>& floors) const {
    if (!scene_ || !covers(*solid_bounds_, point)) return;
    FloorCollector collector{context_with(collect_floors), instances_.data(), solid_bounds_->max.z(),
                             &floors};
    RTCRayHit query = ray_from(point.at_height(collector.top));
    rtcIntersect1(scene_.get(), &collector.context, &query);
}

std::optional<double> ModelScene::first_hit(const Segment& segment, Stretch part) const {
    if (!scene_) return std::nullopt;
    part = segment.inside(*solid_bounds_, part);
    if (part.empty()) return std::nullopt;
    const CanonicalPosition start = segment.at(part.begin);
    const CanonicalPosition end = segment.at(part.end);
    RTCRayHit query = ray_from(start);
    query.ray.dir_x = static_cast<float>(end.x() - start.x());
    query.ray.dir_y = static_cast<float>(end.y() - start.y());
    query.ray.dir_z = static_cast<float>(end.z() - start.z());
    query.ray.tfar = 1;
    RTCIntersectContext context = context_with(nullptr);
    rtcIntersect1(scene_.get(), &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
    return part.begin + query.ray.tfar * (part.end - part.begin);
}

bool ModelScene::has_building_at(CanonicalPoint point) const {
    return std::ranges::any_of(buildings_, [&](const CanonicalBox& bounds) { return covers(bounds, point); });
}

void ModelScene::add_missing(CanonicalPoint point, std::vector<std::string>& names) const {
    for (const Gap& gap : gaps_) {
        if (covers(gap.bounds, point) && std::ranges::count(names, gap.model) == 0)
            names.push_back(gap.model);
    }
}

bool ModelScene::meets_missing(const Segment& segment, Stretch part) const {
    return std::ranges::any_of(gaps_,
                               [&](const Gap& gap) { return !segment.inside(gap.bounds, part).empty(); });
}

}  // namespace plumb
