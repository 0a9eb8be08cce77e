#include "plumb/travel/graveyards.h"

#include <algorithm>
#include <utility>

#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/travel/internal/safe_places.h"

namespace plumb {
namespace {

constexpr std::uint32_t default_graveyard(Team team) { return team == Team::alliance ? 4 : 10; }

constexpr bool is_for_death_knights(std::uint32_t graveyard) {
    return graveyard == 1369 || graveyard == 1405;
}

}  // namespace

Graveyards::Graveyards(const GameTables& client, const WorldDb& db)
    : places_(safe_places(client, db)), links_(db.graveyard_links) {
    for (const EntranceRow& row : db.entrances)
        entrances_.emplace(row.dungeon, MapEntrance{row.map, row.point});
    for (const MapRow& row : client.maps) {
        if (row.entrance) entrances_.emplace(row.id, *row.entrance);
    }
}

const NamedPlace* Graveyards::find(std::uint32_t id) const {
    const auto found = std::ranges::lower_bound(places_, id, {}, &NamedPlace::id);
    return found != places_.end() && found->id == id ? &*found : nullptr;
}

std::vector<std::uint32_t> Graveyards::linked_to(const Death& death) const {
    std::vector<std::uint32_t> ids;
    const auto collect = [&](const auto& covers) {
        for (const GraveyardLinkRow& link : links_) {
            if (!covers(link) || link.team.value_or(death.team) != death.team) continue;
            if (is_for_death_knights(link.graveyard) && !death.death_knight) continue;
            // A server drops a link to a graveyard that does not exist; with none known, that cannot be told.
            if (places_.empty() || find(link.graveyard) != nullptr) ids.push_back(link.graveyard);
        }
    };
    collect([&](const GraveyardLinkRow& link) { return link.area == death.area; });
    if (ids.empty()) collect([&](const GraveyardLinkRow& link) { return link.area == death.zone; });
    if (ids.empty()) collect([&](const GraveyardLinkRow& link) { return link.map == death.map; });
    return ids;
}

GraveyardChoice Graveyards::choose(const Death& death) const {
    const std::vector<std::uint32_t> ids = linked_to(death);
    if (ids.empty()) return {default_graveyard(death.team), find(default_graveyard(death.team)), true};

    const auto entrance = entrances_.find(death.map);
    const auto remoteness = [&](std::uint32_t id) -> std::pair<int, double> {
        const NamedPlace* place = find(id);
        if (place == nullptr) return {2, 0};
        const CanonicalPosition position = to_canonical(place->location.position);
        if (place->location.map == death.map) {
            return {0, distance(position, death.point.at_height(death.z.value_or(position.z())))};
        }
        if (entrance != entrances_.end() && place->location.map == entrance->second.map) {
            return {1, distance(to_point(position), entrance->second.point)};
        }
        return {2, 0};
    };
    const std::uint32_t best = std::ranges::min(ids, {}, remoteness);
    return {best, find(best), false};
}

}  // namespace plumb
