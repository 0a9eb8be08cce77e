#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "plumb/world/world.h"

namespace plumb::bench {

using Spawns = std::map<MapId, std::vector<CanonicalPosition>>;

/// The game objects and creatures in `real`/sql that stand on the two continents and four dungeons of
/// `world`.
Spawns real_spawns(const std::filesystem::path& real, const World& world);

/// From each spawn's eyes to those of the next few in its table that are in range.
std::vector<SightLine> lines_between(const std::vector<CanonicalPosition>& spawns);

}  // namespace plumb::bench
