#include "plumb/nav/internal/path_search.h"

#include <limits>

#include <fmt/format.h>

#include "plumb/nav/internal/flood.h"
#include "plumb/nav/internal/frontier.h"
#include "plumb/nav/internal/probe.h"

namespace plumb::nav_detail {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();
constexpr double default_built_tiles = 128;

std::string past_max_length(double limit) { return fmt::format("no path is shorter than {:g} yards", limit); }

/// Runs the fine search forward from the start. Once that search is slow to arrive, a flood runs backward
/// from the end in step with it, so that an end on an island is found out without searching the mainland.
class PathSearch {
public:
    PathSearch(Graph& graph, Spot from, const End& start, Spot to, const End& end,
               const SearchOptions& options)
        : graph_(&graph),
          options_(&options),
          from_(from),
          to_(to),
          end_(end),
          distance_(glm::distance(start.spot, end.spot)),
          tile_limit_(tile_limit(graph.layer(), options)),
          frontier_(graph, start, end, options.max_length) {}

    Path run(Wanted wanted) {
        while (!frontier_.has_arrived()) {
            if (is_disproved())
                return no_path(flood_->gaps(),
                               "the end is on a piece of the mesh that no way from the start leads to",
                               wanted);
            if (is_past_limit()) return cut_off(past_tile_limit(tile_limit_), wanted);
            if (frontier_.is_spent()) {
                if (widen()) continue;
                if (frontier_.met_max_length()) return cut_off(past_max_length(options_->max_length), wanted);
                return no_path(frontier_.gaps(),
                               "the start is on a piece of the mesh from which no way leads to the end",
                               wanted);
            }
            if (is_floods_turn()) {
                advance_flood();
            } else {
                advance_frontier();
            }
        }
        return found(wanted);
    }

private:
    [[nodiscard]] bool is_past_limit() const { return graph_->tiles_opened() > tile_limit_; }
    [[nodiscard]] bool is_flooding() const { return !flood_ || flood_->verdict() == Flood::Verdict::open; }
    [[nodiscard]] bool is_disproved() const {
        return flood_ && flood_->verdict() == Flood::Verdict::unreached;
    }

    [[nodiscard]] bool is_floods_turn() const {
        if (!flood_ && frontier_.estimate() < 1.25 * distance_ + 20) return false;
        // A flood takes a server's tile at once, which costs more than most paths do.
        const std::size_t head_start = graph_->layer().is_built() ? 0 : 1000;
        return is_flooding() && (flood_ ? flood_->work() : 0) + head_start < frontier_.work();
    }

    void advance_frontier() {
        // A walker drops only where the way on foot is much longer than the straight line.
        if (frontier_.estimate() > 2 * distance_ + 30) frontier_.allow_drops();
        frontier_.advance();
        if (options_->progress && (frontier_.work() % 256 == 1 || graph_->tiles_opened() > reported_tiles_)) {
            reported_tiles_ = graph_->tiles_opened();
            options_->progress(static_cast<std::size_t>(std::max(distance_ - frontier_.yards_left(), 0.0)),
                               static_cast<std::size_t>(distance_));
        }
    }

    void advance_flood() {
        if (!flood_) {
            flood_.emplace(*graph_, starts());
            flood_->begin(other_ends_.empty() ? std::vector{end_} : other_ends_);
        }
        if (is_flooding()) flood_->advance();
        if (flood_->needs_jump()) frontier_.allow_drops();
        if (is_disproved() && other_ends_.empty()) {
            add_other_ends();
            flood_->begin(other_ends_);
        }
    }

    /// An end may stand on a table or a rock, with the floor that can be reached a step away.
    void add_other_ends() {
        other_ends_ = ends_in_sight(*graph_, to_, options_->end_reach, end_gaps_);
        other_ends_.push_back(end_);
        frontier_.add_goals(other_ends_);
    }

    const std::vector<End>& starts() {
        if (starts_.empty()) {
            starts_ = ends_in_sight(*graph_, from_, options_->end_reach, end_gaps_);
            starts_.push_back(*best_end(*graph_, from_, options_->end_reach, end_gaps_));
        }
        return starts_;
    }

    /// Gives a spent search something more to try. False if there is nothing.
    bool widen() {
        constexpr std::size_t last_flood = 20000;
        if (frontier_.holds_drops_back()) {
            frontier_.allow_drops();
        } else if (other_ends_.empty()) {
            add_other_ends();
            flood_.reset();
        } else if (!has_other_starts_) {
            has_other_starts_ = true;
            frontier_.add_starts(starts());
        } else if (frontier_.met_max_length() && is_flooding() &&
                   (!flood_ ||
                    flood_->work() < frontier_.work() + (graph_->layer().is_built() ? 0 : last_flood))) {
            advance_flood();
        } else {
            return false;
        }
        return true;
    }

    Path found(Wanted wanted) {
        Path path;
        path.outcome = PathOutcome::found;
        add_gaps(path, end_gaps_);
        // A tile that cannot be read may hold a shorter way, unless this way is as good as straight.
        if (frontier_.estimate() > 1.02 * distance_) add_gaps(path, frontier_.unread());
        const bool needs_points = wanted == Wanted::points || std::isfinite(options_->max_length);
        for (const Corridor& corridor : frontier_.corridors()) {
            path.polygons += corridor.polygons.size();
            for (const Polygon polygon : corridor.polygons)
                add_gaps(path, graph_->patch(polygon.patch).gaps());
            if (!needs_points) continue;
            if (!path.points.empty()) path.jumps.push_back(path.points.size() - 1);
            NavGaps of_floors;
            add_points(*graph_, corridor, path.points, wanted == Wanted::points ? path : of_floors);
        }
        for (std::size_t i = 1; i < path.points.size(); ++i)
            path.length += glm::distance(spot_of(path.points[i - 1]), spot_of(path.points[i]));
        if (path.length <= options_->max_length) return path;
        return cut_off(fmt::format("the path is {:.1f} yards long, past the limit of {:g}", path.length,
                                   options_->max_length),
                       wanted);
    }

    Path no_path(const NavGaps& gaps, std::string reason, Wanted wanted) {
        if (wanted == Wanted::points) {
            // The search goes on towards the end for as long as it seems to be getting nearer.
            const double patience = std::clamp(distance_ / 2, 60.0, 400.0);
            while (!frontier_.is_spent() && !frontier_.has_arrived() && !is_past_limit() &&
                   frontier_.estimate() < frontier_.estimate_at_nearest() + patience)
                advance_frontier();
        }
        return failure(PathOutcome::no_path, gaps, std::move(reason), wanted);
    }

    Path cut_off(std::string reason, Wanted wanted) {
        return failure(PathOutcome::cut_off, frontier_.gaps(), std::move(reason), wanted);
    }

    Path failure(PathOutcome outcome, const NavGaps& gaps, std::string reason, Wanted wanted) {
        Path path;
        path.outcome = outcome;
        path.reason = std::move(reason);
        add_gaps(path, gaps);
        add_gaps(path, end_gaps_);
        if (wanted == Wanted::points) {
            const Foothold nearest = frontier_.nearest();
            NavGaps of_floors;
            const Probe probe(graph_->layer().map(), of_floors);
            path.nearest = position_of(probe.settled(nearest.spot, graph_->surface(nearest.polygon)));
        }
        return path;
    }

    Graph* graph_;
    const SearchOptions* options_;
    Spot from_;
    Spot to_;
    End end_;
    double distance_;
    double tile_limit_;
    double reported_tiles_ = 0;
    Frontier frontier_;
    std::optional<Flood> flood_;
    std::vector<End> starts_;
    std::vector<End> other_ends_;
    bool has_other_starts_ = false;
    NavGaps end_gaps_;
};

}  // namespace

Path search_path(const Layer& layer, CanonicalPosition from, CanonicalPosition to,
                 const SearchOptions& options, Wanted wanted) {
    check_options(options);
    const Spot first = checked_spot("the start", from);
    const Spot last = checked_spot("the end", to);
    Graph graph(layer, options.walker);
    Path failed;
    // An end in a tile that cannot be read is moved to the next tile's mesh, if that mesh is within reach.
    NavGaps at_ends;
    const auto stand = [&](Spot spot, Spot other, PathOutcome outcome, std::string_view what) {
        NavGaps gaps;
        graph.head_for(other);
        const std::optional<End> end = best_end(graph, spot, options.end_reach, gaps);
        add_gaps(at_ends, gaps);
        if (end) return end;
        failed.outcome = outcome;
        failed.reason = fmt::format("the {} {}", what, why_off_mesh(graph, spot, options.end_reach, gaps));
        add_gaps(failed, gaps);
        return end;
    };
    const std::optional<End> start = stand(first, last, PathOutcome::start_off_mesh, "start");
    if (!start) return failed;
    const std::optional<End> end = stand(last, first, PathOutcome::end_off_mesh, "end");
    if (end && distance_across(start->spot, end->spot) <= options.max_length) {
        Path path = PathSearch(graph, first, *start, last, *end, options).run(wanted);
        add_gaps(path, at_ends);
        return path;
    }

    if (end) {
        failed.outcome = PathOutcome::cut_off;
        failed.reason = past_max_length(options.max_length);
    }
    return failed;
}

void check_options(const SearchOptions& options) {
    require_range("the reach of an end", options.end_reach, 0, 100);
    require_range("the longest path", options.max_length, 0, unlimited);
    if (options.max_tiles) require_range("the most tiles to search", *options.max_tiles, 0, unlimited);
}

Spot checked_spot(std::string_view what, CanonicalPosition position) {
    if (!std::isfinite(position.x()) || !std::isfinite(position.y()) || !std::isfinite(position.z()))
        throw Error(fmt::format("{} is not a finite position", what), "Give three ordinary numbers.");
    return spot_of(position);
}

double tile_limit(const Layer& layer, const SearchOptions& options) {
    return options.max_tiles.value_or(layer.is_built() ? default_built_tiles : unlimited);
}

std::string past_tile_limit(double limit) {
    return fmt::format("the search met its limit of {:g} tiles", limit);
}

}  // namespace plumb::nav_detail
