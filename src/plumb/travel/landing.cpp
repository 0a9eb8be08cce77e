#include "plumb/travel/landing.h"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "plumb/coords/convert.h"

namespace plumb {
namespace {

std::string what_is_there(const Landing& landing) {
    const Ground& ground = landing.ground;
    if (ground.no_ground == NoGround::off_grid) return "the position is off the map";
    if (ground.no_ground == NoGround::no_tile) return "there is no terrain for this tile";
    if (ground.no_ground == NoGround::hole) return "the terrain has a hole here";
    if (ground.floors.empty()) return "there is no floor here";
    const double gap = ground.ground_z.value_or(ground.floors.back()) - landing.stored_z;
    return fmt::format("the ground is {:.1f} yards {} it", std::abs(gap), gap > 0 ? "above" : "below");
}

}  // namespace

Landing land(const WorldMap& map, ServerPosition stored, ServerYaw facing) {
    Ground ground = map.ground_at(to_canonical(stored));
    const bool on_floor = ground.ground_z && std::abs(*ground.ground_z - stored.z()) <= floor_reach;
    const ServerPosition position = on_floor ? stored.with_z(*ground.ground_z) : stored;
    return {&map, position, facing, stored.z(), std::move(ground), on_floor};
}

std::optional<std::string> height_note(const Landing& landing) {
    if (landing.on_floor) return std::nullopt;
    const char* doubt = "";
    if (landing.ground.incomplete)
        doubt = landing.ground.terrain_cut_off ? ", and may truly be lower" : ", and a building may be there";
    return fmt::format("kept the stored height {:.3f}: {}{}", landing.stored_z, what_is_there(landing),
                       doubt);
}

}  // namespace plumb
