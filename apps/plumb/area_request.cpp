#include "area_request.h"

#include <algorithm>

#include <fmt/format.h>

#include "input.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/report/map_view.h"
#include "plumb/travel/pasted_place.h"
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
    return {map, view_of_tiles(map, first, last), stem};
}

constexpr int numbers_in_corners = 4;

ChosenArea choose_corners(const WorldMap& map, const std::vector<std::string>& words) {
    if (words.size() != numbers_in_corners) throw Error("--corners is given twice", "Give it once.");
    const auto corner = [&](std::size_t first) {
        return to_point(to_canonical(ServerPosition{parse_option_number(words[first], "--corners"),
                                                    parse_option_number(words[first + 1], "--corners"), 0}));
    };
    return {map, view_of_corners(map, corner(0), corner(2)), map_stem(map) + "-part"};
}

}  // namespace

void AreaRequest::declare(Command& command) {
    command.optional("--map MAP", map_, "A map's id, directory or name. Default: the zone's");
    command.optional("--zone ZONE", zone_, "Only this zone or area");
    command.optional("--tiles RANGE", tiles_, "Only these tiles: X,Y or X1,Y1-X2,Y2");
    command.repeatable("--corners X Y X Y", corners_, "Only the rectangle between two opposite corners",
                       numbers_in_corners);
    command.flag("--no-markers", no_markers_, "Leave out the tables' spawns, starts and teleports");
}

ChosenArea AreaRequest::choose(const World& world) const {
    if (zone_ && tiles_) throw Error("--zone and --tiles both choose the area", "Give one of them.");
    if ((zone_ || tiles_) && !corners_.empty())
        throw Error(fmt::format("--corners and {} both choose the area", zone_ ? "--zone" : "--tiles"),
                    "Give one of them.");
    if (zone_) {
        const Area area = world.zone(*zone_);
        const AreaId zone = area.id;
        const WorldMap& map = map_ ? world.map(*map_) : map_of_zone(world, area);
        return {map, view_of_zone(map, zone), fmt::format("{}-zone-{}", map_stem(map), number(zone)), zone};
    }
    if (!map_) throw Error("no map is named", "Give --map MAP or --zone ZONE.");
    const WorldMap& map = world.map(*map_);
    if (!corners_.empty()) return choose_corners(map, corners_);
    return tiles_ ? choose_tiles(map, *tiles_) : ChosenArea{map, whole_map_area(map), map_stem(map)};
}

std::string_view AreaRequest::why_empty() const {
    if (zone_) return "no terrain of this map is in that zone";
    if (!corners_.empty()) return "the map has nothing between these corners";
    return tiles_ ? "the map has none of these tiles" : "the map has no tiles and no building";
}

std::optional<WorldDb> AreaRequest::read_tables(const Sources& sources, bool otherwise) const {
    std::optional<Database> database = no_markers_ && !otherwise ? std::nullopt : sources.open_database();
    if (!database) return std::nullopt;
    return read_rows_and_warn(*database);
}

std::vector<MapMarker> AreaRequest::markers(const std::optional<WorldDb>& db, const WorldMap& map,
                                            const MapArea& area) const {
    return db && !no_markers_ ? markers_in(*db, map, area) : std::vector<MapMarker>();
}

}  // namespace plumb::cli
