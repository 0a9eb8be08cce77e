#include "plumb/nav/internal/frontier.h"

#include <array>

#include "plumb/nav/internal/drops.h"

namespace plumb::nav_detail {
namespace {

/// The cost of a yard of each `NavSurface`. Swimming is two thirds as fast as running.
constexpr std::array<double, 4> surface_rates{1, 1.2, 1.5, 10};

/// The cost of a drop, besides its length.
constexpr double drop_penalty = 15;

/// The cost of each yard between an end and the mesh.
constexpr double gap_rate = 4;

/// Most searches meet no more polygons than this.
constexpr std::size_t usual_nodes = 64;

template <class Item>
std::vector<Item> with_room(std::size_t count) {
    std::vector<Item> items;
    items.reserve(count);
    return items;
}

/// A built mesh is searched in more haste, since each chunk that the search enters must be built.
double haste_for(const Graph& graph, double distance) {
    return 1 + (graph.layer().is_built() ? std::min(distance / 1000, 0.6) : std::min(distance / 5000, 0.2));
}

}  // namespace

Frontier::Frontier(Graph& graph, const End& start, const End& goal, double max_length)
    : graph_(&graph),
      start_(start.spot),
      goal_(goal.spot),
      max_length_(max_length),
      haste_(haste_for(graph, glm::distance(start.spot, goal.spot))),
      node_of_(graph),
      open_({}, with_room<Step>(usual_nodes)) {
    nodes_.reserve(usual_nodes);
    nodes_.emplace_back();
    offer({start.polygon, start.spot, 0, 0, 0, false});
    add_goals(std::array{End{goal, 0}});
}

void Frontier::add_starts(std::span<const End> starts) {
    for (const End& start : starts) offer({start.polygon, start.spot, gap_rate * start.gap, 0, 0, false});
}

void Frontier::add_goals(std::span<const End> goals) {
    for (const End& goal : goals) {
        goals_.push_back(goal);
        const auto number = static_cast<std::uint32_t>(goals_.size());
        goals_on_.emplace(goal.polygon, number);
        if (const std::uint32_t node = node_of_[goal.polygon]; nodes_[node].closed) offer_goal(node, number);
    }
}

void Frontier::advance() {
    graph_->rest();
    graph_->head_for(goal_);
    if (drops_allowed_ && !ledges_.empty() && (open_.empty() || open_.top() < ledges_.top())) {
        const std::uint32_t from = ledges_.top().node;
        ledges_.pop();
        ++work_;
        for (const Jump& drop : drops_from(*graph_, nodes_[from].polygon, gaps_))
            jump(from, drop, drop_penalty);
        return;
    }
    const Step step = open_.top();
    open_.pop();
    if (step.goal != 0) {
        arrival_ = step;
    } else if (!nodes_[step.node].closed) {
        expand(step.node);
        if (graph_->walker().may_drop) ledges_.push({step.priority + drop_penalty, step.node});
    }
}

void Frontier::expand(std::uint32_t number) {
    nodes_[number].closed = true;
    const Node node = nodes_[number];
    const double left = glm::distance(node.spot, goal_);
    if (left < yards_left()) nearest_ = number;
    estimate_ = node.cost + left;
    ++work_;

    for (auto [goal, end] = goals_on_.equal_range(node.polygon); goal != end; ++goal)
        offer_goal(number, goal->second);
    if (const NavGaps& lacking = graph_->patch(node.polygon.patch).gaps(); lacking.incomplete)
        add_gaps(gaps_, lacking);
    const double rate = surface_rates.at(static_cast<std::size_t>(graph_->surface(node.polygon)));
    const auto visit = [&](Polygon neighbour, const Portal& portal) {
        if (!nodes_[node_of_[neighbour]].closed) cross(number, rate, neighbour, portal);
    };
    if (graph_->for_each_inner_neighbour(node.polygon, visit)) {
        NavGaps beyond;
        for (const auto& [neighbour, portal] : graph_->outer_neighbours(node.polygon, beyond))
            visit(neighbour, portal);
        add_gaps(gaps_, beyond);
        if (!beyond.problems.empty()) add_gaps(unread_, beyond);
    }
    for (const Jump& connection : graph_->connections_from(node.polygon, node.spot))
        jump(number, connection, 0);
    graph_->add_connection_gaps(node.polygon, gaps_);
}

void Frontier::cross(std::uint32_t from, double rate, Polygon to, const Portal& portal) {
    if (std::isfinite(max_length_)) {
        const Spot best = portal.best_crossing(start_, goal_);
        if (distance_across(start_, best) + distance_across(best, goal_) > max_length_) {
            met_max_length_ = true;
            return;
        }
    }
    const Node& parent = nodes_[from];
    const Spot spot = portal.best_crossing(parent.spot, goal_);
    offer({to, spot, parent.cost + rate * glm::distance(parent.spot, spot), from, 0, false});
}

void Frontier::jump(std::uint32_t from, const Jump& jump, double penalty) {
    if (nodes_[node_of_[jump.to.polygon]].closed) return;
    if (distance_across(start_, jump.to.spot) + distance_across(jump.to.spot, goal_) > max_length_) {
        met_max_length_ = true;
        return;
    }
    const Node& parent = nodes_[from];
    const double length =
        glm::distance(parent.spot, jump.from.spot) + glm::distance(jump.from.spot, jump.to.spot);
    take_offs_.push_back(jump.from.spot);
    offer({jump.to.polygon, jump.to.spot, parent.cost + length + penalty, from,
           static_cast<std::uint32_t>(take_offs_.size()), false});
}

void Frontier::offer(const Node& node) {
    const auto priority = [&](const Node& of) { return of.cost + haste_ * glm::distance(of.spot, goal_); };
    std::uint32_t& number = node_of_[node.polygon];
    const double offered = priority(node);
    if (number == 0) {
        number = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back(node);
    } else if (!nodes_[number].closed && offered < priority(nodes_[number])) {
        nodes_[number] = node;
    } else {
        return;
    }
    open_.push({offered, number});
}

void Frontier::offer_goal(std::uint32_t node, std::uint32_t goal) {
    const End& end = goals_[goal - 1];
    open_.push(
        {nodes_[node].cost + glm::distance(nodes_[node].spot, end.spot) + gap_rate * end.gap, node, goal});
}

Foothold Frontier::nearest() {
    // A node's spot is on its polygon's edge, and the rest of the polygon may be nearer, by up to its width.
    constexpr double widest_polygon = 50;
    const double worth_a_look = yards_left() + widest_polygon;
    Foothold best = graph_->closest(nodes_[nearest_].polygon, goal_);
    for (const Node& node : std::span(nodes_).subspan(1)) {
        if (glm::distance(node.spot, goal_) > worth_a_look) continue;
        const Foothold found = graph_->closest(node.polygon, goal_);
        if (glm::distance(found.spot, goal_) < glm::distance(best.spot, goal_)) best = found;
    }
    return best;
}

Portal Frontier::portal_between(const Node& from, const Node& to) {
    // Two polygons can share several edges. The way took the edge that the node's spot is on.
    Portal best{to.spot, to.spot};
    double least = std::numeric_limits<double>::infinity();
    const auto visit = [&](Polygon neighbour, const Portal& portal) {
        if (neighbour != to.polygon) return;
        const double miss = distance_across(portal.best_crossing(from.spot, goal_), to.spot);
        if (miss < least) best = portal;
        least = std::min(least, miss);
    };
    if (from.polygon.patch == to.polygon.patch) {
        graph_->for_each_inner_neighbour(from.polygon, visit);
    } else {
        for (const auto& [neighbour, portal] : graph_->outer_neighbours(from.polygon, gaps_))
            visit(neighbour, portal);
    }
    return best;
}

std::vector<Corridor> Frontier::corridors() {
    auto way = with_room<const Node*>(usual_nodes);
    for (std::uint32_t node = arrival_->node; node != 0; node = nodes_[node].parent)
        way.push_back(&nodes_[node]);
    std::ranges::reverse(way);

    std::vector<Corridor> found;
    for (const Node* node : way) {
        graph_->rest();
        if (node->jump != 0) found.back().to = take_offs_[node->jump - 1];
        if (node->jump != 0 || node->parent == 0) {
            found.push_back({.from = node->spot});
        } else {
            found.back().portals.push_back(portal_between(nodes_[node->parent], *node));
        }
        if (node->parent == 0) {
            found.back().polygons.reserve(way.size());
            found.back().portals.reserve(way.size());
        }
        found.back().polygons.push_back(node->polygon);
    }
    found.back().to = goals_[arrival_->goal - 1].spot;
    return found;
}

}  // namespace plumb::nav_detail
