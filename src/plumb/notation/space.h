#pragma once

/// Coordinate spaces chosen at run time, by a name that someone typed or stored.

#include <array>
#include <string_view>
#include <variant>

#include "plumb/coords/extent.h"
#include "plumb/coords/position.h"

namespace plumb {

enum class Space { canonical, server, placement, godot, unity, unreal };

inline constexpr std::array all_spaces{Space::canonical, Space::server, Space::placement,
                                       Space::godot,     Space::unity,  Space::unreal};

using AnyPosition = std::variant<CanonicalPosition, ServerPosition, PlacementPosition, PlacementV2Position,
                                 GodotPosition, UnityPosition, UnrealPosition>;

[[nodiscard]] std::string_view name(Space space);

/// In any letter case. Throws an `Error` that lists the spaces.
[[nodiscard]] Space parse_space(std::string_view text);

/// 2 or 3. Throws an `Error` that says why any other version is refused.
[[nodiscard]] int parse_contract(std::string_view text);

[[nodiscard]] Space space_of(const AnyPosition& position);

[[nodiscard]] CanonicalPosition to_canonical(const AnyPosition& position);

/// `contract` matters to placement alone. Throws `Error` if the result is not finite.
[[nodiscard]] AnyPosition to_space(CanonicalPosition position, Space space, int contract = contract_version);

}  // namespace plumb
