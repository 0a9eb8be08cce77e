#pragma once

/// The places that both the demo's game files and its tables refer to.

#include <cstdint>

#include "plumb/coords/ids.h"
#include "plumb/coords/position.h"

namespace plumb::demo {

inline constexpr MapId azeroth{0};
inline constexpr MapId kalimdor{1};
inline constexpr MapId deadmines{36};

inline constexpr AreaId deadmines_zone{1581};

inline constexpr CanonicalPosition goldshire(-9464, 24, 62);
inline constexpr CanonicalPosition stormwind(-8833.38, 628.628, 94.0066);

/// A trigger in Northshire leads to `mine_start`, and one behind that leads back.
inline constexpr CanonicalPosition mine_door(-9040, -40, 80);
inline constexpr CanonicalPosition mine_start(-16.4, -383.07, 61.78);
inline constexpr CanonicalPosition mine_exit(-13, -394.6, 61.78);
inline constexpr std::uint32_t mine_entrance_trigger = 78;
inline constexpr std::uint32_t mine_exit_trigger = 119;

}  // namespace plumb::demo
