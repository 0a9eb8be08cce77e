#include "plumb/travel/spawn.h"

#include <fmt/format.h>

#include "commands.h"
#include "describe.h"
#include "output.h"
#include "plumb/coords/convert.h"
#include "plumb/travel/character.h"
#include "sources.h"

namespace plumb::cli {
namespace {

/// What the ground says, or where it is silent what the start table does.
std::optional<Region> spawn_region(const World& world, const Spawn& spawn) {
    auto region = spawn.landing.map->region_at(to_canonical(spawn.landing.position));
    if ((region && region->zone) || !spawn.stored_zone) return region;
    const Area zone = world.find_area(*spawn.stored_zone).value_or(Area{*spawn.stored_zone, ""});
    return Region{region ? region->area : zone, zone, std::nullopt};
}

struct SpawnCommand {
    std::string race;
    std::string character_class;
    std::optional<std::string> map;
    Sources sources;

    void declare(Command& command) {
        command.required("RACE", race, "A name or an id: orc, 'night elf', 2");
        command.required("CLASS", character_class, "A name or an id: warrior, deathknight, 1");
        command.optional("--map MAP", map, "Start on this map: its id, directory or name");
        sources.declare(command);
        command.examples({
            "plumb spawn orc warrior --demo",
            "plumb spawn undead mage --client ~/WoW --json",
            "plumb spawn orc warrior --map 0 --demo",
        });
    }

    [[nodiscard]] Exit run() const {
        const Character character{parse_race(race), parse_class(character_class)};
        const World world = sources.open_world();
        const WorldDb db = built_in_world_db();
        const auto spawn =
            map ? find_spawn(world.map(*map), db, character) : find_spawn(world, db, character);
        if (!spawn) {
            return sources.no_answer(
                fmt::format("there is no spawn on {}: no start, entrance or safe location is known there",
                            map_text(world.map(*map))));
        }
        if (spawn->warning) print_warning(*spawn->warning);
        note_height(world, spawn->landing);
        print(character, *spawn, spawn_region(world, *spawn));
        return Exit::done;
    }

    void print(Character character, const Spawn& spawn, const std::optional<Region>& region) const {
        const Landing& landing = spawn.landing;
        if (sources.json()) {
            Json result{{"race", name(character.race)}, {"class", name(character.character_class)}};
            result.update(landing_json(landing));
            result["zone"] = zone_json(region);
            result["area"] = region ? area_json(region->area) : Json();
            result["source"] = name(spawn.source);
            sources.print_result(result);
            return;
        }
        print_heading(fmt::format("{} {} starts on {} at {}{}", name(character.race),
                                  name(character.character_class), map_text(*landing.map),
                                  rough_text(landing.position), sources.mark()));
        print_region(region);
        print_landing(landing);
        print_field("source", name(spawn.source));
    }
};

}  // namespace

void add_spawn(Command& root) {
    root.add<SpawnCommand>("spawn", "Where a race and class start, and the ground there");
}

}  // namespace plumb::cli
