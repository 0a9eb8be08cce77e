#pragma once

/// The client's tables in their 3.3.5a layouts, with names in the English slot.

#include <span>

#include "plumb/base/bytes.h"
#include "plumb/formats/table_rows.h"

namespace plumb::demo {

[[nodiscard]] Bytes write_dbc(std::span<const MapRow> rows);        ///< Map.dbc
[[nodiscard]] Bytes write_dbc(std::span<const AreaRow> rows);       ///< AreaTable.dbc
[[nodiscard]] Bytes write_dbc(std::span<const ZoneMapRow> rows);    ///< WorldMapArea.dbc
[[nodiscard]] Bytes write_dbc(std::span<const SafeLocation> rows);  ///< WorldSafeLocs.dbc
[[nodiscard]] Bytes write_dbc(std::span<const TriggerRow> rows);    ///< AreaTrigger.dbc

}  // namespace plumb::demo
