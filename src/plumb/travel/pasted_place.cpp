#include "plumb/travel/pasted_place.h"

#include <algorithm>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/notation/position_stream.h"
#include "plumb/travel/spawn_index.h"

namespace plumb {
namespace {

const WorldMap* agreed_map(const World& world, const WorldMap* given, std::optional<MapId> pasted) {
    if (given == nullptr) return pasted ? &world.map(*pasted) : nullptr;
    if (pasted && given->id() && given->id() != pasted) {
        throw Error(fmt::format("the position is on map {}, and the map given is {}", number(*pasted),
                                map_label(*given)),
                    "")
            .with(Remedy::omit_map);
    }
    return given;
}

Area agreed_zone(const World& world, const std::string& given, const std::string& pasted) {
    if (given.empty() && pasted.empty())
        throw Error("a zone percent needs its zone", "").with(Remedy::name_zone);
    Area zone = world.zone(pasted.empty() ? given : pasted);
    if (!given.empty() && world.zone(given).id != zone.id) {
        throw Error(fmt::format("the position is in {}, and the zone given is {}", area_label(zone),
                                area_label(world.zone(given))),
                    "")
            .with(Remedy::omit_zone);
    }
    return zone;
}

Place locate_percent(const World& world, const PastedZonePoint& pasted, const PlaceContext& context) {
    const Area zone = agreed_zone(world, context.zone.value_or(""), pasted.zone);
    const auto located = world.locate(zone.id, pasted.percent);
    if (!located) {
        throw Error(fmt::format("WorldMapArea.dbc has no map of {}", area_label(zone)),
                    "Name the zone whose map the percent was read from.");
    }
    return {agreed_map(world, context.map, located->map), located->point, std::nullopt};
}

Place locate_position(const World& world, const PastedPosition& pasted, const PlaceContext& context) {
    const CanonicalPosition position = to_canonical(pasted.position);
    return {agreed_map(world, context.map, pasted.map), to_point(position),
            pasted.has_height ? std::optional(position.z()) : std::nullopt, pasted.transport_offset,
            pasted.facing};
}

}  // namespace

Place read_place(const World& world, std::string_view text, const PlaceContext& context) {
    const auto [entries, warnings] = split_positions(text);
    if (const std::size_t count = entries.size() + warnings.size(); count > 1) {
        throw Error(fmt::format("the text has {} entries, where one position belongs", count),
                    "Give one position at a time.");
    }
    const std::string& entry = entries.front().text;
    if (context.zone) return locate_percent(world, parse_zone_percent(entry), context);
    if (const auto spawn = context.spawns != nullptr ? parse_spawn(entry) : std::nullopt) {
        const Location& row = context.spawns->locate(*spawn);
        return locate_position(world, {row.position, true, row.map, row.facing}, context);
    }
    const Pasted pasted = parse_position(entry, context.space);
    const auto* way = std::get_if<PastedZonePoint>(&pasted);
    if (way == nullptr) return locate_position(world, std::get<PastedPosition>(pasted), context);
    if (way->zone.empty()) {
        throw Error("a zone percent needs its zone", to_lower(entry).find("way") != std::string::npos
                                                         ? "Write it as /way Elwynn Forest 48.1 43.7."
                                                         : "Add the zone's id after the two numbers.");
    }
    return locate_percent(world, *way, context);
}

MapId require_map_id(const Place& place) {
    if (place.map == nullptr) throw Error("the position names no map", "").with(Remedy::name_map);
    return place.map->require_id();
}

std::optional<Region> region_at(const Place& place) {
    if (place.map == nullptr) return std::nullopt;
    return place.z ? place.map->region_at(place.point.at_height(*place.z))
                   : place.map->region_at(place.point);
}

const WorldMap& map_of_zone(const World& world, const Area& zone) {
    const std::vector<AreaRow>& areas = world.tables().areas;
    const auto row = std::ranges::find(areas, zone.id, &AreaRow::id);
    if (row != areas.end()) return world.map(row->map);
    throw Error(fmt::format("AreaTable.dbc does not say which map {} is on", area_label(zone)), "")
        .with(Remedy::name_map);
}

std::string map_label(const WorldMap& map) {
    if (!map.id()) return map.directory();
    if (map.row() == nullptr) return fmt::format("map {}", number(*map.id()));
    const std::string& title = map.row()->name;
    const bool adds_something = !title.empty() && title != map.directory();
    return fmt::format("{} (id {}{})", map.directory(), number(*map.id()),
                       adds_something ? ", " + title : "");
}

std::string area_label(const Area& area) {
    return area.name.empty() ? std::to_string(number(area.id))
                             : fmt::format("{} ({})", area.name, number(area.id));
}

}  // namespace plumb
