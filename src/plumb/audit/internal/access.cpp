/// The stage of the survey that asks whether players can get to each node, chest, quest giver and teleport.

#include <algorithm>
#include <numbers>

#include "plumb/audit/internal/progress.h"
#include "plumb/audit/internal/survey.h"
#include "plumb/base/error.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/formats/flight_stops.h"

namespace plumb::audit_detail {
namespace {

using Arrivals = std::map<MapId, std::vector<CanonicalPosition>>;

/// Every place where the game puts a player down. A row of `game_tele` is not one: only a game master can use
/// it.
Arrivals find_arrivals(const Sources& sources, const Subjects& subjects) {
    Arrivals arrivals;
    for (std::size_t row = 0; row < subjects.size(); ++row) {
        const Subject subject = subjects[row];
        const bool is_arrival = subject.thing == Thing::player || subject.thing == Thing::spell_target;
        if (is_arrival && !subject.is(TableKind::teleports) && subject.has_place())
            arrivals[*subject.map].push_back(to_canonical(*subject.position));
    }
    // These include the starts of battlegrounds, which no graveyard link names.
    for (const SafeLocation& place : sources.world.tables().safe_locations)
        arrivals[place.map].push_back(place.position);
    if (const auto file = sources.world.data()->read_table("TaxiNodes.dbc")) {
        for (const auto& [map, position] : parse_flight_stops(Dbc(file->bytes, file->name)))
            arrivals[map].push_back(position);
    }
    return arrivals;
}

/// How far from the mesh a place may be, and how far aside a player may stand from what the player uses.
constexpr double arms_length = 3;

/// Drops each arrival to its floor, since a portal may let a player fall or land in water.
std::vector<CanonicalPosition> landings(const WorldMap& map, std::vector<CanonicalPosition> arrivals) {
    const std::size_t count = arrivals.size();
    for (std::size_t i = 0; i < count; ++i) {
        try {
            const std::optional<double> floor = map.floor_under(arrivals[i]).z();
            if (floor && *floor < arrivals[i].z() - 1) arrivals.push_back(arrivals[i].with_z(*floor));
        } catch (const Error&) {
            continue;  // A search that needs the damaged tile says so.
        }
    }
    return arrivals;
}

std::vector<CanonicalPosition> ring_around(CanonicalPosition centre, double radius) {
    constexpr int ways = 8;
    std::vector<CanonicalPosition> ring;
    ring.reserve(ways);
    for (int way = 0; way < ways; ++way)
        ring.push_back(
            moved(centre, CanonicalYaw::from_radians(2 * std::numbers::pi * way / ways), {radius, 0, 0}));
    return ring;
}

/// The place itself, and then the spots from which a player could use what is there. The nearest bit of mesh
/// may be a table top or the inside of a stall.
std::vector<CanonicalPosition> stands_around(CanonicalPosition place) {
    std::vector<CanonicalPosition> stands{place};
    for (const double up : {0.0, -arms_length, arms_length})
        std::ranges::copy(ring_around(place.with_z(place.z() + up), arms_length), std::back_inserter(stands));
    return stands;
}

/// None if players reach the place.
std::optional<Access> try_to_reach(const Reachability& players, CanonicalPosition place) {
    Access access{.off_mesh = true};
    for (const CanonicalPosition stand : stands_around(place)) {
        const Reach reach = players.reach(stand);
        if (reach.found()) return std::nullopt;
        if (reach.outcome == PathOutcome::start_off_mesh)
            return Access{"no start, graveyard, portal or flight path is on the mesh of its map"};
        if (reach.outcome == PathOutcome::cut_off) return Access{"the search for a way to it was cut off"};
        if (reach.incomplete && access.why_unknown.empty()) access.why_unknown = what_the_mesh_lacks(reach);
        if (reach.outcome == PathOutcome::no_path) access.off_mesh = false;
    }
    return access;
}

/// Floors and surfaces all round a place that `players` reach.
std::vector<CanonicalPosition> reached_around(const Reachability& players, const WorldMap& map,
                                              CanonicalPosition place) {
    std::vector<CanonicalPosition> reached;
    for (const double away : {12.0, 40.0}) {
        for (const CanonicalPosition spot : ring_around(place, away)) {
            const Ground ground = map.ground_at(to_point(spot));
            std::vector<double> heights = ground.floors;
            if (ground.liquid) heights.push_back(ground.liquid->z);
            for (const double z : heights) {
                if (players.reach(spot.with_z(z)).found()) reached.push_back(spot.with_z(z));
            }
        }
    }
    return reached;
}

/// Players do not walk on a server's mesh, which has gaps of its own. So the last stretch to a place is tried
/// again on a built mesh.
bool is_past_a_gap(const Reachability& players, const NavMesh& built, CanonicalPosition place) {
    constexpr double most_tiles = 0.1;
    const Reachability neighbours(built, reached_around(players, built.map(), place),
                                  {.end_reach = arms_length, .max_tiles = most_tiles});
    return !try_to_reach(neighbours, place);
}

/// None if players reach the place. `built` is null if `players` walk on a built mesh themselves.
std::optional<Access> access_to(const Reachability& players, const WorldMap& map, const NavMesh* built,
                                CanonicalPosition place) try {
    std::optional<Access> access = try_to_reach(players, place);
    if (!access || !access->why_unknown.empty()) return access;
    if (built != nullptr && is_past_a_gap(players, *built, place)) return std::nullopt;
    const std::optional<Liquid> liquid = map.ground_at(place).liquid;
    if (liquid && liquid->z > place.z()) return Access{"it is under water, where no mesh follows a diver"};
    return access;
} catch (const Error& damage) {
    return Access{damage.what()};
}

}  // namespace

ByRow<Access> find_access(const Sources& sources, const Groundwork& groundwork, const Meshes& meshes) {
    /// The most ground to build for one place. A graveyard is seldom farther off.
    constexpr double most_built_tiles = 16;
    if (!meshes.any() || !sources.wants(Rule::unreachable)) return {};
    ByRow<Access> by_row;
    std::map<MapId, std::vector<std::size_t>> by_map;
    std::size_t total = 0;
    for (std::size_t row = 0; row < groundwork.subjects.size(); ++row) {
        const Subject subject = groundwork.subjects[row];
        if (!must_be_reached(subject) || !subject.has_place() || !groundwork.is_audited(sources, row) ||
            meshes.find(*subject.map) == nullptr)
            continue;
        const Footing& footing = groundwork.soundings[row].footing;
        if (const auto rule = groundwork.misplaced_by(sources, row)) {
            by_row[row] = {"it is far from a floor", rule};
        } else if (footing.stance == Stance::unknown) {
            by_row[row] = {footing.why_unknown};
        } else {
            by_map[*subject.map].push_back(row);
            ++total;
        }
    }
    if (total == 0) return by_row;

    Arrivals arrivals = find_arrivals(sources, groundwork.subjects);
    const auto place_of = [&](std::size_t row) { return to_canonical(*groundwork.subjects[row].position); };
    Progress progress(sources.options, total, 16);
    for (auto& [id, rows] : by_map) {
        const NavMesh& mesh = *meshes.find(id);
        SearchOptions options{.end_reach = arms_length};
        if (mesh.source() == MeshSource::built) options.max_tiles = most_built_tiles;
        const Reachability players(mesh, landings(mesh.map(), arrivals[id]), options);
        std::optional<NavMesh> built;
        if (mesh.source() == MeshSource::server) built.emplace(mesh.map(), MeshSource::built);
        // Neighbours share their tiles, and most of their way.
        std::ranges::stable_sort(rows, {}, [&](std::size_t row) {
            const Tile tile = to_tile(to_point(place_of(row)));
            return std::pair(tile.y(), tile.x());
        });
        for (const std::size_t row : rows) {
            if (auto access = access_to(players, mesh.map(), built ? &*built : nullptr, place_of(row)))
                by_row[row] = *std::move(access);
            progress.count_one();
        }
    }
    return by_row;
}

}  // namespace plumb::audit_detail
