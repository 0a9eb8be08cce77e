#include "plumb/report/map_view.h"

#include <algorithm>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/coords/convert.h"
#include "plumb/travel/character.h"

namespace plumb {
namespace {

/// "Kobold Vermin 80003", or "creature 80003" if its template is not known.
template <class Row, class Templates>
std::string spawn_label(MarkerKind kind, const Row& row, const Templates& templates) {
    const auto known = row.entries.empty() ? templates.end() : templates.find(row.entries.front());
    const bool is_named = known != templates.end() && !known->second.name.empty();
    return fmt::format("{} {}", is_named ? std::string_view(known->second.name) : name(kind), row.guid);
}

}  // namespace

std::optional<MapArea> view_of_zone(const WorldMap& map, AreaId zone) {
    for (const ZoneMapRow& row : map.tables().zone_maps) {
        if (row.zone == zone && row.map == map.id())
            return MapArea{row.rectangle.top_left, row.rectangle.bottom_right};
    }
    if (const auto around = zone_area(map, zone)) return around;
    const auto is_here = [&](const AreaRow& row) { return row.id == zone && row.map == map.id(); };
    const bool is_dungeon = map.row() != nullptr && map.row()->instance_type != 0;
    const bool is_all =
        is_dungeon && (map.row()->area == zone || std::ranges::any_of(map.tables().areas, is_here));
    return is_all ? whole_map_area(map) : std::nullopt;
}

std::optional<MapArea> view_of_tiles(const WorldMap& map, Tile first, Tile last) {
    const MapArea area = tile_area(first, last);
    const auto is_inside = [&](Tile tile) { return holds(area, north_west_corner(tile)); };
    const bool has_any = std::ranges::any_of(map.tiles(), is_inside) || !map.own_models().empty();
    return has_any ? std::optional(area) : std::nullopt;
}

std::optional<MapArea> view_of_corners(const WorldMap& map, CanonicalPoint first, CanonicalPoint last) {
    const auto [low, high] = CanonicalBox::spanning(first.at_height(0), last.at_height(0));
    if (!is_valid(to_server(first.at_height(0))) || !is_valid(to_server(last.at_height(0))))
        throw Error("a corner of the area is off the map", "Give the X and Y of two places on the map.");
    if (high.x() - low.x() < 1 || high.y() - low.y() < 1)
        throw Error("a side of the area is shorter than a yard", "Give two opposite corners.");
    const MapArea area{to_point(high), to_point(low)};
    return count_tiles(map, area) > 0 || !map.own_models().empty() ? std::optional(area) : std::nullopt;
}

std::size_t count_tiles(const WorldMap& map, const MapArea& area) {
    const auto overlaps = [&](Tile tile) {
        constexpr double rounding = 0.01;
        const auto [first, last] = tile_area(tile, tile);
        return first.x() > area.south_east.x() + rounding && last.x() < area.north_west.x() - rounding &&
               first.y() > area.south_east.y() + rounding && last.y() < area.north_west.y() - rounding;
    };
    return static_cast<std::size_t>(std::ranges::count_if(map.tiles(), overlaps));
}

std::size_t keep_findings_in(AuditResult& result, const MapArea& area) {
    return std::erase_if(result.findings, [&](const Finding& finding) {
        return !finding.position || !holds(area, to_point(to_canonical(*finding.position)));
    });
}

std::vector<MapMarker> markers_in(const WorldDb& db, const WorldMap& map, const MapArea& area) {
    std::vector<MapMarker> markers;
    const auto mark = [&](MarkerKind kind, const auto& rows, const auto& label) {
        for (const auto& row : rows) {
            const auto& [on, position, facing] = row.location;
            if (on == map.id() && holds(area, to_point(to_canonical(position))))
                markers.push_back({kind, to_canonical(position), to_canonical(facing), label(row)});
        }
    };
    mark(MarkerKind::creature, db.creatures, [&](const CreatureRow& row) {
        return spawn_label(MarkerKind::creature, row, db.creature_templates);
    });
    mark(MarkerKind::object, db.game_objects,
         [&](const GameObjectRow& row) { return spawn_label(MarkerKind::object, row, db.object_templates); });
    mark(MarkerKind::teleport, db.teleports, [](const TeleportRow& row) { return "teleport " + row.name; });
    mark(MarkerKind::start, db.starts, [](const StartRow& row) {
        return fmt::format("start {} {}", name(row.character.race), name(row.character.character_class));
    });
    return markers;
}

}  // namespace plumb
