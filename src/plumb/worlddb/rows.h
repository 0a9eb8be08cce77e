#pragma once

/// Rows of a server's tables, the same for every server.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "plumb/coords/ids.h"
#include "plumb/coords/position.h"
#include "plumb/coords/yaw.h"

namespace plumb {

/// What a table is for, whatever a server calls it.
enum class TableKind {
    starts,
    teleports,
    triggers,
    trigger_targets,
    graveyards,
    graveyard_links,
    spell_targets,
    creatures,
    game_objects,
    waypoints,
    entrances,
    creature_templates,
    object_templates,
};

/// A table in its server's own words, as SQL about it needs them.
struct StoredTable {
    TableKind kind;
    std::string name;
    std::vector<std::string> key_columns;
    std::string z_column;  ///< Empty if it holds no height.

    /// False if it is known only from updates, with no `CREATE TABLE`: then a row that it lacks may exist.
    bool whole;
};

/// Which row this is, and where it was last set.
struct Origin {
    std::shared_ptr<const std::string> file;   ///< Shared by its rows; never null.
    std::uint32_t line;                        ///< From 1; 0 where the source has no lines.
    std::shared_ptr<const StoredTable> table;  ///< Never null.
    std::vector<std::int64_t> key;             ///< A value for each of the table's key columns.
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

/// `game_tele`.
struct TeleportRow {
    std::uint32_t id;
    std::string name;
    Location location;
    Origin origin;
};

/// A trigger's volume, for servers that keep AreaTrigger.dbc in a table: a sphere if `radius` is above 0,
/// else a box that is turned by the facing.
struct TriggerVolumeRow {
    std::uint32_t id;
    Location centre;
    double radius;
    double length;
    double width;
    double height;
    Origin origin;
};

/// `areatrigger_teleport`.
struct TriggerTargetRow {
    std::uint32_t trigger;
    std::string name;
    Location location;
    Origin origin;
};

/// For servers that keep WorldSafeLocs.dbc in a table. It faces north where the table has no facing.
struct GraveyardRow {
    std::uint32_t id;
    std::string name;
    Location location;
    Origin origin;
};

enum class Team : std::uint32_t { horde = 67, alliance = 469 };

/// Those who die in an area, or anywhere on a map, may be sent to this graveyard.
struct GraveyardLinkRow {
    std::uint32_t graveyard;
    std::optional<AreaId> area;  ///< One of these two is set.
    std::optional<MapId> map;
    std::optional<Team> team;  ///< None for both.
    Origin origin;
};

/// `spell_target_position`.
struct SpellTargetRow {
    std::uint32_t spell;
    Location location;
    Origin origin;
};

/// Where a creature can be. Each is none if the tables do not say.
struct Movement {
    std::optional<bool> walks;
    std::optional<bool> swims;
    std::optional<bool> flies;
};

struct CreatureRow {
    std::uint32_t guid;

    /// The templates that it may be: one as a rule, none if it is chosen in a table that was not given.
    std::vector<std::uint32_t> entries;
    Location location;
    std::optional<AreaId> zone;  ///< None if not filled in.
    std::optional<AreaId> area;
    Movement movement;  ///< This spawn's own, which wins over its template's.
    Origin origin;
};

struct GameObjectRow {
    std::uint32_t guid;
    std::vector<std::uint32_t> entries;  ///< As a creature's.
    Location location;
    std::optional<AreaId> zone;
    std::optional<AreaId> area;
    std::optional<std::array<double, 4>> rotation;  ///< A quaternion: x, y, z, w.
    Origin origin;
};

struct WaypointRow {
    std::uint32_t path;
    std::uint32_t point;
    std::optional<std::uint32_t> creature;  ///< The guid of one that follows the path, if one is known.
    std::optional<MapId> map;               ///< That creature's.
    ServerPosition position;
    Origin origin;
};

/// Where a dungeon's door is, on the map outside it.
struct EntranceRow {
    MapId dungeon;
    MapId map;
    CanonicalPoint point;
    Origin origin;
};

/// What several tables say of one kind of creature.
struct CreatureTemplate {
    std::string name;
    Movement movement;
    std::optional<bool> invisible_helper;
};

struct ObjectTemplate {
    std::string name;
    std::uint32_t type;  ///< 3 chest, herb or ore; 5 decoration; 11, 15 transport; 25 fishing pool.
    std::optional<MapId> transport_map;  ///< The map whose spawns ride on it, in its own axes.
};

}  // namespace plumb
