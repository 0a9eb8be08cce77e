#pragma once

/// The parts of the benchmark. Each throws if our answers and its baseline's differ.

#include <filesystem>
#include <functional>
#include <string_view>

#include "support/compare.h"

namespace plumb::bench {

void sweep_tiles();
void time_terrain_heights();

/// `real` holds `server-1.12/` and `sql/`.
void time_rays(const std::filesystem::path& real);

/// Prints how much faster a batch is on two threads than on one.
void time_two_threads(std::string_view what, const std::function<void()>& batch);

}  // namespace plumb::bench
