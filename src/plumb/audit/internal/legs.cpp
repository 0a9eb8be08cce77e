/// The stage of the survey that tries each leg of each path: in a straight line, and on the navigation mesh.

#include <algorithm>
#include <cmath>
#include <tuple>

#include "plumb/audit/internal/progress.h"
#include "plumb/audit/internal/survey.h"
#include "plumb/base/error.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"

namespace plumb::audit_detail {
namespace {

struct Stop {
    const StoredTable* table;
    PathStep step;
    PathUse use;
    std::size_t row;  ///< Among the subjects.

    [[nodiscard]] auto path() const { return std::tie(table->name, step.path, step.variant); }
};

std::vector<Stop> stops_in_order(const WorldDb& db, std::span<const Subject> subjects) {
    std::vector<Stop> stops;
    for (std::size_t row = 0; row < subjects.size(); ++row) {
        const Subject& subject = subjects[row];
        if (subject.is(TableKind::waypoints)) {
            const WaypointRow& point = db.waypoints[subject.index];
            stops.push_back({subject.row->table.get(), {point.path, 0, point.point}, point.use, row});
        } else if (subject.is(TableKind::paths) && db.points[subject.index].step) {
            const PointRow& point = db.points[subject.index];
            stops.push_back({subject.row->table.get(), *point.step, point.use, row});
        }
    }
    std::ranges::stable_sort(stops, {},
                             [](const Stop& stop) { return std::tuple(stop.path(), stop.step.point); });
    return stops;
}

/// A leg, and the row that answers for it.
struct FiledLeg {
    std::size_t row;
    Leg leg;
};

class LegPlanner {
public:
    LegPlanner(const Sources& sources, const Groundwork& groundwork, const Meshes& meshes)
        : sources_(sources), groundwork_(groundwork), meshes_(meshes) {}

    void add_path(std::span<const Stop> path) {
        // A table that is known only from updates may have more points than were given.
        const bool is_whole = path.front().table->whole;
        bool has_every_point = is_whole || path.front().step.point <= 1;
        for (std::size_t i = 1; i < path.size(); ++i) {
            const bool follows = is_whole || path[i].step.point == path[i - 1].step.point + 1;
            has_every_point &= follows;
            add(path[i - 1], path[i], false, follows);
        }
        // With two points, the way back is the same leg again.
        if (path.size() > 2 && path.back().use.loops) add(path.back(), path.front(), true, has_every_point);
    }

    std::map<MapId, std::vector<FiledLeg>> to_try;
    std::vector<FiledLeg> untried;

private:
    [[nodiscard]] std::optional<MapId> map_of(std::size_t row) const {
        const std::optional<MapId> sounded = groundwork_.soundings[row].map;
        return sounded ? sounded : groundwork_.subjects[row].map;
    }

    void add(const Stop& from, const Stop& to, bool closes, bool is_certain) {
        const std::size_t row = groundwork_.is_audited(sources_, to.row) ? to.row : from.row;
        const Subject& subject = groundwork_.subjects[row];
        // `has_place` speaks for a row that is on no map.
        if (!groundwork_.is_audited(sources_, row) || !subject.has_place()) return;
        Leg leg{&groundwork_.subjects[from.row],
                &groundwork_.subjects[to.row],
                from.step.point,
                to.step.point,
                from.use,
                closes};
        const MapId map = *map_of(row);
        const std::size_t other = row == to.row ? from.row : to.row;
        for (const std::size_t end : {from.row, to.row}) {
            if (!leg.end_misplaced_by) leg.end_misplaced_by = groundwork_.misplaced_by(sources_, end);
            const Footing& footing = groundwork_.soundings[end].footing;
            if (footing.stance == Stance::unknown) leg.why_unknown = footing.why_unknown;
        }
        const bool is_aboard = sources_.objects.deck(map) != nullptr ||
                               (subject.site == Site::transport && !leg.why_unknown.empty());
        if (!is_aboard && meshes_.find(map) == nullptr) {
            leg.route = Route::no_mesh;
        } else if (leg.end_misplaced_by) {
            leg.why_unknown = "an end of its leg is misplaced";
        } else if (!is_certain) {
            leg.why_unknown = "its path may have points that were not given";
        } else if (groundwork_.soundings[other].map && map_of(other) != map) {
            leg.why_unknown = "the ends of its leg fit different maps";
        } else if (leg.why_unknown.empty()) {
            to_try[map].push_back({row, std::move(leg)});
            return;
        }
        untried.push_back({row, std::move(leg)});
    }

    const Sources& sources_;
    const Groundwork& groundwork_;
    const Meshes& meshes_;
};

CanonicalPosition raised(CanonicalPosition position, double yards) {
    return position.with_z(position.z() + yards);
}

bool is_in_liquid(const WorldMap& map, CanonicalPosition position) {
    constexpr double bobbing = 0.5;
    const std::optional<Liquid> liquid = map.ground_at(position).liquid;
    return liquid && position.z() < liquid->z + bobbing;
}

/// Tries the legs of one map. `mesh` is null on a ship.
class LegWalker {
public:
    LegWalker(const Sources& sources, MapId id, const WorldMap& map, const NavMesh* mesh)
        : sources_(sources), id_(id), map_(map), mesh_(mesh), pathing_(pathing_of(sources.db)) {}

    void walk(Leg& leg) const try {
        const CanonicalPosition from = to_canonical(*leg.from->position);
        const CanonicalPosition to = to_canonical(*leg.to->position);
        const Habits& habits = leg.to->habits;
        const bool starts_wet = is_in_liquid(map_, from);
        const bool ends_wet = is_in_liquid(map_, to);
        if (mesh_ == nullptr) {
            leg.gait = Gait::rides;
        } else if (habits.aloft == Leave::granted || habits.anywhere == Leave::granted) {
            leg.gait = Gait::flies;
        } else if (starts_wet && ends_wet && habits.swims != Leave::denied) {
            leg.gait = Gait::swims;
        }
        look_along(from, to, leg);
        leg.route = Route::straight;
        if (leg.gait != Gait::walks) return;
        Walker walker = creature_walker;
        // Servers let any creature that is in a liquid find its way out.
        walker.swims = habits.swims != Leave::denied || starts_wet || ends_wet;
        search(from, to, walker, leg);
        if (leg.route != Route::found && leg.route != Route::unknown && !leg.obstacle)
            feel_along(from, to, leg);
    } catch (const Error& damage) {
        leg.route = Route::unknown;
        leg.why_unknown = damage.what();
    }

private:
    /// A kerb, a fence or a slight rise is no obstacle: the line must be blocked at the waist and at the
    /// head.
    void look_along(CanonicalPosition from, CanonicalPosition to, Leg& leg) const {
        Sight sight;
        for (const double height : {waist_height, creature_walker.height}) {
            sight = map_.line_of_sight(raised(from, height), raised(to, height));
            if (!sight.hit) break;
        }
        leg.obstacle = sight.hit;
        leg.line_unknown = !sight.hit && sight.incomplete;
        if (!sight.hit) return;
        const std::optional<double> terrain = map_.terrain_height(to_point(*sight.hit)).z();
        leg.obstacle_is_terrain = terrain && std::abs(*terrain - sight.hit->z()) < 0.05;
    }

    /// Looks for a stretch of the straight line with no floor, liquid or game object close below.
    void feel_along(CanonicalPosition from, CanonicalPosition to, Leg& leg) const {
        constexpr double most_clearance = 4;
        const int steps = static_cast<int>(std::min(distance(from, to) / 2, 500.0)) + 1;
        for (int step = 1; step < steps; ++step) {
            const double part = static_cast<double>(step) / steps;
            const CanonicalPosition at(std::lerp(from.x(), to.x(), part), std::lerp(from.y(), to.y(), part),
                                       std::lerp(from.z(), to.z(), part));
            const auto is_close = [&](std::optional<double> z) { return z && *z > at.z() - most_clearance; };
            const Ground ground = map_.ground_at(at);
            if (is_close(ground.ground_z) || (ground.liquid && is_close(ground.liquid->z))) continue;
            const ObjectFloor object = sources_.objects.floor_near(id_, at);
            if (is_close(object.z)) continue;
            if (ground.incomplete || object.unknown != nullptr) {
                leg.line_unknown = true;
            } else {
                leg.crosses_air = true;
                return;
            }
        }
    }

    [[nodiscard]] std::size_t most_steps(double apart) const {
        const MapRow* row = map_.row();
        const bool is_dungeon = row != nullptr && (row->instance_type == 1 || row->instance_type == 2);
        if (!pathing_.grows_in_dungeons || !is_dungeon) return pathing_.most_steps;
        return pathing_.most_steps * static_cast<std::size_t>(std::clamp(std::ceil(apart / 100), 1.0, 4.0));
    }

    void search(CanonicalPosition from, CanonicalPosition to, const Walker& walker, Leg& leg) const {
        /// A clear leg that is shorter than this, in yards, is far from any limit, so its way is not traced.
        constexpr double short_leg = 50;
        const double apart = distance(from, to);
        leg.most_steps = most_steps(apart);
        const double limit = static_cast<double>(leg.most_steps) * Pathing::step_yards;
        if (apart > limit) {
            leg.route = Route::too_long;
            return;
        }
        const SearchOptions options{.walker = walker, .max_length = limit};
        if (!leg.obstacle && apart < short_leg) return take_outcome(mesh_->reach(from, to, options), leg);
        const Path path = mesh_->path(from, to, options);
        take_outcome(path, leg);
        leg.length = path.length;
        leg.polygons = path.polygons;
        if (path.length > limit) {
            leg.route = Route::too_long;
        } else if (pathing_.searches && mesh_->source() == MeshSource::server &&
                   path.polygons > leg.most_steps) {
            leg.route = Route::too_many_polygons;
        }
    }

    /// The only limit of a leg's search is the server's own, so a search that is cut off fails there too.
    static void take_outcome(const Reach& reach, Leg& leg) {
        if (reach.found()) {
            leg.route = Route::found;
        } else if (reach.incomplete) {
            leg.route = Route::unknown;
            leg.why_unknown = what_the_mesh_lacks(reach);
        } else {
            const bool searched =
                reach.outcome == PathOutcome::no_path || reach.outcome == PathOutcome::cut_off;
            leg.route = searched ? Route::none : Route::off_mesh;
        }
    }

    const Sources& sources_;
    MapId id_;
    const WorldMap& map_;
    const NavMesh* mesh_;
    Pathing pathing_;
};

bool is_plainly_sound(const Leg& leg) {
    return (leg.route == Route::found || leg.route == Route::straight) && !leg.obstacle && !leg.line_unknown;
}

}  // namespace

ByRow<std::vector<Leg>> walk_legs(const Sources& sources, const Groundwork& groundwork,
                                  const Meshes& meshes) {
    if (!meshes.any() || (!sources.wants(Rule::no_path) && !sources.wants(Rule::blocked_leg))) return {};
    LegPlanner planner(sources, groundwork, meshes);
    const std::vector<Stop> stops = stops_in_order(sources.db, groundwork.subjects);
    for (auto first = stops.begin(); first != stops.end();) {
        const auto last =
            std::find_if(first, stops.end(), [&](const Stop& stop) { return stop.path() != first->path(); });
        planner.add_path({first, last});
        first = last;
    }

    ByRow<std::vector<Leg>> by_row;
    for (auto& [row, leg] : planner.untried) by_row[row].push_back(std::move(leg));
    std::size_t total = 0;
    for (const auto& [id, legs] : planner.to_try) total += legs.size();
    Progress progress(sources.options, total, 16);
    for (auto& entry : planner.to_try) {
        const MapId id = entry.first;
        std::vector<FiledLeg>& legs = entry.second;
        const NavMesh* mesh = meshes.find(id);
        // A row on a ship whose model is unknown has an unknown footing, and so its leg is not tried.
        const WorldMap& map = mesh != nullptr ? mesh->map() : *sources.objects.deck(id);
        const LegWalker walker(sources, id, map, mesh);
        std::vector<CanonicalPoint> points;
        points.reserve(legs.size());
        for (const auto& [row, leg] : legs) points.push_back(to_point(to_canonical(*leg.to->position)));
        map.for_each_by_tile(points, [&](std::size_t i) {
            walker.walk(legs[i].leg);
            progress.count_one();
        });
        for (auto& [row, leg] : legs) {
            if (!is_plainly_sound(leg)) by_row[row].push_back(std::move(leg));
        }
    }
    return by_row;
}

}  // namespace plumb::audit_detail
