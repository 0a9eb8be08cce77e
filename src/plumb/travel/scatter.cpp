#include "plumb/travel/scatter.h"

#include <algorithm>
#include <cmath>
#include <list>
#include <map>
#include <numbers>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/travel/game_objects.h"
#include "plumb/travel/internal/open_ground.h"

namespace plumb {
namespace {

/// The places near a zone where the game puts players down, or with none near, all those of the map. Each is
/// dropped to its floor, since a portal may let a player fall. Flight stops are no evidence: TaxiNodes.dbc
/// has a stop that nobody flies to under Stormwind, on bare land that players never see.
std::vector<CanonicalPosition> arrivals_near(const WorldMap& map, const WorldDb& db,
                                             const CanonicalBox& zone) {
    constexpr double nearby = 300;
    std::vector<CanonicalPosition> arrivals;
    const auto add = [&](const auto& row) {
        if (row.location.map == map.id()) arrivals.push_back(to_canonical(row.location.position));
    };
    std::ranges::for_each(db.starts, add);
    std::ranges::for_each(db.graveyards, add);
    std::ranges::for_each(db.trigger_targets, add);
    for (const SafeLocation& place : map.safe_locations()) arrivals.push_back(place.position);
    const auto is_far = [&](CanonicalPosition place) {
        return !covers(zone.padded(nearby), to_point(place));
    };
    if (!std::ranges::all_of(arrivals, is_far)) std::erase_if(arrivals, is_far);
    std::vector<CanonicalPosition> footholds;
    for (const CanonicalPosition place : arrivals) {
        // Where a building is missing, a player would seem to land on the terrain beneath the building.
        const Ground ground = map.ground_at(place);
        const double floor = ground.ground_z.value_or(place.z());
        if (!ground.incomplete || place.z() - floor <= floor_reach) footholds.push_back(place.with_z(floor));
    }
    return footholds;
}

/// The room that the spawns in a zone take up already.
std::vector<CanonicalBox> occupied_room(const World& world, const WorldDb& db, MapId map,
                                        const CanonicalBox& zone) {
    constexpr double elbow_room = 2;
    constexpr double largest_object = 100;
    const auto room_of = [&](const Location& location) -> std::optional<CanonicalBox> {
        const CanonicalPosition at = to_canonical(location.position);
        if (location.map != map || !covers(zone.padded(largest_object), to_point(at))) return std::nullopt;
        return CanonicalBox{at, at}.padded(elbow_room);
    };
    std::vector<CanonicalBox> boxes;
    for (const CreatureRow& row : db.creatures) {
        if (const auto room = room_of(row.location)) boxes.push_back(*room);
    }
    const GameObjects objects(world, db);
    for (const GameObjectRow& row : db.game_objects) {
        const auto room = room_of(row.location);
        if (!room) continue;
        boxes.push_back(*room);
        if (const auto body = objects.body_of(row).bounds)
            boxes.push_back(body->padded(travel_detail::waist));
    }
    return boxes;
}

/// Judges on one mesh whether players get to a spot.
class Scout {
public:
    Scout(const WorldMap& map, MeshSource source, std::span<const CanonicalPosition> starts)
        : mesh_(map, source), players_(mesh_, starts, search_on(mesh_)) {}
    Scout(const Scout&) = delete;  // `players_` refers to `mesh_`.
    Scout& operator=(const Scout&) = delete;

    /// Adds what the mesh lacked to `gaps`.
    bool approves(CanonicalPosition spot, NavGaps& gaps) {
        const Walkable under = mesh_.nearest_walkable(spot, on_foot, mesh_reach);
        if (!under.place || under.place->surface != NavSurface::ground ||
            distance(under.place->position, spot) > on_the_mesh)
            return refuse(under, under.incomplete, gaps);

        const Reach reach = players_.reach(spot);
        if (reach.outcome == PathOutcome::start_off_mesh) {
            throw Error(
                fmt::format("there is nowhere on the {} mesh of {} for players to walk from",
                            name(mesh_.source()), map_label(mesh_.map())),
                "Give a position that players can stand at, or tables that have areatrigger_teleport.");
        }
        if (!reach.found())
            return refuse(reach, reach.incomplete || reach.outcome == PathOutcome::cut_off, gaps);
        gaps.incomplete = gaps.incomplete || reach.incomplete;
        return true;
    }

    /// How many spots were refused because the mesh could not say.
    [[nodiscard]] std::size_t undecided() const { return undecided_; }

private:
    static constexpr double mesh_reach = 3;
    static constexpr double on_the_mesh = 0.1;

    /// With no drops, there is a way back from every spawn too. The slope leaves a margin, which keeps spawns
    /// off the mountains that wall a zone in, where a search finds ledges that no player would.
    static constexpr Walker on_foot = [] {
        Walker walker = player_walker;
        walker.may_drop = false;
        walker.slope = 40;
        return walker;
    }();

    static SearchOptions search_on(const NavMesh& mesh) {
        constexpr double most_built_tiles = 16;
        SearchOptions options{.walker = on_foot, .end_reach = mesh_reach};
        if (mesh.source() == MeshSource::built) options.max_tiles = most_built_tiles;
        return options;
    }

    bool refuse(const NavGaps& answer, bool is_undecided, NavGaps& gaps) {
        if (is_undecided) ++undecided_;
        for (const std::string& problem : answer.problems) {
            if (std::ranges::count(gaps.problems, problem) == 0) gaps.problems.push_back(problem);
        }
        return false;
    }

    NavMesh mesh_;
    Reachability players_;
    std::size_t undecided_ = 0;
};

/// A server's mesh alone would do for its creatures, but leads up slopes that stop a player. That mesh comes
/// first, since asking it costs little.
std::vector<MeshSource> meshes_to_ask(const WorldMap& map, std::optional<MeshSource> only) {
    if (only) return {*only};
    if (has_server_mesh(map)) return {MeshSource::server, MeshSource::built};
    return {MeshSource::built};
}

/// Positions that keep a distance from each other, filed by squares of that size.
class SpacedSet {
public:
    SpacedSet(double spacing, std::span<const CanonicalPosition> members) : spacing_(spacing) {
        for (const CanonicalPosition member : members) add(member);
    }

    void add(CanonicalPosition position) { squares_.emplace(square_of(position), position); }

    [[nodiscard]] bool has_room_for(CanonicalPosition position) const {
        const auto [row, column] = square_of(position);
        for (int near = row - 1; near <= row + 1; ++near) {
            const auto end = squares_.upper_bound({near, column + 1});
            for (auto each = squares_.lower_bound({near, column - 1}); each != end; ++each) {
                if (distance(each->second, position) < spacing_) return false;
            }
        }
        return true;
    }

private:
    [[nodiscard]] std::pair<int, int> square_of(CanonicalPosition position) const {
        return {static_cast<int>(std::floor(position.x() / spacing_)),
                static_cast<int>(std::floor(position.y() / spacing_))};
    }

    double spacing_;
    std::multimap<std::pair<int, int>, CanonicalPosition> squares_;
};

using Approval = std::function<bool(CanonicalPosition)>;

struct Darts {
    std::vector<CanonicalPosition> taken;
    double disk;  ///< No two of `taken` are closer than this many yards.
};

/// Poisson-disk sampling with a disk that shrinks: each round takes every spot that is a disk's width from
/// those taken so far. The costly `approves` is asked only about such a spot, and only once.
Darts throw_darts(const travel_detail::OpenGround& ground, const ScatterOptions& options,
                  const Approval& approves) {
    constexpr double shrink = 0.95;
    std::vector<CanonicalPosition> taken;
    std::vector<bool> tried(ground.spots.size());
    double disk = 1.2 * std::sqrt(ground.square_yards / static_cast<double>(options.count));
    do {
        disk = std::max(disk * shrink, options.spacing);
        SpacedSet spaced(disk, taken);
        for (std::size_t i = 0; i < ground.spots.size() && taken.size() < options.count; ++i) {
            if (tried[i] || !spaced.has_room_for(ground.spots[i])) continue;
            tried[i] = true;
            if (!approves(ground.spots[i])) continue;
            spaced.add(taken.emplace_back(ground.spots[i]));
            if (options.progress) options.progress(taken.size(), options.count);
        }
    } while (taken.size() < options.count && disk > options.spacing);
    return {std::move(taken), disk};
}

struct Spread {
    std::vector<CanonicalPosition> spots;
    std::size_t tries;
    std::size_t incomplete;  ///< How many of `tries` fell on incomplete ground.
};

/// Samples the zone more densely until a disk holds several points. A first sample is too thin where players
/// reach little of a zone, as in a dungeon under miles of dummy terrain.
Spread spread_over(const WorldMap& map, AreaId zone, const travel_detail::ZoneCover& cover,
                   const ScatterOptions& options, travel_detail::Dice& dice, const Approval& approves) {
    constexpr double points_a_disk = 4;
    constexpr std::size_t most_tries = 400'000;
    const double square_yards = static_cast<double>(cover.centres.size()) * cover.side * cover.side;
    for (std::size_t tries = 4'000 + 30 * options.count;; tries = std::min(8 * tries, most_tries)) {
        const auto ground = travel_detail::sample_open_ground(map, zone, cover, tries, dice);
        auto [taken, disk] = throw_darts(ground, options, approves);
        if (tries >= most_tries || static_cast<double>(tries) * disk * disk >= points_a_disk * square_yards)
            return {std::move(taken), tries, ground.incomplete};
    }
}

void require_in_range(const ScatterOptions& options) {
    if (options.count < 1 || options.count > most_scattered) {
        throw Error(fmt::format("the number to scatter is {}", options.count),
                    fmt::format("Give a number from 1 to {}.", with_commas(most_scattered)));
    }
    if (!std::isfinite(options.spacing) || options.spacing < 1)
        throw Error(fmt::format("the spacing is {} yards", options.spacing), "Give 1 or more.");
}

}  // namespace

Scatter scatter(const World& world, const WorldDb& db, const WorldMap& map, const Area& zone,
                const ScatterOptions& options) {
    using namespace travel_detail;
    require_in_range(options);
    const MapId id = map.require_id();
    const ZoneCover cover = cover_zone(map, zone.id);
    if (cover.centres.empty()) {
        throw Error(fmt::format("the game data has no ground of {} on {}", area_label(zone), map_label(map)),
                    "Name another zone, or give game data that has its tiles and buildings.");
    }
    const auto starts = options.from ? std::vector{*options.from} : arrivals_near(map, db, cover.bounds);
    std::list<Scout> scouts;
    for (const MeshSource source : meshes_to_ask(map, options.mesh)) scouts.emplace_back(map, source, starts);
    const std::vector<CanonicalBox> occupied = occupied_room(world, db, id, cover.bounds);
    Scatter result;
    const auto approves = [&](CanonicalPosition spot) {
        return std::ranges::none_of(occupied, [&](const CanonicalBox& box) { return box.holds(spot); }) &&
               std::ranges::all_of(scouts, [&](Scout& scout) { return scout.approves(spot, result); });
    };
    Dice dice(options.seed);
    const Spread spread = spread_over(map, zone.id, cover, options, dice, approves);
    for (const CanonicalPosition spot : spread.spots) {
        const auto facing = ServerYaw::from_radians(2 * std::numbers::pi * dice.share());
        result.locations.push_back({id, to_server(spot), facing});
    }

    if (spread.incomplete > 0) {
        result.warnings.push_back(
            fmt::format("{} of {} points tried were left out, because their ground is incomplete",
                        with_commas(spread.incomplete), with_commas(spread.tries)));
    }
    std::size_t undecided = 0;
    for (const Scout& scout : scouts) undecided += scout.undecided();
    if (undecided > 0) {
        result.warnings.push_back(fmt::format(
            "{} points were left out, because the search for a way there was incomplete or cut off",
            with_commas(undecided)));
    }
    if (result.incomplete)
        result.warnings.emplace_back("the search for a way to some spawns met a missing model or tile");
    return result;
}

}  // namespace plumb
