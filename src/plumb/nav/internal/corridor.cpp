#include "plumb/nav/internal/corridor.h"

#include <span>
#include <tuple>

#include "plumb/nav/internal/probe.h"

namespace plumb::nav_detail {
namespace {

// In yards.
constexpr double sample_step = 4;    ///< The floor is sampled at least this often, as servers do.
constexpr double finest_step = 0.5;  ///< And down to this where the ground bends.
constexpr double flat_enough = 0.2;  ///< How far the path may run over or under the samples.

/// Where the taut path turns.
struct Turn {
    Spot spot;
    std::size_t polygon;  ///< The index of the polygon that the path goes on into.
};

/// Pulls the path taut with the funnel algorithm: a wedge from the last turn narrows through each portal, and
/// where one side of the wedge would cross the other, the path turns.
std::vector<Turn> turns_of(const Corridor& corridor) {
    std::vector<Turn> turns;
    turns.reserve(corridor.portals.size() + 2);
    turns.push_back({corridor.from, 0});
    Turn left = turns.back();
    Turn right = left;
    const std::size_t count = corridor.portals.size();
    for (std::size_t i = 0; i <= count; ++i) {
        const Portal portal = i < count ? corridor.portals[i] : Portal{corridor.to, corridor.to};
        const Spot apex = turns.back().spot;
        const auto at_apex = [&](const Turn& side) { return distance_across(side.spot, apex) < 0.001; };
        // A portal that the apex lies on is already passed.
        if (i < count && at_apex(left) && at_apex(right) && at_apex({portal.best_crossing(apex, apex), 0}))
            continue;

        std::optional<Turn> turn;
        if (at_apex(right) || side_of(apex, right.spot, portal.right) <= 0) {
            if (at_apex(left) || at_apex(right) || side_of(apex, left.spot, portal.right) > 0) {
                right = {portal.right, i + 1};
            } else {
                turn = left;
            }
        }
        if (!turn && (at_apex(left) || side_of(apex, left.spot, portal.left) >= 0)) {
            if (at_apex(left) || at_apex(right) || side_of(apex, right.spot, portal.left) < 0) {
                left = {portal.left, i + 1};
            } else {
                turn = right;
            }
        }
        if (!turn) continue;
        if (turn->polygon > count) break;
        left = right = turns.emplace_back(*turn);
        i = turn->polygon - 1;
    }
    turns.push_back({corridor.to, count});
    return turns;
}

/// Leaves out the turns where the path only grazes a corner.
std::vector<Turn> without_straight_turns(std::vector<Turn> turns) {
    std::size_t kept = 1;
    for (std::size_t i = 1; i + 1 < turns.size(); ++i) {
        const Spot before = turns[kept - 1].spot;
        const Spot after = turns[i + 1].spot;
        const double detour = distance_across(before, turns[i].spot) + distance_across(turns[i].spot, after);
        if (detour > distance_across(before, after) + 1e-6) turns[kept++] = turns[i];
    }
    turns[kept] = turns.back();
    turns.resize(kept + 1);
    return turns;
}

/// A stretch between two turns, which is straight as seen from above.
class Stretch {
public:
    Stretch(Graph& graph, const Corridor& corridor, const Turn& from, const Turn& to, const Probe& probe)
        : graph_(&graph),
          probe_(&probe),
          from_(from.spot),
          to_(to.spot),
          polygons_(std::span(corridor.polygons).subspan(from.polygon)),
          portals_(std::span(corridor.portals).subspan(from.polygon, to.polygon - from.polygon)) {}

    /// The floor at a share of the way. Call this with shares that never fall.
    [[nodiscard]] Spot floor_at(double share) {
        const Spot spot = glm::mix(from_, to_, share);
        while (passed_ < portals_.size() && is_past(portals_[passed_], spot)) ++passed_;
        const Polygon polygon = polygons_[passed_];
        return probe_->settled(at_height(spot, graph_->closest(polygon, spot).spot.y),
                               graph_->surface(polygon));
    }

    /// Appends the floor from after `samples.back()`, which is at the share `first`, up to the share `last`.
    void sample(double first, double last, std::vector<Spot>& samples) {
        const Spot start = samples.back();
        const std::size_t passed = passed_;
        const Spot end = floor_at(last);
        const double across = distance_across(start, end);
        // A stair, or a ledge, shows as a slope that differs from the slope before it.
        const Spot before = samples.size() > 1 ? samples[samples.size() - 2] : start;
        const double run = distance_across(before, start);
        const double expected = start.y + (run > 0 ? (start.y - before.y) * across / run : 0);
        const bool is_even =
            std::abs(end.y - start.y) < 3 * flat_enough || std::abs(end.y - expected) < 2 * flat_enough;
        if (is_even || across < 2 * finest_step) {
            samples.push_back(end);
            return;
        }
        passed_ = passed;
        sample(first, (first + last) / 2, samples);
        sample((first + last) / 2, last, samples);
    }

private:
    /// The stretch may run along a portal, as on a chunk's border. Then the side of a spot is mere rounding.
    [[nodiscard]] bool is_past(const Portal& portal, Spot spot) const {
        const Spot way = at_height(to_ - from_, 0);
        const bool is_left_behind = glm::dot(portal.left - spot, way) <= 0;
        const bool is_right_behind = glm::dot(portal.right - spot, way) <= 0;
        return is_left_behind == is_right_behind ? is_left_behind
                                                 : side_of(portal.left, portal.right, spot) <= 0;
    }

    Graph* graph_;
    const Probe* probe_;
    Spot from_;
    Spot to_;
    std::span<const Polygon> polygons_;
    std::span<const Portal> portals_;
    std::size_t passed_ = 0;
};

/// Appends those samples after the first that are needed to stay close to all of them (Douglas and Peucker).
void add_needed(std::span<const Spot> samples, std::vector<CanonicalPosition>& points) {
    const Spot first = samples.front();
    const Spot last = samples.back();
    const Spot run = at_height(last - first, 0);
    const Spot gradient = run * ((last.y - first.y) / glm::dot(run, run));
    std::size_t worst = 0;
    double worst_miss = flat_enough;
    for (std::size_t i = 1; i + 1 < samples.size(); ++i) {
        const double miss = std::abs(samples[i].y - first.y - glm::dot(samples[i] - first, gradient));
        if (miss > worst_miss) std::tie(worst, worst_miss) = std::pair(i, miss);
    }
    if (worst != 0) {
        add_needed(samples.first(worst + 1), points);
        add_needed(samples.subspan(worst), points);
        return;
    }
    points.push_back(position_of(last));
}

}  // namespace

void add_points(Graph& graph, const Corridor& corridor, std::vector<CanonicalPosition>& points,
                NavGaps& gaps) {
    const Probe probe(graph.layer().map(), gaps);
    const std::vector<Turn> turns = without_straight_turns(turns_of(corridor));
    constexpr std::size_t usual_samples = 32;
    std::vector<Spot> samples;
    samples.reserve(usual_samples);
    points.reserve(usual_samples);
    samples.push_back(probe.settled(corridor.from, graph.surface(corridor.polygons.front())));
    points.push_back(position_of(samples.back()));
    for (std::size_t i = 1; i < turns.size(); ++i) {
        const double length = distance_across(turns[i - 1].spot, turns[i].spot);
        if (length < 0.01) continue;
        graph.rest();
        Stretch stretch(graph, corridor, turns[i - 1], turns[i], probe);
        const double steps = std::ceil(length / sample_step);
        for (int n = 0; n < steps; ++n) stretch.sample(n / steps, (n + 1) / steps, samples);
        add_needed(samples, points);
        samples = {samples.back()};
    }
}

}  // namespace plumb::nav_detail
