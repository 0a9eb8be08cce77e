#pragma once

/// The rows of a server's tables as plain structs. Server projects name their tables and columns differently,
/// and all are read into these same structs.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/base/grown_struct.h"
#include "plumb/coords/ids.h"
#include "plumb/coords/position.h"
#include "plumb/coords/yaw.h"
#include "plumb/worlddb/presence.h"

namespace plumb {

/// What a table holds, whatever name a server project gives the table.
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
    paths,    ///< Paths that a template or a script starts. `waypoints` holds the spawns' own paths.
    summons,  ///< Places where creatures and game objects are summoned.
    scripts,  ///< Script commands, some of which move, summon or teleport.
    dungeon_teleports,  ///< Where the dungeon finder or a battleground's exit sends players.
    landmarks,          ///< Map markers, flight paths, lights and cameras.
};

/// The names that a server uses for a table and its columns. SQL that changes a row needs these names.
struct StoredTable {
    TableKind kind;
    std::string name;
    std::vector<std::string> key_columns;

    /// Empty if the table has no height, or has no key by which an `UPDATE` could pick a single row.
    std::string z_column;

    /// False if the table is known only from updates, with no `CREATE TABLE`. A row that is missing from such
    /// a table may still exist on the server.
    bool whole;
};

/// Identifies a row in its table, and gives the file and line that last set the row.
struct Origin {
    std::shared_ptr<const std::string> file;   ///< Shared by all of the file's rows. Never null.
    std::uint32_t line;                        ///< From 1; 0 where the source has no lines.
    std::shared_ptr<const StoredTable> table;  ///< Never null.
    std::vector<std::int64_t> key;             ///< A value for each of the table's key columns.
};

/// A position on a map, and the direction to face there.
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

/// A race and a class. A server may add its own races and classes, so either value may be a number that its
/// enum does not name.
struct Character {
    Race race;
    Class character_class;

    friend constexpr bool operator==(Character, Character) = default;
};

/// Where a new character starts: a row of `playercreateinfo`.
struct StartRow {
    Character character;
    Location location;
    AreaId zone;
    Origin origin;
};

/// A named destination of the `.tele` command: a row of `game_tele`.
struct TeleportRow {
    std::uint32_t id;
    std::string name;
    Location location;
    Origin origin;
};

/// The volume of an area trigger, for servers that keep AreaTrigger.dbc in a table. The volume is a sphere if
/// `radius` is above 0, and otherwise a box that is turned by the facing of `centre`. Sizes are in yards.
struct TriggerVolumeRow {
    std::uint32_t id;
    Location centre;
    double radius;
    double length;
    double width;
    double height;
    Origin origin;
};

/// Where an area trigger sends a player: a row of `areatrigger_teleport`.
struct TriggerTargetRow {
    std::uint32_t trigger;
    std::string name;
    Location location;
    Origin origin;
};

/// A graveyard, for servers that keep WorldSafeLocs.dbc in a table. The facing is north if the table has no
/// facing.
struct GraveyardRow {
    std::uint32_t id;
    std::string name;
    Location location;
    Origin origin;
};

enum class Team : std::uint32_t { horde = 67, alliance = 469 };

/// Says that players who die in an area, or anywhere on a map, may be sent to a graveyard.
struct GraveyardLinkRow {
    std::uint32_t graveyard;
    std::optional<AreaId> area;  ///< Either `area` or `map` is set.
    std::optional<MapId> map;
    std::optional<Team> team;  ///< None if both teams use the graveyard.
    Origin origin;
};

/// The destination of a spell: a row of `spell_target_position`.
struct SpellTargetRow {
    std::uint32_t spell;
    Location location;
    Origin origin;
    bool recorded = false;  ///< As `CreatureRow::recorded`.

    static constexpr std::tuple bound_members{&SpellTargetRow::spell, &SpellTargetRow::location,
                                              &SpellTargetRow::origin};
};

/// How a creature can move. A field is none if the tables do not say.
struct Movement {
    std::optional<bool> walks;
    std::optional<bool> swims;
    std::optional<bool> flies;     ///< Also true for a creature that gravity does not act on.
    std::optional<bool> hovers{};  ///< Floats a short way above the floor.

    static constexpr std::tuple bound_members{&Movement::walks, &Movement::swims, &Movement::flies};
};

/// Whether a spawn is set to patrol, and whether the server finds a path for the spawn.
enum class Patrol : std::uint8_t {
    none,          ///< The spawn stands or wanders, or follows the leader of its formation.
    has_path,      ///< The path is the spawn's own, its template's or its formation's.
    lacks_path,    ///< No table has the path.
    path_unknown,  ///< The path may be in a table that was not given whole.
};

/// How creatures use one point of a path.
struct PathUse {
    bool patrolled = false;    ///< A spawn walks the path unbidden. Other paths wait for a script.
    bool loops = false;        ///< A patrol goes from the path's last point back to the first.
    bool runs_script = false;  ///< Arriving at this point starts a script, a spell or another path.
};

struct CreatureRow {
    std::uint32_t guid;

    /// The ids of the templates that this spawn may use. There is usually one. The list is empty if the
    /// template is chosen in a table that was not given.
    std::vector<std::uint32_t> entries;
    Location location;
    std::optional<AreaId> zone;  ///< None if the row does not store its zone.
    std::optional<AreaId> area;
    Movement movement;  ///< Set for this spawn alone. Overrides the template's movement.
    Origin origin;
    bool recorded = false;  ///< The row was recorded from the real game: its `VerifiedBuild` is above 0.
    bool disabled = false;  ///< The server never spawns this row.
    Patrol patrol = Patrol::none;

    /// Shared by the spawns that have the same conditions. Never null.
    std::shared_ptr<const Presence> presence = always_present();

    static constexpr std::tuple bound_members{
        &CreatureRow::guid, &CreatureRow::entries,  &CreatureRow::location, &CreatureRow::zone,
        &CreatureRow::area, &CreatureRow::movement, &CreatureRow::origin};
};

/// The state in which a game object is spawned. A door collides only while it is closed.
enum class ObjectState : std::uint8_t { open = 0, closed = 1, destroyed = 2 };

struct GameObjectRow {
    std::uint32_t guid;
    std::vector<std::uint32_t> entries;  ///< The ids of its templates, as in `CreatureRow::entries`.
    Location location;
    std::optional<AreaId> zone;
    std::optional<AreaId> area;
    std::optional<std::array<double, 4>> rotation;  ///< A quaternion: x, y, z, w.
    Origin origin;
    bool recorded = false;  ///< As `CreatureRow::recorded`.
    bool disabled = false;  ///< The server never spawns this row.

    /// None if the tables give this spawn no state. `ObjectTemplate::starts_open` then decides.
    std::optional<ObjectState> state{};

    std::shared_ptr<const Presence> presence = always_present();  ///< As `CreatureRow::presence`.

    static constexpr std::tuple bound_members{
        &GameObjectRow::guid, &GameObjectRow::entries,  &GameObjectRow::location, &GameObjectRow::zone,
        &GameObjectRow::area, &GameObjectRow::rotation, &GameObjectRow::origin};
};

/// One point of a path that creatures patrol.
struct WaypointRow {
    std::uint32_t path;
    std::uint32_t point;
    std::optional<std::uint32_t> creature;  ///< The guid of a creature on this path, if any is known.
    std::optional<MapId> map;               ///< The map of that creature.
    ServerPosition position;
    Origin origin;
    std::vector<std::uint32_t> entries{};  ///< The templates of every creature that walks this path, sorted.
    std::vector<MapId> maps{};             ///< Every map where something starts this path, sorted.
    bool recorded = false;                 ///< As `CreatureRow::recorded`.
    PathUse use{};

    static constexpr std::tuple bound_members{&WaypointRow::path,     &WaypointRow::point,
                                              &WaypointRow::creature, &WaypointRow::map,
                                              &WaypointRow::position, &WaypointRow::origin};
};

/// What happens at a `PointRow`.
enum class PointPurpose : std::uint8_t {
    path_point,         ///< A creature passes the point on a path.
    summoned_creature,  ///< A creature appears at the point.
    summoned_object,    ///< A game object appears at the point.
    creature_move,      ///< A creature walks, swims or flies to the point.
    creature_jump,      ///< A creature jumps or is teleported to the point.
    player_teleport,    ///< A player is teleported to the point.
    aim,                ///< The point need not be near a floor: a spell's aim, a camera, a flight path.
    marker,             ///< A mark on the player's map. The row has no height, and `position` has a Z of 0.
};

/// A few words for people, such as "summoned creature".
[[nodiscard]] std::string_view name(PointPurpose purpose);

/// Identifies a point of a path within its table.
struct PathStep {
    std::uint32_t path;     ///< The path's id, or the creature template's id in a table that is keyed by it.
    std::uint32_t variant;  ///< Tells apart several paths of one creature template. Usually 0.
    std::uint32_t point;

    friend constexpr bool operator==(PathStep, PathStep) = default;
};

/// A position in a table of paths, summons, scripts, dungeon teleports or landmarks. Most of these tables
/// have no column for the map, so the map is that of whatever starts the path or the script.
struct PointRow {
    PointPurpose purpose;

    /// Every map where something starts this row, sorted. Empty if the tables name nothing that starts the
    /// row. A template that spawns on several maps gives several, though the row may be meant for only one.
    std::vector<MapId> maps;
    ServerPosition position;
    std::optional<ServerYaw> facing;

    /// The templates of the creature that will be at the point, or of the game object for `summoned_object`.
    /// Sorted, and empty if not known.
    std::vector<std::uint32_t> entries;
    std::optional<std::uint32_t> creature;  ///< The guid of a spawn that goes to the point, if any is known.
    Movement movement;                      ///< That spawn's own movement, which overrides its template's.
    bool recorded = false;                  ///< As `CreatureRow::recorded`.
    std::optional<PathStep> step;           ///< Set for a `path_point`. A path's rows are adjacent, in order.
    std::string name;                       ///< The row's name or comment. May be empty.
    Origin origin;

    /// For a teleport of the dungeon finder, the id in LFGDungeons.dbc, which has the map.
    std::optional<std::uint32_t> dungeon;

    PathUse use{};  ///< For a `path_point`.

    static constexpr std::tuple bound_members{&PointRow::purpose,  &PointRow::maps,     &PointRow::position,
                                              &PointRow::facing,   &PointRow::entries,  &PointRow::creature,
                                              &PointRow::movement, &PointRow::recorded, &PointRow::step,
                                              &PointRow::name,     &PointRow::origin,   &PointRow::dungeon};
};

/// The entrance of the map `dungeon`. The entrance is at `point` on the outer map, `map`.
struct EntranceRow {
    MapId dungeon;
    MapId map;
    CanonicalPoint point;
    Origin origin;
};

/// One kind of creature, gathered from the several tables that describe it.
struct CreatureTemplate {
    std::string name;
    Movement movement;
    std::optional<bool> invisible_helper;

    /// The creature's looks: ids in CreatureDisplayInfo.dbc. Many triggers lack the flag behind
    /// `invisible_helper`, and have an invisible model instead.
    std::vector<std::uint32_t> display_ids{};

    bool gives_quests = false;

    static constexpr std::tuple bound_members{&CreatureTemplate::name, &CreatureTemplate::movement,
                                              &CreatureTemplate::invisible_helper};
};

struct ObjectTemplate {
    std::string name;
    std::uint32_t type;  ///< 3 chest, herb or ore; 5 decoration; 11, 15 transport; 25 fishing pool.

    /// For a ship or a zeppelin, the map that holds its passengers. Their positions are in the transport's
    /// own axes.
    std::optional<MapId> transport_map;
    std::uint32_t display_id = 0;  ///< An id in GameObjectDisplayInfo.dbc, or 0 for no model.
    double size = 1;               ///< The scale of the model.
    bool starts_open = false;      ///< For a door or a button: its `startOpen` field.

    static constexpr std::tuple bound_members{&ObjectTemplate::name, &ObjectTemplate::type,
                                              &ObjectTemplate::transport_map};
};

}  // namespace plumb
