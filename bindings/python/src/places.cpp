#include "places.h"

#include "plumb/coords/convert.h"
#include "plumb/travel/locator.h"
#include "plumb/travel/triggers.h"
#include "positions.h"
#include "rules.h"
#include "tables.h"
#include "world.h"

namespace plumb::python {
namespace {

py::object nearby_object(const NearbyPlace& near) {
    return package_class("NearbyPlace")(name(near.place->source), near.place->id, text(near.place->name),
                                        near.distance);
}

py::object spawn_near_object(const NearbySpawn& spawn) {
    const py::dict key;
    for (std::size_t i = 0; i < spawn.row->key.size(); ++i)
        key[text(spawn.row->table->key_columns.at(i))] = spawn.row->key[i];
    return package_class("NearbySpawn")(text(spawn.row->table->name), key, spawn.entry,
                                        text_or_none(std::string(spawn.name)), spawn.distance);
}

py::object floor_above_object(const Whereabouts::FloorAbove& floor) {
    return package_class("FloorAbove")(floor.is_terrain ? "terrain" : "model", floor.z, floor.depth);
}

py::object offset_object(const TransportOffset& offset) {
    const auto& [at, facing] = offset;
    return package_class("TransportOffset")(at.x(), at.y(), at.z(), facing.radians());
}

/// The index of the spawns of `db`, which is made once and kept while `db` lives. Null for no tables.
std::shared_ptr<const SpawnIndex> spawn_index(const ServerTables* db) {
    using Shared = std::shared_ptr<const SpawnIndex>;
    if (db == nullptr) return nullptr;
    const py::object indexes = py::module_::import("plumb._results").attr("_spawn_indexes");
    const py::object tables = py::cast(db, py::return_value_policy::reference);
    if (!indexes.contains(tables)) {
        Shared index = without_gil([&] { return std::make_shared<const SpawnIndex>(db->rows); });
        indexes[tables] =
            py::capsule(new Shared(std::move(index)), [](void* held) { delete static_cast<Shared*>(held); });
    }
    return *indexes[tables].cast<py::capsule>().get_pointer<Shared>();
}

/// What a map from `map_with_objects` keeps alive. `objects` comes last, so that it is destroyed first.
struct ObjectsOwner {
    py::object world;
    py::object db;
    GameObjects objects;
};

py::object map_with_objects(const World& world, py::handle map, const ServerTables& db) {
    const MapId id = read_map(world, map).require_id();
    require_game_objects(db.rows);
    auto* const held =
        new ObjectsOwner{py::cast(&world, py::return_value_policy::reference),
                         py::cast(&db, py::return_value_policy::reference), GameObjects(world, db.rows)};
    const py::capsule owner(held, [](void* dropped) { delete static_cast<ObjectsOwner*>(dropped); });
    return map_object(world, *ask(world, [&] { return &held->objects.map_with_objects(id); }), owner);
}

py::object where(const World& world, py::handle given, const ServerTables* db, py::handle map,
                 py::handle zone, bool with_objects) {
    const std::shared_ptr<const SpawnIndex> spawns = spawn_index(db);
    const WorldDb& rows = rows_or_built_in(db);
    const Locator locator = without_gil([&] { return Locator(world, rows, spawns); });
    const Place place = read_any_place(world, given, map, read_optional_zone(zone), &locator.spawns());
    if (with_objects) require_game_objects(rows);
    const ObjectGround which = with_objects ? ObjectGround::everyday : ObjectGround::decks;
    const Whereabouts found = ask(world, [&] { return locator.find(place, which); });
    const py::dict files;
    for (const auto& [kind, file] : found.files) files[text(kind)] = text(file);
    const py::dict grid;
    for (const auto& [project, numbers] : found.grids)
        grid[text(project)] = py::make_tuple(numbers.first, numbers.second);
    return package_class("Whereabouts")(
        "map"_a = place.map != nullptr ? map_object(world, *place.map) : py::none(),
        "point"_a = point_object(place.point), "z"_a = place.z, "chunk"_a = chunk_object(found.chunk),
        "ground"_a = or_none(found.ground, ground_object), "region"_a = or_none(found.region, region_object),
        "nearest"_a = tuple_of(found.nearest, nearby_object), "files"_a = files, "grid"_a = grid,
        "under"_a = or_none(found.under, floor_above_object),
        "transport_offset"_a = or_none(place.transport_offset, offset_object),
        "spawns"_a = or_none(
            found.spawns, [](const auto& near) -> py::object { return tuple_of(near, spawn_near_object); }));
}

py::object location_object(const Location& to) {
    return package_class("Location")(number(to.map), server_position_object(to.position),
                                     server_yaw_object(to.facing));
}

py::object trigger_object(const Trigger& trigger) {
    return package_class("Trigger")(trigger.volume.id, text_or_none(trigger.name),
                                    or_none(trigger.target, location_object));
}

py::tuple triggers(const World& world, py::handle given, const ServerTables* db, py::handle map) {
    const Place place = read_any_place(world, given, map);
    const WorldDb& rows = rows_or_built_in(db);
    const std::vector<Trigger> found = ask(world, [&] { return find_triggers(world, rows, place); });
    if (rows.trigger_targets.empty())
        warn("where triggers lead is unknown: pass areatrigger_teleport in db=");
    return tuple_of(found, trigger_object);
}

}  // namespace

std::optional<std::string> read_optional_zone(py::handle zone) {
    return zone.is_none() ? std::nullopt : std::optional(read_id_or_name(zone));
}

Place read_any_place(const World& world, py::handle place, py::handle map,
                     const std::optional<std::string>& zone, const SpawnIndex* spawns) {
    const WorldMap* on = read_optional_map(world, map);
    if (PyUnicode_Check(place.ptr())) {
        const std::string pasted = py::str(place);
        return without_gil(
            [&] { return read_place(world, pasted, {.map = on, .zone = zone, .spawns = spawns}); });
    }
    if (zone) throw py::type_error("zone= goes with two percentages as text, such as '48.1 43.7'");
    if (const auto point = read_point(place)) return {on, *point, std::nullopt};
    const CanonicalPosition position = read_position(place);
    return {on, to_point(position), position.z()};
}

void bind_places(py::module_& module) {
    module.def(
        "where", where, "world"_a, "place"_a, py::kw_only(), "db"_a = py::none(), "map"_a = py::none(),
        "zone"_a = py::none(), "objects"_a = false,
        "The tile, chunk, zone and ground at a position, a point, or pasted text such as .gps output.\n"
        "With a zone, text of two numbers is a percent of that zone's map. With objects, the game\n"
        "objects of db collide too.");
    module.def("map_with_objects", map_with_objects, "world"_a, "map"_a, "db"_a,
               "The map with the game objects of db colliding, such as closed doors. For a transport's map,\n"
               "the ship's deck.");
    module.def("triggers", triggers, "world"_a, "place"_a, py::kw_only(), "db"_a = py::none(),
               "map"_a = py::none(), "The area triggers that hold a position, and where they lead.");
}

}  // namespace plumb::python
