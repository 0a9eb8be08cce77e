#pragma once

/// The ground of a zone on which something could be put down. Whether players get there is not asked here.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "plumb/coords/box.h"
#include "plumb/world/world_map.h"

namespace plumb::travel_detail {

/// How far over its feet a body is tested for being inside a solid or behind a wall, in yards.
inline constexpr double waist = 1;

/// Numbers from 0 up to 1. The standard fixes this engine's output, but not that of its distributions.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    double share() { return std::ldexp(static_cast<double>(engine_() >> 11U), -53); }

private:
    std::mt19937_64 engine_;
};

/// Squares that together cover a zone or an area, as seen from above.
struct ZoneCover {
    std::vector<CanonicalPoint> centres;  ///< Empty if no floor of the map is in the zone.
    double side = 0;
    CanonicalBox bounds{CanonicalPosition(0, 0, 0),
                        CanonicalPosition(0, 0, 0)};  ///< Its heights mean nothing.
};

/// Goes by the area of each floor, so it finds the areas of buildings and caves as well as the terrain's.
[[nodiscard]] ZoneCover cover_zone(const WorldMap& map, AreaId zone);

struct OpenGround {
    std::vector<CanonicalPosition> spots;  ///< In the order in which they were drawn.
    double square_yards = 0;               ///< An estimate of the area that the spots are a sample of.
    std::size_t incomplete = 0;            ///< Points of the zone that were left out for lack of data.
};

/// Draws `tries` random points of the cover. Keeps each floor of the zone there that is level, dry, and has
/// room for a body. Uses every core, and the answer depends only on `dice`.
[[nodiscard]] OpenGround sample_open_ground(const WorldMap& map, AreaId zone, const ZoneCover& cover,
                                            std::size_t tries, Dice& dice);

}  // namespace plumb::travel_detail
