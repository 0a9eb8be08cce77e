/// The documents of json.h that answer a question about a place.

#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/report/internal/json_parts.h"
#include "plumb/report/json.h"
#include "plumb/travel/character.h"

namespace plumb {
namespace {

using report_detail::area_part;
using report_detail::document;
using report_detail::Json;
using report_detail::location_part;
using report_detail::map_part;
using report_detail::or_null;
using report_detail::position_part;

Json zone_part(const std::optional<Region>& region) {
    if (!region || !region->zone) return {};
    Json zone = area_part(*region->zone);
    zone["x"] = region->percent ? Json(region->percent->x()) : Json();
    zone["y"] = region->percent ? Json(region->percent->y()) : Json();
    return zone;
}

Json landing_part(const Landing& landing) {
    Json spaces;
    for (const Space space : all_spaces)
        spaces[std::string(name(space))] = position_part(to_space(to_canonical(landing.position), space));
    return {{"map", map_part(*landing.map)},
            {"position", position_part(landing.position)},
            {"facing", landing.facing.radians()},
            {"spaces", spaces},
            {"ground_z", or_null(landing.ground.ground_z)},
            {"terrain_z", or_null(landing.ground.terrain_z)},
            {"stored_z", landing.stored_z},
            {"on_floor", landing.on_floor},
            {"indoors", or_null(landing.ground.indoors)},
            {"incomplete", landing.ground.incomplete}};
}

Json place_part(const NamedPlace& place) {
    return {{"id", place.id}, {"name", place.name}, {"source", name(place.source)}};
}

Json tile_part(Tile tile) {
    return {{"x", tile.x()}, {"y", tile.y()}, {"in_grid", tile.is_within_map_grid()}};
}

Json server_position_part(CanonicalPosition position) { return position_part(to_server(position)); }

Json path_part(const Path& path) {
    Json points = Json::array();
    for (const CanonicalPosition point : path.points) points.push_back(server_position_part(point));
    return {{"found", path.found()},
            {"outcome", name(path.outcome)},
            {"reason", or_null(path.reason)},
            {"length", path.found() ? Json(path.length) : Json()},
            {"points", points},
            {"jumps", path.jumps},
            {"polygons", path.found() ? Json(path.polygons) : Json()},
            {"nearest", path.nearest ? server_position_part(*path.nearest) : Json()},
            {"incomplete", path.incomplete},
            {"problems", path.problems}};
}

Json mesh_gap_part(const MeshGap& gap) {
    return {{"from", server_position_part(gap.from)}, {"to", server_position_part(gap.to)},
            {"length", distance(gap.from, gap.to)},   {"mmtiles", gap.mmtiles},
            {"offmesh", or_null(gap.offmesh)},        {"note", or_null(gap.note)}};
}

}  // namespace

std::string converted_json(const AnyPosition& position) { return document(position_part(position)); }

std::string converted_json_with_facing(const AnyPosition& position, std::optional<AnyYaw> facing) {
    Json json = position_part(position);
    if (facing) json["facing"] = radians_of(*facing);
    return document(json);
}

std::string tile_local_json(PositionInTile position) {
    const auto [tile, local] = position;
    return document({{"space", "tile-local"},
                     {"contract", contract_version},
                     {"tile", tile_part(tile)},
                     {"east", local.east()},
                     {"height", local.height()},
                     {"south", local.south()}});
}

std::string spawn_json(const World& world, Character character, const Spawn& spawn) {
    const auto on_ground = spawn.landing.map->region_at(to_canonical(spawn.landing.position));
    Json json{{"race", name(character.race)}, {"class", name(character.character_class)}};
    json.update(landing_part(spawn.landing));
    json["zone"] = zone_part(spawn_region(world, spawn));
    json["area"] = on_ground ? area_part(on_ground->area) : Json();
    json["source"] = name(spawn.source);
    return document(json);
}

std::string arrival_json(const Arrival& arrival) {
    Json json = place_part(arrival.place);
    json.update(landing_part(arrival.landing));
    json.update({{"zone", zone_part(arrival.region)}, {"fallback", arrival.fallback}});
    return document(json);
}

std::string choices_json(const World& world, std::span<const NamedPlace> choices) {
    Json list = Json::array();
    for (const NamedPlace& place : choices) {
        list.push_back(place_part(place));
        list.back().update(location_part(world, place.location));
    }
    return document({{"choices", list}});
}

std::string triggers_json(const World& world, std::span<const Trigger> triggers) {
    Json list = Json::array();
    for (const Trigger& trigger : triggers) {
        list.push_back({{"id", trigger.volume.id},
                        {"name", or_null(trigger.name)},
                        {"target", trigger.target ? location_part(world, *trigger.target) : Json()}});
    }
    return document(list);
}

std::string sight_json(CanonicalPosition start, const Sight& sight) {
    return document({{"clear", !sight.hit},
                     {"hit", sight.hit ? position_part(to_server(*sight.hit)) : Json()},
                     {"distance", sight.hit ? Json(distance(start, *sight.hit)) : Json()},
                     {"incomplete", sight.incomplete}});
}

std::string route_json(const WorldMap& map, const Route& route, std::string_view walker,
                       std::span<const std::string> warnings) {
    Json json{{"map", map_part(map)}, {"mesh", name(route.mesh)}, {"walker", walker}};
    json.update(path_part(route.path));
    json["too_long_for_server"] = route.too_long_for_server;
    json["notes"] = route.notes;
    json["built"] = route.built ? path_part(*route.built) : Json();
    json["gaps"] = Json::array();
    for (const MeshGap& gap : route.gaps) json["gaps"].push_back(mesh_gap_part(gap));
    json["warnings"] = std::vector(warnings.begin(), warnings.end());
    return document(json);
}

std::string locations_json(const World& world, std::span<const Location> locations) {
    Json list = Json::array();
    for (const Location& location : locations) list.push_back(location_part(world, location));
    return document(list);
}

std::string safe_locations_json(const WorldMap& map) {
    Json list = Json::array();
    for (const SafeLocation& location : map.safe_locations()) {
        list.push_back({{"id", location.id},
                        {"name", location.name},
                        {"position", position_part(to_server(location.position))}});
    }
    return document({{"map", map_part(map)}, {"count", list.size()}, {"safe_locations", list}});
}

std::string play_json(const World& world, const PlayOutcome& outcome) {
    const std::optional<Location>& player = outcome.player;
    Json json = player ? location_part(world, *player)
                       : Json{{"map", Json()}, {"position", Json()}, {"facing", Json()}};
    json.update({{"entities", outcome.entities}, {"failures", outcome.failures}});
    if (outcome.shares_world) {
        json["incomplete"] =
            player ? Json(world.map(player->map).ground_at(to_canonical(player->position)).incomplete)
                   : Json();
    }
    return document(json);
}

}  // namespace plumb
