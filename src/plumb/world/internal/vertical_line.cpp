#include "plumb/world/internal/vertical_line.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "plumb/world/internal/floor_search.h"
#include "plumb/world/internal/liquid_surface.h"
#include "plumb/world/internal/terrain_surface.h"

namespace plumb::world_detail {
namespace {

/// Surfaces closer than this are one floor: two triangles that share an edge, or two layers of a wall's cap.
constexpr double same_floor = 0.001;

constexpr double any_height = std::numeric_limits<double>::infinity();

bool is_building(const Surface& surface) {
    return surface.instance != nullptr && surface.instance->placed.kind == ModelKind::wmo;
}

void sort_and_merge(std::vector<Surface>& floors) {
    std::ranges::sort(floors, std::greater{}, &Surface::z);
    std::size_t kept = 0;
    for (const Surface& floor : floors) {
        if (kept == 0 || floors[kept - 1].z - floor.z > same_floor) {
            floors[kept++] = floor;
        } else if (is_building(floor) && !is_building(floors[kept - 1])) {
            floors[kept - 1] = floor;
        }
    }
    floors.resize(kept);
}

/// Notes whether the body is a building, or an unusable model, whose bounds the line meets.
void note_body(const PlacedBody& body, CanonicalPoint point, Ground& ground) {
    const ModelInstance& instance = body.instance();
    if (instance.placed.kind == ModelKind::wmo && instance.bounds && covers(*instance.bounds, point))
        ground.near_building = true;
    if (!body.gap() || !covers(*body.gap(), point)) return;
    if (instance.placed.model.empty()) {
        ground.object_unknown = true;
    } else if (std::ranges::count(ground.missing_models, instance.placed.model) == 0) {
        ground.missing_models.push_back(instance.placed.model);
    }
}

}  // namespace

template <class Visit>
void VerticalLine::for_each_body(const Visit& visit) const {
    for (const ModelScene* scene : scenes_) scene->for_each_at(point_, -any_height, any_height, visit);
}

VerticalLine::VerticalLine(TileCache& cache, MapSlots& map, Overlay* overlay, CanonicalPoint point,
                           std::optional<double> z)
    : point_(point),
      z_(z),
      cell_(to_cell_point(point)),
      cursor_(cache, map, overlay),
      tile_(&cursor_.move_to(cell_.cell.tile())),
      scenes_(cursor_.scenes_over(*tile_)),
      knows_models_(cursor_.knows_models(*tile_)),
      map_has_own_models_(cursor_.has_own_models()),
      terrain_(surface_height(tile_->terrain(), cell_)) {
    if (terrain_.z()) floors_.push_back({*terrain_.z()});
    for_each_body([&](const PlacedBody& body) {
        body.for_each_floor(point, -any_height, any_height, [&](double height, const ModelGroup& group) {
            floors_.push_back({height, &body.instance(), &group});
        });
    });
    sort_and_merge(floors_);
}

const Surface* VerticalLine::standing_on() const {
    if (!z_) return floors_.size() == 1 ? floors_.data() : nullptr;
    const Surface* nearest = nullptr;
    for (const Surface& floor : floors_) {
        if (!(floor.z <= *z_ + floor_reach)) continue;
        if (nearest == nullptr || std::abs(floor.z - *z_) < std::abs(nearest->z - *z_)) nearest = &floor;
        if (floor.z <= *z_) break;
    }
    return nearest;
}

const Surface* VerticalLine::room() const {
    const Surface* floor = standing_on();
    if (floor == nullptr) return nullptr;
    const double z = std::max(z_.value_or(floor->z), floor->z);
    // Something that stands on a table is in the table's room.
    const Surface* const end = floors_.data() + floors_.size();
    while (floor != end && floor->instance != nullptr && !is_building(*floor)) ++floor;
    if (floor == end || !is_building(*floor)) return nullptr;
    const ModelPosition inside = floor->instance->placed.transform.to_model(point_.at_height(z));
    return floor->group->bounds.padded(floor_reach).holds(inside) ? floor : nullptr;
}

bool VerticalLine::in_indoor_room() const {
    const Surface* const floor = room();
    return floor != nullptr && floor->group->indoor;
}

AreaId VerticalLine::chunk_area() const {
    const Chunk chunk = to_chunk(cell_.cell);
    return tile_->terrain() != nullptr ? tile_->terrain()->chunk(chunk.x(), chunk.y()).area : AreaId{0};
}

std::optional<Liquid> VerticalLine::liquid() const {
    std::vector<LiquidSurface> surfaces;
    // A room has its own liquid or none: not the sea under its floor, or outside its walls.
    if (!in_indoor_room()) add_tile_liquids(tile_->contents().liquid, cell_, terrain_.z(), surfaces);
    for_each_body([&](const PlacedBody& body) {
        if (body.solid() != nullptr && body.solid()->has_liquid)
            add_model_liquids(body.instance(), point_, surfaces);
    });
    std::ranges::sort(surfaces, std::greater{}, &LiquidSurface::z);

    const LiquidSurface* chosen = nullptr;
    for (const LiquidSurface& surface : surfaces) {
        if (z_ && surface.z >= *z_) {
            // A cave under a lake is dry.
            if (*z_ >= surface.bed - floor_reach) chosen = &surface;
            continue;
        }
        const auto terrain = terrain_.z();
        const bool buried = z_ && terrain && surface.z < *terrain && *terrain <= *z_ + floor_reach;
        if (chosen == nullptr && !buried) chosen = &surface;
        break;
    }
    if (chosen == nullptr) return std::nullopt;

    // For what swims under a sunken beam, the bed is the floor below it and not the beam.
    const Surface* const stood_on = standing_on();
    const double top = std::min(chosen->z, stood_on != nullptr ? stood_on->z : z_.value_or(chosen->z));
    const auto bed = std::ranges::find_if(floors_, [&](const Surface& floor) { return floor.z <= top; });
    if (bed != floors_.end()) return Liquid{chosen->z, chosen->kind, chosen->z - bed->z};

    // The lowest floor parts the position from the liquid: one of the two is outside the building.
    const bool parted = z_ && !floors_.empty() && (chosen->z < *z_ || floors_.back().z <= chosen->z);
    if (parted) return std::nullopt;
    return Liquid{chosen->z, chosen->kind, std::nullopt};
}

Ground VerticalLine::ground() const {
    Ground ground{.terrain_z = terrain_.z(), .liquid = liquid()};
    ground.floors.reserve(floors_.size());
    for (const Surface& floor : floors_) ground.floors.push_back(floor.z);
    for_each_body([&](const PlacedBody& body) { note_body(body, point_, ground); });
    const bool models_unknown = !ground.missing_models.empty() || ground.object_unknown || !knows_models_;
    ground.terrain_cut_off = ground.terrain_z && is_cut_off(tile_->terrain(), cell_.cell);
    const Chunk chunk = to_chunk(cell_.cell);
    ground.liquid_unknown =
        tile_->contents().omissions.unknown_liquid[chunk.y() * chunks_per_tile + chunk.x()];
    ground.incomplete = models_unknown || ground.terrain_cut_off || ground.liquid_unknown;

    if (const Surface* floor = standing_on()) {
        ground.ground_z = floor->z;
    } else if (floors_.empty()) {
        ground.no_ground = why_no_floors(*terrain_.no_ground(), map_has_own_models_);
    } else if (z_) {
        ground.no_ground = NoGround::nothing_below;
    }

    const bool indoors = in_indoor_room();
    if (indoors || (!models_unknown && (z_ || floors_.size() <= 1))) ground.indoors = indoors;
    return ground;
}

}  // namespace plumb::world_detail
