#include "plumb/audit/internal/ways.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plumb/audit/internal/survey.h"
#include "plumb/base/error.h"

namespace plumb::audit_detail {
namespace {

/// From each project's WaypointMovementGenerator, and its PathFinder or PathGenerator.
constexpr Pathing pathings[] = {
    {ServerProject::azerothcore, false, 74, false, false},
    {ServerProject::trinitycore, true, 74, false, false},
    {ServerProject::cmangos, true, 74, true, false},
    {ServerProject::mangos_zero, true, 74, false, true},
    {ServerProject::vmangos, true, 256, false, false},
};

bool has_any_server_mesh(const Sources& sources, const std::set<MapId>& audited) {
    const auto has_mesh = [&](MapId id) {
        const WorldMap* map = sources.world.find_map(id);
        return map != nullptr && has_server_mesh(*map);
    };
    return std::ranges::any_of(audited, has_mesh) ||
           std::ranges::any_of(sources.world.tables().maps, has_mesh, &MapRow::id);
}

std::set<MapId> maps_with_ways(const Sources& sources, const Subjects& subjects) {
    const bool wants_legs = sources.wants(Rule::no_path) || sources.wants(Rule::blocked_leg);
    std::set<MapId> maps;
    for (std::size_t row = 0; row < subjects.size(); ++row) {
        const Subject subject = subjects[row];
        if (!subject.selected || subject.site != Site::known_map) continue;
        if (!(wants_legs && is_path_point(subject)) &&
            !(sources.wants(Rule::unreachable) && must_be_reached(subject)))
            continue;
        maps.insert(*subject.map);
        maps.insert(subject.maps.begin(), subject.maps.end());
    }
    return maps;
}

}  // namespace

Meshes::Meshes(const Sources& sources, const Subjects& subjects) {
    const std::optional<MeshSource> asked = sources.options.mesh;
    const std::set<MapId> maps = maps_with_ways(sources, subjects);
    const bool has_data = sources.world.data() != nullptr;
    any_ = has_data && (asked == MeshSource::built || has_any_server_mesh(sources, maps));
    if (!any_) {
        if (asked && !has_data)
            throw Error("there is no game data, and so no navigation mesh",
                        "Give a client or a server's data folder.");
        if (asked)
            throw Error("the game data has no server's navigation mesh",
                        "Give a server's data folder that has mmaps/, or ask for the built mesh.");
        why_absent_ = has_data ? "the game data has no mmaps/, and a built mesh was not asked for"
                               : "no game data was given";
        return;
    }
    std::vector<std::uint32_t> lacking;
    for (const MapId id : maps) {
        const WorldMap* map = sources.world.find_map(id);
        if (map == nullptr || sources.objects.is_transport(id)) continue;
        if (asked == MeshSource::built || has_server_mesh(*map)) {
            meshes_.try_emplace(id, *map, asked.value_or(MeshSource::server));
        } else {
            lacking.push_back(number(id));
        }
    }
    why_absent_ = lacking.empty()
                      ? "a ship has no mesh"
                      : fmt::format("mmaps/ has no mesh for {} {}", lacking.size() == 1 ? "map" : "maps",
                                    fmt::join(lacking, ", "));
}

const NavMesh* Meshes::find(MapId map) const {
    const auto found = meshes_.find(map);
    return found != meshes_.end() ? &found->second : nullptr;
}

std::string what_the_mesh_lacks(const NavGaps& gaps) {
    if (gaps.problems.empty()) return "a model near the way is missing or damaged";
    // A folder that was copied in part lacks hundreds of tiles, which make one line of the summary.
    const auto damage = std::ranges::find_if_not(
        gaps.problems, [](const std::string& problem) { return problem.ends_with(".mmtile is absent"); });
    return damage != gaps.problems.end() ? *damage : "a tile of its way is not in mmaps/";
}

Pathing pathing_of(const WorldDb& db) {
    std::optional<Pathing> widest;
    for (const Pathing& each : pathings) {
        if (!db.projects.empty() && std::ranges::count(db.projects, each.project) == 0) continue;
        if (!widest) widest = each;
        widest->searches |= each.searches;
        widest->most_steps = std::max(widest->most_steps, each.most_steps);
        widest->grows_in_dungeons |= each.grows_in_dungeons;
        widest->skips_long_legs &= each.skips_long_legs;
    }
    return widest.value_or(pathings[0]);
}

bool is_path_point(const Subject& subject) {
    return subject.is(TableKind::waypoints) || subject.is(TableKind::paths);
}

bool must_be_reached(const Subject& subject) {
    if (subject.is(TableKind::teleports)) return true;
    // A passenger is reached by boarding its ship.
    return subject.presence != nullptr && !subject.disabled && subject.site != Site::transport &&
           subject.habits.anywhere != Leave::granted &&
           (subject.habits.gathered || subject.habits.gives_quests);
}

bool Groundwork::is_audited(const Sources& sources, std::size_t row) const {
    const std::vector<AreaId>& zones = sources.options.zones;
    const auto& [area, zone, doubt] = soundings[row].whereabouts;
    return subjects[row].selected &&
           (zones.empty() || !area || std::ranges::count(zones, area) + std::ranges::count(zones, zone) > 0);
}

std::optional<Rule> Groundwork::misplaced_by(const Sources& sources, std::size_t row) const {
    if (const auto found = explanations.find(row); found != explanations.end()) return found->second.rule;
    if (subjects[row].is_off_map()) return Rule::off_map;
    const Footing& footing = soundings[row].footing;
    if (footing.stance == Stance::in_void) return Rule::no_ground;
    if (footing.gap < std::max(floor_reach, least_finding_yards(sources.options))) return std::nullopt;
    return footing.stance == Stance::in_air ? Rule::in_air : Rule::under_ground;
}

}  // namespace plumb::audit_detail
