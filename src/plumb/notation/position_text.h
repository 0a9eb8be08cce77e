#pragma once

/// Positions as people paste them. docs/positions.md lists the forms.

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "plumb/coords/ids.h"
#include "plumb/coords/yaw.h"
#include "plumb/coords/zone_percent.h"
#include "plumb/notation/space.h"

namespace plumb {

struct PastedPosition {
    AnyPosition position;
    bool has_height;  ///< If not, the position's z is 0 and means nothing.
    std::optional<MapId> map;
    std::optional<ServerYaw> facing;
};

/// An addon's `/way`. It takes the zone's map to turn it into a position.
struct PastedZonePoint {
    std::string zone;  ///< As typed; may be empty.
    ZonePercent percent;
};

using Pasted = std::variant<PastedPosition, PastedZonePoint>;

/// Plain numbers are in `assumed`, under `contract`. What a server prints or takes is in server space, and
/// JSON names its own. Text that can be read in two ways throws an `Error` that says so.
[[nodiscard]] Pasted parse_position(std::string_view text, Space assumed = Space::server,
                                    int contract = contract_version);

/// "-8949.95 -132.493 83.5312": at most four decimals, and never -0.
[[nodiscard]] std::string to_text(const AnyPosition& position);

/// ".go xyz -8949.95 -132.493 83.5312 0", which takes a game master there.
[[nodiscard]] std::string go_command(MapId map, ServerPosition position,
                                     std::optional<ServerYaw> facing = {});

}  // namespace plumb
