#pragma once

/// The parts of the benchmark. Each throws if our answers and its baseline's differ.

#include <filesystem>
#include <string_view>

#include "support/compare.h"

namespace plumb::bench {

void sweep_tiles();
void time_terrain_heights();

/// `real` holds `server-1.12/` and `sql/`.
void time_rays(const std::filesystem::path& real);

/// `work` with oneTBB held to this many threads.
[[nodiscard]] Work on_threads(int threads, const std::function<void()>& work);

/// Prints how much faster a batch is on two threads than on one.
void time_two_threads(std::string_view what, const std::function<void()>& batch);

}  // namespace plumb::bench
