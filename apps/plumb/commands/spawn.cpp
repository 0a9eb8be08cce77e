#include "plumb/travel/spawn.h"

#include <fmt/format.h>

#include "answer_json.h"
#include "commands.h"
#include "describe.h"
#include "input.h"
#include "output.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/travel/character.h"
#include "sources.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

/// What the ground says, with the start table's zone where the ground names none.
std::optional<Region> with_stored_zone(const World& world, const Spawn& spawn, std::optional<Region> region) {
    if ((region && region->zone) || !spawn.stored_zone) return region;
    const Area zone = world.find_area(*spawn.stored_zone).value_or(Area{*spawn.stored_zone, ""});
    return Region{region ? region->area : zone, zone, std::nullopt};
}

/// `night elf death knight` needs no quotes: the only second word of a race's name is "elf".
Character read_character(std::string race, std::vector<std::string> rest) {
    if (!rest.empty() && equal_ignoring_case(rest.front(), "elf")) {
        race += " " + rest.front();
        rest.erase(rest.begin());
    }
    if (rest.empty()) throw Error("CLASS is required", "See `plumb spawn --help`.");
    return {parse_race(race), parse_class(joined(rest))};
}

struct SpawnCommand {
    std::string race;
    std::vector<std::string> class_words;
    std::optional<std::string> map;
    Sources sources;

    void declare(Command& command) {
        command.required("RACE", race, "A name or an id: orc, night elf, 2");
        command.required_rest("CLASS", class_words, "A name or an id: warrior, death knight, 1");
        command.optional("--map MAP", map, "Start on this map: its id, directory or name");
        sources.declare_with_db(command);
        command.examples({
            "plumb spawn orc warrior --demo",
            "plumb spawn undead mage --client ~/WoW --json",
            "plumb spawn orc warrior --map 0 --demo",
        });
    }

    [[nodiscard]] Exit run() const {
        const Character character = read_character(race, class_words);
        const World world = sources.open_world();
        const WorldDb db = sources.open_db_with_starts();
        const auto spawn =
            map ? find_spawn(world.map(*map), db, character) : find_spawn(world, db, character);
        if (!spawn) {
            return sources.no_answer(
                fmt::format("there is no spawn on {}: no start, entrance or safe location is known there",
                            map_text(world.map(*map))));
        }
        if (spawn->warning) print_warning(*spawn->warning);
        note_height(world, spawn->landing);
        print(world, character, *spawn);
        return Exit::done;
    }

    void print(const World& world, Character character, const Spawn& spawn) const {
        const Landing& landing = spawn.landing;
        const auto on_ground = landing.map->region_at(to_canonical(landing.position));
        const auto region = with_stored_zone(world, spawn, on_ground);
        if (sources.json()) {
            Json result{{"race", name(character.race)}, {"class", name(character.character_class)}};
            result.update(landing_json(landing));
            result["zone"] = zone_json(region);
            result["area"] = on_ground ? area_json(on_ground->area) : Json();
            result["source"] = name(spawn.source);
            sources.print_result(result);
            return;
        }
        print_heading(fmt::format("{} {} starts on {} at {}{}", name(character.race),
                                  name(character.character_class), map_text(*landing.map),
                                  rough_text(landing.position), sources.mark()));
        print_region(region);
        print_landing(world, landing);
        print_field("source", name(spawn.source));
    }
};

}  // namespace

void add_spawn(Command& root) {
    root.add<SpawnCommand>("spawn", "Where a race and class start, and the ground there");
}

}  // namespace plumb::cli
