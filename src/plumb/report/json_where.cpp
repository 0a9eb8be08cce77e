/// `where_json`, which runs for each line of a long input.

#include "plumb/coords/convert.h"
#include "plumb/report/internal/json_writer.h"
#include "plumb/report/json.h"

namespace plumb {
namespace {

using report_detail::JsonWriter;

void write_place(JsonWriter& json, const Place& place, Chunk chunk) {
    json.key("map").object(place.map, [&](const WorldMap& map) {
        const std::optional<MapId> id = map.id();
        id ? json.key("id").value(number(*id)) : json.key("id").null();
        json.key("directory").name(map.directory());
        json.key("name").name(map.row() != nullptr ? map.row()->name : std::string_view());
    });
    json.key("position").object([&] {
        const ServerPosition position = to_server(place.point.at_height(0));
        json.key("space").text(name(Space::server));
        json.key("contract").value(contract_version);
        // Adding 0 turns -0 into 0.
        json.key("x").value(position.x() + 0.0);
        json.key("y").value(position.y() + 0.0);
        json.key("z").value(place.z);
    });
    json.key("tile").object([&] {
        json.key("x").value(chunk.tile().x());
        json.key("y").value(chunk.tile().y());
        json.key("in_grid").value(chunk.tile().is_within_map_grid());
    });
    json.key("chunk").object([&] {
        json.key("x").value(chunk.x());
        json.key("y").value(chunk.y());
    });
}

void write_heights(JsonWriter& json, const Ground& ground, bool is_known) {
    json.key("terrain_z").value(ground.terrain_z);
    json.key("ground_z").value(ground.ground_z);
    json.key("floors");
    is_known ? json.array(ground.floors, [&](double z) { json.value(z); }) : json.null();
    json.key("liquid").object(ground.liquid, [&](const Liquid& liquid) {
        json.key("z").value(liquid.z);
        json.key("kind").text(name(liquid.kind));
        json.key("depth").value(liquid.depth);
    });
    json.key("liquid_unknown").value(ground.liquid_unknown);
}

void write_region(JsonWriter& json, const std::optional<Region>& region) {
    const auto write_area = [&](const Area& area) {
        json.key("id").value(number(area.id));
        json.key("name").name(area.name);
    };
    json.key("area").object(region, [&](const Region& known) { write_area(known.area); });
    if (!region) return json.key("zone").null();
    json.key("zone").object(region->zone, [&](const Area& zone) {
        write_area(zone);
        const auto& percent = region->percent;
        json.key("x").value(percent ? std::optional(percent->x()) : std::nullopt);
        json.key("y").value(percent ? std::optional(percent->y()) : std::nullopt);
    });
}

void write_nearby_place(JsonWriter& json, const NearbyPlace& near) {
    json.object([&] {
        json.key("id").value(near.place->id);
        json.key("name").text(near.place->name);
        json.key("source").text(name(near.place->source));
        json.key("distance").value(near.distance);
    });
}

void write_nearby_spawn(JsonWriter& json, const NearbySpawn& spawn) {
    json.object([&] {
        json.key("table").text(spawn.row->table->name);
        const auto& key = spawn.row->key;
        json.key("key");
        key.size() == 1 ? json.value(key.front())
                        : json.array(key, [&](std::int64_t part) { json.value(part); });
        json.key("entry").value(spawn.entry);
        json.key("name").name(spawn.name);
        json.key("distance").value(spawn.distance);
    });
}

void write_tile_names(JsonWriter& json, const Whereabouts& found) {
    json.key("files").object([&] {
        for (const auto& [kind, file] : found.files) json.key(kind).text(file);
    });
    json.key("grid").object([&] {
        for (const auto& [project, numbers] : found.grids)
            json.key(project).array(std::array{numbers.first, numbers.second},
                                    [&](auto n) { json.value(n); });
    });
}

void write_floor_above(JsonWriter& json, const Whereabouts::FloorAbove& floor) {
    json.key("floor").text(floor.is_terrain ? "terrain" : "model");
    json.key("z").value(floor.z);
    json.key("depth").value(floor.depth);
}

void write_offset(JsonWriter& json, const TransportOffset& offset) {
    json.key("x").value(offset.position.x());
    json.key("y").value(offset.position.y());
    json.key("z").value(offset.position.z());
    json.key("facing").value(offset.facing.radians());
}

}  // namespace

std::string where_json(const Whereabouts& found, std::optional<std::size_t> line,
                       const std::optional<Footing>& footing) {
    const Ground unknown{.incomplete = true};
    const Ground& ground = found.ground ? *found.ground : unknown;
    JsonWriter json;
    json.object([&] {
        write_place(json, found.place, found.chunk);
        write_heights(json, ground, found.ground.has_value());
        write_region(json, found.region);
        json.key("indoors").value(ground.indoors);
        json.key("incomplete").value(ground.incomplete || (footing && footing->incomplete));
        json.key("missing_models").array(ground.missing_models, [&](const auto& model) { json.text(model); });
        json.key("no_ground").name(ground.no_ground ? name(*ground.no_ground) : "");
        json.key("under").object(found.under, [&](const auto& floor) { write_floor_above(json, floor); });
        json.key("transport_offset").object(found.place.transport_offset, [&](const auto& offset) {
            write_offset(json, offset);
        });
        json.key("nearest").array(found.nearest, [&](const auto& near) { write_nearby_place(json, near); });
        if (found.spawns)
            json.key("spawns").array(*found.spawns,
                                     [&](const auto& near) { write_nearby_spawn(json, near); });
        write_tile_names(json, found);
        if (footing) {
            const report_detail::Json members = report_detail::footing_part(*footing);
            for (const auto& member : members.items()) json.key(member.key()).tree(member.value());
        }
        if (line) json.key("line").value(*line);
    });
    // Callers add a key and a line's end.
    constexpr std::size_t spare_bytes = 32;
    std::string text;
    text.reserve(json.written().size() + spare_bytes);
    text = json.written();
    return text;
}

}  // namespace plumb
