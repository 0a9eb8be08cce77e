#include "plumb/base/error.h"
#include "plumb/travel/character.h"
#include "plumb/travel/places.h"
#include "plumb/travel/spawn.h"
#include "positions.h"
#include "rules.h"
#include "tables.h"
#include "world.h"

namespace plumb::python {
namespace {

py::dict landing_fields(const World& world, const Landing& landing) {
    return py::dict("map"_a = map_object(world, *landing.map),
                    "position"_a = server_position_object(landing.position),
                    "facing"_a = server_yaw_object(landing.facing), "stored_z"_a = landing.stored_z,
                    "on_floor"_a = landing.on_floor, "ground"_a = ground_object(landing.ground));
}

const WorldMap* read_optional_map(const World& world, py::handle map) {
    return map.is_none() ? nullptr : &read_map(world, map);
}

const WorldDb& rows_or_built_in(const Tables* db) {
    static const WorldDb built_in = built_in_world_db();
    return db != nullptr ? db->rows : built_in;
}

py::object spawn(const World& world, py::handle race, py::handle character_class, const Tables* db,
                 py::handle map) {
    const Character character{parse_race(read_id_or_name(race)),
                              parse_class(read_id_or_name(character_class))};
    const WorldMap* on = read_optional_map(world, map);
    const std::optional<Spawn> found = without_gil([&] {
        const WorldDb& rows = rows_or_built_in(db);
        return on != nullptr ? find_spawn(*on, rows, character) : find_spawn(world, rows, character);
    });
    if (!found) return py::none();
    return package_class("Spawn")(**landing_fields(world, found->landing), "source"_a = name(found->source),
                                  "warning"_a = or_none(found->warning, text));
}

std::optional<NamedPlace> find_place(const World& world, const WorldDb& db, const std::string& wanted,
                                     const WorldMap* on) {
    const Places places(world.tables(), db);
    if (places.all().empty())
        throw Error("no named place is known",
                    "Give a server's tables as db, or game data with safe locations.");
    const auto found = places.find(wanted, on != nullptr ? std::optional(on->require_id()) : std::nullopt);
    if (found.size() > 1) throw Error(places.explain(wanted, found), "Give a whole name, or a reference.");
    return found.empty() ? std::nullopt : std::optional(*found.front());
}

py::object warp(const World& world, const std::string& wanted, const Tables* db, py::handle map) {
    const WorldMap* on = read_optional_map(world, map);
    const auto place = without_gil([&] { return find_place(world, rows_or_built_in(db), wanted, on); });
    if (!place) return py::none();
    const Location& to = place->location;
    const Landing landing = without_gil([&] { return land(world.map(to.map), to.position, to.facing); });
    return package_class("Warp")(**landing_fields(world, landing), "source"_a = name(place->source),
                                 "id"_a = place->id, "name"_a = text(place->name));
}

}  // namespace

void bind_travel(py::module_& module) {
    module.def("spawn", spawn, "world"_a, "race"_a, "character_class"_a, py::kw_only(), "db"_a = py::none(),
               "map"_a = py::none(),
               "Where a new character starts, by db or by the built-in table. None only if a map is given,\n"
               "and it has no place to offer.");
    module.def("warp", warp, "world"_a, "name"_a, py::kw_only(), "db"_a = py::none(), "map"_a = py::none(),
               "Where a teleport to a named place lands. None if no place matches; several are an Error\n"
               "that lists them.");
}

}  // namespace plumb::python
