#include "plumb/nav/internal/reach_memory.h"

#include <tbb/task_arena.h>

#include "plumb/nav/internal/path_search.h"

namespace plumb::nav_detail {

ReachMemory::ReachMemory(const Layer& layer, std::span<const CanonicalPosition> starts, SearchOptions options)
    : options_(std::move(options)), graph_(layer, options_.walker) {
    check_options(options_);
    std::vector<End> ends;
    for (const CanonicalPosition start : starts) {
        graph_.rest();
        NavGaps gaps;
        const std::vector<End> found =
            ends_in_sight(graph_, checked_spot("a start", start), options_.end_reach, gaps);
        if (found.empty()) add_gaps(start_gaps_, gaps);
        ends.insert(ends.end(), found.begin(), found.end());
    }
    if (!ends.empty()) flood_.emplace(graph_, ends);
}

Flood::Verdict ReachMemory::flood_from(std::span<const End> ends) {
    const double limit = graph_.tiles_opened() + tile_limit(graph_.layer(), options_);
    flood_->begin(ends);
    while (flood_->verdict() == Flood::Verdict::open) {
        if (graph_.tiles_opened() > limit) {
            flood_->give_up();
        } else {
            flood_->advance();
        }
    }
    return flood_->verdict();
}

bool ReachMemory::reaches(const Foothold& foothold, NavGaps& gaps) {
    const bool reached = flood_from(std::array{End{foothold, 0}}) == Flood::Verdict::reached;
    if (!reached) add_gaps(gaps, flood_->gaps());
    return reached;
}

Reach ReachMemory::reach(CanonicalPosition to) {
    const Spot spot = checked_spot("the end", to);
    if (!flood_) return {start_gaps_, PathOutcome::start_off_mesh, "no start is on the mesh"};

    const std::lock_guard lock(mutex_);
    // Loading a tile waits for other threads. Meanwhile, this thread must not take on a task that wants the
    // lock.
    return tbb::this_task_arena::isolate([&]() -> Reach {
        graph_.rest();
        NavGaps gaps;
        const std::optional<End> best = best_end(graph_, spot, options_.end_reach, gaps);
        if (!best) {
            std::string reason = "the end " + why_off_mesh(graph_, spot, options_.end_reach, gaps);
            return {gaps, PathOutcome::end_off_mesh, std::move(reason)};
        }
        std::vector ends{*best};
        // What is already known about the polygons nearby is cheaper than a flood from an island.
        if (!flood_->is_known_reached(best->polygon))
            std::ranges::copy(ends_in_sight(graph_, spot, options_.end_reach, gaps),
                              std::back_inserter(ends));
        const Flood::Verdict verdict = flood_from(ends);
        if (verdict == Flood::Verdict::reached) return {gaps, PathOutcome::found, ""};
        add_gaps(gaps, flood_->gaps());
        if (verdict == Flood::Verdict::given_up)
            return {gaps, PathOutcome::cut_off, past_tile_limit(tile_limit(graph_.layer(), options_))};
        return {gaps, PathOutcome::no_path,
                "the end is on a piece of the mesh that no way from a start leads to"};
    });
}

}  // namespace plumb::nav_detail
