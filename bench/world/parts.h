#pragma once

/// The parts of the benchmark. Each throws if our answers and its baseline's differ.

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "support/compare.h"

namespace plumb::bench {

void sweep_tiles();
void time_terrain_heights();

/// `real` holds `server-1.12/` and `sql/`.
void time_rays(const std::filesystem::path& real);
void time_cold_tiles(const std::filesystem::path& real);

/// This thread's processor seconds for each of `works`, which take turns, in its fastest round. Unlike wall
/// time, that leaves out other processes' turns on the core.
std::vector<double> thread_seconds(const std::vector<std::function<void()>>& works, int rounds);

/// Prints how much faster a batch is on two threads than on one.
void time_two_threads(std::string_view what, const std::function<void()>& batch);

}  // namespace plumb::bench
