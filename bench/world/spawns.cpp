#include "world/spawns.h"

#include <algorithm>

#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/worlddb/database.h"

namespace plumb::bench {

Spawns real_spawns(const std::filesystem::path& real, const World& world) {
    Spawns spawns;
    for (const std::uint32_t id : {0, 1, 33, 34, 36, 43}) spawns[MapId{id}] = {};
    const auto add = [&](const Location& at) {
        if (spawns.contains(at.map)) spawns[at.map].push_back(to_canonical(at.position));
    };
    for (const char* const server : {"mangoszero", "cmangos"}) {
        Database database;
        database.apply((real / "sql" / server).string());
        const WorldDb db = database.read_rows();
        for (const GameObjectRow& row : db.game_objects) add(row.location);
        for (const CreatureRow& row : db.creatures) add(row.location);
    }
    for (auto& [id, positions] : spawns) {
        const std::vector<Tile> tiles = world.map(id).tiles();
        if (!world.map(id).own_models().empty()) continue;
        std::erase_if(positions,
                      [&](CanonicalPosition p) { return std::ranges::count(tiles, to_tile(p)) == 0; });
    }
    return spawns;
}

std::vector<SightLine> lines_between(const std::vector<CanonicalPosition>& spawns) {
    // In yards.
    constexpr double eye_height = 2;
    constexpr double sight_range = 40;  // That of most spells.
    std::vector<SightLine> lines;
    for (std::size_t from = 0; from < spawns.size(); ++from) {
        for (std::size_t step = 1, found = 0; step < spawns.size() && found < 4; ++step) {
            const CanonicalPosition to = spawns[(from + step) % spawns.size()];
            if (const double apart = distance(spawns[from], to); apart < 1 || apart > sight_range) continue;
            lines.push_back({lifted(spawns[from], eye_height), lifted(to, eye_height)});
            ++found;
        }
    }
    return lines;
}

}  // namespace plumb::bench
