#pragma once

/// The client's tables as typed rows, in file order. The client's version is told from the field count, and
/// a count that no supported client has is an `Error`.

#include <vector>

#include "plumb/formats/dbc.h"
#include "plumb/formats/liquid_kinds.h"
#include "plumb/formats/table_rows.h"

namespace plumb {

/// Map.dbc.
[[nodiscard]] std::vector<MapRow> parse_maps(const Dbc& table);

/// AreaTable.dbc.
[[nodiscard]] std::vector<AreaRow> parse_areas(const Dbc& table);

/// WorldMapArea.dbc, without the rows whose rectangle is empty, such as Dalaran's: they place nothing.
[[nodiscard]] std::vector<ZoneMapRow> parse_zone_maps(const Dbc& table);

/// WorldSafeLocs.dbc.
[[nodiscard]] std::vector<SafeLocation> parse_safe_locations(const Dbc& table);

/// AreaTrigger.dbc.
[[nodiscard]] std::vector<TriggerRow> parse_triggers(const Dbc& table);

/// WMOAreaTable.dbc, without the rows that name no area, which are three in four.
[[nodiscard]] std::vector<BuildingAreaRow> parse_building_areas(const Dbc& table);

/// LiquidType.dbc.
[[nodiscard]] LiquidKinds parse_liquid_kinds(const Dbc& table);

}  // namespace plumb
