#include "plumb/travel/internal/open_ground.h"

#include <algorithm>
#include <numbers>
#include <set>

#include "plumb/coords/measure.h"

namespace plumb::travel_detail {
namespace {

bool is_in_zone(const WorldMap& map, CanonicalPosition floor, AreaId zone) {
    const std::optional<Region> region = map.region_at(floor);
    return region && (region->area.id == zone || (region->zone && region->zone->id == zone));
}

void take_in(std::optional<CanonicalBox>& box, CanonicalPoint point) {
    const CanonicalPosition flat = point.at_height(0);
    box = box ? box->grown_to(flat) : CanonicalBox{flat, flat};
}

/// A box that holds the zone: around its in-game map, or its parent's, or else around the whole map.
std::optional<CanonicalBox> where_to_look(const WorldMap& map, AreaId zone) {
    const GameTables& tables = map.tables();
    const auto area = std::ranges::find(tables.areas, zone, &AreaRow::id);
    const AreaId shown_on = area != tables.areas.end() ? area->parent.value_or(zone) : zone;
    std::optional<CanonicalBox> box;
    for (const ZoneMapRow& row : tables.zone_maps) {
        if (row.zone != shown_on || row.map != map.id()) continue;
        // A zone may reach a little past the edge of its map.
        for (const double percent : {-5.0, 105.0})
            take_in(box, to_point(ZonePercent(percent, percent), row.rectangle));
        if (box->min != box->max) return box;
        box.reset();
    }
    for (const Tile tile : map.tiles()) {
        take_in(box, north_west_corner(tile));
        take_in(box, north_west_corner(Tile(tile.x() + 1, tile.y() + 1)));
    }
    for (const ModelInstance& model : map.own_models()) {
        if (!model.bounds) continue;
        take_in(box, to_point(model.bounds->min));
        take_in(box, to_point(model.bounds->max));
    }
    return box;
}

/// Probes a grid of about `probes` points. The cover has each square that hit the zone, and its neighbours.
ZoneCover probe_grid(const WorldMap& map, AreaId zone, const CanonicalBox& box, double probes) {
    const double length = box.max.x() - box.min.x();
    const double width = box.max.y() - box.min.y();
    const double side = std::max({std::sqrt(length * width / probes), (length + width) / probes, 1.0});
    const int rows = static_cast<int>(length / side) + 1;
    const int columns = static_cast<int>(width / side) + 1;
    const auto centre = [&](int row, int column) {
        return CanonicalPoint(box.min.x() + (row + 0.5) * side, box.min.y() + (column + 0.5) * side);
    };
    std::vector<CanonicalPoint> points;
    points.reserve(static_cast<std::size_t>(rows) * columns);
    for (int i = 0; i < rows * columns; ++i) points.push_back(centre(i / columns, i % columns));
    std::vector<char> hits(points.size());
    map.for_each_by_tile(points, [&](std::size_t i) {
        hits[i] = static_cast<char>(std::ranges::any_of(map.ground_at(points[i]).floors, [&](double z) {
            return is_in_zone(map, points[i].at_height(z), zone);
        }));
    });

    std::set<std::pair<int, int>> squares;
    for (int i = 0; i < rows * columns; ++i) {
        if (hits[i] == 0) continue;
        for (int near = 0; near < 9; ++near)
            squares.emplace(i / columns + near / 3 - 1, i % columns + near % 3 - 1);
    }
    ZoneCover cover{.side = side};
    std::optional<CanonicalBox> bounds;
    for (const auto& [row, column] : squares)
        take_in(bounds, cover.centres.emplace_back(centre(row, column)));
    if (bounds) cover.bounds = bounds->padded(side / 2);
    return cover;
}

/// Whether the floor is level and dry for a yard all round, with no wall there and no low ceiling.
bool is_open(const WorldMap& map, CanonicalPosition floor) {
    constexpr double headroom = 2.5;
    constexpr double most_rise = 0.53;  // With eight directions, no slope of over 30 degrees passes.
    constexpr int ways = 8;
    const auto is_clear = [&](CanonicalPosition from, CanonicalPosition to) {
        const Sight sight = map.line_of_sight(from, to);
        return !sight.hit && !sight.incomplete;
    };
    const auto is_dry = [](const Ground& ground, double z) { return !ground.liquid || ground.liquid->z < z; };
    if (!is_dry(map.ground_at(floor), floor.z()) || !is_clear(floor, lifted(floor, headroom))) return false;

    const CanonicalPosition middle = lifted(floor, waist);
    for (int way = 0; way < ways; ++way) {
        const auto yaw = CanonicalYaw::from_radians(2 * std::numbers::pi * way / ways);
        const Ground beside = map.ground_at(moved(floor, yaw, {1, 0, 0}));
        if (!beside.ground_z || std::abs(*beside.ground_z - floor.z()) > most_rise ||
            !is_dry(beside, *beside.ground_z) || !is_clear(middle, moved(middle, yaw, {1, 0, 0})))
            return false;
    }
    const Enclosure enclosure = map.solid_at(middle);
    return !enclosure.solid && !enclosure.incomplete;
}

}  // namespace

ZoneCover cover_zone(const WorldMap& map, AreaId zone) {
    constexpr double probes = 30'000;
    constexpr std::size_t enough_squares = 2'000;
    const std::optional<CanonicalBox> box = where_to_look(map, zone);
    if (!box) return {};
    ZoneCover cover = probe_grid(map, zone, *box, probes);
    // One house may fall between the probes.
    if (cover.centres.empty()) cover = probe_grid(map, zone, *box, 16 * probes);
    if (cover.centres.empty() || cover.centres.size() >= enough_squares) return cover;
    return probe_grid(map, zone, cover.bounds.padded(2 * cover.side), probes);
}

OpenGround sample_open_ground(const WorldMap& map, AreaId zone, const ZoneCover& cover, std::size_t tries,
                              Dice& dice) {
    const auto squares = static_cast<double>(cover.centres.size());
    std::vector<CanonicalPoint> points;
    points.reserve(tries);
    while (points.size() < tries) {
        const CanonicalPoint centre = cover.centres[static_cast<std::size_t>(dice.share() * squares)];
        const double x = centre.x() + (dice.share() - 0.5) * cover.side;
        const double y = centre.y() + (dice.share() - 0.5) * cover.side;
        points.emplace_back(x, y);
    }

    struct Sounding {
        std::vector<CanonicalPosition> open;
        bool incomplete = false;
    };
    std::vector<Sounding> soundings(tries);
    map.for_each_by_tile(points, [&](std::size_t i) {
        const Ground ground = map.ground_at(points[i]);
        for (const double z : ground.floors) {
            const CanonicalPosition floor = points[i].at_height(z);
            if (!is_in_zone(map, floor, zone)) continue;
            soundings[i].incomplete = ground.incomplete;
            if (!ground.incomplete && is_open(map, floor)) soundings[i].open.push_back(floor);
        }
    });

    OpenGround ground;
    for (const Sounding& sounding : soundings) {
        ground.spots.insert(ground.spots.end(), sounding.open.begin(), sounding.open.end());
        if (sounding.incomplete) ++ground.incomplete;
    }
    const double share = static_cast<double>(ground.spots.size()) / static_cast<double>(tries);
    ground.square_yards = share * squares * cover.side * cover.side;
    return ground;
}

}  // namespace plumb::travel_detail
