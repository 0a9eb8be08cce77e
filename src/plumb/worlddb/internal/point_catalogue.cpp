/// The catalogue's tables of paths, summons, scripts, dungeon teleports and landmarks, and the tables that
/// say what starts them.

#include <utility>

#include "plumb/worlddb/internal/table_catalogue.h"

namespace plumb::worlddb_detail {
namespace {

/// A table in which each row is a command of a script. Most such tables have no key.
KnownTable script_table(std::string_view name, Thing owner, std::vector<TableForm> forms) {
    return {
        .name = name,
        .kind = TableKind::scripts,
        .key = "row",
        .needed = "id",
        .optional =
            "row=script_guid|guid type=script_type command long1=datalong long2=datalong2 long3=datalong3 "
            "long4=datalong4 int1=dataint int2=dataint2 buddy=buddy_entry radius=search_radius "
            "flags=data_flags target_type x y z facing=o name=comments|comment "
            // EventAI, which is what `creature_ai_scripts` holds in CMaNGOS and MaNGOS Zero.
            "creature=creature_id event5=event_param5 "
            "action1=action1_type a11=action1_param1 a12=action1_param2 a13=action1_param3 "
            "action2=action2_type a21=action2_param1 a22=action2_param2 a23=action2_param3 "
            "action3=action3_type a31=action3_param1 a32=action3_param2 a33=action3_param3",
        .forms = std::move(forms),
        .owner = owner,
        .label = "id"};
}

}  // namespace

std::vector<KnownTable> point_tables() {
    using enum TableKind;
    using enum PointPurpose;
    // clang-format off
    const TableForm cmangos_script{cm, "",
        "id delay priority command datalong datalong2 datalong3 buddy_entry search_radius data_flags dataint "
        "dataint2 dataint3 dataint4 datafloat x y z o speed condition_id comments"};
    const TableForm vmangos_script{vm, "target_type",
        "id delay priority command datalong datalong2 datalong3 datalong4 target_param1 target_param2 "
        "target_type data_flags dataint dataint2 dataint3 dataint4 x y z o condition_id comments"};
    const TableForm cmangos_path{cm, "PositionX",
        "Entry PathId Point PositionX PositionY PositionZ Orientation WaitTime ScriptId Comment"};

    return {
        {"waypoints", paths, "id point", "id=entry point=pointid x=position_x y=position_y z=position_z",
         "facing=orientation name=point_comment",
         {{ac | tc, "", "entry pointid position_x position_y position_z orientation delay point_comment"}},
         false, Thing::smart_path},

        // The points of a curve that follows one point of `waypoint_data`.
        {"waypoint_data_addon", paths, "id variant point",
         "id=PathID variant=PointID point=SplinePointIndex x=PositionX y=PositionY z=PositionZ", "",
         {{ac, "", "PathID PointID SplinePointIndex PositionX PositionY PositionZ"}},
         false, Thing::addon_path},

        {"script_waypoint", paths, "id variant point",
         "id=entry point=pointid|Point x=location_x|PositionX y=location_y|PositionY z=location_z|PositionZ",
         "variant=PathId facing=Orientation script=ScriptId name=point_comment|Comment",
         {cmangos_path, {all, "", "entry pointid location_x location_y location_z waittime point_comment"}},
         false, Thing::creature_template},

        {"script_spline_chain_waypoints", paths, "id variant spline point",
         "id=entry variant=chainId spline=splineId point=wpId x y z", "",
         {{tc, "", "entry chainId splineId wpId x y z"}},
         false, Thing::creature_template},

        {"creature_movement_template", paths, "id variant point",
         "id=entry point x=position_x|PositionX y=position_y|PositionY z=position_z|PositionZ",
         "variant=PathId facing=orientation script=script_id|ScriptId detour=path_id spell name=Comment",
         {cmangos_path,
          {vm, "wander_distance", ""},
          {cm | mz | vm, "",
           "entry point position_x position_y position_z waittime script_id textid1 textid2 textid3 textid4 "
           "textid5 emote spell orientation model1 model2"}},
         false, Thing::template_path},

        {"waypoint_path", paths, "id point", "id=PathId point x=PositionX y=PositionY z=PositionZ",
         "facing=Orientation script=ScriptId name=Comment",
         {{cm, "", "PathId Point PositionX PositionY PositionZ Orientation WaitTime ScriptId Comment"}},
         false, Thing::shared_path},

        {"creature_movement_special", paths, "id point", "id point x=position_x y=position_y z=position_z",
         "facing=orientation script=script_id detour=path_id", {{vm, "", ""}},
         false, Thing::shared_path},

        {"creature_summon_groups", summons, "",
         "id=summonerId type=summonerType group=groupId entry x=position_x y=position_y z=position_z",
         "facing=orientation name=Comment",
         {{ac | tc, "",
           "summonerId summonerType groupId entry position_x position_y position_z orientation summonType "
           "summonTime Comment"}},
         false, Thing::nothing, summoned_creature, "id type group entry"},

        {"gameobject_summon_groups", summons, "",
         "id=summonerId type=summonerType group=groupId entry x=position_x y=position_y z=position_z",
         "facing=orientation name=Comment",
         {{ac, "",
           "summonerId summonerType groupId entry position_x position_y position_z orientation rotation0 "
           "rotation1 rotation2 rotation3 respawnTime Comment"}},
         false, Thing::nothing, summoned_object, "id type group entry"},

        {"creature_ai_summons", summons, "id", "id x=position_x y=position_y z=position_z",
         "facing=orientation name=comment",
         {{cm | mz, "", "id position_x position_y position_z orientation spawntimesecs comment"}},
         false, Thing::ai_summon, summoned_creature},

        {"smart_scripts", scripts, "owner type id link", "owner=entryorguid type=source_type id action=action_type",
         "link event6=event_param6 param1=action_param1 param2=action_param2 param3=action_param3 "
         "param4=action_param4 param5=action_param5 param6=action_param6 target=target_type "
         "target1=target_param1 target2=target_param2 target3=target_param3 x=target_x y=target_y z=target_z "
         "facing=target_o name=comment",
         {{ac, "event_param6",
           "entryorguid source_type id link event_type event_phase_mask event_chance event_flags event_param1 "
           "event_param2 event_param3 event_param4 event_param5 event_param6 action_type action_param1 "
           "action_param2 action_param3 action_param4 action_param5 action_param6 target_type target_param1 "
           "target_param2 target_param3 target_param4 target_x target_y target_z target_o comment"},
          {ac | tc, "",
           "entryorguid source_type id link event_type event_phase_mask event_chance event_flags event_param1 "
           "event_param2 event_param3 event_param4 event_param5 action_type action_param1 action_param2 "
           "action_param3 action_param4 action_param5 action_param6 target_type target_param1 target_param2 "
           "target_param3 target_param4 target_x target_y target_z target_o comment"}},
         false, Thing::action_list},

        script_table("event_scripts", Thing::event_script,
                     {vmangos_script, {all, "", "id delay command datalong datalong2 dataint x y z o"}}),
        script_table("spell_scripts", Thing::spell_script,
                     {vmangos_script, {all, "", "id effIndex delay command datalong datalong2 dataint x y z o"}}),
        script_table("waypoint_scripts", Thing::path_script,
                     {{ac | tc, "", "id delay command datalong datalong2 dataint x y z o guid"}}),

        script_table("dbscripts_on_creature_death", Thing::creature_template, {cmangos_script}),
        script_table("dbscripts_on_creature_movement", Thing::path_script, {cmangos_script}),
        script_table("dbscripts_on_event", Thing::event_script, {cmangos_script}),
        script_table("dbscripts_on_go_template_use", Thing::object_template, {cmangos_script}),
        script_table("dbscripts_on_go_use", Thing::object_spawn, {cmangos_script}),
        script_table("dbscripts_on_gossip", Thing::gossip_script, {cmangos_script}),
        script_table("dbscripts_on_quest_end", Thing::quest_end_script, {cmangos_script}),
        script_table("dbscripts_on_quest_start", Thing::quest_start_script, {cmangos_script}),
        script_table("dbscripts_on_relay", Thing::relay_script, {cmangos_script}),
        script_table("dbscripts_on_spell", Thing::spell_script, {cmangos_script}),

        script_table("db_scripts", Thing::nothing,
                     {{mz, "",
                       "script_guid script_type id delay command datalong datalong2 buddy_entry search_radius "
                       "data_flags dataint dataint2 dataint3 dataint4 x y z o comments"}}),

        script_table("creature_ai_scripts", Thing::ai_script, {vmangos_script, {cm | mz | vm, "", ""}}),
        script_table("creature_movement_scripts", Thing::path_script, {vmangos_script}),
        script_table("creature_spells_scripts", Thing::creature_spell_script, {vmangos_script}),
        script_table("gameobject_scripts", Thing::object_spawn, {vmangos_script}),
        script_table("generic_scripts", Thing::relay_script, {vmangos_script}),
        script_table("gossip_scripts", Thing::gossip_script, {vmangos_script}),
        script_table("quest_end_scripts", Thing::quest_end_script, {vmangos_script}),
        script_table("quest_start_scripts", Thing::quest_start_script, {vmangos_script}),

        {"lfg_dungeon_template", dungeon_teleports, "id", "id=dungeonId x=position_x y=position_y z=position_z",
         "facing=orientation name verified=VerifiedBuild",
         {{ac | tc, "", "dungeonId name position_x position_y position_z orientation VerifiedBuild"}},
         false, Thing::dungeon, player_teleport},

        {"areatrigger_bg_entrance", dungeon_teleports, "id",
         "id map=exit_map x=exit_position_x y=exit_position_y z=exit_position_z", "facing=exit_orientation name",
         {{vm, "", ""}},
         false, Thing::map, player_teleport},

        {"points_of_interest", landmarks, "id", "id=ID|entry x=PositionX|x y=PositionY|y",
         "name=Name|icon_name verified=VerifiedBuild",
         {{tc, "VerifiedBuild", "ID PositionX PositionY Icon Flags Importance Name VerifiedBuild"},
          {ac | tc, "PositionX", ""},
          {cm | mz | vm, "", "entry x y icon flags data icon_name"}},
         false, Thing::point_of_interest, marker},

        {"quest_poi_points", landmarks, "id part point", "id=QuestID part=Idx1 point=Idx2 x y",
         "verified=VerifiedBuild", {{ac | tc, "", "QuestID Idx1 Idx2 X Y VerifiedBuild"}},
         false, Thing::quest_area, marker},

        {"cinematic_waypoints", landmarks, "", "id=cinematic timer x=position_x y=position_y z=position_z", "",
         {{vm, "", ""}},
         false, Thing::nothing, aim, "id timer"},

        {"taxi_nodes", landmarks, "id build", "id map=map_id x y z", "name", {{vm, "", ""}}, false, Thing::map},

        // AzerothCore's additions to the client's tables.
        {"areapoi_dbc", landmarks, "id", "id map=ContinentID x y z", "", {{ac, "", ""}}, false, Thing::map},
        {"light_dbc", landmarks, "id", "id map=ContinentID x y z", "", {{ac, "", ""}}, false, Thing::map},
        {"taxinodes_dbc", landmarks, "id", "id map=ContinentID x y z", "", {{ac, "", ""}}, false, Thing::map},
        {"taxipathnode_dbc", landmarks, "id", "id map=ContinentID x=LocX y=LocY z=LocZ", "", {{ac, "", ""}},
         false, Thing::map},
        {"cinematiccamera_dbc", landmarks, "id", "id x=locationX y=locationY z=locationZ", "", {{ac, "", ""}}},
    };
    // clang-format on
}

std::vector<KnownTable> link_tables() {
    // clang-format off
    return {
        {"creature_template_addon", {}, "id patch", "id=entry", "path=path_id",
         {{tc, "MountCreatureID",
           "entry path_id mount MountCreatureID StandState AnimTier VisFlags SheathState PvPFlags emote "
           "visibilityDistanceType auras"},
          {ac | tc, "path_id", "entry path_id mount bytes1 bytes2 emote visibilityDistanceType auras"},
          {all, "", "entry mount stand_state sheath_state emote moveflags auras"}}},
        {"spawn_group_formation", {}, "group", "group=Id", "path=PathId motion=MovementType",
         {{cm, "", "Id FormationType FormationSpread FormationOptions PathId MovementType Comment"}}},
        {"dbscript_random_templates", {}, "id type relay", "id type relay=target_id", "",
         {{cm, "", "id type target_id chance comments"}}},
        {"creature_ai_events", {}, "id", "id creature=creature_id",
         "script1=action1_script script2=action2_script script3=action3_script", {{vm, "", ""}}},
        {"quest_poi", {}, "id part", "id=QuestID part=id map=MapID", "",
         {{ac | tc, "", "QuestID id ObjectiveIndex MapID WorldMapAreaId Floor Priority Flags VerifiedBuild"}}},

        {"gossip_menu", {}, "", "menu=entry|MenuID", "script=script_id", {{all, "", ""}}, true},
        {"gossip_menu_option", {}, "", "menu=menu_id|MenuID",
         "next=action_menu_id|ActionMenuID marker=action_poi_id|ActionPoiID script=action_script_id",
         {{all, "", ""}}, true},
        {"creature_questrelation", {}, "", "id quest", "", {{cm | vm, "", ""}}, true},
        {"creature_involvedrelation", {}, "", "id quest", "", {{cm | vm, "", ""}}, true},
        {"gameobject_questrelation", {}, "", "id quest", "", {{cm | vm, "", ""}}, true},
        {"gameobject_involvedrelation", {}, "", "id quest", "", {{cm | vm, "", ""}}, true},
        {"quest_relations", {}, "", "actor id=entry quest role", "", {{mz, "", ""}}, true},
        {"lfgdungeons_dbc", {}, "id", "id map=MapID", "", {{ac, "", ""}}, true},
    };
    // clang-format on
}

}  // namespace plumb::worlddb_detail
