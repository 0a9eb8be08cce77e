#pragma once

/// The tables of spawns and patrols of the two projects for which the real files have no `CREATE TABLE`. The
/// columns are those that the projects' loaders select and their updates name.

#include <string_view>

namespace plumb::test {

inline constexpr std::string_view azerothcore_spawn_schema = R"(
CREATE TABLE creature_template (entry int unsigned PRIMARY KEY, name char(100) NOT NULL DEFAULT '',
  flags_extra int unsigned NOT NULL DEFAULT 0);
CREATE TABLE gameobject_template (entry int unsigned PRIMARY KEY, type tinyint unsigned NOT NULL DEFAULT 0,
  name varchar(100) NOT NULL DEFAULT '', displayId int unsigned NOT NULL DEFAULT 0);
CREATE TABLE creature (guid int unsigned AUTO_INCREMENT PRIMARY KEY, id1 int unsigned NOT NULL DEFAULT 0,
  id2 int unsigned NOT NULL DEFAULT 0, id3 int unsigned NOT NULL DEFAULT 0, map smallint unsigned NOT NULL DEFAULT 0,
  zoneId smallint unsigned NOT NULL DEFAULT 0, areaId smallint unsigned NOT NULL DEFAULT 0,
  spawnMask tinyint unsigned NOT NULL DEFAULT 1, phaseMask int unsigned NOT NULL DEFAULT 1,
  equipment_id tinyint NOT NULL DEFAULT 0, position_x float NOT NULL DEFAULT 0, position_y float NOT NULL DEFAULT 0,
  position_z float NOT NULL DEFAULT 0, orientation float NOT NULL DEFAULT 0,
  spawntimesecs int unsigned NOT NULL DEFAULT 120, wander_distance float NOT NULL DEFAULT 0,
  currentwaypoint int unsigned NOT NULL DEFAULT 0, curhealth int unsigned NOT NULL DEFAULT 1,
  curmana int unsigned NOT NULL DEFAULT 0, MovementType tinyint unsigned NOT NULL DEFAULT 0,
  npcflag int unsigned NOT NULL DEFAULT 0, unit_flags int unsigned NOT NULL DEFAULT 0,
  dynamicflags int unsigned NOT NULL DEFAULT 0, ScriptName char(64) DEFAULT '', VerifiedBuild int,
  CreateObject tinyint unsigned NOT NULL DEFAULT 0, Comment text);
CREATE TABLE gameobject (guid int unsigned AUTO_INCREMENT PRIMARY KEY, id int unsigned NOT NULL DEFAULT 0,
  map smallint unsigned NOT NULL DEFAULT 0, zoneId smallint unsigned NOT NULL DEFAULT 0,
  areaId smallint unsigned NOT NULL DEFAULT 0, spawnMask tinyint unsigned NOT NULL DEFAULT 1,
  phaseMask int unsigned NOT NULL DEFAULT 1, position_x float NOT NULL DEFAULT 0, position_y float NOT NULL DEFAULT 0,
  position_z float NOT NULL DEFAULT 0, orientation float NOT NULL DEFAULT 0, rotation0 float NOT NULL DEFAULT 0,
  rotation1 float NOT NULL DEFAULT 0, rotation2 float NOT NULL DEFAULT 0, rotation3 float NOT NULL DEFAULT 0,
  spawntimesecs int NOT NULL DEFAULT 0, animprogress tinyint unsigned NOT NULL DEFAULT 0,
  state tinyint unsigned NOT NULL DEFAULT 0, ScriptName char(64) DEFAULT '', VerifiedBuild int, Comment text);
CREATE TABLE creature_addon (guid int unsigned PRIMARY KEY, path_id int unsigned NOT NULL DEFAULT 0,
  mount int unsigned NOT NULL DEFAULT 0, bytes1 int unsigned NOT NULL DEFAULT 0, bytes2 int unsigned NOT NULL DEFAULT 0,
  emote int unsigned NOT NULL DEFAULT 0, visibilityDistanceType tinyint unsigned NOT NULL DEFAULT 0, auras text);
CREATE TABLE creature_template_addon (entry int unsigned PRIMARY KEY, path_id int unsigned NOT NULL DEFAULT 0,
  mount int unsigned NOT NULL DEFAULT 0, bytes1 int unsigned NOT NULL DEFAULT 0, bytes2 int unsigned NOT NULL DEFAULT 0,
  emote int unsigned NOT NULL DEFAULT 0, visibilityDistanceType tinyint unsigned NOT NULL DEFAULT 0, auras text);
CREATE TABLE waypoint_data (id int unsigned NOT NULL, point int unsigned NOT NULL, position_x float NOT NULL DEFAULT 0,
  position_y float NOT NULL DEFAULT 0, position_z float NOT NULL DEFAULT 0, orientation float,
  velocity float NOT NULL DEFAULT 0, delay int unsigned NOT NULL DEFAULT 0, smoothTransition tinyint NOT NULL DEFAULT 0,
  move_type int NOT NULL DEFAULT 0, action int NOT NULL DEFAULT 0, action_chance smallint NOT NULL DEFAULT 100,
  wpguid int unsigned NOT NULL DEFAULT 0, PRIMARY KEY (id, point));
)";

inline constexpr std::string_view vmangos_spawn_schema = R"(
CREATE TABLE creature_template (entry mediumint unsigned NOT NULL, patch tinyint unsigned NOT NULL DEFAULT 0,
  name char(100) NOT NULL DEFAULT '', inhabit_type tinyint unsigned NOT NULL DEFAULT 3, PRIMARY KEY (entry, patch));
CREATE TABLE gameobject_template (entry mediumint unsigned NOT NULL, patch tinyint unsigned NOT NULL DEFAULT 0,
  type tinyint unsigned NOT NULL DEFAULT 0, name varchar(100) NOT NULL DEFAULT '',
  displayId mediumint unsigned NOT NULL DEFAULT 0, PRIMARY KEY (entry, patch));
CREATE TABLE creature (guid int unsigned AUTO_INCREMENT PRIMARY KEY, id mediumint unsigned NOT NULL DEFAULT 0,
  id2 mediumint unsigned NOT NULL DEFAULT 0, id3 mediumint unsigned NOT NULL DEFAULT 0,
  id4 mediumint unsigned NOT NULL DEFAULT 0, id5 mediumint unsigned NOT NULL DEFAULT 0,
  map smallint unsigned NOT NULL DEFAULT 0, position_x float NOT NULL DEFAULT 0, position_y float NOT NULL DEFAULT 0,
  position_z float NOT NULL DEFAULT 0, orientation float NOT NULL DEFAULT 0,
  spawntimesecsmin int unsigned NOT NULL DEFAULT 120, spawntimesecsmax int unsigned NOT NULL DEFAULT 120,
  wander_distance float NOT NULL DEFAULT 5, health_percent float NOT NULL DEFAULT 100,
  mana_percent float NOT NULL DEFAULT 100, movement_type tinyint unsigned NOT NULL DEFAULT 0,
  spawn_flags int unsigned NOT NULL DEFAULT 0, visibility_mod float DEFAULT 0,
  patch_min tinyint unsigned NOT NULL DEFAULT 0, patch_max tinyint unsigned NOT NULL DEFAULT 10);
CREATE TABLE gameobject (guid int unsigned AUTO_INCREMENT PRIMARY KEY, id mediumint unsigned NOT NULL DEFAULT 0,
  map smallint unsigned NOT NULL DEFAULT 0, position_x float NOT NULL DEFAULT 0, position_y float NOT NULL DEFAULT 0,
  position_z float NOT NULL DEFAULT 0, orientation float NOT NULL DEFAULT 0, rotation0 float NOT NULL DEFAULT 0,
  rotation1 float NOT NULL DEFAULT 0, rotation2 float NOT NULL DEFAULT 0, rotation3 float NOT NULL DEFAULT 0,
  spawntimesecsmin int NOT NULL DEFAULT 0, spawntimesecsmax int NOT NULL DEFAULT 0,
  animprogress tinyint unsigned NOT NULL DEFAULT 0, state tinyint unsigned NOT NULL DEFAULT 0,
  spawn_flags int unsigned NOT NULL DEFAULT 0, visibility_mod float DEFAULT 0,
  patch_min tinyint unsigned NOT NULL DEFAULT 0, patch_max tinyint unsigned NOT NULL DEFAULT 10);
CREATE TABLE creature_movement (id int unsigned NOT NULL, point mediumint unsigned NOT NULL,
  position_x float NOT NULL DEFAULT 0, position_y float NOT NULL DEFAULT 0, position_z float NOT NULL DEFAULT 0,
  orientation float NOT NULL DEFAULT 0, waittime int unsigned NOT NULL DEFAULT 0,
  wander_distance float NOT NULL DEFAULT 0, script_id mediumint unsigned NOT NULL DEFAULT 0,
  path_id int unsigned NOT NULL DEFAULT 0, PRIMARY KEY (id, point));
)";

}  // namespace plumb::test
