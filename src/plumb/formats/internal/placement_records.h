#pragma once

#include <cstdint>
#include <string>

#include "plumb/base/byte_reader.h"
#include "plumb/formats/placements.h"

namespace plumb {

/// A model's file name, up to its NUL, as UTF-8.
[[nodiscard]] std::string read_model_name(ByteReader& names);

/// These read a record from just after its name index, which the caller has turned into `model`.
[[nodiscard]] DoodadPlacement read_doodad(ByteReader& record, std::string model);
[[nodiscard]] BuildingPlacement read_building(ByteReader& record, std::string model);

}  // namespace plumb
