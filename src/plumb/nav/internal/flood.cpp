#include "plumb/nav/internal/flood.h"

#include <limits>
#include <set>

#include "plumb/nav/internal/drops.h"

namespace plumb::nav_detail {
namespace {

/// Looking for the drops from one polygon takes about as long as flooding this many.
constexpr std::size_t drop_work = 20;

constexpr std::uint32_t start_region = 1;

Spot corner_of(Graph& graph, Polygon polygon) {
    return graph.patch(polygon.patch).edge(graph.outline(polygon), 0).left;
}

}  // namespace

Flood::Flood(Graph& graph, std::span<const End> starts)
    : graph_(&graph), region_of_(graph), regions_{{Verdict::forgotten, 0}, {Verdict::reached, 0}} {
    for (const End& start : starts) {
        starts_.push_back(start.spot);
        region_of_[start.polygon] = start_region;
    }
}

void Flood::begin(std::span<const End> ends) {
    verdict_ = Verdict::open;
    gaps_ = {};
    needs_jump_ = met_start_ = met_given_up_ = false;
    first_region_ = static_cast<std::uint32_t>(regions_.size());
    nearest_start_ =
        std::ranges::min(starts_, {}, [&](Spot start) { return glm::distance(start, ends.front().spot); });
    for (const End& end : ends) {
        met_start_ = met_start_ || is_known_reached(end.polygon);
        seeds_.push_back({end.polygon, 0});
    }
    if (met_start_) conclude(Verdict::reached);
}

void Flood::advance() {
    graph_->rest();
    graph_->head_for(nearest_start_);
    if (!border_.empty()) {
        const Polygon polygon = border_.top().polygon;
        border_.pop();
        for (const auto& crossing : graph_->outer_neighbours(polygon, gaps_)) fill(crossing.neighbour);
    } else if (!filled_.empty()) {
        finish_region();
    } else if (!seeds_.empty()) {
        const Seed seed = seeds_.front();
        seeds_.pop_front();
        sow(seed);
    } else if (!unsearched_.empty()) {
        const auto [chunk, region] = unsearched_.front();
        unsearched_.pop_front();
        seek_drops(chunk, region);
    } else {
        conclude(met_given_up_ ? Verdict::given_up : Verdict::unreached);
    }

    if (verdict_ != Verdict::open || !met_start_) return;
    for (auto region = static_cast<std::uint32_t>(regions_.size() - 1); region != 0;
         region = regions_[region].leads_to)
        regions_[region].verdict = Verdict::reached;
    conclude(Verdict::reached);
}

void Flood::sow(const Seed& seed) {
    const Region& known = regions_[region_of_[seed.polygon]];
    if (known.verdict == Verdict::open) return;
    if (known.verdict == Verdict::unreached) return add_gaps(gaps_, *known.gaps);
    regions_.push_back({Verdict::open, seed.leads_to});
    fill(seed.polygon);
}

void Flood::fill(Polygon first) {
    std::size_t next = filled_.size();
    if (!claim(first)) return;
    add_gaps(gaps_, graph_->patch(first.patch).gaps());
    for (; next < filled_.size(); ++next, ++work_) {
        const Polygon polygon = filled_[next];
        const bool on_border = graph_->for_each_inner_neighbour(
            polygon, [&](Polygon neighbour, const Portal&) { (void)claim(neighbour); });
        if (on_border) border_.push({distance_across(corner_of(*graph_, polygon), nearest_start_), polygon});
    }
}

bool Flood::claim(Polygon polygon) {
    std::uint32_t& region = region_of_[polygon];
    const Verdict known = regions_[region].verdict;
    met_start_ = met_start_ || known == Verdict::reached;
    met_given_up_ = met_given_up_ || known == Verdict::given_up;
    if (known != Verdict::forgotten) return false;
    region = static_cast<std::uint32_t>(regions_.size() - 1);
    filled_.push_back(polygon);
    return true;
}

void Flood::finish_region() {
    needs_jump_ = true;
    const auto region = static_cast<std::uint32_t>(regions_.size() - 1);
    std::set<Square> chunks;
    for (const Polygon polygon : filled_) {
        graph_->rest();
        Spot min = corner_of(*graph_, polygon);
        Spot max = min;
        for (const Jump& jump : graph_->connections_to(polygon, min))
            seeds_.push_back({jump.from.polygon, region});
        graph_->add_connection_gaps(polygon, gaps_);
        if (!graph_->walker().may_drop) continue;
        const dtPoly& outline = graph_->outline(polygon);
        for (int i = 1; i < outline.vertCount; ++i) {
            const Spot corner = graph_->patch(polygon.patch).edge(outline, i).left;
            min = glm::min(min, corner);
            max = glm::max(max, corner);
        }
        for (const Square chunk :
             squares_under(min - Spot(longest_drop), max + Spot(longest_drop), chunk_squares))
            chunks.insert(chunk);
    }
    for (const Square chunk : chunks) unsearched_.emplace_back(chunk, region);
    filled_.clear();
}

void Flood::seek_drops(Square chunk, std::uint32_t region) {
    const auto [found, is_new] = ledges_.try_emplace(chunk);
    Ledges& ledges = found->second;
    if (is_new) {
        constexpr double all_heights = std::numeric_limits<double>::infinity();
        const auto [min, max] = bounds_of(chunk, chunk_squares);
        const Spot inset(0.05, -all_heights, 0.05);
        for (const Polygon polygon : graph_->polygons_in(min + inset, max - inset, ledges.gaps)) {
            std::ranges::copy(drops_from(*graph_, polygon, ledges.gaps), std::back_inserter(ledges.drops));
            work_ += drop_work;
        }
    }
    ++work_;
    add_gaps(gaps_, ledges.gaps);
    for (const Jump& drop : ledges.drops) {
        if (region_of_[drop.to.polygon] == region) seeds_.push_back({drop.from.polygon, region});
    }
}

void Flood::conclude(Verdict verdict) {
    verdict_ = verdict;
    const auto gaps = verdict == Verdict::unreached ? std::make_shared<const NavGaps>(gaps_) : nullptr;
    for (Region& region : std::span(regions_).subspan(first_region_)) {
        if (region.verdict == Verdict::open)
            region = {verdict == Verdict::reached ? Verdict::forgotten : verdict, 0, gaps};
    }
    filled_.clear();
    border_ = {};
    seeds_.clear();
    unsearched_.clear();
}

}  // namespace plumb::nav_detail
