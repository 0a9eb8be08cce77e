#include "plumb/travel/internal/mesh_gaps.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>

#include "plumb/coords/convert.h"
#include "plumb/coords/segment.h"
#include "plumb/gamedata/file_names.h"

namespace plumb::travel_detail {
namespace {

// All in yards.
constexpr double footstep_length = 0.5;
constexpr double footstep_reach = 2;        ///< A server's mesh can be this far from the real floor.
constexpr double longest_merged_gap = 6;    ///< Gaps that follow each other within this length are one gap.
constexpr double longest_connection = 30;   ///< A creature crosses a connection in a straight line.
constexpr double connection_clearance = 1;  ///< The height above a connection at which to look for walls.

/// A position along the built path.
struct Footstep {
    CanonicalPosition position;
    bool in_jump = false;
    std::optional<CanonicalPosition> on_server = {};  ///< The nearest position on the server's mesh.
};

/// The indices of the footsteps at the two ends of a gap.
struct FootstepRange {
    std::size_t first;
    std::size_t last;
};

/// Footsteps from `from`, along `built`, to `to`.
std::vector<Footstep> footsteps_along(const NavMesh& server, CanonicalPosition from, CanonicalPosition to,
                                      const Path& built, const SearchOptions& options) {
    std::vector<Footstep> steps{{from}};
    for (std::size_t i = 0; i + 1 < built.points.size(); ++i) {
        const CanonicalPosition a = built.points[i];
        const CanonicalPosition b = built.points[i + 1];
        const bool jumps = std::ranges::count(built.jumps, i) > 0;
        const int count = jumps ? 1 : static_cast<int>(std::ceil(distance(a, b) / footstep_length));
        for (int step = 0; step < count; ++step) {
            steps.push_back({part_way(a, b, static_cast<double>(step) / count), jumps});
        }
    }
    steps.push_back({built.points.back()});
    steps.push_back({to});
    for (Footstep& step : steps) {
        const bool is_end = &step == &steps.front() || &step == &steps.back();
        const double within = is_end ? options.end_reach : footstep_reach;
        if (const auto place = server.nearest_walkable(step.position, options.walker, within).place)
            step.on_server = place->position;
    }
    return steps;
}

/// The last footstep that the server's mesh leads to from the footstep `start`. None if a search is cut off.
std::optional<std::size_t> last_reached(const NavMesh& server, std::span<const Footstep> steps,
                                        std::size_t start, const SearchOptions& options) {
    if (!steps[start].on_server) return start;
    const Reachability onward(server, std::span(&steps[start].position, 1), options);
    for (std::size_t i = steps.size() - 1; i > start; --i) {
        if (!steps[i].on_server) continue;
        const PathOutcome outcome = onward.reach(steps[i].position).outcome;
        if (outcome == PathOutcome::found) return i;
        if (outcome == PathOutcome::cut_off) return std::nullopt;
    }
    return start;
}

std::vector<FootstepRange> gap_ranges(const NavMesh& server, std::span<const Footstep> steps,
                                      SearchOptions options) {
    options.progress = nullptr;
    std::vector<FootstepRange> ranges;
    const std::size_t end = steps.size() - 1;
    for (std::size_t start = 0; start < end;) {
        const auto stop = last_reached(server, steps, start, options);
        if (!stop || *stop == end) break;
        std::size_t resume = *stop + 1;
        while (resume < end && !steps[resume].on_server) ++resume;
        // One connection is better than two with a scrap of mesh between them.
        const bool joins_last =
            !ranges.empty() && steps[ranges.back().first].on_server && steps[resume].on_server &&
            distance(steps[ranges.back().first].position, steps[resume].position) < longest_merged_gap;
        if (joins_last) {
            ranges.back().last = resume;
        } else {
            ranges.push_back({*stop, resume});
        }
        start = resume;
    }
    return ranges;
}

std::vector<std::string> mmtiles_under(const WorldMap& map, const MeshGap& gap,
                                       std::span<const Footstep> steps) {
    std::vector<std::string> files;
    const auto add = [&](CanonicalPosition position) {
        std::string file = mmtile_name(map.require_id(), to_tile(position), map.data()->map_id_digits());
        if (std::ranges::count(files, file) == 0) files.push_back(std::move(file));
    };
    add(gap.from);
    for (const Footstep& step : steps) add(step.position);
    add(gap.to);
    return files;
}

std::string connection_caution(const WorldMap& map, const MeshGap& gap, std::span<const Footstep> steps) {
    if (std::ranges::any_of(steps.first(steps.size() - 1), &Footstep::in_jump))
        return "the built path drops here, and creatures would use the connection in both directions";
    if (map.line_of_sight(lifted(gap.from, connection_clearance), lifted(gap.to, connection_clearance)).hit)
        return "the straight line between the connection's ends passes through something solid";
    return "";
}

/// `steps` run from one end of the gap to the other.
MeshGap describe_gap(const WorldMap& map, std::span<const Footstep> steps) {
    const Footstep& first = steps.front();
    const Footstep& last = steps.back();
    MeshGap gap{first.on_server.value_or(first.position), last.on_server.value_or(last.position)};
    gap.mmtiles = mmtiles_under(map, gap, steps);
    if (!first.on_server || !last.on_server) {
        gap.note = fmt::format("the server has no mesh at the {}, so a connection has nothing to join",
                               first.on_server ? "end" : "start");
    } else if (distance(gap.from, gap.to) > longest_connection) {
        gap.note = "the gap is too long for a connection, which creatures cross in a straight line";
    } else {
        gap.offmesh = offmesh_line(map.require_id(), gap.from, gap.to);
        gap.note = connection_caution(map, gap, steps);
    }
    return gap;
}

}  // namespace

std::vector<MeshGap> find_mesh_gaps(const NavMesh& server, CanonicalPosition from, CanonicalPosition to,
                                    const Path& built, const SearchOptions& options) {
    const std::vector<Footstep> steps = footsteps_along(server, from, to, built, options);
    std::vector<MeshGap> gaps;
    for (const auto& [first, last] : gap_ranges(server, steps, options))
        gaps.push_back(describe_gap(server.map(), std::span(steps).subspan(first, last - first + 1)));
    return gaps;
}

}  // namespace plumb::travel_detail
