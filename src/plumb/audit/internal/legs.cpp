/// The stage of the survey that finds the legs of each path, and has each leg tried.

#include <algorithm>
#include <set>
#include <tuple>

#include "plumb/audit/internal/leg_walker.h"
#include "plumb/audit/internal/progress.h"
#include "plumb/audit/internal/survey.h"
#include "plumb/coords/convert.h"

namespace plumb::audit_detail {
namespace {

struct Stop {
    const StoredTable* table;
    PathStep step;
    PathUse use;
    std::size_t row;  ///< Among the subjects.

    [[nodiscard]] auto path() const { return std::tie(table->name, step.path, step.variant); }
};

std::vector<Stop> stops_in_order(const WorldDb& db, const Subjects& subjects) {
    std::vector<Stop> stops;
    for (std::size_t row = 0; row < subjects.size(); ++row) {
        const Subject subject = subjects[row];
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

/// The points of `waypoint_data`, by path and number, to which AzerothCore bends the way through more points.
using Bends = std::set<std::pair<std::uint32_t, std::uint32_t>>;

Bends bends_among(std::span<const Stop> stops) {
    Bends bends;
    for (const Stop& stop : stops) {
        if (stop.table->name == "waypoint_data_addon") bends.emplace(stop.step.path, stop.step.variant);
    }
    return bends;
}

/// A leg, and the row that answers for it.
struct FiledLeg {
    std::size_t row;
    Leg leg;
};

class LegPlanner {
public:
    LegPlanner(const Sources& sources, const Groundwork& groundwork, const Meshes& meshes, Bends bends)
        : sources_(sources), groundwork_(groundwork), meshes_(meshes), bends_(std::move(bends)) {}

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
        const Subject subject = groundwork_.subjects[row];
        // `has_place` speaks for a row that is on no map.
        if (!groundwork_.is_audited(sources_, row) || !subject.has_place()) return;
        Leg leg{&groundwork_.subjects.non_spawn(from.row),
                &groundwork_.subjects.non_spawn(to.row),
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
        } else if (to.table->kind == TableKind::waypoints && bends_.contains({to.step.path, to.step.point})) {
            leg.why_unknown = "its leg is a spline through the points of waypoint_data_addon";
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
    Bends bends_;
};

bool is_plainly_sound(const Leg& leg) {
    return (leg.route == Route::found || leg.route == Route::straight) && !leg.line.obstacle &&
           !leg.line.unknown;
}

}  // namespace

ByRow<std::vector<Leg>> walk_legs(const Sources& sources, const Groundwork& groundwork,
                                  const Meshes& meshes) {
    if (!meshes.any() || (!sources.wants(Rule::no_path) && !sources.wants(Rule::blocked_leg))) return {};
    const std::vector<Stop> stops = stops_in_order(sources.db, groundwork.subjects);
    LegPlanner planner(sources, groundwork, meshes, bends_among(stops));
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
