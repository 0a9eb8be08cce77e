#include "plumb/demo/internal/settlements.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <span>
#include <string>

#include "plumb/coords/convert.h"
#include "plumb/demo/internal/landmarks.h"
#include "plumb/demo/internal/models.h"
#include "plumb/demo/internal/scenery.h"

namespace plumb::demo {
namespace {

constexpr CanonicalPosition watchtower(human_start.x() + 60, human_start.y() - 25, 84);
constexpr CanonicalPosition abbey(-8835, human_start.y(), 86);
constexpr CanonicalPosition lake_shore = lake_centre.at_height(human_start.z());

struct Site {
    CanonicalPoint point;
    double heading;  ///< Degrees from north to west.
};

constexpr std::array<Site, 8> cottages{{
    {CanonicalPoint(-9430, 30), 185},
    {CanonicalPoint(-9458, 60), 265},
    {CanonicalPoint(-9500, 18), 10},
    {CanonicalPoint(-8850, 585), 100},
    {CanonicalPoint(-8875, 625), 350},
    {CanonicalPoint(-8845, 670), 285},
    {CanonicalPoint(-8812, 672), 245},
    {CanonicalPoint(-8812, 592), 120},
}};

constexpr std::array<Site, 5> huts{{
    {CanonicalPoint(-574, -4250), 180},
    {CanonicalPoint(-586, -4220), 225},
    {CanonicalPoint(-590, -4288), 130},
    {CanonicalPoint(-626, -4288), 80},
    {CanonicalPoint(-636, -4218), 300},
}};

constexpr std::array<CanonicalPoint, 4> city_towers{{
    CanonicalPoint(stockade_door.x() + 14, stockade_door.y()),
    CanonicalPoint(-8790, 570),
    CanonicalPoint(-8790, 700),
    CanonicalPoint(-8880, 690),
}};

struct Disc {
    CanonicalPoint centre;
    double radius;

    [[nodiscard]] bool holds(CanonicalPoint p) const {
        const double north = p.x() - centre.x();
        const double west = p.y() - centre.y();
        return north * north + west * west < radius * radius;
    }
};

/// Where nothing grows: around what the tables place, and across the views from the starts.
constexpr std::array<Disc, 11> glades{{
    {to_point(human_start), 40},
    {CanonicalPoint(-8895, -135), 52},
    {CanonicalPoint(-8885, -80), 34},
    {CanonicalPoint(-8947, -90), 28},
    {lake_centre, 46},
    {to_point(mine_door), 28},
    {CanonicalPoint(-9010, -200), 9},
    {CanonicalPoint(-8850, -200), 9},
    {to_point(goldshire), 42},
    {to_point(orc_start), 42},
    {to_point(stormwind), 115},
}};

struct Grove {
    MapId map;
    Disc extent;
    std::array<std::string_view, 4> mix;  ///< Planted by turns.
    int count;
};

constexpr std::array<Grove, 4> groves{{
    {azeroth, {to_point(human_start), 170}, {pine_model, oak_model, pine_model, rock_model}, 96},
    {azeroth, {to_point(goldshire), 110}, {oak_model, oak_model, pine_model, rock_model}, 44},
    {azeroth, {to_point(stormwind), 170}, {pine_model, oak_model, pine_model, oak_model}, 28},
    {kalimdor, {to_point(orc_start), 120}, {rock_model, oak_model, rock_model, rock_model}, 48},
}};

CanonicalPosition surface_at(const Atlas& atlas, MapId map, CanonicalPoint point) {
    return point.at_height(height_at(land_at(atlas, map, point), point));
}

std::uint32_t next_unique_id(const Atlas& atlas) {
    std::size_t id = 1;
    for (const auto& [map, placed] : atlas.placements) id += placed.doodads.size() + placed.buildings.size();
    return static_cast<std::uint32_t>(id);
}

BuildingPlacement& build(Atlas& atlas, MapId map, const Wmo& wmo, CanonicalPosition position,
                         double heading) {
    if (std::ranges::count(atlas.wmos, wmo.name, &Wmo::name) == 0) atlas.wmos.push_back(wmo);
    const BuildingPlacement record = place(wmo, next_unique_id(atlas), position, heading);
    return atlas.placements[map].buildings.emplace_back(record);
}

void build_elwynn(Atlas& atlas) {
    build(atlas, azeroth, make_inn(), inn, 30).doodad_set = inn_furnished_set;
    atlas.tables.building_areas.push_back({inn_root_id, 0, inn_rooms_id, inn_area});
    build(atlas, azeroth, make_watchtower(), watchtower, 0);
    build(atlas, azeroth, make_abbey(), abbey, 180);
    build(atlas, azeroth, make_bridge(), lake_shore, 0);
    build(atlas, azeroth, make_city_gate(), CanonicalPosition(-8893, 567, stormwind.z()), 225);
    for (const CanonicalPoint point : city_towers)
        build(atlas, azeroth, make_city_tower(), point.at_height(stormwind.z()), 0);
    for (const auto& [point, heading] : cottages)
        build(atlas, azeroth, make_cottage(), surface_at(atlas, azeroth, point), heading);

    const auto over_cave = [&](double x, double y) {
        return surface_at(atlas, azeroth, CanonicalPoint(cave.x() + x, cave.y() + y)).z() - cave.z();
    };
    build(atlas, azeroth, make_cave(over_cave), cave, 0);
}

bool is_open_ground(const Atlas& atlas, MapId map, CanonicalPoint point) {
    const Disc around{point, 10};
    const TilePlacements& placed = atlas.placements.at(map);
    const auto is_glade = [&](const Disc& glade) { return glade.holds(point); };
    const auto is_built = [&](const BuildingPlacement& b) { return covers(bounds_of(b).padded(7), point); };
    const auto is_planted = [&](const DoodadPlacement& d) {
        return around.holds(to_point(to_canonical(d.position)));
    };
    const auto is_safe = [&](const SafeLocation& place) { return around.holds(to_point(place.position)); };
    return std::ranges::none_of(glades, is_glade) && std::ranges::none_of(placed.buildings, is_built) &&
           std::ranges::none_of(placed.doodads, is_planted) &&
           std::ranges::none_of(atlas.tables.safe_locations, is_safe);
}

void plant(Atlas& atlas, const Grove& grove) {
    // The standard fixes what an engine gives, but not what a distribution makes of it.
    std::minstd_rand engine(grove.count);
    const auto between = [&](double low, double high) {
        return low + (high - low) * static_cast<double>(engine() % 1024) / 1024;
    };
    const auto [centre, radius] = grove.extent;
    for (int planted = 0; planted < grove.count;) {
        const double x = centre.x() + between(-radius, radius);
        const CanonicalPoint point(x, centre.y() + between(-radius, radius));
        if (!grove.extent.holds(point) || !is_open_ground(atlas, grove.map, point)) continue;

        const std::string_view model = grove.mix[planted++ % grove.mix.size()];
        const bool is_rock = model == rock_model;
        const double tilt = is_rock ? 25 : 0;
        const PlacementAngles angles{between(-tilt, tilt), between(0, 360), between(-tilt, tilt)};
        const DoodadPlacement doodad{std::string(model), next_unique_id(atlas),
                                     to_placement(surface_at(atlas, grove.map, point)), angles,
                                     between(0.75, is_rock ? 2.75 : 1.25)};
        atlas.placements[grove.map].doodads.push_back(doodad);
    }
}

}  // namespace

void prepare_elwynn(Land& land) {
    land.clearings.push_back({abbey, 32, 60});
    land.clearings.push_back({watchtower, 7, 28});
    land.clearings.push_back({lake_shore, 44, 70});
    land.clearings.push_back({lake_centre.at_height(77), 14, 42});
    land.lakes.push_back({lake_centre.at_height(lake_level), 39});
}

void settle(Atlas& atlas) {
    build_elwynn(atlas);
    for (const auto& [point, heading] : huts)
        build(atlas, kalimdor, make_hut(), surface_at(atlas, kalimdor, point), heading);
    build(atlas, azeroth, make_crypt(), undead_start, 0);
    build(atlas, ebon_hold, make_platform(), death_knight_start, 0);
    build(atlas, stockade, make_stockade(), CanonicalPosition(0, 0, stockade_start.z()), 0);
    for (const Grove& grove : groves) plant(atlas, grove);
}

}  // namespace plumb::demo
