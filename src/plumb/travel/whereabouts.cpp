#include "plumb/travel/whereabouts.h"

#include "plumb/gamedata/file_names.h"

namespace plumb {
namespace {

std::vector<Whereabouts::File> tile_files(const World& world, const WorldMap& map, Tile tile) {
    std::vector<Whereabouts::File> files;
    if (!map.directory().empty()) files.push_back({"adt", adt_name(map.directory(), tile)});
    if (const auto id = map.id()) {
        const int digits = world.data() != nullptr ? world.data()->map_id_digits() : 3;
        files.push_back({"map", server_map_name(*id, tile, digits)});
        files.push_back({"vmtile", vmtile_name(*id, tile, digits)});
        files.push_back({"mmtile", mmtile_name(*id, tile, digits)});
    }
    return files;
}

}  // namespace

Whereabouts whereabouts(const World& world, const Places& places, const Place& place) {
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
    if (world.data() == nullptr) return found;
    found.ground = place.z ? map->ground_at(place.point.at_height(*place.z)) : map->ground_at(place.point);
    found.region = region_at(place);
    return found;
}

const WorldMap& ground_map(const Place& place, const GameObjects& objects, ObjectGround which) {
    if (place.map == nullptr) throw Error("the position names no map", "").with(Remedy::name_map);
    if (which == ObjectGround::everyday) return objects.map_with_objects(place.map->require_id());
    const WorldMap* deck = place.map->id() ? objects.deck(place.map->require_id()) : nullptr;
    return deck != nullptr ? *deck : *place.map;
}

Whereabouts whereabouts(const World& world, const Places& places, const Place& place,
                        const GameObjects& objects, ObjectGround which) {
    Place on_objects = place;
    if (place.map != nullptr) on_objects.map = &ground_map(place, objects, which);
    Whereabouts found = whereabouts(world, places, on_objects);
    found.place = place;
    return found;
}

}  // namespace plumb
