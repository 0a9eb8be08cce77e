#include "plumb/worlddb/internal/table_catalogue.h"

namespace plumb::worlddb_detail {
namespace {

/// The tables of travel, of spawns and of templates.
std::vector<KnownTable> core_tables() {
    using enum TableKind;
    // clang-format off
    return {
        {"playercreateinfo", starts, "race class",
         "race class map zone x=position_x y=position_y z=position_z facing=orientation", "",
         {{all, "", "race class map zone position_x position_y position_z orientation"}}},

        {"game_tele", teleports, "id",
         "id name map x=position_x y=position_y z=position_z facing=orientation", "",
         {{all, "", "id position_x position_y position_z orientation map name"}}},

        {"areatrigger", triggers, "id",
         "id=entry map x y z radius length width height facing=orientation", "",
         {{ac, "", "entry map x y z radius length width height orientation"}}},

        {"areatrigger_template", triggers, "id build",
         "id map=map_id x y z radius length=box_x width=box_y height=box_z facing=box_orientation", "",
         {{vm, "", ""}}},

        {"areatrigger_teleport", trigger_targets, "id patch",
         "id map=target_map x=target_position_x y=target_position_y z=target_position_z "
         "facing=target_orientation", "name",
         {{vm, "patch", ""},
          {cm, "status_failed_text",
           "id name required_level required_item required_item2 required_quest_done target_map "
           "target_position_x target_position_y target_position_z target_orientation condition_id "
           "status_failed_text"},
          {mz, "status_failed_mangos_string_id",
           "id name target_map target_position_x target_position_y target_position_z target_orientation "
           "status_failed_mangos_string_id condition_id"},
          {tc, "VerifiedBuild",
           "ID Name target_map target_position_x target_position_y target_position_z target_orientation "
           "VerifiedBuild"},
          {all, "",
           "ID Name target_map target_position_x target_position_y target_position_z target_orientation"}}},

        {"game_graveyard", graveyards, "id", "id map x y z", "name=Comment",
         {{ac, "", "ID Map x y z Comment"}}},

        {"world_safe_locs", graveyards, "id", "id map x y z", "name facing=o",
         {{cm, "", "id map x y z o name"}}},

        {"graveyard_zone", graveyard_links, "id place", "id place=GhostZone|ghost_zone faction", "",
         {{ac | tc, "", "ID GhostZone Faction Comment"}}},

        {"game_graveyard_zone", graveyard_links, "id place link_kind patch_max",
         "id place=ghost_zone|ghost_loc faction", "link_kind",
         {{cm, "ghost_loc", "id ghost_loc link_kind faction"},
          {vm, "patch_max", ""},
          {mz | vm, "", "id ghost_zone faction"}}},

        {"spell_target_position", spell_targets, "id effect build_min build_max",
         "id map=target_map|MapID x=target_position_x|PositionX y=target_position_y|PositionY "
         "z=target_position_z|PositionZ facing=target_orientation|Orientation",
         "effect=EffectIndex|effIndex verified=VerifiedBuild",
         {{ac | tc, "MapID", "ID EffectIndex MapID PositionX PositionY PositionZ Orientation VerifiedBuild"},
          {vm, "build_min",
           "id target_map target_position_x target_position_y target_position_z target_orientation "
           "build_min build_max"},
          {cm | mz | vm, "",
           "id target_map target_position_x target_position_y target_position_z target_orientation"}}},

        {"creature", creatures, "guid",
         "guid id=id|id1 map x=position_x y=position_y z=position_z facing=orientation",
         "id2 id3 id4 id5 zone=zoneId area=areaId phases=phaseMask modes=spawnMask flags=spawn_flags "
         "motion=MovementType|movement_type verified=VerifiedBuild",
         {{ac, "id1 CreateObject",
           "guid id1 id2 id3 map zoneId areaId spawnMask phaseMask equipment_id position_x position_y "
           "position_z orientation spawntimesecs wander_distance currentwaypoint curhealth curmana "
           "MovementType npcflag unit_flags dynamicflags ScriptName VerifiedBuild CreateObject Comment"},
          {ac, "id1",
           "guid id1 id2 id3 map zoneId areaId spawnMask phaseMask equipment_id position_x position_y "
           "position_z orientation spawntimesecs wander_distance currentwaypoint curhealth curmana "
           "MovementType npcflag unit_flags dynamicflags ScriptName VerifiedBuild"},
          {ac, "CreateObject", ""},
          {tc, "phaseMask modelid",
           "guid id map zoneId areaId spawnMask phaseMask modelid equipment_id position_x position_y "
           "position_z orientation spawntimesecs wander_distance currentwaypoint curhealth curmana "
           "MovementType npcflag unit_flags dynamicflags ScriptName StringId VerifiedBuild"},
          {vm, "patch_min", ""},
          {vm, "movement_type", ""},
          {cm, "spawntimesecsmin spawndist",
           "guid id map spawnMask position_x position_y position_z orientation spawntimesecsmin "
           "spawntimesecsmax spawndist MovementType"},
          {mz, "spawntimesecs DeathState",
           "guid id map modelid equipment_id position_x position_y position_z orientation spawntimesecs "
           "spawndist currentwaypoint curhealth curmana DeathState MovementType"},
          {all, "", ""}}},

        {"gameobject", game_objects, "guid",
         "guid id map x=position_x y=position_y z=position_z facing=orientation",
         "zone=zoneId area=areaId rotation0 rotation1 rotation2 rotation3 state phases=phaseMask "
         "modes=spawnMask flags=spawn_flags verified=VerifiedBuild",
         {{ac, "phaseMask Comment",
           "guid id map zoneId areaId spawnMask phaseMask position_x position_y position_z orientation "
           "rotation0 rotation1 rotation2 rotation3 spawntimesecs animprogress state ScriptName "
           "VerifiedBuild Comment"},
          {tc, "phaseMask StringId",
           "guid id map zoneId areaId spawnMask phaseMask position_x position_y position_z orientation "
           "rotation0 rotation1 rotation2 rotation3 spawntimesecs animprogress state ScriptName StringId "
           "VerifiedBuild"},
          {ac | tc, "phaseMask",
           "guid id map zoneId areaId spawnMask phaseMask position_x position_y position_z orientation "
           "rotation0 rotation1 rotation2 rotation3 spawntimesecs animprogress state ScriptName VerifiedBuild"},
          {vm, "patch_min", ""},
          {cm | vm, "spawntimesecsmin",
           "guid id map spawnMask position_x position_y position_z orientation rotation0 rotation1 rotation2 "
           "rotation3 spawntimesecsmin spawntimesecsmax"},
          {all, "",
           "guid id map position_x position_y position_z orientation rotation0 rotation1 rotation2 rotation3 "
           "spawntimesecs animprogress state"}}},

        {"waypoint_data", waypoints, "id point", "id point x=position_x y=position_y z=position_z",
         "script=action verified=VerifiedBuild",
         {{ac, "smoothTransition",
           "id point position_x position_y position_z orientation velocity delay smoothTransition move_type "
           "action action_chance wpguid"},
          {ac | tc, "",
           "id point position_x position_y position_z orientation delay move_type action action_chance wpguid"}}},

        {"creature_movement", waypoints, "guid point",
         "guid=id point x=position_x|PositionX y=position_y|PositionY z=position_z|PositionZ",
         "script=script_id|ScriptId detour=path_id spell",
         {{cm, "PositionX", "Id Point PositionX PositionY PositionZ Orientation WaitTime ScriptId Comment"},
          {vm, "wander_distance",
           "id point position_x position_y position_z orientation waittime wander_distance script_id"},
          {cm | mz | vm, "",
           "id point position_x position_y position_z waittime script_id textid1 textid2 textid3 textid4 "
           "textid5 emote spell orientation model1 model2"}}},

        {"instance_template", entrances, "dungeon",
         "dungeon=map", "map=ghostEntranceMap x=ghostEntranceX y=ghostEntranceY",
         {{cm, "ghostEntranceMap mountAllowed",
           "map parent levelMin levelMax maxPlayers reset_delay ghostEntranceMap ghostEntranceX "
           "ghostEntranceY ScriptName mountAllowed"},
          {cm | mz, "ghostEntranceMap",
           "map parent levelMin levelMax maxPlayers reset_delay ghostEntranceMap ghostEntranceX ghostEntranceY"},
          {ac | tc, "allowMount", "map parent script allowMount"},
          {all, "", ""}}},

        {"map_template", entrances, "dungeon patch",
         "dungeon=entry map=ghost_entrance_map x=ghost_entrance_x y=ghost_entrance_y", "",
         {{vm, "", ""}}},

        {"creature_template", creature_templates, "id patch",
         "id=entry",
         "name habitat=InhabitType|inhabit_type flags=flags_extra|ExtraFlags static_flags=static_flags1 "
         "menu=gossip_menu_id|GossipMenuId display1=modelid1|DisplayId1|display_id1 "
         "display2=modelid2|DisplayId2|display_id2 display3=modelid3|DisplayId3|display_id3 "
         "display4=modelid4|DisplayId4|display_id4 services=npcflag|NpcFlags|npc_flags",
         {{vm, "patch", ""},
          {mz, "FactionAlliance", ""},
          {cm, "DisplayId1", ""},
          {ac | tc, "difficulty_entry_1", ""},
          {all, "", ""}}},

        {"gameobject_template", object_templates, "id patch", "id=entry type",
         "name display=displayId size data0 data2 data3 data6 data19",
         {{vm, "patch", ""},
          {ac | tc, "castBarCaption", ""},
          {all, "", ""}}},

        {"creature_template_movement", {}, "id", "id=CreatureId", "walks=Ground swims=Swim flies=Flight",
         {{ac | tc, "", "CreatureId Ground Swim Flight Rooted Chase Random InteractionPauseTimer"}}},

        {"creature_movement_override", {}, "id", "id=SpawnId", "walks=Ground swims=Swim flies=Flight",
         {{ac | tc, "", "SpawnId Ground Swim Flight Rooted Chase Random InteractionPauseTimer"}}},

        {"creature_addon", {}, "guid patch", "guid", "path=path_id",
         {{tc, "MountCreatureID",
           "guid path_id mount MountCreatureID StandState AnimTier VisFlags SheathState PvPFlags emote "
           "visibilityDistanceType auras"},
          {ac | tc, "path_id", "guid path_id mount bytes1 bytes2 emote visibilityDistanceType auras"},
          {vm, "patch", ""},
          {mz, "b2_0_sheath", "guid mount bytes1 b2_0_sheath b2_1_flags emote moveflags auras"},
          {all, "", "guid mount stand_state sheath_state emote moveflags auras"}}},

        {"creature_template_model", {}, "id index", "id=CreatureID display=CreatureDisplayID", "index=Idx",
         {{ac, "", "CreatureID Idx CreatureDisplayID DisplayScale Probability VerifiedBuild"}}},
        {"gameobject_addon", {}, "guid", "guid", "state", {{all, "", ""}}, true},

        {"creature_multispawn", {}, "guid entry", "guid=spawnId entry", "", {{ac, "", "spawnId entry"}}},
        {"creature_conditional_spawn", {}, "guid", "guid", "alliance=EntryAlliance horde=EntryHorde",
         {{cm, "", "Guid EntryAlliance EntryHorde Comments"}}},
        {"creature_spawn_data", {}, "guid", "guid id", "", {{cm, "", "Guid Id"}}},
        {"creature_spawn_data_template", {}, "id", "id=Entry", "flags=SpawnFlags relay=RelayId", {{cm, "", ""}}},
        {"creature_spawn_entry", {}, "guid entry", "guid entry", "", {{cm, "", "guid entry"}}},
        {"gameobject_spawn_entry", {}, "guid entry", "guid entry", "", {{cm, "", "guid entry"}}},

        // AzerothCore and TrinityCore have a `spawn_group` too, which chooses no entries.
        {"spawn_group", {}, "group", "", "group=Id type limit=MaxCount",
         {{cm, "MaxCount", ""},
          {ac | tc, "groupId", "groupId spawnType spawnId"},
          {all, "", ""}}},
        {"spawn_group_spawn", {}, "group guid", "group=Id guid", "slot=SlotId",
         {{cm, "", "Id Guid SlotId Chance"}}},
        {"spawn_group_entry", {}, "group entry", "group=Id entry", "",
         {{cm, "", "Id Entry MinCount MaxCount Chance"}}},
        {"spawn_group_squad", {}, "group squad guid", "group=Id squad=SquadId guid entry", "",
         {{cm, "", "Id SquadId Guid Entry"}}},

        {"game_event_creature", {}, "member event", "member=guid", "event=eventEntry|event", {{all, "", ""}}, true},
        {"game_event_gameobject", {}, "member event", "member=guid", "event=eventEntry|event", {{all, "", ""}}, true},
        {"game_event_pool", {}, "member", "member=pool_entry", "event=eventEntry|event", {{all, "", ""}}, true},
        {"pool_template", {}, "pool", "pool=entry", "limit=max_limit", {{all, "", ""}}, true},
        {"pool_creature", {}, "member", "member=guid", "pool=pool_entry", {{all, "", ""}}, true},
        {"pool_gameobject", {}, "member", "member=guid", "pool=pool_entry", {{all, "", ""}}, true},
        {"pool_creature_template", {}, "member", "member=id", "pool=pool_entry", {{all, "", ""}}, true},
        {"pool_gameobject_template", {}, "member", "member=id", "pool=pool_entry", {{all, "", ""}}, true},
        {"pool_pool", {}, "member", "member=pool_id", "pool=mother_pool", {{all, "", ""}}, true},
        {"pool_members", {}, "type member", "type member=spawnId", "pool=poolSpawnId", {{tc, "", ""}}, true},

        // Which update files a dump already holds.
        {"updates", {}, "name", "name", "", {{ac | tc, "", "name hash state timestamp speed"}}},
        {"migrations", {}, "id", "id", "", {{vm, "", "id"}}},
        {"db_version", {}, "", "", "version structure content",
         {{mz, "structure", "version structure content description comment"},
          {all, "", ""}}},
    };
    // clang-format on
}

}  // namespace

std::span<const KnownTable> known_tables() {
    static const std::vector<KnownTable> tables = [] {
        std::vector<KnownTable> joined;
        for (const auto& part : {core_tables(), point_tables(), link_tables()})
            joined.insert(joined.end(), part.begin(), part.end());
        return joined;
    }();
    return tables;
}

}  // namespace plumb::worlddb_detail
