#include <limits>

#include <fmt/format.h>

#include "commands.h"
#include "input.h"
#include "output.h"
#include "place.h"
#include "plumb/console/words.h"
#include "plumb/report/json.h"
#include "plumb/travel/scatter.h"
#include "plumb/travel/spawn_site.h"
#include "progress_bar.h"
#include "script_options.h"
#include "sources.h"
#include "walk_options.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

constexpr std::uint32_t longest_respawn = std::numeric_limits<std::int32_t>::max();

/// Where the spawns go, and the doubts about those places.
struct Sites {
    std::vector<Location> locations;
    std::vector<std::string> warnings;
};

struct PlaceCommand {
    std::string kind;
    std::string entry_id;
    std::vector<std::string> words;
    PlaceOptions place_options;
    std::optional<std::string> zone;
    std::optional<std::string> floor;
    std::optional<std::string> facing;
    bool with_objects = false;
    bool allow_incomplete = false;
    std::optional<std::string> count;
    std::optional<std::string> seed;
    std::optional<std::string> spacing;
    std::optional<std::string> mesh;
    std::optional<std::string> guid;
    std::optional<std::string> respawn;
    std::optional<std::string> wander;
    ScriptFlags script_flags;
    Sources sources;

    void declare(Command& command) {
        command.required("KIND", kind, "creature or gameobject");
        command.required("ENTRY", entry_id, "The id of its template");
        command.rest("POSITION", words,
                     "X Y [Z], or a pasted position; with none, one a line on stdin. With --scatter, where "
                     "players walk from");
        place_options.declare(command);
        command.optional("--zone ZONE", zone,
                         "The zone of two percentages, or the zone or area to scatter over");
        command.optional("--floor Z", floor, "For positions with no height, the height of the floor to use");
        command.optional(
            "--facing RADIANS", facing,
            "0 is north, and 1.57 west. Default: the pasted facing, else 0; random with --scatter");
        command.flag("--objects", with_objects, "The game objects of --db, such as tables, are floors too");
        command.flag("--allow-incomplete", allow_incomplete, "Only warn if a model at a position is missing");
        command.optional("--scatter N", count, "Spread N evenly over open ground that players can reach");
        command.optional("--seed S", seed, "Another seed scatters another way. Default: 0");
        command.optional("--spacing YARDS", spacing,
                         "The least distance between scattered spawns. Default: 5");
        command.optional("--mesh MESH", mesh,
                         "server or built: the only mesh on which --scatter needs a way. Default: both");
        command.optional("--guid N", guid, "The first guid. Default: the SQL finds free guids when it runs");
        command.optional("--respawn SECONDS", respawn, "Default: 300");
        command.optional("--wander YARDS", wander, "How far a creature strays from its spawn. Default: 0");
        script_flags.declare(command);
        sources.declare_with_db(command);
        command.examples({"plumb place creature 1 --map 0 -9462 -8 67 --facing 3.14 --demo",
                          "plumb place gameobject 1 --zone Goldshire --scatter 5 --seed 7 --demo"});
    }

    void refuse_idle_options() const {
        if (!count && (seed || spacing || mesh))
            throw Error("--seed, --spacing and --mesh have no effect without --scatter",
                        "Give --scatter N too.");
        if (count && (with_objects || allow_incomplete)) {
            throw Error("--objects and --allow-incomplete have no effect with --scatter",
                        "Leave them out: scattering keeps off game objects and incomplete ground.");
        }
        if (sources.json() && (guid || respawn || wander || script_flags.given())) {
            throw Error("--guid, --respawn, --wander, --project and --comment have no effect with --json",
                        "Leave them out, or leave --json out to get SQL.");
        }
        if (count && !zone && words.empty())
            throw Error("--scatter needs a zone", "Give --zone, or a position in the zone.");
        if (count && floor && words.empty())
            throw Error("--floor has no effect without a position", "Leave --floor out.");
    }

    [[nodiscard]] SpawnOptions spawn_options() const {
        SpawnOptions options;
        if (guid) options.first_guid = parse_positive(*guid, "--guid", highest_spawn_guid);
        if (respawn) options.respawn_seconds = parse_positive(*respawn, "--respawn", longest_respawn);
        if (wander) options.wander = parse_real(*wander, "--wander", 0, 1000);
        return options;
    }

    [[nodiscard]] std::optional<ServerYaw> given_facing() const {
        constexpr double turn = 6.2832;
        if (!facing) return std::nullopt;
        return ServerYaw::from_radians(parse_real(*facing, "--facing, in radians,", -turn, turn));
    }

    [[nodiscard]] SiteOptions site_options() const {
        return {floor ? std::optional(parse_option_number(*floor, "--floor")) : std::nullopt, given_facing(),
                allow_incomplete, with_objects ? ObjectGround::everyday : ObjectGround::decks};
    }

    [[nodiscard]] ScatterOptions scatter_options() const {
        ScatterOptions options;
        options.count = parse_whole(*count, "--scatter", 1, most_scattered);
        if (seed) options.seed = parse_whole(*seed, "--seed", 0, std::numeric_limits<std::int64_t>::max());
        if (spacing) options.spacing = parse_real(*spacing, "--spacing", 1, 10'000);
        if (mesh) options.mesh = parse_mesh_source(*mesh);
        return options;
    }

    [[nodiscard]] PlaceContext context(const World& world) const {
        PlaceContext given = place_options.context(world);
        given.zone = zone;
        return given;
    }

    /// A location for each position. Throws after the last line of stdin if any line was bad.
    [[nodiscard]] Sites locate(const World& world, const WorldDb& db, SpawnEntry entry) const {
        SpawnSetter setter(world, db, entry, site_options());
        const PlaceContext given = context(world);
        Sites sites;
        const Exit status =
            for_each_position(words, [&](const std::string& text, std::optional<std::size_t> line) {
                const SpawnSite site = setter.set(text, given);
                for (const std::string& warning : site.warnings)
                    sites.warnings.push_back(line ? fmt::format("line {}: {}", *line, warning) : warning);
                sites.locations.push_back(site.location);
            });
        if (status != Exit::done) throw Error("nothing was placed", "Correct the lines above.");
        return sites;
    }

    /// Empty, after saying so, if the spawns do not all fit.
    [[nodiscard]] Sites spread(const World& world, const WorldDb& db, SpawnEntry entry) const {
        require_fit_to_scatter(db, entry);
        ScatterOptions options = scatter_options();
        const SiteOptions site = site_options();
        const ScatterZone chosen =
            read_scatter_zone(world, db, join_words(words, 0), context(world), site.floor);
        options.from = chosen.from;
        Scatter scattered = [&] {
            ProgressBar bar("Spawns placed");
            options.progress = bar.callback();
            return scatter(world, db, *chosen.map, chosen.area, options);
        }();
        print_mesh_problems(scattered);
        print_model_problems(world);
        if (scattered.locations.size() < options.count) {
            for (const std::string& warning : scattered.warnings) print_warning(warning);
            print_note(
                fmt::format("found room for only {} of {} in {}, {} yards apart on open ground that players "
                            "can reach{}",
                            scattered.locations.size(), options.count, area_label(chosen.area),
                            options.spacing, sources.mark()));
            print_note("Nothing was placed. Ask for fewer, or give a smaller --spacing or a larger zone.");
            return {};
        }
        for (Location& location : scattered.locations)
            location.facing = site.facing.value_or(location.facing);
        return {std::move(scattered.locations), std::move(scattered.warnings)};
    }

    [[nodiscard]] Exit run() const {
        const SpawnEntry entry{parse_spawn_kind(kind), parse_positive(entry_id, "the entry")};
        refuse_idle_options();
        SpawnOptions options = spawn_options();
        const ScriptOptions script = script_flags.read();
        const World world = sources.require_world();
        Database database = sources.open_database().value_or(Database());
        const WorldDb db = read_rows_and_warn(database);
        const std::optional<std::string> doubt = check_entry(db, entry);
        if (count && !sources.json())
            require_writable(database, db, entry, scatter_options().count, options, script);

        const auto [locations, warnings] = count ? spread(world, db, entry) : locate(world, db, entry);
        if (sources.json()) {
            if (doubt) print_warning(*doubt);
            for (const std::string& warning : warnings) print_warning(warning);
            sources.print_result(locations_json(world, locations));
        } else if (!locations.empty()) {
            options.warnings = warnings;
            print_script(spawn_sql(database, db, entry, locations, options, script));
            sources.note_if_synthetic();
        }
        return locations.empty() ? Exit::no_answer : Exit::done;
    }
};

}  // namespace

void add_place(Command& root) {
    root.add<PlaceCommand>("place", "SQL that spawns creatures or game objects, each on its floor");
}

}  // namespace plumb::cli
