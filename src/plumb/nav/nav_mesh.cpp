#include "plumb/nav/nav_mesh.h"

#include <limits>
#include <numbers>
#include <random>

#include <fmt/format.h>

#include "plumb/gamedata/file_names.h"
#include "plumb/nav/internal/path_search.h"
#include "plumb/nav/internal/probe.h"
#include "plumb/nav/internal/reach_memory.h"

namespace plumb {

using namespace nav_detail;

namespace {

MeshSource chosen_source(const WorldMap& map, std::optional<MeshSource> wanted) {
    if (wanted == MeshSource::built) return MeshSource::built;
    if (has_server_mesh(map)) return MeshSource::server;
    if (!wanted) return MeshSource::built;
    const int digits = map.data() != nullptr ? map.data()->map_id_digits() : 3;
    throw Error(fmt::format("the game data has no {}, and so no server's navigation mesh for this map",
                            map.id() ? mmap_name(*map.id(), digits) : "mmaps/"),
                "Give a server's data folder that has mmaps/, or ask for a built mesh.");
}

WalkablePosition walkable_at(Graph& graph, const Foothold& foothold, NavGaps& gaps) {
    const NavSurface surface = graph.surface(foothold.polygon);
    return {position_of(Probe(graph.layer().map(), gaps).settled(foothold.spot, surface)), surface};
}

}  // namespace

bool has_server_mesh(const WorldMap& map) {
    const GameData* const data = map.data();
    return data != nullptr && map.id() && data->read(mmap_name(*map.id(), data->map_id_digits()));
}

NavMesh::NavMesh(const WorldMap& map, std::optional<MeshSource> source)
    : layers_(std::make_unique<Layers>(map, chosen_source(map, source))) {}
NavMesh::NavMesh(NavMesh&&) noexcept = default;
NavMesh& NavMesh::operator=(NavMesh&&) noexcept = default;
NavMesh::~NavMesh() = default;

const WorldMap& NavMesh::map() const { return layers_->map(); }
MeshSource NavMesh::source() const { return layers_->source(); }

Path NavMesh::path(CanonicalPosition from, CanonicalPosition to, const SearchOptions& options) const {
    return search_path(layers_->of(options.walker), from, to, options, Wanted::points);
}

Reach NavMesh::reach(CanonicalPosition from, CanonicalPosition to, const SearchOptions& options) const {
    return search_path(layers_->of(options.walker), from, to, options, Wanted::outcome);
}

Walkable NavMesh::nearest_walkable(CanonicalPosition position, const Walker& walker, double within) const {
    require_range("the distance to look within", within, 0, 100);
    const Spot spot = checked_spot("the position", position);
    Graph graph(layers_->of(walker), walker);
    Walkable answer;
    // The box grows by steps, since a wide box can take dozens of chunks to be built.
    for (double reach = std::min(within, 2.0);; reach = std::min(within, 4 * reach)) {
        const std::vector<End> ends = ends_near(graph, spot, reach, answer);
        if (!ends.empty()) answer.place = walkable_at(graph, ends.front(), answer);
        if (answer.place || reach == within) return answer;
    }
}

Walkable NavMesh::random_walkable(CanonicalPosition centre, double radius, std::uint64_t seed,
                                  const Walker& walker) const {
    constexpr int tries = 200;
    constexpr double all_heights = std::numeric_limits<double>::infinity();
    require_range("the radius", radius, 0, 2000);
    const Spot middle = checked_spot("the centre", centre);
    ReachMemory memory(layers_->of(walker), std::array{centre}, {.walker = walker});
    Walkable answer{memory.start_gaps(), std::nullopt};
    if (!memory.has_start()) return answer;

    // The standard fixes this engine's numbers, but not those of its distributions.
    std::mt19937_64 engine(seed);
    const auto share = [&] { return std::ldexp(static_cast<double>(engine() >> 11), -53); };
    Graph& graph = memory.graph();
    for (int n = 0; n < tries; ++n) {
        const double distance = radius * std::sqrt(share());
        const double angle = 2 * std::numbers::pi * share();
        const double storey = share();
        const Spot spot = middle + distance * Spot(std::cos(angle), 0, std::sin(angle));
        NavGaps gaps;
        std::vector<Foothold> floors;
        for (const Polygon polygon :
             graph.polygons_in(at_height(spot, -all_heights), at_height(spot, all_heights), gaps)) {
            const Foothold foothold = graph.closest(polygon, spot);
            if (distance_across(foothold.spot, spot) == 0) floors.push_back(foothold);
        }
        if (!floors.empty()) {
            const Foothold& chosen =
                floors[static_cast<std::size_t>(storey * static_cast<double>(floors.size()))];
            if (memory.reaches(chosen, gaps)) {
                const WalkablePosition place = walkable_at(graph, chosen, gaps);
                return {gaps, place};
            }
        }
        add_gaps(answer, gaps);
    }
    return answer;
}

Reachability::Reachability(const NavMesh& mesh, std::span<const CanonicalPosition> starts,
                           SearchOptions options) {
    const Layer& layer = mesh.layers_->of(options.walker);
    memory_ = std::make_unique<ReachMemory>(layer, starts, std::move(options));
}
Reachability::Reachability(Reachability&&) noexcept = default;
Reachability& Reachability::operator=(Reachability&&) noexcept = default;
Reachability::~Reachability() = default;

Reach Reachability::reach(CanonicalPosition to) const { return memory_->reach(to); }

}  // namespace plumb
