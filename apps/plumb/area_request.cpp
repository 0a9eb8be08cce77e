#include "area_request.h"

#include <algorithm>

#include <fmt/format.h>

#include "input.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/travel/character.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

/// "30,48-35,52", "30,48:35,52" or "30,48"; a tile may be written as its label is, "30_48".
std::pair<Tile, Tile> parse_tile_range(std::string text) {
    const Error misread(fmt::format("--tiles is {}", in_quotes(text)),
                        "Give one tile as X,Y or a range as X1,Y1-X2,Y2, such as 30,48-35,52.");
    std::ranges::replace(text, ':', '-');
    std::ranges::replace(text, '_', ',');
    const auto parse_tile = [&](std::string_view pair) {
        const auto numbers = split(pair, ',');
        if (numbers.size() != 2) throw Error(misread);
        const auto index = [](std::string_view digits, std::string_view what) {
            return static_cast<int>(parse_whole(trim(digits), what, 0, tiles_per_map - 1));
        };
        return Tile(index(numbers[0], "a tile's X"), index(numbers[1], "a tile's Y"));
    };
    const auto corners = split(text, '-');
    if (corners.size() > 2) throw Error(misread);
    return {parse_tile(corners.front()), parse_tile(corners.back())};
}

/// A map's directory is a file's text, so only its id goes into a path.
std::string map_stem(const WorldMap& map) {
    return map.id() ? fmt::format("map-{}", number(*map.id())) : "map";
}

ChosenArea choose_tiles(const WorldMap& map, const std::string& text) {
    const auto [first, last] = parse_tile_range(text);
    std::string stem = fmt::format("{}-{}_{}", map_stem(map), first.x(), first.y());
    if (last != first) stem += fmt::format("-{}_{}", last.x(), last.y());
    const MapArea area = tile_area(first, last);
    const auto is_inside = [&](Tile tile) { return holds(area, north_west_corner(tile)); };
    const bool has_any = std::ranges::any_of(map.tiles(), is_inside) || !map.own_models().empty();
    return {map, has_any ? std::optional(area) : std::nullopt, stem};
}

/// The zone's own map if the client has one, else the chunks that name it, else the dungeon that it is.
std::optional<MapArea> area_of_zone(const WorldMap& map, AreaId zone) {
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

const WorldMap& map_of_zone(const World& world, AreaId zone) {
    const auto& areas = world.tables().areas;
    const auto row = std::ranges::find(areas, zone, &AreaRow::id);
    if (row == areas.end())
        throw Error(fmt::format("the map of zone {} is unknown", number(zone)), "Give --map too.");
    return world.map(row->map);
}

/// "Kobold Vermin 80003", or "creature 80003" if its template is not known.
template <class Row, class Templates>
std::string spawn_label(MarkerKind kind, const Row& row, const Templates& templates) {
    const auto known = row.entries.empty() ? templates.end() : templates.find(row.entries.front());
    const bool is_named = known != templates.end() && !known->second.name.empty();
    return fmt::format("{} {}", is_named ? std::string_view(known->second.name) : name(kind), row.guid);
}

}  // namespace

void AreaRequest::declare(Command& command) {
    command.optional("--map MAP", map_, "A map's id, directory or name. Default: the zone's");
    command.optional("--zone ZONE", zone_, "Only this zone or area");
    command.optional("--tiles RANGE", tiles_, "Only these tiles: X,Y or X1,Y1-X2,Y2");
    command.flag("--no-markers", no_markers_, "Leave out the tables' spawns, starts and teleports");
}

ChosenArea AreaRequest::choose(const World& world) const {
    if (zone_ && tiles_) throw Error("--zone and --tiles both choose the area", "Give one of them.");
    if (zone_) {
        const AreaId zone = world.zone(*zone_).id;
        const WorldMap& map = map_ ? world.map(*map_) : map_of_zone(world, zone);
        return {map, area_of_zone(map, zone), fmt::format("{}-zone-{}", map_stem(map), number(zone))};
    }
    if (!map_) throw Error("no map is named", "Give --map MAP or --zone ZONE.");
    const WorldMap& map = world.map(*map_);
    return tiles_ ? choose_tiles(map, *tiles_) : ChosenArea{map, whole_map_area(map), map_stem(map)};
}

std::string_view AreaRequest::why_empty() const {
    if (zone_) return "no terrain of this map is in that zone";
    return tiles_ ? "the map has none of these tiles" : "the map has no tiles and no building";
}

std::vector<MapMarker> AreaRequest::markers(const Sources& sources, const ChosenArea& chosen) const {
    std::optional<Database> database = no_markers_ ? std::nullopt : sources.open_database();
    if (!database) return {};
    const WorldDb db = read_rows_and_warn(*database);

    std::vector<MapMarker> markers;
    const auto mark = [&](MarkerKind kind, const auto& rows, const auto& label) {
        for (const auto& row : rows) {
            const auto& [map, position, facing] = row.location;
            if (map == chosen.map.id() && holds(*chosen.area, to_point(to_canonical(position))))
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

}  // namespace plumb::cli
