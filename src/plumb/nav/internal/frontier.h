#pragma once

#include <optional>
#include <queue>
#include <span>
#include <vector>

#include "plumb/nav/internal/corridor.h"
#include "plumb/nav/internal/ends.h"

namespace plumb::nav_detail {

/// The fine search: A* over polygons, forward from the start. Unlike Detour's search, it has no limit on its
/// nodes, and opens patches as it comes to them.
class Frontier {
public:
    /// Polygons are left out if every way through them is longer than `max_length`.
    Frontier(Graph& graph, const End& start, const End& goal, double max_length);

    /// Offers more places to start from, or to end at.
    void add_starts(std::span<const End> starts);
    void add_goals(std::span<const End> goals);

    /// From now on, the search also tries drops.
    void allow_drops() { drops_allowed_ = true; }
    [[nodiscard]] bool holds_drops_back() const { return !drops_allowed_ && !ledges_.empty(); }

    /// Takes one polygon further. Must not be called once the search `is_spent` or `has_arrived`.
    void advance();

    [[nodiscard]] bool has_arrived() const { return arrival_.has_value(); }
    [[nodiscard]] bool is_spent() const { return open_.empty() && (!drops_allowed_ || ledges_.empty()); }
    [[nodiscard]] bool met_max_length() const { return met_max_length_; }
    [[nodiscard]] const NavGaps& gaps() const { return gaps_; }

    /// The missing or damaged files at whose edges the search had to turn aside.
    [[nodiscard]] const NavGaps& unread() const { return unread_; }

    /// How many polygons the search has taken.
    [[nodiscard]] std::size_t work() const { return work_; }

    /// The least that a path would cost through the polygon that was taken last, and through the polygon that
    /// is nearest to the goal. A yard of ground costs 1.
    [[nodiscard]] double estimate() const { return estimate_; }
    [[nodiscard]] double estimate_at_nearest() const { return nodes_[nearest_].cost + yards_left(); }

    /// How near to the goal the search has come.
    [[nodiscard]] double yards_left() const { return glm::distance(nodes_[nearest_].spot, goal_); }
    [[nodiscard]] Foothold nearest();

    /// The way that was found, with a jump between each corridor and the next.
    [[nodiscard]] std::vector<Corridor> corridors();

private:
    struct Node {
        Polygon polygon;
        Spot spot;  ///< Where the way enters the polygon.
        double cost;
        std::uint32_t parent;  ///< 0 for a start.
        std::uint32_t jump;    ///< Counts from 1 in `take_offs_`. 0 if the polygon is walked into.
        bool closed;
    };
    struct Step {
        double priority;
        std::uint32_t node;
        std::uint32_t goal = 0;  ///< Counts from 1 in `goals_`. If set, the step ends the path there.
        friend bool operator<(const Step& a, const Step& b) { return a.priority > b.priority; }
    };

    void expand(std::uint32_t number);
    void cross(std::uint32_t from, double rate, Polygon to, const Portal& portal);
    void jump(std::uint32_t from, const Jump& jump, double penalty);
    void offer(const Node& node);
    void offer_goal(std::uint32_t node, std::uint32_t goal);
    [[nodiscard]] Portal portal_between(const Node& from, const Node& to);

    Graph* graph_;
    Spot start_;
    Spot goal_;
    double max_length_;
    double haste_;  ///< The weight of the distance that is left. Over 1, the search is faster and less exact.
    std::vector<End> goals_;
    std::multimap<Polygon, std::uint32_t> goals_on_;

    PolygonNumbers node_of_;
    std::vector<Node> nodes_;  ///< The first is not used.
    std::vector<Spot> take_offs_;
    std::priority_queue<Step> open_;
    std::priority_queue<Step> ledges_;  ///< Polygons whose drops have not been tried.
    bool drops_allowed_ = false;

    std::optional<Step> arrival_;
    std::uint32_t nearest_ = 1;
    double estimate_ = 0;
    std::size_t work_ = 0;
    bool met_max_length_ = false;
    NavGaps gaps_;
    NavGaps unread_;
};

}  // namespace plumb::nav_detail
