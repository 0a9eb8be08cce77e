#pragma once

#include <mutex>

namespace plumb {

/// StormLib keeps its last error and its cipher table in globals, so even separate archives take turns.
/// Code that calls StormLib itself, while another thread may read game data, holds this meanwhile.
[[nodiscard]] std::unique_lock<std::mutex> lock_stormlib();

}  // namespace plumb
