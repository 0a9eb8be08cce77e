#include "plumb/worlddb/spawn_sql.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/worlddb/internal/script_writer.h"

namespace plumb {
namespace worlddb_detail {
namespace {

/// Where a guid may stand. A row that has outlived its spawn would attach itself to a new spawn of that guid,
/// and could keep the spawn out of the world.
std::vector<TableColumn> guid_columns(const ScriptWriter& writer, SpawnKind kind) {
    static const std::vector<TableColumn> of_creatures{{"creature_addon", "guid"},
                                                       {"creature_movement", "id"},
                                                       {"creature_multispawn", "spawnId"},
                                                       {"creature_movement_override", "SpawnId"},
                                                       {"creature_spawn_entry", "guid"},
                                                       {"game_event_creature", "guid"},
                                                       {"pool_creature", "guid"},
                                                       {"pool_members", "spawnId", "`type` = 0"},
                                                       {"spawn_group", "spawnId", "`spawnType` = 0"}};
    static const std::vector<TableColumn> of_objects{{"gameobject_addon", "guid"},
                                                     {"gameobject_spawn_entry", "guid"},
                                                     {"game_event_gameobject", "guid"},
                                                     {"pool_gameobject", "guid"},
                                                     {"pool_members", "spawnId", "`type` = 1"},
                                                     {"spawn_group", "spawnId", "`spawnType` = 1"}};
    std::vector<TableColumn> columns{{name(kind), "guid"}};
    for (const TableColumn& column : kind == SpawnKind::creature ? of_creatures : of_objects) {
        if (writer.defines(column)) columns.push_back(column);
    }
    return columns;
}

/// The first value of a query's answer. None if there is no row.
std::optional<std::int64_t> ask_number(Database& database, const std::string& query) {
    const QueryResult result = database.query(query);
    if (result.rows.empty()) return std::nullopt;
    return std::llround(sql::as_number(result.rows.front().front()));
}

void check_guid_range(ScriptWriter& writer, std::int64_t first, std::int64_t last) {
    if (first < 1 || last > highest_spawn_guid) {
        throw Error(fmt::format("the guids would be {} to {}, and servers take 1 to {}", first, last,
                                with_commas(highest_spawn_guid)),
                    "Choose a first guid that has enough free guids after it.");
    }
    constexpr std::int64_t crowded = 16'000'000;
    if (last <= crowded || (writer.servers() & (cm | mz | vm)) == 0) return;
    writer.warn(
        fmt::format("a server of the MaNGOS family numbers what it summons from its highest guid on, and "
                    "guid {} leaves about {} numbers before the server shuts down",
                    last, with_commas(0xFFFFFF - last)));
}

void require_free_guids(Database& database, std::span<const TableColumn> columns, std::int64_t first,
                        std::int64_t last) {
    for (const auto& [table, column, condition] : columns) {
        const auto layout = database.layout_of(table);
        if (!layout || !layout->has(column)) continue;
        const auto used = ask_number(
            database,
            fmt::format(
                "SELECT `{0}` FROM `{1}` WHERE `{0}` BETWEEN {2} AND {3} AND {4} ORDER BY `{0}` LIMIT 1",
                column, table, first, last, condition.empty() ? "1" : condition));
        if (used) {
            throw Error(fmt::format("guid {} is in use in the table {}", *used, table),
                        "Choose another first guid, or none so that the SQL finds free guids.");
        }
    }
}

/// Sets `@GUID` to the first of `count` free guids.
void choose_guids(ScriptWriter& writer, Database& database, SpawnKind kind, std::int64_t count,
                  std::optional<std::int64_t> first) {
    const std::vector<TableColumn> columns = guid_columns(writer, kind);
    const std::string count_rows = fmt::format("SELECT COUNT(*) FROM `{}`", name(kind));
    const std::int64_t rows =
        writer.defines(columns.front()) ? ask_number(database, count_rows).value_or(0) : 0;
    if (first) {
        check_guid_range(writer, *first, *first + count - 1);
        require_free_guids(database, columns, *first, *first + count - 1);
        writer.remark(fmt::format("The first guid. Rows of {} that it was checked against: {}.", name(kind),
                                  with_commas(rows)));
        writer.add(fmt::format("SET @GUID := {};", *first));
        return;
    }
    if (rows > 0) {
        const std::int64_t highest = ask_number(database, "SELECT " + highest_of(columns)).value_or(0);
        check_guid_range(writer, highest + 1, highest + count);
        writer.remark(
            fmt::format("The first free guid. In the tables that were given, it is {}.", highest + 1));
    } else {
        writer.remark(fmt::format(
            "The first free guid. The rows of {} were not given, so the database finds it.", name(kind)));
    }
    writer.add(fmt::format("SET @GUID := 1 + {};", highest_of(columns)));
}

/// A table may have been given in part, as one dungeon's file is. The sign is a map with no spawn at all.
void doubt_chosen_guids(ScriptWriter& writer, const WorldDb& db, SpawnKind kind, MapId map,
                        std::uint32_t first) {
    const auto is_on_map = [&](const auto& row) { return row.location.map == map; };
    const bool has_map = kind == SpawnKind::creature ? std::ranges::any_of(db.creatures, is_on_map)
                                                     : std::ranges::any_of(db.game_objects, is_on_map);
    if (has_map && writer.defines({name(kind), "guid"})) return;
    writer.warn(fmt::format("{}, so the guids from {} may be in use",
                            has_map
                                ? fmt::format("{} was not given whole", name(kind))
                                : fmt::format("no row of {} on map {} was given", name(kind), number(map)),
                            first));
}

/// A script that has everything but the rows.
ScriptWriter begin_spawns(Database& database, const WorldDb& db, SpawnEntry entry, std::size_t count,
                          const SpawnOptions& options, const ScriptOptions& script) {
    if (!std::isfinite(options.wander) || options.wander < 0)
        throw Error(fmt::format("the distance to wander is {}", options.wander), "Give 0 or more yards.");
    if (options.wander > 0 && entry.kind != SpawnKind::creature)
        throw Error("a game object cannot wander", "Leave the distance out.");
    ScriptWriter writer(database, db, script);
    if (auto doubt = check_entry(db, entry)) writer.warn(*std::move(doubt));
    for (const std::string& warning : options.warnings) writer.warn(warning);
    choose_guids(writer, database, entry.kind, static_cast<std::int64_t>(count), options.first_guid);
    return writer;
}

/// The difficulties in which most of each map's spawns appear. Servers complain of a difficulty that the map
/// does not have.
std::map<MapId, std::uint32_t> usual_spawn_masks(const WorldDb& db) {
    std::map<MapId, std::map<std::uint32_t, int>> counts;
    const auto count = [&](const auto& row) {
        const std::uint32_t mask = row.presence->spawn_mask;
        if (mask != 0 && mask != Presence::every_bit) ++counts[row.location.map][mask];
    };
    std::ranges::for_each(db.creatures, count);
    std::ranges::for_each(db.game_objects, count);
    std::map<MapId, std::uint32_t> masks;
    for (const auto& [map, by_mask] : counts)
        masks[map] =
            std::ranges::max_element(by_mask, {}, [](const auto& each) { return each.second; })->first;
    return masks;
}

/// What a creature holds, and its health and mana. The defaults of these columns are no weapon and 1 health.
Cells outfit_cells(const ScriptWriter& writer, Database& database, std::uint32_t entry) {
    Cells cells;
    // MaNGOS Zero complains of a spawn that has less than its template's least health or mana.
    for (const auto& [column, source] :
         {std::pair("curhealth", "MinLevelHealth"), {"curmana", "MinLevelMana"}}) {
        if (!writer.defines({"creature_template", source})) continue;
        const auto least = ask_number(
            database, fmt::format("SELECT `{}` FROM `creature_template` WHERE `entry` = {}", source, entry));
        if (least) cells.push_back({column, std::to_string(*least)});
    }
    const std::string_view entry_column = writer.defines({"creature", "id1"}) ? "id1" : "id";
    for (const std::string_view column : {"equipment_id", "curhealth", "curmana"}) {
        if (!writer.defines({"creature", column}) || !writer.defines({"creature", entry_column})) continue;
        const auto commonest =
            ask_number(database, fmt::format("SELECT `{0}` FROM `creature` WHERE `{1}` = {2} GROUP BY `{0}` "
                                             "ORDER BY COUNT(*) DESC, `{0}` LIMIT 1",
                                             column, entry_column, entry));
        if (commonest) cells.push_back({column, std::to_string(*commonest)});
    }
    return cells;
}

/// The values that all the spawns share.
Cells shared_cells(const ScriptWriter& writer, Database& database, SpawnEntry entry,
                   const SpawnOptions& options) {
    Cells cells{{"id id1", std::to_string(entry.id)},
                {"zoneId areaId", "0"},
                {"phaseMask", "1"},
                {"spawntimesecs spawntimesecsmin spawntimesecsmax", std::to_string(options.respawn_seconds)},
                {"patch_min", "0"},
                {"patch_max", "10"}};
    if (entry.kind == SpawnKind::game_object) {
        cells.insert(cells.end(), {{"animprogress", "100"}, {"state", "1"}});
        return cells;
    }
    cells.insert(cells.end(), {{"wander_distance spawndist", sql_real(options.wander)},
                               {"MovementType movement_type", options.wander > 0 ? "1" : "0"},
                               {"health_percent mana_percent", "100"}});
    std::ranges::move(outfit_cells(writer, database, entry.id), std::back_inserter(cells));
    return cells;
}

/// The facing, from 0 to a full turn, and the quaternion of that turn about the vertical axis.
Cells facing_cells(ServerYaw facing) {
    constexpr int decimals = 6;
    const double signed_angle = normalised(facing).radians();
    const double angle = signed_angle < 0 ? signed_angle + 2 * std::numbers::pi : signed_angle;
    return {{"orientation", sql_real(angle, decimals)},
            {"rotation0 rotation1", "0"},
            {"rotation2", sql_real(std::sin(angle / 2), decimals)},
            {"rotation3", sql_real(std::cos(angle / 2), decimals)}};
}

std::optional<std::string> template_name(const WorldDb& db, SpawnEntry entry) {
    const auto name_in = [&](const auto& templates) {
        const auto found = templates.find(entry.id);
        return found != templates.end() ? std::optional(found->second.name) : std::nullopt;
    };
    return entry.kind == SpawnKind::creature ? name_in(db.creature_templates) : name_in(db.object_templates);
}

/// A schema ships a template at most, and with a few updates it still serves few of the spawns.
bool has_every_template(const WorldDb& db, SpawnKind kind) {
    const auto is_full = [&](TableKind table, const auto& templates, const auto& spawns) {
        return db.has_whole(table) && templates.size() > 1 && serves_most(spawns, templates);
    };
    return kind == SpawnKind::creature
               ? is_full(TableKind::creature_templates, db.creature_templates, db.creatures)
               : is_full(TableKind::object_templates, db.object_templates, db.game_objects);
}

}  // namespace
}  // namespace worlddb_detail

std::string_view name(SpawnKind kind) { return kind == SpawnKind::creature ? "creature" : "gameobject"; }

SpawnKind parse_spawn_kind(std::string_view text) {
    for (const SpawnKind kind : {SpawnKind::creature, SpawnKind::game_object}) {
        if (name_key(text) == name(kind)) return kind;
    }
    throw Error("the kind of spawn is " + in_quotes(text), "Give creature or gameobject.");
}

std::optional<std::string> check_entry(const WorldDb& db, SpawnEntry entry) {
    if (worlddb_detail::template_name(db, entry)) return std::nullopt;
    if (worlddb_detail::has_every_template(db, entry.kind)) {
        throw Error(fmt::format("{}_template has no entry {}", name(entry.kind), entry.id),
                    "Correct the entry, or give the SQL that adds its template too.");
    }
    return fmt::format("{}_template was not given whole, so entry {} is unchecked", name(entry.kind),
                       entry.id);
}

void require_writable(Database& database, const WorldDb& db, SpawnEntry entry, std::size_t count,
                      const SpawnOptions& options, const ScriptOptions& script) {
    worlddb_detail::begin_spawns(database, db, entry, count, options, script)
        .insert(name(entry.kind), std::vector<worlddb_detail::Cells>(1));
}

SqlScript spawn_sql(Database& database, const WorldDb& db, SpawnEntry entry,
                    std::span<const Location> locations, const SpawnOptions& options,
                    const ScriptOptions& script) {
    using namespace worlddb_detail;
    if (locations.empty()) throw Error("there is no location to spawn at", "Give at least one.");
    ScriptWriter writer = begin_spawns(database, db, entry, locations.size(), options, script);
    if (options.first_guid)
        doubt_chosen_guids(writer, db, entry.kind, locations.front().map, *options.first_guid);

    const Cells shared = shared_cells(writer, database, entry, options);
    const auto masks = usual_spawn_masks(db);
    std::vector<Cells> rows;
    for (const auto& [map, position, facing] : locations) {
        if (!is_valid(position) || !std::isfinite(facing.radians()))
            throw Error(fmt::format("location {} is off the map", rows.size() + 1), "Correct the location.");
        Cells row{{"guid", fmt::format("@GUID + {}", rows.size())},
                  {"map", std::to_string(number(map))},
                  {"spawnMask", std::to_string(masks.contains(map) ? masks.at(map) : 1)}};
        for (const Cells& more : {shared, position_cells(position), facing_cells(facing)})
            row.insert(row.end(), more.begin(), more.end());
        rows.push_back(std::move(row));
    }
    writer.insert(name(entry.kind), std::move(rows));

    const std::string known_as = template_name(db, entry).value_or("");
    return writer.finish(fmt::format("{} new spawn{} of {} {}{}, from `plumb place`.", locations.size(),
                                     locations.size() == 1 ? "" : "s", name(entry.kind), entry.id,
                                     known_as.empty() ? "" : " (" + known_as + ")"));
}

}  // namespace plumb
