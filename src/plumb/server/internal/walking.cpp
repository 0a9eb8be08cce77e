#include "plumb/server/internal/walking.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "plumb/coords/convert.h"
#include "plumb/nav/walker.h"

namespace plumb::server_detail {
namespace {

/// Looked for from a stair's height first: from the feet, the terrain under a raised floor is the nearer one.
std::optional<double> floor_to_step_on(const WorldMap& map, CanonicalPosition feet) {
    const double knee = feet.z() + player_walker.step;
    const auto raised = map.floor_under(feet.with_z(knee)).z();
    return raised && *raised <= knee ? raised : map.floor_under(feet).z();
}

}  // namespace

void turn(Body& body, double radians) {
    body.facing = normalised(CanonicalYaw::from_radians(body.facing.radians() + radians));
}

bool take_step(Body& body, FacingOffset step) {
    const double length = std::hypot(step.forward, step.left);
    if (!(length > 0)) return false;
    const CanonicalPosition target = moved(body.position, body.facing, step);
    const auto floor = floor_to_step_on(*body.map, target);
    if (!is_valid(to_server(target)) || !floor || *floor > target.z() + player_walker.step) return false;

    // At the waist, which clears every stair that can be climbed.
    const double reach = (length + player_walker.radius) / length;
    const CanonicalPosition waist = body.position.with_z(body.position.z() + player_walker.step + 0.1);
    const FacingOffset ahead{step.forward * reach, step.left * reach, std::max(*floor - target.z(), 0.0)};
    if (body.map->line_of_sight(waist, moved(waist, body.facing, ahead)).hit) return false;

    body.position = *floor >= target.z() - player_walker.step ? target.with_z(*floor) : target;
    return true;
}

bool fall(Body& body, double yards) {
    const auto floor = body.map->floor_under(body.position).z();
    if (!floor) return false;
    body.position = body.position.with_z(std::max(*floor, body.position.z() - yards));
    return body.position.z() > *floor;
}

}  // namespace plumb::server_detail
