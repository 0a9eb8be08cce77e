#include "plumb/world/world_map.h"

#include <utility>

#include "plumb/base/error.h"
#include "plumb/world/internal/floor_search.h"
#include "plumb/world/internal/sight_line.h"
#include "plumb/world/internal/terrain_surface.h"
#include "plumb/world/internal/tile_cursor.h"
#include "plumb/world/internal/vertical_line.h"
#include "plumb/world/internal/world_state.h"

namespace plumb {

using namespace world_detail;

namespace {

Ground ground_of(WorldState& world, MapSlots& map, Overlay* overlay, CanonicalPoint point,
                 std::optional<double> z) {
    if (!to_tile(point).is_within_map_grid()) return {.no_ground = NoGround::off_grid};
    return VerticalLine(world.tiles, map, overlay, point, z).ground();
}

std::optional<Region> region_on(const VerticalLine& line, const AreaIndex& areas, const WorldMap& map) {
    std::optional<AreaId> area;
    if (const Surface* room = line.room()) {
        area = areas.building_area(room->instance->model->root_id, room->instance->placed.name_set,
                                   room->group->id);
    }
    if (!area && line.chunk_area() != AreaId{0}) area = line.chunk_area();
    if (!area && map.row() != nullptr) area = map.row()->area;
    if (!area) return std::nullopt;
    return areas.region(*area, map.id(), line.point());
}

std::optional<Region> region_of(WorldState& world, MapSlots& slots, Overlay* overlay, const WorldMap& map,
                                CanonicalPoint point, std::optional<double> z) {
    if (!to_tile(point).is_within_map_grid()) return std::nullopt;
    return region_on(VerticalLine(world.tiles, slots, overlay, point, z), world.areas, map);
}

GroundAndRegion ground_and_region_of(WorldState& world, MapSlots& slots, Overlay* overlay,
                                     const WorldMap& map, CanonicalPoint point, std::optional<double> z) {
    if (!to_tile(point).is_within_map_grid()) return {{.no_ground = NoGround::off_grid}, std::nullopt};
    const VerticalLine line(world.tiles, slots, overlay, point, z);
    return {line.ground(), region_on(line, world.areas, map)};
}

std::vector<ModelInstance> instances_of(TileCache& cache, const std::shared_ptr<const LoadedTile>& tile) {
    if (!tile) return {};
    std::vector<ModelInstance> instances;
    for (const PlacedBody* body : cache.models_of(*tile).bodies()) instances.push_back(body->instance());
    return instances;
}

}  // namespace

WorldMap::WorldMap(WorldState& world, std::shared_ptr<MapSlots> slots, const MapRow* row)
    : world_(&world), slots_(std::move(slots)), row_(row) {
    for (const SafeLocation& location : world.tables.safe_locations) {
        if (location.map == id()) safe_locations_.push_back(location);
    }
}

WorldMap::~WorldMap() = default;

std::unique_ptr<const WorldMap> WorldMap::with_objects(std::vector<PlacedModel> objects) const {
    std::unique_ptr<WorldMap> view(new WorldMap(*world_, slots_, row_));
    view->overlay_ = std::make_unique<Overlay>(world_->tiles, std::move(objects));
    return view;
}

ObjectsOnLine WorldMap::objects_at(CanonicalPoint point, double lowest, double highest) const {
    if (!overlay_ || !to_tile(point).is_within_map_grid()) return {};
    std::optional<SlotPin> pin;
    const ModelScene* const scene = overlay_->scene_on(to_tile(point), pin);
    if (scene == nullptr) return {};
    ObjectsOnLine found;
    std::vector<Surface> surfaces;
    scene->add_floors(point, surfaces, lowest, highest);
    for (const Surface& surface : surfaces)
        found.floors.push_back({surface.z, surface.instance->placed.unique_id});
    scene->for_each_at(point, lowest, highest, [&](const PlacedBody& body) {
        const std::optional<CanonicalBox>& gap = body.gap();
        if (gap && gap->max.z() >= lowest && gap->min.z() <= highest && covers(*gap, point))
            found.unknown.push_back({*gap, body.instance().placed.unique_id});
    });
    return found;
}

std::optional<MapId> WorldMap::id() const { return slots_->key.id; }

MapId WorldMap::require_id() const {
    if (const auto known = id()) return *known;
    throw Error("the id of map " + directory() + " is unknown", "Give game data whose Map.dbc lists it.");
}
const std::string& WorldMap::directory() const { return slots_->key.directory; }
const GameData* WorldMap::data() const { return slots_->only_model ? nullptr : world_->data.get(); }
const GameTables& WorldMap::tables() const { return world_->tables; }

Height WorldMap::terrain_height(CanonicalPoint point) const {
    const CellPoint place = to_cell_point(point);
    if (!place.cell.is_within_map_grid()) return Height(NoGround::off_grid);
    TileCursor cursor(world_->tiles, *slots_, overlay_.get());
    return surface_height(cursor.move_to(place.cell.tile()).terrain(), place);
}

Height WorldMap::floor_under(CanonicalPosition position) const {
    TileCursor cursor(world_->tiles, *slots_, overlay_.get());
    return find_floor(cursor, position);
}

Ground WorldMap::ground_at(CanonicalPoint point) const {
    return ground_of(*world_, *slots_, overlay_.get(), point, std::nullopt);
}

Ground WorldMap::ground_at(CanonicalPosition position) const {
    return ground_of(*world_, *slots_, overlay_.get(), to_point(position), position.z());
}

Sight WorldMap::line_of_sight(CanonicalPosition from, CanonicalPosition to) const {
    TileCursor cursor(world_->tiles, *slots_, overlay_.get());
    return trace_sight(cursor, {from, to});
}

std::optional<Region> WorldMap::region_at(CanonicalPoint point) const {
    return region_of(*world_, *slots_, overlay_.get(), *this, point, std::nullopt);
}

std::optional<Region> WorldMap::region_at(CanonicalPosition position) const {
    return region_of(*world_, *slots_, overlay_.get(), *this, to_point(position), position.z());
}

GroundAndRegion WorldMap::ground_and_region_at(CanonicalPoint point) const {
    return ground_and_region_of(*world_, *slots_, overlay_.get(), *this, point, std::nullopt);
}

GroundAndRegion WorldMap::ground_and_region_at(CanonicalPosition position) const {
    return ground_and_region_of(*world_, *slots_, overlay_.get(), *this, to_point(position), position.z());
}

std::vector<Tile> WorldMap::tiles() const {
    return world_->data && !slots_->only_model ? world_->data->tiles(slots_->key) : std::vector<Tile>{};
}

std::shared_ptr<const TileContents> WorldMap::contents(Tile tile) const {
    if (!tile.is_within_map_grid()) return std::make_shared<const TileContents>();
    const auto loaded = world_->tiles.tile(*slots_, tile);
    return {loaded, &loaded->contents()};
}

std::vector<ModelInstance> WorldMap::models_on(Tile tile) const {
    return instances_of(world_->tiles,
                        tile.is_within_map_grid() ? world_->tiles.tile(*slots_, tile) : nullptr);
}

std::vector<ModelInstance> WorldMap::own_models() const {
    return instances_of(world_->tiles, world_->tiles.own_models(*slots_));
}

}  // namespace plumb
