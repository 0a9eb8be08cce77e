#pragma once

/// Rows of a server's tables, the same for every server.

#include <cstdint>
#include <memory>
#include <string>

#include "plumb/coords/ids.h"
#include "plumb/coords/position.h"
#include "plumb/coords/yaw.h"

namespace plumb {

/// Where a row was last set.
struct Origin {
    std::shared_ptr<const std::string> file;  ///< Shared by its rows; never null.
    std::uint32_t line;                       ///< From 1; 0 where the source has no lines.
};

/// Somewhere to stand, and which way to face.
struct Location {
    MapId map;
    ServerPosition position;
    ServerYaw facing;
};

enum class Race : std::uint8_t {
    human = 1,
    orc = 2,
    dwarf = 3,
    night_elf = 4,
    undead = 5,
    tauren = 6,
    gnome = 7,
    troll = 8,
    blood_elf = 10,
    draenei = 11,
};

enum class Class : std::uint8_t {
    warrior = 1,
    paladin = 2,
    hunter = 3,
    rogue = 4,
    priest = 5,
    death_knight = 6,
    shaman = 7,
    mage = 8,
    warlock = 9,
    druid = 11,
};

/// A server may add races and classes of its own, so either may be a number with no name.
struct Character {
    Race race;
    Class character_class;

    friend constexpr bool operator==(Character, Character) = default;
};

/// `playercreateinfo`.
struct StartRow {
    Character character;
    Location location;
    AreaId zone;
    Origin origin;
};

}  // namespace plumb
