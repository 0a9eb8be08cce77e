#pragma once

/// What each of the demo client's archives holds.

#include <vector>

#include "plumb/demo/internal/atlas.h"
#include "plumb/demo/internal/mpq_writer.h"

namespace plumb::demo {

/// Each map's WDT and ADTs, and the models.
[[nodiscard]] std::vector<ArchivedFile> common_files(const Atlas& atlas);

/// The tables.
[[nodiscard]] std::vector<ArchivedFile> locale_files(const Atlas& atlas);

/// The ADTs that override those of `common_files`.
[[nodiscard]] std::vector<ArchivedFile> patch_files(const Atlas& atlas);

}  // namespace plumb::demo
