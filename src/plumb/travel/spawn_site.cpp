#include "plumb/travel/spawn_site.h"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plumb/base/error.h"
#include "plumb/coords/convert.h"
#include "plumb/travel/internal/open_ground.h"
#include "plumb/travel/landing.h"

namespace plumb {
namespace {

double floor_to_spawn_on(const Ground& ground, std::optional<double> z) {
    if (ground.ground_z) return *ground.ground_z;
    if (ground.floors.empty()) {
        throw Error(
            fmt::format("there is no ground ({})", name(ground.no_ground.value_or(NoGround::no_tile))),
            "Check the position and its map.");
    }
    const std::string floors = fmt::format("{:.2f}", fmt::join(ground.floors, ", "));
    if (z) {
        throw Error(fmt::format("the height {:.2f} is under every floor: {}", *z, floors),
                    "Give the height of the floor that you mean.");
    }
    throw Error(fmt::format("there is no height, and there are {} floors: {}", ground.floors.size(), floors),
                "Which floor do you mean? Give its height as Z, or as the floor.");
}

double surface_to_float_on(const Ground& ground) {
    if (ground.liquid) return ground.liquid->z;
    throw Error("a school of fish needs water, and there is none",
                "Give a position on a lake, a river or the sea.");
}

/// The height for the spawn, on the floor or `on_liquid`. Adds to `warnings`.
double settle(const WorldMap& map, CanonicalPoint point, std::optional<double> z, bool on_liquid,
              bool allow_incomplete, std::vector<std::string>& warnings) {
    const Ground ground = z ? map.ground_at(point.at_height(*z)) : map.ground_at(point);
    const auto doubt = [&](const std::string& why) {
        const std::string problem = "the ground is incomplete: " + why;
        if (!allow_incomplete)
            throw Error(problem, "Give game data that has the models here, or allow incomplete ground.");
        warnings.push_back(problem);
    };
    if (ground.incomplete && !ground.floors.empty()) doubt(why_incomplete(ground));

    const double height = on_liquid ? surface_to_float_on(ground) : floor_to_spawn_on(ground, z);
    const Enclosure enclosure = map.solid_at(point.at_height(height + travel_detail::waist));
    if (enclosure.solid) {
        throw Error(
            fmt::format("a spawn at height {:.2f} would be inside {}", height, enclosure.solid->model),
            "Give a position in the open.");
    }
    if (enclosure.incomplete && !ground.incomplete) doubt("a model that is missing may enclose the spawn");

    if (z && std::abs(*z - height) > floor_reach)
        warnings.push_back(
            fmt::format("the spawn is set at {:.2f}, though the height given is {:.2f}", height, *z));
    return height;
}

/// A warning for a fish on land, or for anything else in deep water.
std::optional<std::string> doubt_of_liquid(const WorldMap& map, CanonicalPosition position, bool is_fish) {
    const std::optional<Liquid> liquid = map.ground_at(position).liquid;
    const double depth = liquid ? liquid->z - position.z() : 0;
    if (is_fish && depth <= 0) return "the creature only swims, and the spawn is on dry ground";
    if (is_fish || !liquid || depth <= travel_detail::waist) return std::nullopt;
    return fmt::format("the spawn is {:.1f} yards under {}", depth, name(liquid->kind));
}

}  // namespace

bool floats(const WorldDb& db, SpawnEntry entry) {
    constexpr std::uint32_t fishing_pool = 25;
    const auto found = db.object_templates.find(entry.id);
    return entry.kind == SpawnKind::game_object && found != db.object_templates.end() &&
           found->second.type == fishing_pool;
}

bool only_swims(const WorldDb& db, SpawnEntry entry) {
    const auto found = db.creature_templates.find(entry.id);
    if (entry.kind != SpawnKind::creature || found == db.creature_templates.end()) return false;
    const Movement& movement = found->second.movement;
    return movement.walks == false && movement.swims == true && movement.flies != true;
}

SpawnSetter::SpawnSetter(const World& world, const WorldDb& db, SpawnEntry entry, const SiteOptions& options)
    : locator_(world, db), db_(&db), entry_(entry), options_(options) {
    if (options.ground == ObjectGround::everyday) require_game_objects(db);
}

SpawnSite SpawnSetter::set(std::string_view text, const PlaceContext& context) {
    const Place place = locator_.read(text, context);
    const MapId id = require_map_id(place);
    const ServerPosition flat = to_server(place.point.at_height(0));
    const std::string where = fmt::format("at {:.2f} {:.2f} on map {}", flat.x(), flat.y(), number(id));
    const ServerYaw facing = options_.facing.value_or(place.facing.value_or(ServerYaw::from_radians(0)));
    try {
        if (place.transport_offset) {
            throw Error("the position is on a transport, which will move on",
                        "Give a position on the map itself, or the offset on the transport's own map.");
        }
        const WorldMap& map = ground_map(place, locator_.objects(), options_.ground);
        std::vector<std::string> warnings;
        const CanonicalPosition position =
            place.point.at_height(settle(map, place.point, place.z ? place.z : options_.floor,
                                         floats(*db_, entry_), options_.allow_incomplete, warnings));
        if (auto doubt = doubt_of_liquid(map, position, only_swims(*db_, entry_)))
            warnings.push_back(*std::move(doubt));
        if (const auto twin = claim_spot(id, position))
            warnings.push_back(*twin + " has the same entry and the same spot");
        for (std::string& warning : warnings) warning.insert(0, where + ": ");
        return {{id, to_server(position), facing}, std::move(warnings)};
    } catch (const Error& error) {
        throw error.within(where);
    }
}

std::optional<std::string> SpawnSetter::claim_spot(MapId map, CanonicalPosition position) {
    const auto step = [](double yards) { return std::lround(yards / same_object_spot); };
    if (!spots_.emplace(map, step(position.x()), step(position.y()), step(position.z())).second)
        return "an earlier position";
    for (const NearbySpawn& spawn : locator_.spawns().near(map, to_point(position), position.z())) {
        if (spawn.distance <= same_object_spot && spawn.entry == entry_.id &&
            spawn.row->table->name == name(entry_.kind))
            return fmt::format("{} {}", name(entry_.kind), fmt::join(spawn.row->key, "/"));
    }
    return std::nullopt;
}

}  // namespace plumb
