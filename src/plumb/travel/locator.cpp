#include "plumb/travel/locator.h"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "plumb/base/text.h"
#include "plumb/travel/internal/whereabouts_steps.h"

namespace plumb {
namespace {

/// Whether `text` is two numbers with the marks that players put on zone percents: "45 / 49" or "@41,27".
bool is_percent_without_zone(std::string_view text) {
    if (text.find_first_of("%@/[") == std::string_view::npos || std::ranges::any_of(text, is_letter))
        return false;
    try {
        return parse_zone_percent(text).zone.empty();
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

Locator::Locator(const World& world, const WorldDb& db, std::shared_ptr<const SpawnIndex> spawns)
    : world_(&world),
      places_(world.tables(), db),
      objects_(world, db),
      spawns_(spawns ? std::move(spawns) : std::make_shared<const SpawnIndex>(db)) {}

Place Locator::read(std::string_view text, PlaceContext context) const {
    context.spawns = spawns_.get();
    try {
        return read_place(*world_, text, context);
    } catch (const Error&) {
        if (context.zone || !is_percent_without_zone(text)) throw;
        throw Error(
            fmt::format("{} is no position, and as a zone percent it needs its zone", in_quotes(text)), "")
            .with(Remedy::name_zone);
    }
}

Whereabouts Locator::find(const Place& place, ObjectGround which) const {
    return with_spawns(whereabouts(*world_, places_, place, objects_, which));
}

Whereabouts Locator::with_spawns(Whereabouts found) const {
    const Place& place = found.place;
    if (!spawns_->empty() && place.map != nullptr && place.map->id())
        found.spawns = spawns_->near(place.map->require_id(), place.point, place.z);
    return found;
}

}  // namespace plumb
