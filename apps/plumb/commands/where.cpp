#include <map>

#include <fmt/format.h>

#include "commands.h"
#include "describe.h"
#include "input.h"
#include "output.h"
#include "place.h"
#include "plumb/coords/coords.h"
#include "plumb/notation/position_text.h"
#include "plumb/report/json.h"
#include "plumb/travel/footing.h"
#include "plumb/travel/landing.h"
#include "plumb/travel/locator.h"
#include "sources.h"
#include "streams.h"
#include "walk_options.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

std::string standing_text(const Ground& ground, const Whereabouts& found) {
    if (const auto& floor = found.under) {
        return fmt::format("none: the position is {:.2f} yards under {} at {:.3f}", floor->depth,
                           floor->is_terrain ? "the terrain" : "a model's floor", floor->z);
    }
    const double gap = found.place.z && ground.ground_z ? *found.place.z - *ground.ground_z : 0;
    if (std::abs(gap) < 0.005) return ground_text(ground);
    return fmt::format("{} (the position is {:.2f} yards {} it)", ground_text(ground), std::abs(gap),
                       gap > 0 ? "above" : "below");
}

void print_spawns(std::span<const NearbySpawn> spawns) {
    if (spawns.empty()) print_field("spawns", fmt::format("none within {} yards", SpawnIndex::nearby_yards));
    for (const NearbySpawn& spawn : spawns) {
        print_field(&spawn == spawns.data() ? "spawns" : "",
                    fmt::format("{} {}{}{}{}, {:.1f} yards", spawn.row->table->name,
                                fmt::join(spawn.row->key, "/"), spawn.name.empty() ? "" : " ", spawn.name,
                                spawn.entry ? fmt::format(" (entry {})", *spawn.entry) : "", spawn.distance));
    }
}

void print_ground(const Ground& ground, const Whereabouts& found) {
    print_field("ground", standing_text(ground, found));
    if (ground.terrain_z) print_field("terrain", fmt::format("{:.3f}", *ground.terrain_z));
    if (ground.floors.size() > (ground.terrain_z ? 1U : 0U))
        print_field("floors", fmt::format("{:.3f}", fmt::join(ground.floors, "  ")));
    if (const auto& liquid = ground.liquid) {
        print_field(name(liquid->kind),
                    fmt::format("{:.3f}{}", liquid->z,
                                liquid->depth ? fmt::format(", {:.2f} yards deep", *liquid->depth) : ""));
    }
    if (ground.indoors) print_field("indoors", *ground.indoors ? "yes" : "no");
    if (ground.incomplete) print_field("incomplete", why_incomplete(ground));
}

void print_footing(const Footing& footing, std::string_view walker) {
    if (footing.slope) print_field("slope", fmt::format("{:.1f} degrees", *footing.slope));
    if (!footing.walkable) return print_field("walkable", "unknown: give a height to choose a floor");
    print_field("walkable", fmt::format("{}, for a {} on the {} mesh", *footing.walkable ? "yes" : "no",
                                        walker, name(footing.mesh)));
    if (!*footing.walkable && footing.nearest)
        print_field("", "the nearest walkable position is " + point_text(footing.nearest->position));
    if (footing.incomplete) print_field("", "incomplete: " + why_incomplete(footing));
}

void print_whereabouts(const Whereabouts& found, const std::optional<Footing>& footing,
                       std::string_view walker, std::string_view mark) {
    const auto& [place, chunk, ground, region, nearest, files, grids] = found;
    const Tile tile = chunk.tile();
    std::string numbers = to_text(to_server(place.point.at_height(place.z.value_or(0))));
    if (!place.z) numbers.erase(numbers.rfind(' '));
    print_heading(
        fmt::format("{}{}{}", numbers, place.map != nullptr ? " on " + map_label(*place.map) : "", mark));
    print_field("tile", fmt::format("({}, {}){}", tile.x(), tile.y(),
                                    tile.is_within_map_grid() ? "" : ", off the grid"));
    print_field("chunk", fmt::format("({}, {})", chunk.x(), chunk.y()));
    print_region(region);
    if (ground) {
        print_ground(*ground, found);
    } else {
        print_field("ground", place.map == nullptr ? "unknown without --map"
                                                   : "unknown without --client, --server-data or --demo");
    }
    if (const auto& offset = place.transport_offset) {
        print_field("transport", fmt::format("{} from its origin, facing {:g}", to_text(offset->position),
                                             offset->facing.radians()));
    }
    if (footing) print_footing(*footing, walker);
    for (const NearbyPlace& near : nearest) {
        print_field(&near == nearest.data() ? "near" : "",
                    fmt::format("{}, {:.0f} yards", near.place->name, near.distance));
    }
    if (found.spawns) print_spawns(*found.spawns);
    for (const auto& [kind, file] : files) print_field(kind, file);
    std::vector<std::string> numberings;
    numberings.reserve(grids.size());
    for (const auto& [project, grid] : grids)
        numberings.push_back(fmt::format("{} [{},{}]", project, grid.first, grid.second));
    if (!numberings.empty()) print_field(".gps grid", fmt::to_string(fmt::join(numberings, ", ")));
}

struct WhereCommand {
    std::vector<std::string> position;
    PlaceOptions place_options;
    std::optional<std::string> zone;
    bool with_objects = false;
    bool walkable = false;
    WalkOptions walk;
    Sources sources;

    void declare(Command& command) {
        command.rest("POSITION", position,
                     "X Y, X Y Z, or pasted text such as .gps output. With none, a line each from stdin, "
                     "answered in JSON Lines");
        place_options.declare(command);
        command.optional("--zone ZONE", zone, "Read two numbers as a percent of this zone's map");
        command.flag("--objects", with_objects, "The game objects of --db collide too, such as closed doors");
        command.flag("--walkable", walkable,
                     "Also say whether a character can walk there, and the floor's slope");
        walk.declare(command);
        sources.declare_with_db(command);
        command.examples({
            "plumb where --map 0 -8949.95 -132.493 83.5312",
            "plumb where --demo .go xyz -618.518 -4251.67 38.718 1",
            "plumb where --demo /way Elwynn Forest 48.1 43.7",
            "plumb where --demo --map 0 -9462 -8 67.25 --walkable",
        });
    }

    [[nodiscard]] Exit run() const {
        if (walk.given() && !walkable)
            throw Error("--mesh and --as have no effect without --walkable", "Give --walkable too.");
        const std::optional<MeshSource> source = walk.source(with_objects);
        const Walker walker = walk.walker();
        const World world = walkable ? sources.require_world() : sources.open_world();
        PlaceContext context = place_options.context(world);
        context.zone = zone;
        const WorldDb db = with_objects ? sources.open_db_with_objects() : sources.open_db();
        const Locator locator(world, db);
        const ObjectGround which = with_objects ? ObjectGround::everyday : ObjectGround::decks;
        const bool is_piped = means_stdin(position) && !stdin_is_terminal();
        if (is_piped && !walkable) return answer_in_batches(world, locator, context, which);
        // A mesh keeps what it has built, so the lines of stdin share each map's mesh.
        std::map<const WorldMap*, NavMesh> meshes;
        return for_each_position(position, [&](const std::string& text, std::optional<std::size_t> line) {
            const Whereabouts found = locator.find(locator.read(text, context), which);
            std::optional<Footing> footing;
            if (walkable) {
                const WorldMap& map = ground_map(found.place, locator.objects(), which);
                const NavMesh& mesh = meshes.try_emplace(&map, map, source).first->second;
                footing = footing_at(mesh, found.place, walker);
                print_mesh_problems(*footing);
            }
            print_model_problems(world);
            const bool for_a_person = !sources.json() && !is_piped;
            for_a_person ? print_whereabouts(found, footing, walk.walker_name(), sources.mark())
                         : sources.print_result(where_json(found, line, footing));
        });
    }

    [[nodiscard]] Exit answer_in_batches(const World& world, const Locator& locator,
                                         const PlaceContext& context, ObjectGround which) const {
        const auto write = [&](const Locator::Entry& entry, const Whereabouts& found) {
            return with_synthetic_key(where_json(found, entry.line), sources.synthetic()) + '\n';
        };
        widen_stdout_buffer();
        // A batch loads each tile once, so a batch has room for all of a server's positions.
        const std::size_t most = world.data() != nullptr ? 500'000 : 10'000;
        return for_each_stdin_batch(most, [&](std::span<const Locator::Entry> entries) {
            bool all_good = true;
            locator.find_each(entries, context, which, write, [&](const auto& entry, const auto& outcome) {
                if (&entry == entries.data()) print_model_problems(world);
                if (const auto* json = std::get_if<std::string>(&outcome)) return print_raw(*json);
                print_stdin_error(std::get<Error>(outcome), entry.line);
                all_good = false;
            });
            return all_good;
        });
    }
};

}  // namespace

void add_where(Command& root) {
    root.add<WhereCommand>("where", "The tile, chunk, zone and ground at a position");
}

}  // namespace plumb::cli
