#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plumb/coords/grid.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/world/collision_mesh.h"
#include "plumb/world/enclosure.h"
#include "plumb/world/ground.h"
#include "plumb/world/objects_on_line.h"
#include "plumb/world/region.h"
#include "plumb/world/scenery.h"
#include "plumb/world/sight.h"

namespace plumb {

namespace world_detail {
class Overlay;
struct MapSlots;
struct WorldState;
}  // namespace world_detail

/// The answers of `WorldMap::ground_at` and `WorldMap::region_at` for the same place.
struct GroundAndRegion {
    Ground ground;
    std::optional<Region> region;
};

/// One map of a `World`, and the questions that can be asked of it. Tiles load on demand.
/// Every query is safe to call from any thread, and throws `Error` if the file of a tile that it needs is
/// damaged. A `World` remembers the damage, and does not read that file again.
class WorldMap {
public:
    WorldMap(const WorldMap&) = delete;
    WorldMap& operator=(const WorldMap&) = delete;
    ~WorldMap();

    /// The map's id. None for a map that was opened by a directory that Map.dbc does not list.
    [[nodiscard]] std::optional<MapId> id() const;

    /// The map's id, or an `Error` if the map has none. Use this to look the map up in a server's tables,
    /// whose rows name maps by id.
    [[nodiscard]] MapId require_id() const;

    /// The folder of the map's files in a client, such as "Azeroth". Empty for an id that Map.dbc does not
    /// list.
    [[nodiscard]] const std::string& directory() const;

    /// The map's row of Map.dbc, or null if there is none.
    [[nodiscard]] const MapRow* row() const { return row_; }

    /// The game data of the world that this map belongs to. Null for a world with no data, and for a map that
    /// is one model.
    [[nodiscard]] const GameData* data() const;

    /// The DBC tables of the world that this map belongs to.
    [[nodiscard]] const GameTables& tables() const;

    /// The graveyards and other rows of WorldSafeLocs.dbc that are on this map, in the file's order.
    [[nodiscard]] std::span<const SafeLocation> safe_locations() const { return safe_locations_; }

    /// The height of the terrain at a point, on the game's own triangles. Buildings and doodads do not count.
    [[nodiscard]] Height terrain_height(CanonicalPoint point) const;

    /// The floor that something at `position` stands on. This is the `ground_z` of `ground_at`, found faster.
    /// Exact to 0.002 yard anywhere on the map.
    [[nodiscard]] Height floor_under(CanonicalPosition position) const;

    /// Everything on the vertical line through a place: the terrain, each floor and the liquid. A position's
    /// height chooses among the floors.
    [[nodiscard]] Ground ground_at(CanonicalPoint point) const;
    [[nodiscard]] Ground ground_at(CanonicalPosition position) const;

    /// Finds the first terrain or model on the straight line between two positions. Nothing within 0.05 yard
    /// of either end blocks, so an end may rest on a surface.
    [[nodiscard]] Sight line_of_sight(CanonicalPosition from, CanonicalPosition to) const;

    /// Whether a position is inside a tree, a rock or a wall: in each of eight horizontal directions, the
    /// first face of a model is within reach (see enclosure.h) and is met from behind. Terrain does not
    /// count. For something that stands on the ground, ask about a yard above its feet. Most answers take one
    /// ray.
    [[nodiscard]] Enclosure solid_at(CanonicalPosition position) const;

    /// Batches of `terrain_height`, `floor_under` and `line_of_sight`. A batch writes exactly the answers of
    /// the single calls, in order, to its second span. It uses every core and works tile by tile, so it may
    /// cover more tiles than the cache holds. Spans of different sizes are an `Error`.
    ///
    ///     std::vector heights(points.size(), Height(NoGround::no_tile));
    ///     map.terrain_heights(points, heights);
    void terrain_heights(std::span<const CanonicalPoint> points, std::span<Height> heights) const;
    void floors_under(std::span<const CanonicalPosition> positions, std::span<Height> floors) const;
    void lines_of_sight(std::span<const SightLine> lines, std::span<Sight> sights) const;

    /// A batch of any other query. Calls `visit` once with each index of `points`, on several threads at
    /// once, and in an order that loads each point's tile once. If `visit` throws, the exception is passed
    /// on, and some indices are never visited.
    ///
    ///     map.for_each_by_tile(points, [&](std::size_t i) { grounds[i] = map.ground_at(points[i]); });
    void for_each_by_tile(std::span<const CanonicalPoint> points,
                          const std::function<void(std::size_t)>& visit) const;

    /// The area and zone of a place. The area comes from the building that the place is in, else from the
    /// terrain's chunk, else from Map.dbc. None if none of the three names an area.
    [[nodiscard]] std::optional<Region> region_at(CanonicalPoint point) const;
    [[nodiscard]] std::optional<Region> region_at(CanonicalPosition position) const;

    /// `ground_at` and `region_at` together, for the cost of one.
    [[nodiscard]] GroundAndRegion ground_and_region_at(CanonicalPoint point) const;
    [[nodiscard]] GroundAndRegion ground_and_region_at(CanonicalPosition position) const;

    /// The tiles that the map's WDT or a server's `maps/` lists, row by row from north to south.
    [[nodiscard]] std::vector<Tile> tiles() const;

    /// A tile's terrain, liquid and placements. Never null; empty for a tile off the grid.
    [[nodiscard]] std::shared_ptr<const TileContents> contents(Tile tile) const;

    /// The models that a tile lists, and the doodads inside them.
    [[nodiscard]] std::vector<ModelInstance> models_on(Tile tile) const;

    /// The models that belong to the whole map and to no tile, as in a dungeon that is one building.
    [[nodiscard]] std::vector<ModelInstance> own_models() const;

    /// The triangles in a box: exactly those that the queries above meet, and the surfaces of liquids. A
    /// triangle whose bounds touch the box is given whole, so the mesh reaches a little beyond the box.
    /// Models come from the tiles under the box. Infinite bounds are allowed; a NaN, or a `min` past `max`,
    /// is an `Error`.
    [[nodiscard]] CollisionMesh collision_mesh(const CanonicalBox& box) const;

    /// A view of this map in which `objects` collide too, in place of any that this map was given. The view
    /// shares this map's tiles, and must not outlive the `World`. Its queries and `collision_mesh` meet the
    /// objects; `contents`, `models_on` and `SolidModels` still give only what the map's files hold.
    ///
    /// An object loads with the tiles that its `bounds` touch; with no bounds, it is taken to reach 25 yards
    /// times its scale. An empty `model` stands for a model that is unknown, and makes the answers within
    /// its bounds `incomplete`. `GameObjects` makes such views from a server's tables.
    [[nodiscard]] std::unique_ptr<const WorldMap> with_objects(std::vector<PlacedModel> objects) const;

    /// What the vertical line through a point meets of the objects of `with_objects`, and of nothing else.
    /// Only what lies between the heights `lowest` and `highest` is given.
    [[nodiscard]] ObjectsOnLine objects_at(CanonicalPoint point, double lowest = -1e9,
                                           double highest = 1e9) const;

private:
    friend class DerivedCache;
    friend class SolidModels;
    friend class World;
    WorldMap(world_detail::WorldState& world, std::shared_ptr<world_detail::MapSlots> slots,
             const MapRow* row);

    world_detail::WorldState* world_;
    std::shared_ptr<world_detail::MapSlots> slots_;   ///< Shared with the views of this map.
    std::unique_ptr<world_detail::Overlay> overlay_;  ///< Null unless this is a view with objects.
    const MapRow* row_;
    std::vector<SafeLocation> safe_locations_;
};

}  // namespace plumb
