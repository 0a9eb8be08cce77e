/// Finds the path of each spawn that is set to patrol, in the order in which the servers look for it.

#include <algorithm>
#include <map>
#include <utility>

#include "plumb/worlddb/internal/gathering.h"

namespace plumb::worlddb_detail {
namespace {

/// The values of `MovementType` that follow a path. All five projects have the first.
enum PatrolMotion : std::uint32_t {
    looping = 2,
    on_spline = 3,       ///< CMaNGOS and VMaNGOS.
    back_and_forth = 4,  ///< CMaNGOS.
};

bool is_patrol_motion(std::uint32_t type) { return type >= looping && type <= back_and_forth; }

class PatrolFinder {
public:
    explicit PatrolFinder(Gathering& gathering) : gathering_(gathering) {
        for (WaypointRow& row : gathering.db.waypoints)
            paths_[{row.origin.table->name, row.path}].push_back(&row.use);
        for (PointRow& row : gathering.db.points) {
            if (row.step && row.step->variant == 0)
                paths_[{row.origin.table->name, row.step->path}].push_back(&row.use);
        }
        read_addons("creature_addon", "guid", spawn_addons_);
        read_addons("creature_template_addon", "id", template_addons_);
        read_formations();
        knows_every_path_ = has_path_tables();
    }

    /// Also marks the points of the path that is found.
    Patrol find(const CreatureRow& spawn) {
        if (const auto member = members_.find(spawn.guid); member != members_.end()) {
            const auto [path, motion] = member->second;
            if (!is_patrol_motion(motion)) return Patrol::none;
            return take("waypoint_path", path, motion) ? Patrol::has_path : not_found();
        }
        const auto type = gathering_.motion_of(spawn.guid);
        // With no column for the type of movement, a path of the spawn's own is the only sign of a patrol.
        if (!type) return take_own(spawn, looping) ? Patrol::has_path : Patrol::none;
        if (!is_patrol_motion(*type)) return Patrol::none;
        if (take_own(spawn, *type) || take_from_templates(spawn, *type)) return Patrol::has_path;
        return spawn.entries.empty() ? Patrol::path_unknown : not_found();
    }

    [[nodiscard]] std::size_t path_count() const { return paths_.size(); }

private:
    using PathById = std::map<std::uint32_t, std::uint32_t>;

    /// What a formation has one member do. Only the leader has a path.
    struct Duty {
        std::uint32_t path;
        std::uint32_t motion;
    };

    void read_addons(std::string_view table, std::string_view owner, PathById& addons) {
        gathering_.each_row(table, [&](const TableReader& row) {
            if (row.has("path")) addons[row.id(owner)] = row.id_or_zero("path");
        });
    }

    void read_formations() {
        std::map<std::uint32_t, Duty> leaders;
        gathering_.each_row("spawn_group_formation", [&](const TableReader& row) {
            leaders[row.id("group")] = {row.bits("path"), row.bits("motion")};
        });
        if (leaders.empty()) return;
        gathering_.each_row("spawn_group_spawn", [&](const TableReader& row) {
            const auto leader = leaders.find(row.id("group"));
            const auto slot = static_cast<std::int32_t>(row.bits("slot"));  // -1 is outside the formation.
            if (leader != leaders.end() && row.is_set("slot") && slot >= 0)
                members_[row.id("guid")] = slot == 0 ? leader->second : Duty{};
        });
    }

    /// A schema without its rows says nothing of which paths exist.
    [[nodiscard]] bool has_path_tables() const {
        const auto is_part = [&](std::string_view table) { return gathering_.has_part(table); };
        if (gathering_.db.waypoints.empty()) return false;
        if (gathering_.has_whole("waypoint_data"))
            return gathering_.has_whole("creature_addon") && !is_part("creature_template_addon");
        return gathering_.has_whole("creature_movement") && !is_part("creature_movement_template") &&
               !is_part("waypoint_path");
    }

    [[nodiscard]] Patrol not_found() const {
        return knows_every_path_ ? Patrol::lacks_path : Patrol::path_unknown;
    }

    /// False if there is no such path.
    bool take(std::string_view table, std::uint32_t id, std::uint32_t motion) {
        const auto path = paths_.find({table, id});
        if (path == paths_.end()) return false;
        const PathUse& first = *path->second.front();
        if (first.patrolled && (first.loops || motion != looping)) return true;
        for (PathUse* use : path->second) {
            use->patrolled = true;
            use->loops = motion == looping;
        }
        return true;
    }

    bool take_addon(const PathById& addons, std::uint32_t owner, std::uint32_t motion) {
        const auto addon = addons.find(owner);
        return addon != addons.end() && addon->second != 0 && take("waypoint_data", addon->second, motion);
    }

    bool take_own(const CreatureRow& spawn, std::uint32_t motion) {
        return take("creature_movement", spawn.guid, motion) || take_addon(spawn_addons_, spawn.guid, motion);
    }

    bool take_from_templates(const CreatureRow& spawn, std::uint32_t motion) {
        // A spawn's addon replaces its template's, even if the spawn's names no path.
        if (spawn_addons_.contains(spawn.guid)) return false;
        bool found = false;
        for (const std::uint32_t entry : spawn.entries)
            found |= take("creature_movement_template", entry, motion) ||
                     take_addon(template_addons_, entry, motion) ||
                     take("waypoint_path", entry << 8U, motion);  // CMaNGOS's last resort.
        return found;
    }

    Gathering& gathering_;
    std::map<std::pair<std::string_view, std::uint32_t>, std::vector<PathUse*>> paths_;  ///< By table and id.
    PathById spawn_addons_;
    PathById template_addons_;
    std::map<std::uint32_t, Duty> members_;  ///< By guid.
    bool knows_every_path_ = false;
};

}  // namespace

void read_patrols(Gathering& gathering) {
    PatrolFinder finder(gathering);
    for (CreatureRow& spawn : gathering.db.creatures) spawn.patrol = finder.find(spawn);

    // A schema and a few updates look like a whole table of paths, but serve few of the patrols.
    std::vector<CreatureRow>& spawns = gathering.db.creatures;
    const auto count = [&](Patrol patrol) {
        return static_cast<std::size_t>(std::ranges::count(spawns, patrol, &CreatureRow::patrol));
    };
    if (count(Patrol::lacks_path) <= std::max(count(Patrol::has_path), finder.path_count())) return;
    for (CreatureRow& spawn : spawns) {
        if (spawn.patrol == Patrol::lacks_path) spawn.patrol = Patrol::path_unknown;
    }
}

}  // namespace plumb::worlddb_detail
