#pragma once

#include <mutex>
#include <optional>
#include <span>

#include "plumb/nav/internal/flood.h"

namespace plumb::nav_detail {

/// What a `Reachability` knows.
class ReachMemory {
public:
    ReachMemory(const Layer& layer, std::span<const CanonicalPosition> starts, SearchOptions options);

    [[nodiscard]] bool has_start() const { return flood_.has_value(); }
    [[nodiscard]] Reach reach(CanonicalPosition to);

    /// Whether one very polygon can be reached. There must be a start.
    [[nodiscard]] bool reaches(const Foothold& foothold, NavGaps& gaps);

    [[nodiscard]] Graph& graph() { return graph_; }
    [[nodiscard]] const NavGaps& start_gaps() const { return start_gaps_; }

private:
    Flood::Verdict flood_from(std::span<const End> ends);

    SearchOptions options_;
    std::mutex mutex_;
    Graph graph_;
    NavGaps start_gaps_;  ///< Of the starts that are off the mesh.
    std::optional<Flood> flood_;
};

}  // namespace plumb::nav_detail
