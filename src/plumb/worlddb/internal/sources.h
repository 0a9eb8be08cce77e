#pragma once

/// The forms in which people have a server's tables. Each throws `Error` if it cannot be read at all.

#include <filesystem>

#include "plumb/worlddb/internal/server_address.h"
#include "plumb/worlddb/internal/store.h"

namespace plumb {

/// Each row replaces any that has its key.
void apply_csv(Store& store, const std::filesystem::path& path);

/// An SQL or CSV file, a folder of them, or a server's repository.
void apply_path(Store& store, const std::filesystem::path& path);

/// Copies the kept tables of a running server.
void apply_live(Store& store, const ServerAddress& address);

}  // namespace plumb
