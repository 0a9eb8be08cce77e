#pragma once

#include <optional>

#include <nlohmann/json.hpp>

#include "plumb/atlas/section.h"
#include "plumb/audit/finding.h"

namespace plumb::report_detail {

/// A leg that is longer than this many yards is not shown whole: its pictures show the place of the row.
inline constexpr double longest_shown_leg = 600;

/// The `Lines` of page/audit.js.
[[nodiscard]] nlohmann::json lines_json(const Section& section);

/// The `Sounding` of page/audit.js, for a finding that has a marker. Throws `Error` if a tile is damaged.
[[nodiscard]] nlohmann::json sounding_json(const WorldMap& map, const Finding& finding);

/// The height of the floor that is nearest to `z`, above or below. None if `ground` has no floor.
[[nodiscard]] std::optional<double> nearest_floor(const Ground& ground, double z);

}  // namespace plumb::report_detail
