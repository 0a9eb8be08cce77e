#include "plumb/nav/internal/graph.h"

#include <tbb/task_arena.h>

namespace plumb::nav_detail {
namespace {

/// A graph lets go of its patches once they take this much memory.
constexpr std::size_t most_held_bytes = std::size_t{48} << 20;

/// A connection is stored in the tile where it starts. It is found from the other end if that end's polygon
/// is within this many yards of that tile.
constexpr double connection_reach = 50;

/// Detour's tolerance for edges on a border, in yards.
constexpr double border_tolerance = 0.01;

unsigned short flags_for(const Walker& walker) {
    unsigned flags = flag_of(NavSurface::ground);
    if (walker.slope > player_walker.slope) flags |= flag_of(NavSurface::steep);
    if (walker.swims) flags |= flag_of(NavSurface::water) | flag_of(NavSurface::magma);
    return static_cast<unsigned short>(flags);
}

std::vector<Jump> jumps_of(const std::multimap<Polygon, Jump>& jumps, Polygon polygon) {
    std::vector<Jump> found;
    for (auto [jump, end] = jumps.equal_range(polygon); jump != end; ++jump) found.push_back(jump->second);
    return found;
}

}  // namespace

Graph::Graph(const Layer& layer, const Walker& walker)
    : layer_(&layer), walker_(walker), flags_(flags_for(walker)) {
    opened_.reserve(4);
}

std::uint32_t Graph::open(Square square) {
    const auto [found, is_new] =
        numbers_.try_emplace(square.key(), static_cast<std::uint32_t>(opened_.size()));
    const std::uint32_t number = found->second;
    if (!is_new) return number;
    Opened& added = opened_.emplace_back(square);
    if (is_on_map(square, layer_->squares())) {
        const auto [min, max] = bounds_of(square, layer_->squares());
        added.inner_min = min + Spot(connection_reach);
        added.inner_max = max - Spot(connection_reach);
    }
    if (!hold(number).connections().empty()) unconnected_.push_back(number);
    return number;
}

const Patch& Graph::hold(std::uint32_t number) {
    Opened& opened = opened_[number];
    if (layer_->is_built() && goal_ && !layer_->is_in_memory(opened.square)) build_with_next(opened.square);
    opened.patch = layer_->patch(opened.square);
    held_bytes_ += opened.patch->bytes();
    return *opened.patch;
}

void Graph::build_with_next(Square square) const {
    std::vector<Square> batch;
    for (int row = square.row - 1; row <= square.row + 1; ++row) {
        for (int column = square.column - 1; column <= square.column + 1; ++column) {
            const Square next{column, row};
            if (is_on_map(next, chunk_squares) && !layer_->is_in_memory(next)) batch.push_back(next);
        }
    }
    std::ranges::sort(batch, {}, [&](Square next) {
        const auto [min, max] = bounds_of(next, chunk_squares);
        return next == square ? -1 : distance_across((min + max) / 2.0, *goal_);
    });
    batch.resize(std::min(batch.size(), static_cast<std::size_t>(tbb::this_task_arena::max_concurrency())));
    layer_->prepare(batch);
}

void Graph::rest() {
    if (held_bytes_ < most_held_bytes) return;
    for (Opened& opened : opened_) opened.patch.reset();
    held_bytes_ = 0;
}

std::vector<Polygon> Graph::polygons_in(Spot min, Spot max, NavGaps& gaps) {
    std::vector<Polygon> found;
    for (const Square square : squares_under(min, max, layer_->squares())) {
        const std::uint32_t number = open(square);
        add_gaps(gaps, patch(number).gaps());
        for (const std::uint16_t index : patch(number).polygons_in(min, max, flags_))
            found.push_back({number, index});
    }
    return found;
}

std::vector<Graph::Crossing> Graph::outer_neighbours(Polygon polygon, NavGaps& gaps,
                                                     const std::set<Square>* only) {
    std::vector<Crossing> found;
    const dtPoly& own = outline(polygon);
    for (int i = 0; i < own.vertCount; ++i) {
        const std::optional<int> side = border_side(own.neis[i]);
        if (!side) continue;
        const Square next = square(polygon.patch).beyond(*side);
        if (only != nullptr && !only->contains(next)) continue;
        const Portal edge = patch(polygon.patch).edge(own, i);
        const std::uint32_t number = open(next);
        const Patch& beyond = patch(number);
        add_gaps(gaps, beyond.gaps());
        for (const BorderEdge& other : beyond.border(opposite(*side))) {
            const Polygon neighbour{number, other.polygon};
            const auto portal = shared_part(polygon, edge, *side, neighbour, other.ends);
            if (portal && can_use(beyond.polygons()[other.polygon])) found.push_back({neighbour, *portal});
        }
    }
    return found;
}

std::optional<Portal> Graph::shared_part(Polygon from, const Portal& edge, int side, Polygon to,
                                         const Portal& other) {
    const int along = side % 2 == 0 ? 2 : 0;
    const auto [own_first, own_last] = std::minmax(edge.left[along], edge.right[along]);
    const auto [other_first, other_last] = std::minmax(other.left[along], other.right[along]);
    const double first = std::max(own_first, other_first);
    const double last = std::min(own_last, other_last);
    if (last - first < 2 * border_tolerance) return std::nullopt;

    const auto on = [&](const Portal& line, double place) {
        return glm::mix(line.left, line.right,
                        (place - line.left[along]) / (line.right[along] - line.left[along]));
    };
    if (layer_->is_built()) {
        // A built polygon's edge can be a chunk long, and far from the ground between its ends.
        const Spot middle = on(edge, (first + last) / 2);
        if (std::abs(closest(from, middle).spot.y - closest(to, middle).spot.y) >
            0.75 * walker_.height + 0.25)
            return std::nullopt;
    } else {
        // Detour's own rule, so that the mesh is joined as the server joins it: the edges cross, or are
        // within two steps of each other at one end.
        const double at_first = on(other, first).y - on(edge, first).y;
        const double at_last = on(other, last).y - on(edge, last).y;
        const bool meet = at_first * at_last < 0 ||
                          std::min(std::abs(at_first), std::abs(at_last)) <= 2 * patch(to.patch).step();
        if (!meet || std::abs(other.left[2 - along] - edge.left[2 - along]) > border_tolerance)
            return std::nullopt;
    }
    const bool ascends = edge.left[along] < edge.right[along];
    return Portal{on(edge, ascends ? first : last), on(edge, ascends ? last : first)};
}

std::vector<Jump> Graph::connections_from(Polygon polygon, Spot near) {
    find_connections(polygon, near);
    return jumps_of(leaving_, polygon);
}

std::vector<Jump> Graph::connections_to(Polygon polygon, Spot near) {
    find_connections(polygon, near);
    return jumps_of(arriving_, polygon);
}

void Graph::open_tiles_near(Polygon polygon, Spot near) {
    const Opened& home = opened_[polygon.patch];
    // Columns and rows count against Detour's X and Z.
    const int columns =
        static_cast<int>(near.x < home.inner_min.x) - static_cast<int>(near.x > home.inner_max.x);
    const int rows =
        static_cast<int>(near.z < home.inner_min.z) - static_cast<int>(near.z > home.inner_max.z);
    const std::size_t part = 3 * (rows + 1) + columns + 1;
    if (home.has_whole_neighbours[part]) return;

    const Square own = home.square;
    bool are_whole = true;
    for (const int row : {own.row, own.row + rows}) {
        for (const int column : {own.column, own.column + columns}) {
            // A tile that cannot be read may hold a connection to this polygon.
            const NavGaps& lacking = patch(open({column, row})).gaps();
            if (lacking.incomplete) add_gaps(loose_ends_[polygon], lacking);
            are_whole = are_whole && !lacking.incomplete;
        }
    }
    opened_[polygon.patch].has_whole_neighbours[part] = are_whole;
}

void Graph::find_connections(Polygon polygon, Spot near) {
    if (layer_->is_built()) return;
    open_tiles_near(polygon, near);
    while (!unconnected_.empty()) {
        const Patch& owner = patch(unconnected_.back());
        unconnected_.pop_back();
        if (owner.polygons().empty()) continue;
        for (const Connection& connection : owner.connections()) {
            NavGaps gaps;
            const auto from = connection_end(connection.from, connection.radius, owner.step(), gaps);
            const auto to = connection_end(connection.to, connection.radius, owner.step(), gaps);
            if (from && !to) add_gaps(loose_ends_[from->polygon], gaps);
            if (!from || !to) continue;
            const auto add = [&](const Jump& jump) {
                leaving_.emplace(jump.from.polygon, jump);
                arriving_.emplace(jump.to.polygon, jump);
            };
            add({*from, *to});
            if (connection.both_ways) add({*to, *from});
        }
    }
}

std::optional<Foothold> Graph::connection_end(const Vec& end, double radius, double step, NavGaps& gaps) {
    const Spot wanted = spot_of(end.data());
    const double across = std::clamp(radius, 0.0, connection_reach);
    const Spot reach(across, step, across);
    std::optional<Foothold> best;
    for (const Polygon polygon : polygons_in(wanted - reach, wanted + reach, gaps)) {
        const Foothold found = closest(polygon, wanted);
        if (distance_across(found.spot, wanted) > across || std::abs(found.spot.y - wanted.y) > step + across)
            continue;
        if (!best || glm::distance(found.spot, wanted) < glm::distance(best->spot, wanted)) best = found;
    }
    return best;
}

}  // namespace plumb::nav_detail
