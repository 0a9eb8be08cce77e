#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "plumb/worlddb/rows.h"

namespace plumb {

/// By id, or by name in any letter case, with or without spaces: "2", "orc", "Night Elf".
/// Any id up to 255 is taken, since a server may add its own. Anything else is an `Error` that suggests one.
[[nodiscard]] Race parse_race(std::string_view text);
[[nodiscard]] Class parse_class(std::string_view text);

/// "alliance", "horde", their first letters, 469 or 67, or a race of that team. Anything else is an `Error`.
[[nodiscard]] Team parse_team(std::string_view text);

/// None for a race that the game lacks.
[[nodiscard]] std::optional<Team> team_of(Race race);

/// "NightElf", "DeathKnight"; the number for one that the game lacks.
[[nodiscard]] std::string name(Race race);
[[nodiscard]] std::string name(Class character_class);

[[nodiscard]] std::string name(Team team);

}  // namespace plumb
