/// The part of scatter.h that reads and checks what a user asks for.

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/travel/route.h"
#include "plumb/travel/scatter.h"
#include "plumb/travel/spawn_index.h"
#include "plumb/travel/spawn_site.h"

namespace plumb {
namespace {

/// Whether `text` is two percentages that name no zone of their own.
bool is_percent_of_given_zone(std::string_view text) {
    try {
        return parse_zone_percent(text).zone.empty();
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

void require_fit_to_scatter(const WorldDb& db, SpawnEntry entry) {
    if (!only_swims(db, entry) && !floats(db, entry)) return;
    throw Error(
        fmt::format("{} {} belongs in water, and scattering is over dry ground", name(entry.kind), entry.id),
        "Give a position for each spawn.");
}

ScatterZone read_scatter_zone(const World& world, const WorldDb& db, std::string_view from,
                              PlaceContext context, std::optional<double> floor) {
    const std::optional<Area> zone = context.zone ? std::optional(world.zone(*context.zone)) : std::nullopt;
    if (from.empty()) {
        if (!zone) throw Error("there is no zone to scatter over", "").with(Remedy::name_zone);
        return {context.map != nullptr ? context.map : &map_of_zone(world, *zone), *zone, std::nullopt};
    }
    if (!is_percent_of_given_zone(from)) context.zone.reset();
    const SpawnIndex spawns(db);
    context.spawns = &spawns;
    Place start = read_place(world, from, context);
    if (start.map == nullptr && zone) start.map = &map_of_zone(world, *zone);
    static_cast<void>(require_map_id(start));
    if (!start.z) start.z = floor;
    const CanonicalPosition position = route_end(*start.map, start);
    if (zone) return {start.map, *zone, position};
    const std::optional<Region> region = region_at(start);
    if (!region) throw Error("the game data names no zone at the position", "").with(Remedy::name_zone);
    return {start.map, region->zone.value_or(region->area), position};
}

}  // namespace plumb
