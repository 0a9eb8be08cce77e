#pragma once

#include <string_view>

namespace plumb::bench {

/// TrinityCore's columns and keys.
inline constexpr std::string_view creature_schema = R"(DROP TABLE IF EXISTS creature;
CREATE TABLE creature (
  guid int unsigned NOT NULL AUTO_INCREMENT, id int unsigned NOT NULL, map smallint unsigned NOT NULL,
  zoneId smallint unsigned NOT NULL, areaId smallint unsigned NOT NULL, spawnMask tinyint unsigned NOT NULL,
  phaseMask int unsigned NOT NULL, modelid int unsigned NOT NULL, equipment_id tinyint NOT NULL,
  position_x float NOT NULL, position_y float NOT NULL, position_z float NOT NULL, orientation float NOT NULL,
  spawntimesecs int unsigned NOT NULL, wander_distance float NOT NULL, currentwaypoint int unsigned NOT NULL,
  curhealth int unsigned NOT NULL, curmana int unsigned NOT NULL, MovementType tinyint unsigned NOT NULL,
  npcflag int unsigned NOT NULL, unit_flags int unsigned NOT NULL, dynamicflags int unsigned NOT NULL,
  ScriptName char(64), StringId varchar(64), VerifiedBuild int,
  PRIMARY KEY (guid), KEY idx_map (map), KEY idx_id (id)
) ENGINE=InnoDB;
)";

}  // namespace plumb::bench
