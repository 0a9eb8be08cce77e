// Ids, names, explore bits and zone rectangles are figures from the 3.3.5a client's tables.
// The land, the safe locations, the triggers, the inn's area and the Stockade's explore bit are invented.

#include "plumb/demo/internal/atlas.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>

#include "plumb/coords/convert.h"
#include "plumb/demo/internal/landmarks.h"
#include "plumb/demo/internal/settlements.h"
#include "plumb/worlddb/world_db.h"

namespace plumb::demo {
namespace {

constexpr AreaId elwynn_forest{12};

constexpr CanonicalPoint hillside_hole(-8829, -221);
constexpr Mound hill_with_hole{CanonicalPoint(-8785, -250), 120, 34};
constexpr Mound patch_mound{CanonicalPoint(-9250, 330), 130, 40};

std::vector<MapRow> map_rows() {
    return {
        {azeroth, "Azeroth", "Eastern Kingdoms", 0},
        {kalimdor, "Kalimdor", "Kalimdor", 0},
        {stockade, "StormwindJail", "Stormwind Stockade", 1, stockade_zone,
         MapEntrance{azeroth, to_point(stockade_door)}},
        {deadmines, "DeadminesInstance", "Deadmines", 1, deadmines_zone,
         MapEntrance{azeroth, to_point(mine_door)}},
        {outland, "Expansion01", "Outland", 0},
        {ebon_hold, "DeathKnightStart", "Ebon Hold", 0},
    };
}

std::vector<AreaRow> area_rows() {
    return {
        {AreaId{1}, azeroth, std::nullopt, 119, "Dun Morogh"},
        {AreaId{9}, azeroth, AreaId{12}, 125, "Northshire Valley"},
        {AreaId{12}, azeroth, std::nullopt, 126, "Elwynn Forest"},
        {AreaId{14}, kalimdor, std::nullopt, 127, "Durotar"},
        {AreaId{85}, azeroth, std::nullopt, 179, "Tirisfal Glades"},
        {AreaId{87}, azeroth, AreaId{12}, 548, "Goldshire"},
        {AreaId{132}, azeroth, AreaId{1}, 212, "Coldridge Valley"},
        {AreaId{141}, kalimdor, std::nullopt, 220, "Teldrassil"},
        {AreaId{154}, azeroth, AreaId{85}, 231, "Deathknell"},
        {AreaId{188}, kalimdor, AreaId{141}, 561, "Shadowglen"},
        {AreaId{215}, kalimdor, std::nullopt, 272, "Mulgore"},
        {AreaId{221}, kalimdor, AreaId{215}, 274, "Camp Narache"},
        {AreaId{363}, kalimdor, AreaId{14}, 89, "Valley of Trials"},
        {stockade_zone, stockade, std::nullopt, 3001, "The Stockade"},
        {AreaId{1519}, azeroth, std::nullopt, 688, "Stormwind City"},
        {deadmines_zone, deadmines, std::nullopt, 695, "The Deadmines"},
        {AreaId{3430}, outland, std::nullopt, 1581, "Eversong Woods"},
        {AreaId{3431}, outland, AreaId{3430}, 1582, "Sunstrider Isle"},
        {AreaId{3524}, outland, std::nullopt, 1148, "Azuremyst Isle"},
        {AreaId{3526}, outland, AreaId{3524}, 1150, "Ammen Vale"},
        {AreaId{4298}, ebon_hold, std::nullopt, 1984, "Plaguelands: The Scarlet Enclave"},
        {AreaId{4342}, ebon_hold, AreaId{4298}, 2048, "Acherus: The Ebon Hold"},
        {inn_area, azeroth, AreaId{12}, 3000, "Lion's Pride Inn"},
    };
}

std::vector<ZoneMapRow> zone_map_rows() {
    const auto edges = [](double north, double west, double south, double east) {
        return ZoneRectangle{CanonicalPoint(north, west), CanonicalPoint(south, east)};
    };
    return {
        {kalimdor, AreaId{14}, "Durotar", edges(1808.33, -1962.50, -1716.67, -7250.00)},
        {kalimdor, AreaId{215}, "Mulgore", edges(-272.92, 2047.92, -3697.92, -3089.58)},
        {azeroth, AreaId{85}, "Tirisfal", edges(3837.50, 3033.33, 825.00, -1485.42)},
        {azeroth, AreaId{1}, "DunMorogh", edges(-3877.08, 1802.08, -7160.42, -3122.92)},
        {azeroth, AreaId{12}, "Elwynn", edges(-7939.58, 1535.42, -10254.17, -1935.42)},
        {kalimdor, AreaId{141}, "Teldrassil", edges(11831.25, 3814.58, 8437.50, -1277.08)},
        {azeroth, AreaId{1519}, "Stormwind", edges(-7995.83, 1722.92, -9154.17, -14.58)},
        {outland, AreaId{3430}, "EversongWoods", edges(11041.67, -4487.50, 7758.33, -9412.50)},
        {outland, AreaId{3524}, "AzuremystIsle", edges(-2793.75, -10500.00, -5508.33, -14570.83)},
        {ebon_hold, AreaId{4298}, "ScarletEnclave", edges(3087.50, -4047.92, 979.17, -7210.42)},
    };
}

/// The land around one race's start.
struct Homeland {
    Character native;
    AreaId zone;
    AreaId valley;
    double relief;
    std::uint32_t graveyard;    ///< Its id as a safe location.
    double ground_above_start;  ///< In the game, two starts are inside buildings.
};

constexpr std::array<Homeland, 9> homelands{{
    {{Race::human, Class::warrior}, elwynn_forest, AreaId{9}, 20, 101, 0},
    {{Race::dwarf, Class::warrior}, AreaId{1}, AreaId{132}, 34, 102, 0},
    {{Race::undead, Class::warrior}, AreaId{85}, AreaId{154}, 18, 103, 17},
    {{Race::orc, Class::warrior}, AreaId{14}, AreaId{363}, 22, 104, 0},
    {{Race::tauren, Class::warrior}, AreaId{215}, AreaId{221}, 12, 105, 0},
    {{Race::night_elf, Class::warrior}, AreaId{141}, AreaId{188}, 24, 106, 0},
    {{Race::blood_elf, Class::paladin}, AreaId{3430}, AreaId{3431}, 14, 107, 0},
    {{Race::draenei, Class::warrior}, AreaId{3524}, AreaId{3526}, 20, 108, 0},
    {{Race::human, Class::death_knight}, AreaId{4298}, AreaId{4342}, 20, 109, -272},
}};

struct NamedPoint {
    std::uint32_t id;
    CanonicalPoint point;
    const char* name;
};

constexpr std::array<NamedPoint, 16> elwynn_safe_points{{
    {1, to_point(stormwind), "Stormwind"},
    {2, to_point(goldshire), "Goldshire"},
    {3, CanonicalPoint(-9050, 450), "Elwynn Forest, City Road"},
    {4, CanonicalPoint(-9350, 170), "Elwynn Forest, Chapel Green"},
    {5, CanonicalPoint(-9150, -60), "Elwynn Forest, Valley Gate"},
    {6, CanonicalPoint(-8650, -100), "Elwynn Forest, North Ridge"},
    {7, CanonicalPoint(-8700, -600), "Elwynn Forest, Shepherd's Rest"},
    {8, CanonicalPoint(-9000, -450), "Elwynn Forest, Vineyard"},
    {9, CanonicalPoint(-8900, -900), "Elwynn Forest, Far Pasture"},
    {10, CanonicalPoint(-9300, -700), "Elwynn Forest, East Crossing"},
    {11, CanonicalPoint(-9520, -950), "Elwynn Forest, Woodcutters' Camp"},
    {12, CanonicalPoint(-9540, -450), "Elwynn Forest, South Meadow"},
    {13, CanonicalPoint(-9520, 420), "Elwynn Forest, Old Orchard"},
    {14, CanonicalPoint(-9450, 850), "Elwynn Forest, West Watch"},
    {15, CanonicalPoint(-9180, 760), "Elwynn Forest, Mill Field"},
    {16, CanonicalPoint(-8650, 250), "Elwynn Forest, Quarry"},
}};

CanonicalPosition on_ground(const Land& land, CanonicalPoint point) {
    return point.at_height(height_at(land, point));
}

/// Elwynn is larger than the other lands, and has most of the landmarks.
void furnish_elwynn(Land& land, Atlas& atlas) {
    land.tiles = tiles_between(Tile(30, 48), Tile(33, 49));
    land.districts.push_back({AreaId{87}, to_point(goldshire), 130});
    land.districts.push_back({AreaId{1519}, to_point(stormwind), 260});
    land.clearings.push_back({goldshire, 60, 230});
    land.clearings.push_back({stormwind, 90, 260});
    land.clearings.push_back({mine_door, 25, 60});
    land.mounds.push_back(hill_with_hole);
    land.holes.push_back(hillside_hole);
    prepare_elwynn(land);

    for (const auto& [id, point, name] : elwynn_safe_points)
        atlas.tables.safe_locations.push_back({id, land.map, on_ground(land, point), name});
    atlas.tables.triggers = {
        {1, land.map, hillside_hole.at_height(cave.z()), 6, 0, 0, 0, CanonicalYaw::from_radians(0)},
        {2, land.map, goldshire, 0, 30, 20, 10, CanonicalYaw::from_radians(0.5)},
        {mine_entrance_trigger, land.map, mine_door, 5, 0, 0, 0, CanonicalYaw::from_radians(0)},
        {stockade_entrance_trigger, land.map, stockade_door, 4, 0, 0, 0, CanonicalYaw::from_radians(0)},
    };

    atlas.patch = land;
    atlas.patch.tiles = {to_tile(patch_mound.centre)};
    atlas.patch.mounds.push_back(patch_mound);
}

void add_homeland(Atlas& atlas, const Homeland& home, const Location& start) {
    const CanonicalPosition stored = to_canonical(start.position);
    const CanonicalPosition ground = stored.with_z(stored.z() + home.ground_above_start);
    Land land{
        .map = start.map,
        .tiles = tiles_around(to_point(ground), 150),
        .elevation = ground.z(),
        .relief = home.relief,
        .zone = home.zone,
        .districts = {{home.valley, to_point(ground), 200}},
        .clearings = {{ground, 35, 130}},
    };
    if (home.zone == elwynn_forest) furnish_elwynn(land, atlas);

    const CanonicalPoint graveyard(ground.x() - 60, ground.y() - 40);
    const AreaRow& valley = *std::ranges::find(atlas.tables.areas, home.valley, &AreaRow::id);
    atlas.tables.safe_locations.push_back(
        {home.graveyard, land.map, on_ground(land, graveyard), valley.name + " Graveyard"});
    atlas.lands.push_back(std::move(land));
}

/// A sunken yard among crags.
void add_deadmines(Atlas& atlas) {
    atlas.lands.push_back({.map = deadmines,
                           .tiles = tiles_around(to_point(mine_start), 100),
                           .elevation = mine_start.z() + 30,
                           .relief = 30,
                           .zone = deadmines_zone,
                           .clearings = {{mine_start, 50, 100}}});
    atlas.tables.triggers.push_back(
        {mine_exit_trigger, deadmines, mine_exit, 0, 4, 12, 10, CanonicalYaw::from_radians(1.86)});
}

}  // namespace

const Land& land_at(const Atlas& atlas, MapId map, CanonicalPoint point) {
    const auto holds_point = [&](const Land& land) {
        return land.map == map && std::ranges::count(land.tiles, to_tile(point)) > 0;
    };
    if (holds_point(atlas.patch)) return atlas.patch;
    const auto found = std::ranges::find_if(atlas.lands, holds_point);
    if (found == atlas.lands.end()) throw std::logic_error("a landmark of the demo world is off its land");
    return *found;
}

Atlas make_atlas() {
    Atlas atlas{.tables = {.maps = map_rows(), .areas = area_rows(), .zone_maps = zone_map_rows()}};
    const WorldDb db = built_in_world_db();
    for (const Homeland& home : homelands) {
        const auto start = std::ranges::find(db.starts, home.native, &StartRow::character);
        if (start != db.starts.end()) add_homeland(atlas, home, start->location);
    }
    add_deadmines(atlas);
    atlas.tables.triggers.push_back(
        {stockade_exit_trigger, stockade, stockade_exit, 3, 0, 0, 0, CanonicalYaw::from_radians(0)});
    settle(atlas);
    return atlas;
}

}  // namespace plumb::demo
