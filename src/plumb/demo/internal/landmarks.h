#pragma once

/// The places that both the demo's game files and its tables refer to.

#include <cstdint>

#include "plumb/coords/ids.h"
#include "plumb/coords/position.h"

namespace plumb::demo {

inline constexpr MapId azeroth{0};
inline constexpr MapId kalimdor{1};
inline constexpr MapId stockade{34};
inline constexpr MapId deadmines{36};
inline constexpr MapId outland{530};
inline constexpr MapId ebon_hold{609};

inline constexpr AreaId deadmines_zone{1581};
inline constexpr AreaId stockade_zone{717};
inline constexpr AreaId inn_area{5000};

inline constexpr CanonicalPosition human_start(-8949.95, -132.493, 83.5312);
inline constexpr CanonicalPosition orc_start(-618.518, -4251.67, 38.718);
inline constexpr CanonicalPosition undead_start(1676.71, 1678.31, 121.67);
inline constexpr CanonicalPosition death_knight_start(2355.84, -5664.77, 426.028);

inline constexpr CanonicalPosition goldshire(-9464, 24, 62);
inline constexpr CanonicalPosition stormwind(-8833.38, 628.628, 94.0066);
inline constexpr CanonicalPosition inn(-9462, -8, goldshire.z());

inline constexpr CanonicalPoint lake_centre(-8945, -50);
inline constexpr double lake_level = 82.75;

/// On its floor, under the middle of the hole.
inline constexpr CanonicalPosition cave(-8829.17, -220.83, 90);

/// A trigger in Northshire leads to `mine_start`, and one behind that leads back.
inline constexpr CanonicalPosition mine_door(-9040, -40, 80);
inline constexpr CanonicalPosition mine_start(-16.4, -383.07, 61.78);
inline constexpr CanonicalPosition mine_exit(-13, -394.6, 61.78);
inline constexpr std::uint32_t mine_entrance_trigger = 78;
inline constexpr std::uint32_t mine_exit_trigger = 119;

/// The same for the Stockade, from Stormwind.
inline constexpr CanonicalPosition stockade_door(-8790, 640, stormwind.z());
inline constexpr CanonicalPosition stockade_start(54, 0, -18);
inline constexpr CanonicalPosition stockade_exit(44, 0, -18);
inline constexpr std::uint32_t stockade_entrance_trigger = 101;
inline constexpr std::uint32_t stockade_exit_trigger = 503;

}  // namespace plumb::demo
