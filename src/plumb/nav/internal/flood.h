#pragma once

#include <deque>
#include <map>
#include <queue>
#include <span>
#include <vector>

#include "plumb/nav/internal/ends.h"

namespace plumb::nav_detail {

/// Finds out whether a place can be reached from any of some starts, by flooding backward from the place. The
/// flood is the coarse search: it takes a patch's whole connected piece at a time, and keeps no distances.
/// What a flood proves is kept for the next.
///
///     flood.begin(ends);
///     while (flood.verdict() == Flood::Verdict::open) flood.advance();
class Flood {
public:
    enum class Verdict {
        open,
        reached,
        unreached,
        given_up,
        forgotten,  ///< Of a region only: the flood that came through it succeeded elsewhere.
    };

    Flood(Graph& graph, std::span<const End> starts);

    /// Starts a flood from these ends. The last flood must have its verdict.
    void begin(std::span<const End> ends);
    void advance();

    /// Ends the flood with no answer. A later flood that meets this one gives up at once.
    void give_up() { conclude(Verdict::given_up); }

    [[nodiscard]] Verdict verdict() const { return verdict_; }

    [[nodiscard]] bool is_known_reached(Polygon polygon) {
        return regions_[region_of_[polygon]].verdict == Verdict::reached;
    }

    /// What the flood needed and did not have.
    [[nodiscard]] const NavGaps& gaps() const { return gaps_; }

    /// Whether the flood has shown that no start is connected to the ends on foot.
    [[nodiscard]] bool needs_jump() const { return needs_jump_; }

    /// The effort of all floods so far, as a count of polygons.
    [[nodiscard]] std::size_t work() const { return work_; }

private:
    /// Polygons that are connected on foot. Regions are numbered from 1.
    struct Region {
        Verdict verdict;
        std::uint32_t leads_to;  ///< The region that a jump from this region lands in, or 0.
        std::shared_ptr<const NavGaps> gaps = nullptr;
    };
    struct Seed {
        Polygon polygon;
        std::uint32_t leads_to;
    };
    struct BorderPolygon {
        double distance;  ///< From the nearest start.
        Polygon polygon;
        friend bool operator<(const BorderPolygon& a, const BorderPolygon& b) {
            return a.distance > b.distance;
        }
    };
    struct Ledges {
        std::vector<Jump> drops;
        NavGaps gaps;
    };

    void sow(const Seed& seed);
    void fill(Polygon first);
    [[nodiscard]] bool claim(Polygon polygon);
    void finish_region();
    void seek_drops(Square chunk, std::uint32_t region);
    void conclude(Verdict verdict);

    Graph* graph_;
    std::vector<Spot> starts_;
    PolygonNumbers region_of_;
    std::vector<Region> regions_;
    std::map<Square, Ledges> ledges_;  ///< The drops that start in a chunk.
    std::size_t work_ = 0;

    // Of the flood that is under way.
    Verdict verdict_ = Verdict::unreached;
    NavGaps gaps_;
    Spot nearest_start_{};
    bool needs_jump_ = false;
    bool met_start_ = false;
    bool met_given_up_ = false;
    std::uint32_t first_region_ = 0;
    std::vector<Polygon> filled_;  ///< Of the region that is growing, which is the last.
    std::priority_queue<BorderPolygon> border_;
    std::deque<Seed> seeds_;
    std::deque<std::pair<Square, std::uint32_t>> unsearched_;  ///< Chunks that may have drops into a region.
};

}  // namespace plumb::nav_detail
