#pragma once

#include <vector>

#include "plumb/coords/ids.h"
#include "plumb/coords/position.h"
#include "plumb/formats/dbc.h"

namespace plumb {

/// A place where a flight path, a ship or a zeppelin stops.
struct FlightStop {
    MapId map;
    CanonicalPosition position;
};

/// The rows of TaxiNodes.dbc. The table starts with the same five fields in every client.
[[nodiscard]] inline std::vector<FlightStop> parse_flight_stops(const Dbc& table) {
    std::vector<FlightStop> stops;
    stops.reserve(table.rows());
    for (std::size_t row = 0; row < table.rows(); ++row)
        stops.push_back({MapId{table.u32(row, 1)},
                         CanonicalPosition(table.f32(row, 2), table.f32(row, 3), table.f32(row, 4))});
    return stops;
}

}  // namespace plumb
