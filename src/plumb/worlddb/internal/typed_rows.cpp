#include "plumb/worlddb/internal/typed_rows.h"

#include <limits>
#include <map>
#include <utility>

#include "plumb/worlddb/internal/gathering.h"

namespace plumb::worlddb_detail {
namespace {

StartRow start_in(TableReader& row) {
    const auto byte = [&](std::string_view field) {
        return static_cast<std::uint8_t>(row.integer(field, 0, std::numeric_limits<std::uint8_t>::max()));
    };
    return {{Race{byte("race")}, Class{byte("class")}}, row.location(), AreaId{row.id("zone")}, row.origin()};
}

TriggerVolumeRow trigger_in(TableReader& row) {
    return {row.id("id"),      row.location(),     row.real("radius"), row.real("length"),
            row.real("width"), row.real("height"), row.origin()};
}

template <class Row>
Row named_place_in(TableReader& row) {
    return {row.id("id"), row.text("name"), row.location(), row.origin()};
}

SpellTargetRow spell_target_in(TableReader& row) {
    return {row.id("id"), row.location(), row.origin(), row.is_recorded()};
}

GraveyardLinkRow link_in(TableReader& row) {
    GraveyardLinkRow link{.graveyard = row.id("id"), .origin = row.origin()};
    if (row.is_set("link_kind") && row.integer("link_kind", 0, 1) == 1) {
        link.map = MapId{row.id("place")};
    } else {
        link.area = AreaId{row.id("place")};
    }
    link.team = unless_zero<Team>(row.id("faction"));
    if (link.team && link.team != Team::alliance && link.team != Team::horde) {
        row.refuse("faction", "0, 67 or 469");
    }
    return link;
}

void read_entrances(Gathering& gathering) {
    gathering.each_row(TableKind::entrances, [&](TableReader& row) {
        if (row.integer("map", -1, std::numeric_limits<std::uint32_t>::max()) == -1) return;
        const CanonicalPoint point{row.real("x"), row.real("y")};
        if (point == CanonicalPoint(0, 0)) return;
        gathering.db.entrances.push_back(
            {MapId{row.id("dungeon")}, MapId{row.id("map")}, point, row.origin()});
    });
}

/// Returns the path of each waypoint, for `place_waypoints`.
std::vector<Node> read_waypoints(Gathering& gathering) {
    std::map<std::uint32_t, std::uint32_t> followers;
    gathering.each_row("creature_addon", [&](const TableReader& row) {
        const std::uint32_t path = row.id_or_zero("path");
        if (path == 0) return;
        std::uint32_t& follower = followers.try_emplace(path, row.id("guid")).first->second;
        if (gathering.find_creature(follower) == nullptr) follower = row.id("guid");
    });
    std::vector<Node> paths;
    gathering.collect(TableKind::waypoints, gathering.db.waypoints, [&](TableReader& row) {
        const bool by_guid = row.has("guid");
        WaypointRow waypoint{.path = row.id(by_guid ? "guid" : "id"),
                             .point = row.id("point"),
                             .position = row.position(),
                             .origin = row.origin(),
                             .recorded = row.is_recorded(),
                             .use = {.runs_script = runs_script(row)}};
        if (by_guid) {
            waypoint.creature = waypoint.path;
        } else if (const auto found = followers.find(waypoint.path); found != followers.end()) {
            waypoint.creature = found->second;
        }
        const Node path{by_guid ? Thing::spawn_path : Thing::addon_path, waypoint.path};
        link_path_point(gathering, row, path);
        if (paths.empty() || paths.back() != path) {
            gathering.starts.watch(path);
            if (by_guid) gathering.starts.link({Thing::creature_spawn, path.id}, path, Shares::creature);
        }
        paths.push_back(path);
        return waypoint;
    });
    return paths;
}

void place_waypoints(Gathering& gathering, const std::vector<Node>& paths) {
    for (std::size_t i = 0; i < paths.size(); ++i) {
        WaypointRow& waypoint = gathering.db.waypoints[i];
        const Setting& setting = gathering.starts.at(paths[i]);
        waypoint.maps = setting.maps;
        waypoint.entries = setting.entries;
        if (!waypoint.creature && setting.spawn != nullptr) waypoint.creature = setting.spawn->guid;
        if (const CreatureRow* creature =
                waypoint.creature ? gathering.find_creature(*waypoint.creature) : nullptr)
            waypoint.map = creature->location.map;
    }
}

}  // namespace

WorldDb read_typed_rows(const sql::Store& store, std::vector<DbWarning>& warnings) {
    Gathering gathering(store, warnings);
    WorldDb& db = gathering.db;
    gathering.collect(TableKind::starts, db.starts, start_in);
    gathering.collect(TableKind::teleports, db.teleports, named_place_in<TeleportRow>);
    gathering.collect(TableKind::triggers, db.triggers, trigger_in);
    gathering.collect(TableKind::trigger_targets, db.trigger_targets, named_place_in<TriggerTargetRow>);
    gathering.collect(TableKind::graveyards, db.graveyards, named_place_in<GraveyardRow>);
    gathering.collect(TableKind::graveyard_links, db.graveyard_links, link_in);
    gathering.collect(TableKind::spell_targets, db.spell_targets, spell_target_in);
    read_spawns(gathering);
    read_presence(gathering);
    const std::vector<Node> paths = read_waypoints(gathering);
    read_entrances(gathering);
    read_templates(gathering);
    read_points(gathering);
    read_scripts(gathering);
    read_links(gathering);
    gathering.place_points();
    place_waypoints(gathering, paths);
    read_patrols(gathering);
    return std::move(db);
}

}  // namespace plumb::worlddb_detail
