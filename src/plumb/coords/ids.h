#pragma once

#include <cstdint>

namespace plumb {

/// A map's number, as Map.dbc and a server's tables give it: `MapId{0}` is the Eastern Kingdoms.
enum class MapId : std::uint32_t {};

/// An area's or a zone's number in AreaTable.dbc.
enum class AreaId : std::uint32_t {};

[[nodiscard]] constexpr std::uint32_t number(MapId id) { return static_cast<std::uint32_t>(id); }
[[nodiscard]] constexpr std::uint32_t number(AreaId id) { return static_cast<std::uint32_t>(id); }

}  // namespace plumb
