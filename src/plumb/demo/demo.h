#pragma once

/// A small synthetic world in the files of a 3.3.5a client, for trying things without the game.
/// `open_client` reads it as it reads a real one. docs/demo.md lists its landmarks.

#include <filesystem>

namespace plumb::demo {

/// Writes `README.txt`, a client's `Data/` and a server's `sql/` into `folder`, the same bytes every time.
/// Throws `Error`, having changed nothing, if any is there and is not an earlier demo's.
void write_world(const std::filesystem::path& folder);

/// The world's folder under `cache_root`, written on first use or when one of its files is missing.
/// Each version of the world has a folder of its own. Processes may call this at the same time.
[[nodiscard]] std::filesystem::path cached_world(const std::filesystem::path& cache_root);

}  // namespace plumb::demo
