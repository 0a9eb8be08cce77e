#include "world.h"

#include <cstdint>
#include <limits>
#include <unordered_map>

#include <fmt/format.h>

#include "arrays.h"
#include "handle.h"
#include "plumb/demo/demo.h"
#include "plumb/report/warnings.h"
#include "positions.h"

namespace plumb::python {
namespace {

/// Its value in Python's `NoGround`, which leaves 0 for "found".
std::uint8_t code_of(NoGround reason) { return static_cast<std::uint8_t>(static_cast<int>(reason) + 1); }

/// The world of each map that Python has been given, which keeps that world alive. The GIL guards the table.
std::unordered_map<const WorldMap*, const World*>& worlds_of_maps() {
    static std::unordered_map<const WorldMap*, const World*> worlds;
    return worlds;
}

/// Asks of a point, or of a position with its height.
template <class Query>
auto ask_at(const WorldMap& map, py::handle place, const Query& query) {
    if (const auto point = read_point(place)) return ask(world_of(map), [&] { return query(*point); });
    const CanonicalPosition position = read_position(place);
    return ask(world_of(map), [&] { return query(position); });
}

py::object line_of_sight(const WorldMap& map, py::handle start, py::handle end) {
    const SightLine line{read_position(start), read_position(end)};
    const Sight sight = ask(world_of(map), [&] { return map.line_of_sight(line.from, line.to); });
    return package_class("Sight")(!sight.hit, or_none(sight.hit, position_object), sight.incomplete);
}

template <class Batch>
py::object heights_object(const WorldMap& map, std::size_t count, const Batch& batch) {
    const NewArray<double> z(count);
    const NewArray<std::uint8_t> no_ground(count);
    without_gil([&] {
        std::vector heights(count, Height(NoGround::no_tile));
        batch(heights);
        for (std::size_t i = 0; i < count; ++i) {
            const auto reason = heights[i].no_ground();
            z.values()[i] = heights[i].z().value_or(std::numeric_limits<double>::quiet_NaN());
            no_ground.values()[i] = reason ? code_of(*reason) : 0;
        }
    });
    warn_of_problems(world_of(map));
    return package_class("Heights")(z.array(), no_ground.array());
}

py::object terrain_heights(const WorldMap& map, py::handle places) {
    const std::vector<CanonicalPoint> points = read_points(places);
    return heights_object(map, points.size(),
                          [&](std::span<Height> out) { map.terrain_heights(points, out); });
}

py::object floors_under(const WorldMap& map, py::handle rows) {
    const std::vector<CanonicalPosition> positions = read_positions(rows);
    return heights_object(map, positions.size(),
                          [&](std::span<Height> out) { map.floors_under(positions, out); });
}

py::object lines_of_sight(const WorldMap& map, py::handle starts, py::handle ends) {
    const std::vector<CanonicalPosition> from = read_positions(starts);
    const std::vector<CanonicalPosition> to = read_positions(ends);
    if (from.size() != to.size())
        throw py::value_error(fmt::format("there are {} starts and {} ends", from.size(), to.size()));
    const NewArray<bool> clear(from.size());
    const NewArray<bool> incomplete(from.size());
    std::vector<CanonicalPosition> hits;
    without_gil([&] {
        std::vector<SightLine> lines;
        lines.reserve(from.size());
        for (std::size_t i = 0; i < from.size(); ++i) lines.push_back({from[i], to[i]});
        std::vector<Sight> sights(lines.size());
        map.lines_of_sight(lines, sights);
        for (std::size_t i = 0; i < sights.size(); ++i) {
            clear.values()[i] = !sights[i].hit;
            incomplete.values()[i] = sights[i].incomplete;
            if (sights[i].hit) hits.push_back(*sights[i].hit);
        }
    });
    warn_of_problems(world_of(map));
    return package_class("Sights")(clear.array(), positions_object(hits, package_class("CanonicalPosition")),
                                   incomplete.array());
}

py::object map_id(const WorldMap& map) {
    return or_none(map.id(), [](MapId id) { return py::int_(number(id)); });
}

void bind_map(py::module_& module) {
    handle_class<WorldMap>(module, "WorldMap", "World.map",
                           "One map. Its tiles load on demand, and its queries are safe on any thread.")
        .def_property_readonly("id", map_id, "None for a directory that Map.dbc does not list.")
        .def_property_readonly("directory", [](const WorldMap& map) { return text_or_none(map.directory()); })
        .def_property_readonly(
            "name",
            [](const WorldMap& map) { return text_or_none(map.row() != nullptr ? map.row()->name : ""); })
        .def("__repr__",
             [](const WorldMap& map) {
                 return py::str("<plumb.WorldMap {} {!r}>").format(map_id(map), text(map.directory()));
             })
        .def(
            "tiles",
            [](const WorldMap& map) {
                return tuple_of(ask(world_of(map), [&] { return map.tiles(); }), tile_object);
            },
            "The tiles that the map is said to have, in rows going south.")
        .def(
            "ground_at",
            [](const WorldMap& map, py::handle place) {
                return ground_object(ask_at(map, place, [&](auto at) { return map.ground_at(at); }));
            },
            "place"_a, "The floors, terrain and liquid on the vertical line through a position or a point.")
        .def(
            "region_at",
            [](const WorldMap& map, py::handle place) {
                return or_none(ask_at(map, place, [&](auto at) { return map.region_at(at); }), region_object);
            },
            "place"_a, "The area and zone there. None if they are not known.")
        .def("line_of_sight", line_of_sight, "start"_a, "end"_a,
             "Where a straight line first meets terrain or a model.")
        .def("terrain_heights", terrain_heights, "places"_a, "The terrain alone at each row, on every core.")
        .def("floors_under", floors_under, "positions"_a, "The ground_z of each row, on every core.")
        .def("lines_of_sight", lines_of_sight, "starts"_a, "ends"_a,
             "The line_of_sight of each pair of rows, on every core.");
}

World open_client_world(py::handle first, const py::args& later, std::size_t cache_bytes) {
    std::vector<std::filesystem::path> paths{read_path(first)};
    for (const py::handle path : later) paths.emplace_back(read_path(path));
    return without_gil([&] { return World(open_client(paths), cache_bytes); });
}

World open_server_world(py::handle folder, std::size_t cache_bytes) {
    const std::string path = read_path(folder);
    return without_gil([&] { return World(open_server_data(path), cache_bytes); });
}

void write_demo(py::handle folder) {
    const std::string path = read_path(folder);
    without_gil([&] { demo::write_world(path); });
}

}  // namespace

const WorldMap& read_map(const World& world, py::handle map) {
    const std::string wanted = read_id_or_name(map);
    return without_gil([&]() -> const WorldMap& { return world.map(wanted); });
}

const WorldMap* read_optional_map(const World& world, py::handle map) {
    return map.is_none() ? nullptr : &read_map(world, map);
}

const World& world_of(const WorldMap& map) { return *worlds_of_maps().at(&map); }

void warn_of_problems(const World& world) {
    for (const std::string& warning : take_all_warnings(world)) warn(warning);
}

py::object map_object(const World& world, const WorldMap& map) {
    return map_object(world, map, py::cast(&world, py::return_value_policy::reference));
}

py::object map_object(const World& world, const WorldMap& map, py::handle owner) {
    worlds_of_maps()[&map] = &world;
    return py::cast(&map, py::return_value_policy::reference_internal, owner);
}

py::object area_object(const Area& area) { return package_class("Area")(number(area.id), text(area.name)); }

py::object region_object(const Region& region) {
    const auto percent = [](ZonePercent p) { return package_class("ZonePercent")(p.x(), p.y()); };
    return package_class("Region")(area_object(region.area), or_none(region.zone, area_object),
                                   or_none(region.percent, percent));
}

py::object ground_object(const Ground& ground) {
    const auto reason = [](NoGround why) { return package_class("NoGround")(code_of(why)); };
    const auto liquid = [](const Liquid& l) { return package_class("Liquid")(l.z, name(l.kind), l.depth); };
    return package_class("Ground")(
        "terrain_z"_a = ground.terrain_z, "floors"_a = py::tuple(py::cast(ground.floors)),
        "ground_z"_a = ground.ground_z, "no_ground"_a = or_none(ground.no_ground, reason),
        "incomplete"_a = ground.incomplete, "missing_models"_a = tuple_of(ground.missing_models, text),
        "liquid"_a = or_none(ground.liquid, liquid), "indoors"_a = ground.indoors,
        "liquid_unknown"_a = ground.liquid_unknown);
}

void bind_world(py::module_& module) {
    bind_map(module);
    handle_class<World, true>(module, "World", "open_client or open_server_data",
                              "A game's maps. See open_client and open_server_data.")
        .def(py::init<>(), "A world with no data: every id is a map, and none has ground.")
        .def(
            "map", [](const World& world, py::handle map) { return map_object(world, read_map(world, map)); },
            "map"_a, "By id, directory or name. One that is not there is an Error that suggests one.");
    module.def("open_client", open_client_world, "path"_a, py::pos_only(),
               "cache_bytes"_a = World::default_cache_bytes,
               "Each path is a game folder, its Data folder, one MPQ, or extracted files. Later ones win.");
    module.def("open_server_data", open_server_world, "folder"_a, py::kw_only(),
               "cache_bytes"_a = World::default_cache_bytes,
               "The folder holds a server's dbc/ and maps/, and vmaps/ if it has them.");
    module.def("write_demo", write_demo, "folder"_a,
               "Writes the synthetic demo world: open_client reads the folder, and open_db its sql/.");
}

}  // namespace plumb::python
