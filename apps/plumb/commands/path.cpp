#include <algorithm>

#include <fmt/format.h>

#include "commands.h"
#include "input.h"
#include "output.h"
#include "place.h"
#include "plumb/coords/measure.h"
#include "plumb/report/json.h"
#include "plumb/travel/game_objects.h"
#include "plumb/travel/patrol.h"
#include "plumb/travel/route.h"
#include "plumb/travel/spawn_index.h"
#include "progress_bar.h"
#include "script_options.h"
#include "sources.h"
#include "walk_options.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

std::string path_heading(const Path& path) {
    switch (path.outcome) {
        case PathOutcome::found: return fmt::format("A path of {:.1f} yards", path.length);
        case PathOutcome::no_path: return "There is no path";
        case PathOutcome::cut_off: return "The search was cut off";
        case PathOutcome::start_off_mesh: return "The start is off the mesh";
        case PathOutcome::end_off_mesh: return "The end is off the mesh";
    }
    return "";
}

void print_points(const Path& path) {
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const bool jumps = std::ranges::count(path.jumps, i) > 0;
        print_field(i == 0 ? "points" : "", point_text(path.points[i]) + (jumps ? "  then a jump" : ""));
    }
}

std::string second_search_text(const Path& built) {
    const char* doubt = built.incomplete ? " (incomplete: see the warnings)" : "";
    if (built.found()) {
        return fmt::format("has a path of {:.1f} yards, from {}{}", built.length,
                           point_text(built.points.front()), doubt);
    }
    if (built.outcome == PathOutcome::cut_off)
        return fmt::format("may have a path: {}. --compare-tiles sets that limit{}", built.reason, doubt);
    return fmt::format("has no path either: {}{}", built.reason, doubt);
}

void print_gap(const MeshGap& gap) {
    print_field("gap",
                fmt::format("{:.1f} yards in {}, from {} to {}", distance(gap.from, gap.to),
                            fmt::join(gap.mmtiles, " and "), point_text(gap.from), point_text(gap.to)));
    if (!gap.offmesh.empty()) print_field("offmesh", gap.offmesh);
    if (!gap.note.empty()) print_field("", gap.note);
}

struct PathCommand {
    std::vector<std::string> words;
    PlaceOptions place_options;
    WalkOptions walk;
    std::optional<std::string> end_reach;
    std::optional<std::string> max_length;
    std::optional<std::string> max_tiles;
    std::optional<std::string> compare_tiles;
    bool with_objects = false;
    std::optional<std::string> patroller;
    bool allow_incomplete = false;
    ScriptFlags script_flags;
    Sources sources;

    void declare(Command& command) {
        command.required_rest("FROM_TO", words, "X Y Z X Y Z, or two pasted positions, each in quotes");
        place_options.declare(command);
        walk.declare(command);
        command.optional("--end-reach YARDS", end_reach, "How far an end may be from the mesh. Default: 5");
        command.optional("--max-length YARDS", max_length, "Stop if every path would be longer than this");
        command.optional("--max-tiles N", max_tiles,
                         "Stop after searching this much ground. Default: 128 tiles of a built mesh, or all "
                         "of a server's");
        command.optional("--compare-tiles N", compare_tiles,
                         "Where the server's mesh has no path, search this much of a built mesh, or with 0 "
                         "none. Default: 4");
        command.flag("--objects", with_objects,
                     "The game objects of --db, such as closed doors, are part of a built mesh");
        command.optional("--sql GUID", patroller,
                         "Print SQL that has this creature patrol the path, there and back");
        command.flag("--allow-incomplete", allow_incomplete,
                     "With --sql, only warn if a model near the path is missing");
        script_flags.declare(command);
        sources.declare_with_db(command);
        command.examples({"plumb path --map 0 -9464 24 62 -9462 -8 67.25 --demo",
                          "plumb path --map 34 54 0 -18 80 0 -18 --as creature --json --demo",
                          "plumb path --map 0 -9464 24 62 -9466 -9 62.25 --sql 11 --demo"});
    }

    [[nodiscard]] RouteOptions route_options() const {
        constexpr double every_tile = tiles_per_map * tiles_per_map;
        RouteOptions options{.search = {.walker = walk.walker()}};
        SearchOptions& search = options.search;
        if (end_reach) search.end_reach = parse_real(*end_reach, "--end-reach", 0.1, 100);
        if (max_length) search.max_length = parse_real(*max_length, "--max-length", 1, 1e6);
        if (max_tiles) search.max_tiles = parse_real(*max_tiles, "--max-tiles", 0.01, every_tile);
        if (compare_tiles)
            options.compare_tiles = parse_real(*compare_tiles, "--compare-tiles", 0, every_tile);
        return options;
    }

    [[nodiscard]] Exit run() const {
        if (words.size() != 2 && words.size() != 4 && words.size() != 6) {
            throw Error("a path needs two positions",
                        "Give X Y Z X Y Z, or two pasted positions, each in quotes.");
        }
        if (patroller) return write_patrol();
        if (script_flags.given() || allow_incomplete)
            throw Error("--project, --comment and --allow-incomplete have no effect without --sql",
                        "Give --sql GUID too.");
        if (sources.has_db_option() && !with_objects)
            throw Error("--db has no effect without --objects", "Give --objects too, or leave --db out.");
        RouteOptions options = route_options();
        const std::optional<MeshSource> source = walk.source(with_objects);
        const World world = sources.require_world();
        const auto [from, to] = place_options.read_ends(world, words);
        const WorldDb db = with_objects ? sources.open_db_with_objects() : WorldDb();
        const GameObjects objects(world, db);
        const WorldMap& map = with_objects ? objects.map_with_objects(from.map->require_id()) : *from.map;
        const CanonicalPosition start = route_end(map, from);
        const CanonicalPosition end = route_end(map, to);
        const Route route = [&] {
            ProgressBar bar("Yards searched");
            options.search.progress = bar.callback();
            return find_route(NavMesh(map, source), start, end, options);
        }();
        warn(world, route);
        sources.json() ? sources.print_result(route_json(map, route, walk.walker_name(), data_warnings()))
                       : print(map, route, end);
        return route.path.found() ? Exit::done : Exit::no_answer;
    }

    [[nodiscard]] Exit write_patrol() const {
        if (sources.json()) throw Error("--sql and --json each choose the output", "Give only one of them.");
        if (walk.names_walker() && walk.walker() != creature_walker)
            throw Error("a patrol is walked by a creature", "Leave --as out.");
        if (compare_tiles) throw Error("--compare-tiles has no effect with --sql", "Leave one of them out.");
        const std::uint32_t guid = parse_positive(*patroller, "--sql");
        PatrolOptions options{route_options().search, allow_incomplete};
        const ScriptOptions script = script_flags.read();
        const World world = sources.require_world();
        std::optional<Database> database = sources.open_database();
        if (!database) throw Error("--sql needs the creature's row", "").with(Remedy::give_tables);
        const WorldDb db = read_rows_and_warn(*database);
        const SpawnIndex spawns(db);
        const auto [from, to] = place_options.read_ends(world, words, &spawns);
        if (with_objects) require_game_objects(db);
        const GameObjects objects(world, db);
        const WorldMap& map = with_objects ? objects.map_with_objects(from.map->require_id()) : *from.map;
        const NavMesh mesh(map, walk.source(with_objects));
        const PatrolPlan plan = [&, start = route_end(map, from), end = route_end(map, to)] {
            ProgressBar bar("Yards searched");
            options.search.progress = bar.callback();
            return plan_patrol(mesh, db, guid, start, end, options);
        }();
        print_mesh_problems(plan.path);
        print_model_problems(world);
        if (!plan.patrol) {
            return sources.no_answer(fmt::format("there is no path for this creature, which {}: {}",
                                                 plan.swims ? "swims" : "does not swim", plan.path.reason),
                                     "No SQL was written. For more, give --as creature in place of --sql.");
        }
        print_script(patrol_sql(*database, db, *plan.patrol, script));
        sources.note_if_synthetic();
        return Exit::done;
    }

    static void warn(const World& world, const Route& route) {
        print_mesh_problems(route.path);
        if (route.built) print_mesh_problems(*route.built);
        print_model_problems(world);
        if (route.too_long_for_server) {
            print_warning(
                fmt::format("the path crosses {} polygons, and a server searches no more than {}: "
                            "a creature needs waypoints to go this far",
                            route.path.polygons, server_path_polygons));
        }
    }

    void print(const WorldMap& map, const Route& route, CanonicalPosition end) const {
        const Path& path = route.path;
        print_heading(fmt::format("{} on {}{}", path_heading(path), map_label(map), sources.mark()));
        print_field("mesh", fmt::format("{}, for a {}", name(route.mesh), walk.walker_name()));
        if (!path.reason.empty()) print_field("reason", path.reason);
        if (path.outcome == PathOutcome::cut_off)
            print_field("", "there may be a path: --max-length and --max-tiles set the limits");
        if (path.nearest) {
            print_field("nearest", fmt::format("{}, {:.1f} yards from the end", point_text(*path.nearest),
                                               distance(*path.nearest, end)));
        }
        if (path.incomplete) print_field("incomplete", why_incomplete(path));
        for (const std::string& note : route.notes) print_field("note", note);
        if (route.built) print_field("built mesh", second_search_text(*route.built));
        std::ranges::for_each(route.gaps, print_gap);
        print_points(path);
    }
};

}  // namespace

void add_path(Command& root) {
    root.add<PathCommand>("path", "A way to walk from one position to another, or why there is none");
}

}  // namespace plumb::cli
