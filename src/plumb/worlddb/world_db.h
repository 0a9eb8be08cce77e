#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/base/grown_struct.h"
#include "plumb/worlddb/rows.h"

namespace plumb {

enum class ServerProject { azerothcore, trinitycore, cmangos, mangos_zero, vmangos };

inline constexpr ServerProject all_server_projects[] = {ServerProject::azerothcore,
                                                        ServerProject::trinitycore, ServerProject::cmangos,
                                                        ServerProject::mangos_zero, ServerProject::vmangos};

/// The name as the project itself spells it, such as "MaNGOS Zero".
[[nodiscard]] std::string_view name(ServerProject project);

/// A statement that MariaDB would refuse, so that importing its file fails.
struct RefusedSql {
    Origin origin;       ///< The statement's file, line and table. The key is empty.
    std::string reason;  ///< Such as "INSERT is refused: a row has 6 values for 5 columns".
};

/// The rows of a server's tables that hold positions, and the templates that describe the spawns. Each list
/// is sorted by its table's key.
struct WorldDb {
    std::vector<StartRow> starts;
    std::vector<TeleportRow> teleports;
    std::vector<TriggerVolumeRow> triggers;
    std::vector<TriggerTargetRow> trigger_targets;
    std::vector<GraveyardRow> graveyards;
    std::vector<GraveyardLinkRow> graveyard_links;
    std::vector<SpellTargetRow> spell_targets;
    std::vector<CreatureRow> creatures;
    std::vector<GameObjectRow> game_objects;
    std::vector<WaypointRow> waypoints;
    std::vector<EntranceRow> entrances;
    std::map<std::uint32_t, CreatureTemplate> creature_templates;
    std::map<std::uint32_t, ObjectTemplate> object_templates;

    /// The tables that the rows were read from, including tables with no rows.
    std::vector<std::shared_ptr<const StoredTable>> tables;

    /// The server projects that the tables may come from, judged by the tables' columns. Empty means any
    /// project.
    std::vector<ServerProject> projects;

    /// The positions in the tables of paths, summons, scripts, dungeon teleports and landmarks, table by
    /// table.
    std::vector<PointRow> points{};

    /// The sorted names of unknown tables whose columns look like a position's. Their rows were skipped.
    std::vector<std::string> tables_not_read{};

    /// The statements on these tables that MariaDB is certain to refuse, in the order of the sources.
    std::vector<RefusedSql> refused_sql = {};

    /// Whether a whole table of this kind was read. If so, a row that is missing here is missing on the
    /// server too.
    [[nodiscard]] bool has_whole(TableKind kind) const {
        return std::ranges::any_of(tables,
                                   [&](const auto& table) { return table->kind == kind && table->whole; });
    }

    static constexpr std::tuple bound_members{
        &WorldDb::starts,           &WorldDb::teleports,  &WorldDb::triggers,
        &WorldDb::trigger_targets,  &WorldDb::graveyards, &WorldDb::graveyard_links,
        &WorldDb::spell_targets,    &WorldDb::creatures,  &WorldDb::game_objects,
        &WorldDb::waypoints,        &WorldDb::entrances,  &WorldDb::creature_templates,
        &WorldDb::object_templates, &WorldDb::tables};
};

/// Whether `templates` has the template of at least half of `spawns`. A schema may ship a template or two, so
/// only a table that serves most spawns is taken to be the whole.
template <class Spawns, class Templates>
[[nodiscard]] bool serves_most(const Spawns& spawns, const Templates& templates) {
    const auto is_served = [&](const auto& spawn) {
        return !spawn.entries.empty() && templates.contains(spawn.entries.front());
    };
    return 2 * std::ranges::count_if(spawns, is_served) >= std::ssize(spawns);
}

/// A `WorldDb` that holds only the start positions compiled into the library. They are AzerothCore's, from
/// data/playercreateinfo.csv.
[[nodiscard]] WorldDb built_in_world_db();

}  // namespace plumb
