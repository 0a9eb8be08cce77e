#include "place.h"

#include "plumb/console/words.h"

namespace plumb::cli {

void PlaceOptions::declare(Command& command) {
    command.optional("--map MAP", map_, "A map's id, directory or name, unless the pasted text has it");
    command.optional("--from SPACE", from_, "The space of plain numbers. Default: server");
}

PlaceContext PlaceOptions::context(const World& world) const {
    return {.map = map_ ? &world.map(*map_) : nullptr, .space = from_ ? parse_space(*from_) : Space::server};
}

Place PlaceOptions::read_on_map(const World& world, const std::vector<std::string>& words) const {
    const Place place = read_place(world, join_words(words, 0), context(world));
    static_cast<void>(require_map_id(place));
    return place;
}

std::pair<Place, Place> PlaceOptions::read_ends(const World& world, const std::vector<std::string>& words,
                                                const SpawnIndex* spawns) const {
    const auto middle = words.begin() + std::ssize(words) / 2;
    PlaceContext given = context(world);
    given.spawns = spawns;
    Place from = read_place(world, join_words({words.begin(), middle}, 0), given);
    Place to = read_place(world, join_words({middle, words.end()}, 0), given);
    const WorldMap* map = from.map != nullptr ? from.map : to.map;
    if (map == nullptr) throw Error("the positions name no map", "Give --map.");
    if (to.map != nullptr && to.map != map)
        throw Error("the positions are on two maps", "Give two on one map.");
    from.map = to.map = map;
    return {from, to};
}

}  // namespace plumb::cli
