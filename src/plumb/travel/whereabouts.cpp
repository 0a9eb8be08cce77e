#include "plumb/travel/whereabouts.h"

#include "plumb/gamedata/file_names.h"
#include "plumb/travel/internal/whereabouts_steps.h"

namespace plumb {
namespace {

std::vector<Whereabouts::File> tile_files(const World& world, const WorldMap& map, Tile tile) {
    std::vector<Whereabouts::File> files;
    files.reserve(4);
    if (!map.directory().empty()) files.push_back({"adt", adt_name(map.directory(), tile)});
    if (const auto id = map.id()) {
        const int digits = world.data() != nullptr ? world.data()->map_id_digits() : 3;
        files.push_back({"map", server_map_name(*id, tile, digits)});
        files.push_back({"vmtile", vmtile_name(*id, tile, digits)});
        files.push_back({"mmtile", mmtile_name(*id, tile, digits)});
    }
    return files;
}

std::optional<Whereabouts::FloorAbove> floor_above(const Ground& ground, std::optional<double> z) {
    if (!z || ground.ground_z || ground.floors.empty()) return std::nullopt;
    const double lowest = ground.floors.back();
    return Whereabouts::FloorAbove{lowest, lowest - *z, lowest == ground.terrain_z};
}

}  // namespace

std::optional<GroundAndRegion> travel_detail::look_down(const World& world, const WorldMap* map,
                                                        const Place& place) {
    if (map == nullptr || world.data() == nullptr || !to_chunk(place.point).is_within_map_grid())
        return std::nullopt;
    return place.z ? map->ground_and_region_at(place.point.at_height(*place.z))
                   : map->ground_and_region_at(place.point);
}

Whereabouts travel_detail::describe_place(const World& world, const Places& places, const Place& place,
                                          std::optional<GroundAndRegion> below) {
    constexpr std::size_t most_nearby = 3;
    Whereabouts found{place, to_chunk(place.point)};
    const WorldMap* map = place.map;
    if (map != nullptr && map->id()) found.nearest = places.nearest(*map->id(), place.point, most_nearby);
    if (!found.chunk.is_within_map_grid()) {
        found.ground = Ground{.no_ground = NoGround::off_grid};
        return found;
    }
    const Tile tile = found.chunk.tile();
    found.grids = {{"trinitycore", to_server_grid(tile, GridNumbering::trinitycore)},
                   {"azerothcore", to_server_grid(tile, GridNumbering::azerothcore)},
                   {"vmangos", to_server_grid(tile, GridNumbering::vmangos)}};
    if (map == nullptr) return found;
    found.files = tile_files(world, *map, tile);
    if (!below) return found;
    found.under = floor_above(below->ground, place.z);
    found.ground = std::move(below->ground);
    found.region = std::move(below->region);
    return found;
}

Whereabouts whereabouts(const World& world, const Places& places, const Place& place) {
    return travel_detail::describe_place(world, places, place,
                                         travel_detail::look_down(world, place.map, place));
}

const WorldMap& ground_map(const Place& place, const GameObjects& objects, ObjectGround which) {
    if (place.map == nullptr) throw Error("the position names no map", "").with(Remedy::name_map);
    if (which == ObjectGround::everyday) return objects.map_with_objects(place.map->require_id());
    const WorldMap* deck = place.map->id() ? objects.deck(place.map->require_id()) : nullptr;
    return deck != nullptr ? *deck : *place.map;
}

Whereabouts whereabouts(const World& world, const Places& places, const Place& place,
                        const GameObjects& objects, ObjectGround which) {
    const WorldMap* map = place.map != nullptr ? &ground_map(place, objects, which) : nullptr;
    return travel_detail::describe_place(world, places, place, travel_detail::look_down(world, map, place));
}

}  // namespace plumb
