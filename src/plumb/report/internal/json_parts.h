#pragma once

/// The parts that several JSON documents share.

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "plumb/notation/space.h"
#include "plumb/travel/footing.h"
#include "plumb/world/world.h"
#include "plumb/worlddb/rows.h"

namespace plumb::report_detail {

using Json = nlohmann::ordered_json;

/// As json.h describes its documents.
[[nodiscard]] std::string document(const Json& json);

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

/// An empty name is one that is not known.
[[nodiscard]] Json or_null(const std::string& name);

[[nodiscard]] Json position_part(const AnyPosition& position);
[[nodiscard]] Json area_part(const Area& area);
[[nodiscard]] Json map_part(const WorldMap& map);
[[nodiscard]] Json map_part(const World& world, MapId id);  ///< The world need not have the map.

/// `map`, `position` and `facing`, as stored.
[[nodiscard]] Json location_part(const World& world, const Location& location);

/// The keys that `where --walkable` adds.
[[nodiscard]] Json footing_part(const Footing& footing);

}  // namespace plumb::report_detail
