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

/// The height for the spawn. Adds to `warnings`.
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
    const std::optional<Liquid> liquid = map.ground_at(point.at_height(height)).liquid;
    if (liquid && liquid->z > height + travel_detail::waist)
        warnings.push_back(
            fmt::format("the spawn is {:.1f} yards under {}", liquid->z - height, name(liquid->kind)));
    return height;
}

}  // namespace

bool floats(const WorldDb& db, SpawnEntry entry) {
    constexpr std::uint32_t fishing_pool = 25;
    const auto found = db.object_templates.find(entry.id);
    return entry.kind == SpawnKind::game_object && found != db.object_templates.end() &&
           found->second.type == fishing_pool;
}

SpawnSite spawn_site(const WorldDb& db, SpawnEntry entry, const Place& place, const SiteOptions& options) {
    const MapId map = require_map_id(place);
    const ServerPosition flat = to_server(place.point.at_height(0));
    const std::string where = fmt::format("at {:.2f} {:.2f} on map {}", flat.x(), flat.y(), number(map));
    const ServerYaw facing = options.facing.value_or(place.facing.value_or(ServerYaw::from_radians(0)));
    try {
        if (place.transport_offset)
            throw Error("the position is on a transport, which will move on",
                        "Give a position on the map itself.");
        std::vector<std::string> warnings;
        const double z = settle(*place.map, place.point, place.z ? place.z : options.floor, floats(db, entry),
                                options.allow_incomplete, warnings);
        for (std::string& warning : warnings) warning.insert(0, where + ": ");
        return {{map, to_server(place.point.at_height(z)), facing}, std::move(warnings)};
    } catch (const Error& error) {
        throw error.within(where);
    }
}

}  // namespace plumb
