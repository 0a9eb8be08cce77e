#pragma once

/// Positions as people paste them. docs/positions.md lists the forms.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "plumb/base/grown_struct.h"
#include "plumb/coords/ids.h"
#include "plumb/coords/yaw.h"
#include "plumb/coords/zone_percent.h"
#include "plumb/notation/space.h"

namespace plumb {

/// Where a passenger stands on a ship or a zeppelin, in the transport's own axes.
struct TransportOffset {
    ServerPosition position;
    ServerYaw facing;
};

struct PastedPosition {
    AnyPosition position;
    bool has_height;  ///< If false, the text gave no height, and the position's z is 0.
    std::optional<MapId> map;
    std::optional<ServerYaw> facing;
    std::optional<TransportOffset> transport_offset = {};  ///< From a `.gps` that was typed on a transport.

    static constexpr std::tuple bound_members{&PastedPosition::position, &PastedPosition::has_height,
                                              &PastedPosition::map, &PastedPosition::facing};
};

/// A point from an addon's command, such as `/way Elwynn Forest 48.1 43.7`. Converting the point to a
/// position needs the bounds of the zone's map.
struct PastedZonePoint {
    std::string zone;  ///< The zone's name as it was typed. May be empty.
    ZonePercent percent;
};

using Pasted = std::variant<PastedPosition, PastedZonePoint>;

/// Reads one position. Plain numbers, such as "1 2 3", are taken to be in the space `assumed`, as version
/// `contract` of the coordinate contract defines it. A server's output or command, such as `.gps` or `.go
/// xyz`, is always in server space, and JSON names its own space. Throws `Error` if the text is not a
/// position, or if the text can be read in two ways.
[[nodiscard]] Pasted parse_position(std::string_view text, Space assumed = Space::server,
                                    int contract = contract_version);

/// Reads text that is known to be a percent of a zone's map: "48.1 43.7", "(48.1, 43.7)", "48 / 43", an
/// addon's `/way` or a server's `.go zonexy`. Throws `Error` for other text.
[[nodiscard]] PastedZonePoint parse_zone_percent(std::string_view text);

/// A row of a server's tables, as `.go creature 79647` names it.
struct PastedSpawn {
    enum class Kind { creature, game_object };

    Kind kind;
    std::uint32_t id;
    bool is_entry;  ///< `id` is a template's, as in `.go creature id 68`, and not a guid.
};

/// Reads `.go creature`, `.go gameobject` or `.go object`. None for any other text. Throws `Error` if the
/// command has no number.
[[nodiscard]] std::optional<PastedSpawn> parse_spawn(std::string_view text);

/// Writes a position as "-8949.95 -132.493 83.5312", with at most four decimals. Negative zero is written as
/// 0.
[[nodiscard]] std::string to_text(const AnyPosition& position);

/// The chat command that teleports a game master to the position: ".go xyz -8949.95 -132.493 83.5312 0".
[[nodiscard]] std::string go_command(MapId map, ServerPosition position,
                                     std::optional<ServerYaw> facing = {});

}  // namespace plumb
