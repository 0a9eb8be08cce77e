/// `NavMesh::triangles`: the mesh in a box, sorted into connected pieces.

#include <numeric>
#include <set>

#include <fmt/format.h>
#include <tbb/task_arena.h>

#include "plumb/nav/internal/graph.h"
#include "plumb/nav/nav_mesh.h"

namespace plumb {
namespace nav_detail {
namespace {

constexpr std::size_t most_built_tiles = 64;

/// The squares under a box that may have polygons.
std::vector<Square> occupied_squares(const Layer& layer, Spot min, Spot max, NavGaps& gaps) {
    if (!layer.is_built()) return squares_under(min, max, tile_squares);
    std::vector<Square> squares;
    std::size_t tiles = 0;
    const std::vector<Square> all = squares_under(min, max, tile_squares);
    for (const Square tile : all) {
        try {
            // The chunks of a few empty tiles are built all the same, since they can tell of missing models.
            if (all.size() > 4 && !has_geometry(layer.map(), Tile(tile.column, tile.row))) continue;
        } catch (const Error& damage) {
            add_gaps(gaps, gaps_of(damage));
            continue;
        }
        if (++tiles > most_built_tiles) {
            throw Error(fmt::format("the box covers more than {} tiles, which is the most that a navigation "
                                    "mesh is built for at once",
                                    most_built_tiles),
                        "Ask for a smaller area.");
        }
        const auto [first, last] = bounds_of(tile, tile_squares);
        const Spot inset(0.01);
        std::ranges::copy(squares_under(glm::clamp(min, first + inset, last - inset),
                                        glm::clamp(max, first + inset, last - inset), chunk_squares),
                          std::back_inserter(squares));
    }
    return squares;
}

/// Numbers the connected pieces of some patches, in the order in which they are asked for.
class Pieces {
public:
    Pieces(Graph& graph, std::span<const Square> squares)
        : graph_(&graph), piece_of_(graph), squares_(squares.begin(), squares.end()) {}

    [[nodiscard]] std::uint32_t count() const { return count_; }

    [[nodiscard]] std::uint32_t of(Polygon first) {
        if (piece_of_[first] != 0) return piece_of_[first] - 1;
        ++count_;
        std::vector<Polygon> waiting;
        const auto visit = [&](Polygon polygon, const Portal& /*portal*/) {
            if (piece_of_[polygon] != 0 || !squares_.contains(graph_->square(polygon.patch))) return;
            piece_of_[polygon] = count_;
            waiting.push_back(polygon);
        };
        visit(first, {});
        NavGaps outside;
        while (!waiting.empty()) {
            const Polygon polygon = waiting.back();
            waiting.pop_back();
            graph_->rest();
            if (graph_->for_each_inner_neighbour(polygon, visit)) {
                for (const auto& crossing : graph_->outer_neighbours(polygon, outside, &squares_))
                    visit(crossing.neighbour, {});
            }
            const Spot corner = graph_->patch(polygon.patch).edge(graph_->outline(polygon), 0).left;
            for (const Jump& there : graph_->connections_from(polygon, corner)) {
                const auto leads_back = [&](const Jump& back) { return back.to.polygon == polygon; };
                if (std::ranges::any_of(graph_->connections_from(there.to.polygon, there.to.spot),
                                        leads_back))
                    visit(there.to.polygon, {});
            }
        }
        return count_ - 1;
    }

private:
    Graph* graph_;
    PolygonNumbers piece_of_;
    std::set<Square> squares_;
    std::uint32_t count_ = 0;
};

/// Renumbers the pieces by the area of their triangles, the largest first.
void rank_pieces(std::vector<NavTriangle>& triangles, std::uint32_t count) {
    std::vector<double> areas(count);
    for (const auto& [corners, surface, piece] : triangles)
        areas[piece] += std::abs(side_of(spot_of(corners[0]), spot_of(corners[1]), spot_of(corners[2])));
    std::vector<std::uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::uint32_t piece) { return areas[piece]; });
    std::vector<std::uint32_t> ranks(count);
    for (std::uint32_t rank = 0; rank < count; ++rank) ranks[order[rank]] = rank;
    for (NavTriangle& triangle : triangles) triangle.piece = ranks[triangle.piece];
}

}  // namespace
}  // namespace nav_detail

NavTriangles NavMesh::triangles(const CanonicalBox& box, const Walker& walker,
                                const std::function<void(std::size_t, std::size_t)>& progress) const {
    using namespace nav_detail;
    if (!box.holds(box.min)) {
        throw Error("the box is inside out, or has a NaN",
                    "Give a `min` that is no greater than `max` along each axis.");
    }
    const Layer& layer = layers_->of(walker);
    const Spot min = spot_of(box.min);
    const Spot max = spot_of(box.max);
    NavTriangles answer;
    const std::vector<Square> squares = occupied_squares(layer, min, max, answer);
    const auto batch = 32 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    for (std::size_t done = 0; layer.is_built() && done < squares.size();) {
        const std::size_t count = std::min(batch, squares.size() - done);
        layer.prepare(std::span(squares).subspan(done, count));
        done += count;
        if (progress) progress(done, squares.size());
    }

    Graph graph(layer, walker);
    Pieces pieces(graph, squares);
    for (const Square square : squares) {
        const std::uint32_t number = graph.open(square);
        add_gaps(answer, graph.patch(number).gaps());
        for (std::uint16_t index = 0; index < graph.patch(number).polygons().size(); ++index) {
            const Polygon polygon{number, index};
            if (!graph.can_use(graph.outline(polygon))) continue;
            for (const auto& [a, b, c] : graph.patch(number).triangles(index)) {
                const bool touches = glm::all(glm::lessThanEqual(glm::min(a, glm::min(b, c)), max)) &&
                                     glm::all(glm::lessThanEqual(min, glm::max(a, glm::max(b, c))));
                if (!touches) continue;
                const bool faces_up = glm::cross(b - a, c - a).y >= 0;
                answer.triangles.push_back(
                    {{position_of(a), position_of(faces_up ? b : c), position_of(faces_up ? c : b)},
                     graph.surface(polygon),
                     pieces.of(polygon)});
            }
        }
        graph.rest();
    }
    rank_pieces(answer.triangles, pieces.count());
    return answer;
}

}  // namespace plumb
