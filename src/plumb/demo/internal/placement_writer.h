#pragma once

/// The chunks of an ADT or a WDT that place models.

#include <span>

#include "plumb/base/bytes.h"
#include "plumb/formats/placements.h"

namespace plumb::demo {

/// The bodies of MMDX, MMID and MDDF, or of MWMO, MWID and MODF.
struct PlacementChunks {
    Bytes names;
    Bytes name_offsets;
    Bytes records;
};

[[nodiscard]] PlacementChunks write_placements(std::span<const DoodadPlacement> doodads);
[[nodiscard]] PlacementChunks write_placements(std::span<const BuildingPlacement> buildings);

}  // namespace plumb::demo
