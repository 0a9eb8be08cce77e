/// Navigation meshes and their queries.

#include <cstdint>

#include "handle.h"
#include "plumb/base/text.h"
#include "plumb/travel/route.h"
#include "positions.h"
#include "world.h"

namespace plumb::python {
namespace {

using Limit = std::optional<double>;

py::object preset_walker(const std::string& preset) {
    const Walker& walker = preset == "creature" ? creature_walker : player_walker;
    return package_class("Walker")(walker.radius, walker.height, walker.step, walker.slope, walker.swims,
                                   walker.may_drop);
}

Walker read_walker(py::handle walker) {
    if (walker.is_none()) return player_walker;
    require_instance(walker, "Walker", "a Walker, such as plumb.Walker.creature()");
    const auto real = [&](const char* field) -> double { return py::float_(walker.attr(field)); };
    const auto truth = [&](const char* field) -> bool { return py::bool_(walker.attr(field)); };
    return {real("radius"), real("height"), real("step"), real("slope"), truth("swims"), truth("may_drop")};
}

SearchOptions read_search(py::handle walker, double end_reach, Limit max_length, Limit max_tiles) {
    SearchOptions options{.walker = read_walker(walker), .end_reach = end_reach, .max_tiles = max_tiles};
    if (max_length) options.max_length = *max_length;
    return options;
}

/// Also warns of each file that the answer lacked.
py::tuple problems_object(const NavGaps& answer) {
    for (const std::string& problem : answer.problems) warn(problem);
    return tuple_of(answer.problems, text);
}

py::dict reach_fields(const Reach& reach) {
    return py::dict("found"_a = reach.found(), "outcome"_a = name(reach.outcome),
                    "reason"_a = text_or_none(reach.reason), "incomplete"_a = reach.incomplete,
                    "problems"_a = problems_object(reach));
}

py::object path_object(const Path& path) {
    return package_class("Path")(
        **reach_fields(path), "length"_a = path.found() ? std::optional(path.length) : std::nullopt,
        "points"_a = tuple_of(path.points, position_object), "jumps"_a = py::tuple(py::cast(path.jumps)),
        "polygons"_a = path.found() ? std::optional(path.polygons) : std::nullopt,
        "nearest"_a = or_none(path.nearest, position_object));
}

py::object mesh_gap_object(const MeshGap& gap) {
    return package_class("MeshGap")(position_object(gap.from), position_object(gap.to),
                                    tuple_of(gap.mmtiles, text), text_or_none(gap.offmesh),
                                    text_or_none(gap.note));
}

py::object walkable_object(const Walkable& found) {
    const auto position = [](const WalkablePosition& place) { return position_object(place.position); };
    const auto surface = [](const WalkablePosition& place) { return text(name(place.surface)); };
    return package_class("Walkable")(or_none(found.place, position), or_none(found.place, surface),
                                     found.incomplete, problems_object(found));
}

py::object mesh_path(const NavMesh& mesh, py::handle start, py::handle end, py::handle walker,
                     double end_reach, Limit max_length, Limit max_tiles) {
    const SightLine ends{read_position(start), read_position(end)};
    const SearchOptions options = read_search(walker, end_reach, max_length, max_tiles);
    return path_object(ask(world_of(mesh.map()), [&] { return mesh.path(ends.from, ends.to, options); }));
}

py::object mesh_reach(const NavMesh& mesh, py::handle start, py::handle end, py::handle walker,
                      double end_reach, Limit max_length, Limit max_tiles) {
    const SightLine ends{read_position(start), read_position(end)};
    const SearchOptions options = read_search(walker, end_reach, max_length, max_tiles);
    const Reach reach = ask(world_of(mesh.map()), [&] { return mesh.reach(ends.from, ends.to, options); });
    return package_class("Reach")(**reach_fields(reach));
}

py::object mesh_route(const NavMesh& mesh, py::handle start, py::handle end, py::handle walker,
                      double end_reach, Limit max_length, Limit max_tiles, double compare_tiles) {
    const SightLine ends{read_position(start), read_position(end)};
    const RouteOptions options{read_search(walker, end_reach, max_length, max_tiles), compare_tiles};
    const Route route =
        ask(world_of(mesh.map()), [&] { return find_route(mesh, ends.from, ends.to, options); });
    return package_class("Route")(path_object(route.path), route.too_long_for_server,
                                  or_none(route.built, path_object), tuple_of(route.gaps, mesh_gap_object),
                                  tuple_of(route.notes, [](const std::string& note) { return note; }));
}

py::object nearest_walkable(const NavMesh& mesh, py::handle position, double within, py::handle who) {
    const CanonicalPosition at = read_position(position);
    const Walker walker = read_walker(who);
    return walkable_object(
        ask(world_of(mesh.map()), [&] { return mesh.nearest_walkable(at, walker, within); }));
}

py::object random_walkable(const NavMesh& mesh, py::handle centre, double radius, std::uint64_t seed,
                           py::handle who) {
    const CanonicalPosition at = read_position(centre);
    const Walker walker = read_walker(who);
    return walkable_object(
        ask(world_of(mesh.map()), [&] { return mesh.random_walkable(at, radius, seed, walker); }));
}

NavMesh open_nav_mesh(const WorldMap& map, const std::optional<std::string>& source) {
    std::optional<MeshSource> chosen;
    for (const MeshSource known : {MeshSource::server, MeshSource::built}) {
        if (source == name(known)) chosen = known;
    }
    if (source && !chosen)
        throw py::value_error("source is " + in_quotes(*source) + ", and must be 'server', 'built' or None");
    return without_gil([&] { return NavMesh(map, chosen); });
}

}  // namespace

void bind_paths(py::module_& module) {
    auto mesh = handle_class<NavMesh>(module, "NavMesh", "nav_mesh",
                                      "Where one can walk on a map. Its queries are safe on any thread.");
    const auto def_search = [&](const char* method, auto function, const auto&... more) {
        mesh.def(method, function, "start"_a, "end"_a, py::kw_only(), "walker"_a = py::none(),
                 "end_reach"_a = SearchOptions().end_reach, "max_length"_a = py::none(),
                 "max_tiles"_a = py::none(), more...);
    };
    def_search("path", mesh_path, "A short way from start to end, or why there is none.");
    def_search("reach", mesh_reach, "Whether there is a path, found without working out its points.");
    def_search("route", mesh_route, "compare_tiles"_a = RouteOptions().compare_tiles,
               "The path. Where a server's mesh has none, also a built mesh's path, and the gaps.");
    mesh.def_property_readonly("source", [](const NavMesh& self) { return name(self.source()); })
        .def("nearest_walkable", nearest_walkable, "position"_a, "within"_a = 5.0, py::kw_only(),
             "walker"_a = py::none(), "The nearest walkable position within so many yards, at most 100.")
        .def("random_walkable", random_walkable, "centre"_a, "radius"_a, "seed"_a, py::kw_only(),
             "walker"_a = py::none(),
             "A position that can be reached from centre. The same seed gives the same position.");
    module.def("nav_mesh", open_nav_mesh, "map"_a, "source"_a = py::none(), py::keep_alive<0, 1>(),
               "The map's navigation mesh. With no source, the server's mmaps/ if the data has them, and\n"
               "otherwise a mesh that is built where the queries go.");
    module.def("preset_walker", preset_walker, "name"_a);
}

}  // namespace plumb::python
