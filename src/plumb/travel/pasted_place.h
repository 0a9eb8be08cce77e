#pragma once

/// From the text that a user typed or pasted to a place in a world. docs/positions.md lists the forms.

#include <optional>
#include <string>
#include <string_view>

#include "plumb/base/grown_struct.h"
#include "plumb/notation/position_text.h"
#include "plumb/notation/space.h"
#include "plumb/world/world.h"

namespace plumb {

class SpawnIndex;

/// A point in a world, with its map and its height where the user gave them.
struct Place {
    const WorldMap* map;  ///< Null if no map was named.
    CanonicalPoint point;
    std::optional<double> z;
    std::optional<TransportOffset> transport_offset = {};  ///< From a `.gps` that was typed on a transport.
    std::optional<ServerYaw> facing = {};

    static constexpr std::tuple bound_members{&Place::map, &Place::point, &Place::z};
};

/// What the user said beside the text.
struct PlaceContext {
    /// The map, for text that names none. Text that names another map is an `Error`.
    const WorldMap* map = nullptr;

    /// A zone's id or name. Two plain numbers are then a percent of that zone's map.
    std::optional<std::string> zone = {};

    Space space = Space::server;  ///< The space of plain numbers.

    /// The spawns in which `.go creature 79647` is looked up. If null, such text is an `Error`.
    const SpawnIndex* spawns = nullptr;

    static constexpr std::tuple bound_members{&PlaceContext::map, &PlaceContext::zone, &PlaceContext::space};
};

/// Reads ".go xyz -618.5 -4251.7 38.7 1", "/way Elwynn Forest 48.1 43.7" or any other form that
/// `parse_position` takes. Throws `Error` if the text cannot be read, holds several positions, or contradicts
/// `context`.
[[nodiscard]] Place read_place(const World& world, std::string_view text, const PlaceContext& context = {});

/// The id of the place's map. Throws `Error` if the place has no map, or the map has no id.
[[nodiscard]] MapId require_map_id(const Place& place);

/// The area and zone of the place. None if the place has no map, or the game data names no area there.
[[nodiscard]] std::optional<Region> region_at(const Place& place);

/// The map that a zone or an area lies on. Throws `Error` if the game data does not say.
[[nodiscard]] const WorldMap& map_of_zone(const World& world, const Area& zone);

/// A map as messages name it: "Azeroth (id 0, Eastern Kingdoms)".
[[nodiscard]] std::string map_label(const WorldMap& map);

/// A zone or an area as messages name it: "Durotar (14)".
[[nodiscard]] std::string area_label(const Area& area);

}  // namespace plumb
