#include "place.h"

#include <algorithm>

#include <fmt/format.h>

#include "describe.h"
#include "input.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/notation/position_text.h"

namespace plumb::cli {
namespace {

MapPoint locate_percent(const World& world, const std::string& zone_name, ZonePercent percent) {
    if (zone_name.empty())
        throw Error("a zone percent needs its zone", "Write it as /way Elwynn Forest 48.1 43.7.");
    const Area zone = world.zone(zone_name);
    const auto located = world.locate(zone.id, percent);
    if (!located) {
        throw Error(fmt::format("WorldMapArea.dbc has no map of {}", area_text(zone)),
                    "Name the zone whose map the percent was read from.");
    }
    return *located;
}

}  // namespace

std::optional<Region> region_of(const Place& place) {
    return place.z ? place.map->region_at(place.point.at_height(*place.z))
                   : place.map->region_at(place.point);
}

void PlaceOptions::declare(Command& command) {
    command.optional("--map MAP", map_, "A map's id, directory or name, unless the pasted text has it");
    command.optional("--from SPACE", from_, "The space of plain numbers. Default: server");
}

void PlaceOptions::check(const World& world) const { static_cast<void>(choose_map(world, std::nullopt)); }

const WorldMap* PlaceOptions::choose_map(const World& world, std::optional<MapId> pasted) const {
    if (!map_) return pasted ? &world.map(*pasted) : nullptr;
    const WorldMap& given = world.map(*map_);
    if (pasted && given.id() && given.id() != pasted) {
        throw Error(
            fmt::format("the position is on map {}, and --map says {}", number(*pasted), map_text(given)),
            "Leave --map out, or give the numbers alone.");
    }
    return &given;
}

Place PlaceOptions::read(const World& world, std::string_view text,
                         const std::optional<std::string>& zone) const {
    const bool bare_percent = zone && !text.starts_with('/');
    if (bare_percent && std::ranges::any_of(text, is_letter)) {
        throw Error(fmt::format("--zone takes two percentages, not {}", in_quotes(text)),
                    "Leave --zone out, or give the numbers alone.");
    }
    const Pasted pasted = parse_position(bare_percent ? fmt::format("/way {}", text) : std::string(text),
                                         from_ ? parse_space(*from_) : Space::server);
    if (const auto* way = std::get_if<PastedZonePoint>(&pasted)) {
        if (zone && !way->zone.empty() && world.zone(*zone).id != world.zone(way->zone).id) {
            throw Error(fmt::format("the position is in {}, and --zone says {}",
                                    area_text(world.zone(way->zone)), area_text(world.zone(*zone))),
                        "Leave --zone out, or give the numbers alone.");
        }
        const MapPoint located =
            locate_percent(world, way->zone.empty() ? zone.value_or("") : way->zone, way->percent);
        return {choose_map(world, located.map), located.point, std::nullopt};
    }
    const auto& found = std::get<PastedPosition>(pasted);
    const CanonicalPosition position = to_canonical(found.position);
    return {choose_map(world, found.map), to_point(position),
            found.has_height ? std::optional(position.z()) : std::nullopt};
}

Place PlaceOptions::read_on_map(const World& world, const std::vector<std::string>& words) const {
    const Place place = read(world, joined(words));
    if (place.map == nullptr) throw Error("the position names no map", "Give --map.");
    static_cast<void>(place.map->require_id());
    return place;
}

}  // namespace plumb::cli
