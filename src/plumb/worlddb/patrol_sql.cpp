/// The part of spawn_sql.h that is about patrols.

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/sql/quote.h"
#include "plumb/worlddb/internal/script_writer.h"
#include "plumb/worlddb/spawn_sql.h"

namespace plumb {
namespace worlddb_detail {
namespace {

/// Where some projects keep the points of a spawn's path.
struct PathTable {
    Servers servers;
    std::string_view name;
    bool has_own_ids;  ///< A path has an id, which `creature_addon` names. Otherwise its id is the guid.
    std::string_view no_facing;  ///< The orientation with which a creature does not turn at a point.
};

constexpr PathTable path_tables[] = {
    {ac | tc, "waypoint_data", true, ""},
    {cm | mz | vm, "creature_movement", false, "100"},
};

/// Rows that use a path of `waypoint_data`, beside those of `creature_addon`.
struct PathUser {
    Servers servers;
    TableColumn needed;
    std::string_view condition;
};

constexpr TableColumn template_path{"creature_template_addon", "path_id"};
constexpr TableColumn smart_action{"smart_scripts", "action_type"};
constexpr PathUser path_users[] = {
    {ac | tc, template_path, "`path_id` = @PATH"},
    {ac, smart_action, "`action_type` = 232 AND `action_param1` = @PATH"},
    {ac, smart_action, "`action_type` = 233 AND @PATH BETWEEN `action_param1` AND `action_param2`"},
    {tc, smart_action, "`action_type` = 53 AND `action_param2` = @PATH"},
};

const PathTable& choose_path_table(const ScriptWriter& writer) {
    for (const PathTable& table : path_tables) {
        if ((table.servers & writer.servers()) == writer.servers()) return table;
    }
    throw Error("the tables fit several server projects, which keep paths in different tables", "")
        .with(Remedy::name_project);
}

/// Sets `@PATH` to the creature's present path, or else to ten times its guid, as is the custom. If that path
/// is anyone else's too, `@PATH` is a new id. The database decides, since the given tables may lack rows.
void choose_path_id(ScriptWriter& writer, std::uint32_t guid) {
    const std::string own = fmt::format("SELECT `path_id` FROM `creature_addon` WHERE `guid` = {}", guid);
    std::vector<std::string> uses{
        fmt::format("(SELECT COUNT(*) FROM `waypoint_data` WHERE `id` = @PATH AND `id` NOT IN ({}))", own),
        fmt::format("(SELECT COUNT(*) FROM `creature_addon` WHERE `path_id` = @PATH AND `guid` <> {})",
                    guid)};
    std::vector<TableColumn> ids{{"waypoint_data", "id"}, {"creature_addon", "path_id"}};
    if (writer.defines(template_path)) ids.push_back(template_path);
    for (const auto& [servers, needed, condition] : path_users) {
        if ((servers & writer.servers()) != 0 && writer.defines(needed))
            uses.push_back(fmt::format("(SELECT COUNT(*) FROM `{}` WHERE {})", needed.table, condition));
    }
    writer.remark("The creature's own path is replaced. A path that others use is left to them.");
    writer.add(fmt::format("SET @PATH := COALESCE(({} AND `path_id` <> 0), {});", own, guid * 10ULL));
    writer.add(fmt::format("SET @SHARED :=\n    {};", fmt::join(uses, " +\n    ")));
    writer.add(fmt::format("SET @PATH := IF(@SHARED = 0, @PATH, 1 + {});", highest_of(ids)));
    if (writer.defines({"waypoint_data_addon", "PathID"}))
        writer.add("DELETE FROM `waypoint_data_addon` WHERE `PathID` = @PATH;");
}

/// A spawn's addon replaces its template's, so a new addon starts as a copy of the template's.
void copy_template_addon(ScriptWriter& writer, const CreatureRow& creature) {
    if (creature.entries.empty()) return;
    if (!writer.defines({"creature_template_addon", "entry"}) ||
        !writer.defines({"creature_addon", "guid"})) {
        writer.warn(
            "creature_addon and creature_template_addon were not both given, so a new addon of this spawn "
            "would lack any mount, emote or aura of its template");
        return;
    }
    std::string columns;
    for (const sql::Column& column : writer.columns_of("creature_template_addon")) {
        if (writer.defines({"creature_addon", column.name}))
            columns += ", " + sql::quoted_name(printable(column.name));
    }
    writer.remark("A spawn's addon replaces its template's, so a new addon starts as a copy.");
    writer.add(
        fmt::format("INSERT IGNORE INTO `creature_addon` (`guid`{0})\n"
                    "SELECT {1}{0} FROM `creature_template_addon` WHERE `entry` = {2};",
                    columns, creature.guid, creature.entries.front()));
}

void write_points(ScriptWriter& writer, const PathTable& table, const NewPatrol& patrol) {
    const std::string id = table.has_own_ids ? "@PATH" : std::to_string(patrol.guid);
    std::vector<Cells> rows;
    for (const ServerPosition point : patrol.points) {
        if (!is_valid(point))
            throw Error(fmt::format("point {} is off the map", rows.size() + 1), "Correct the point.");
        Cells row = position_cells(point);
        row.insert(row.end(), {{"id", id}, {"point", std::to_string(rows.size() + 1)}});
        if (!table.no_facing.empty()) row.push_back({"orientation", std::string(table.no_facing)});
        rows.push_back(std::move(row));
    }
    writer.remark("After the last point, the creature goes on to the first.");
    writer.add(fmt::format("DELETE FROM `{}` WHERE `id` = {};", table.name, id));
    writer.insert(table.name, std::move(rows));
}

void start_walking(ScriptWriter& writer, const CreatureRow& creature, const NewPatrol& patrol) {
    Cells cells{{"MovementType movement_type", "2"}, {"wander_distance spawndist currentwaypoint", "0"}};
    if (patrol.moves_spawn) {
        writer.warn(fmt::format(
            "the creature cannot walk straight from its spawn to the first point, so the spawn moves there, "
            "by {:.0f} yards",
            distance(to_canonical(creature.location.position), to_canonical(patrol.points.front()))));
        std::ranges::copy(position_cells(patrol.points.front()), std::back_inserter(cells));
        cells.push_back({"zoneId areaId VerifiedBuild", "0"});
    }
    writer.update("creature", cells, fmt::format("`guid` = {}", patrol.guid));
}

void warn_of_side_effects(ScriptWriter& writer, const WorldDb& db, const CreatureRow& creature) {
    const auto scripted = std::ranges::count_if(db.waypoints, [&](const WaypointRow& row) {
        return row.creature == creature.guid && row.use.runs_script;
    });
    if (scripted > 0)
        writer.warn(fmt::format("the old path runs a script at {} of its points, and the new path runs none",
                                scripted));
    if (creature.presence->group) {
        writer.warn(fmt::format(
            "the creature is in spawn group {}, and a formation of that group overrides this path",
            creature.presence->group->id));
    }
}

}  // namespace
}  // namespace worlddb_detail

const CreatureRow& require_creature(const WorldDb& db, std::uint32_t guid) {
    const auto found = std::ranges::find(db.creatures, guid, &CreatureRow::guid);
    if (found != db.creatures.end()) return *found;
    throw Error(fmt::format("the tables have no creature with guid {}", guid),
                "Give the guid of a spawn, not its entry, and the table or the SQL that has the spawn.");
}

SqlScript patrol_sql(const Database& database, const WorldDb& db, const NewPatrol& patrol,
                     const ScriptOptions& script) {
    using namespace worlddb_detail;
    if (patrol.points.size() < 2) throw Error("a patrol has fewer than two points", "Give two or more.");
    const CreatureRow& creature = require_creature(db, patrol.guid);
    ScriptWriter writer(database, db, script);
    const PathTable& table = choose_path_table(writer);
    for (const std::string& warning : patrol.warnings) writer.warn(warning);
    warn_of_side_effects(writer, db, creature);

    if (table.has_own_ids) choose_path_id(writer, patrol.guid);
    write_points(writer, table, patrol);
    if (table.has_own_ids) {
        copy_template_addon(writer, creature);
        writer.add(
            fmt::format("INSERT INTO `creature_addon` (`guid`, `path_id`) VALUES ({}, @PATH)\n"
                        "ON DUPLICATE KEY UPDATE `path_id` = @PATH;",
                        patrol.guid));
    }
    start_walking(writer, creature, patrol);
    return writer.finish(fmt::format("A patrol of {} points for creature guid {}, from `plumb path`.",
                                     patrol.points.size(), patrol.guid));
}

}  // namespace plumb
