#include "plumb/world/world_map.h"

#include <cmath>
#include <utility>

#include "plumb/world/internal/terrain_surface.h"
#include "plumb/world/internal/world_state.h"

namespace plumb {

WorldMap::WorldMap(WorldState& world, MapKey key, const MapRow* row)
    : world_(&world), key_(std::move(key)), row_(row) {
    for (const SafeLocation& location : world.tables.safe_locations) {
        if (location.map == key_.id) safe_locations_.push_back(location);
    }
}

WorldMap::~WorldMap() = default;

const GameTables& WorldMap::tables() const { return world_->tables; }

Height WorldMap::terrain_height(CanonicalPoint point) const {
    const CellPoint place = to_cell_point(point);
    if (!place.cell.is_within_map_grid()) return Height(NoGround::off_grid);
    const auto tile = world_->tiles.terrain(key_, place.cell.tile());
    return tile ? surface_height(*tile, place) : Height(NoGround::no_tile);
}

Ground WorldMap::ground_at(CanonicalPoint point) const {
    const Height terrain = terrain_height(point);
    Ground ground{.terrain_z = terrain.z(),
                  .ground_z = terrain.z(),
                  .no_ground = terrain.no_ground(),
                  .incomplete = terrain.no_ground() != NoGround::off_grid};
    if (terrain.z()) ground.floors.push_back(*terrain.z());
    return ground;
}

Ground WorldMap::ground_at(CanonicalPosition position) const {
    Ground ground = ground_at(to_point(position));
    if (ground.ground_z && !(*ground.ground_z <= position.z() + floor_reach)) {
        ground.ground_z.reset();
        ground.no_ground = NoGround::nothing_below;
    }
    return ground;
}

std::optional<Region> WorldMap::region_at(CanonicalPoint point) const {
    const Chunk chunk = to_chunk(point);
    if (!chunk.is_within_map_grid()) return std::nullopt;
    const auto tile = world_->tiles.terrain(key_, chunk.tile());
    std::optional<AreaId> area = row_ != nullptr ? row_->area : std::nullopt;
    if (tile && tile->chunk(chunk.x(), chunk.y()).area != AreaId{0})
        area = tile->chunk(chunk.x(), chunk.y()).area;
    if (!area) return std::nullopt;
    return world_->areas.region(*area, key_.id, point);
}

std::optional<Region> WorldMap::region_at(CanonicalPosition position) const {
    return region_at(to_point(position));
}

}  // namespace plumb
