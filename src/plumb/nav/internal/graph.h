#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "plumb/nav/internal/gaps.h"
#include "plumb/nav/internal/layer.h"

namespace plumb::nav_detail {

/// A polygon, as one `Graph` numbers it.
struct Polygon {
    std::uint32_t patch;
    std::uint16_t index;

    friend constexpr auto operator<=>(Polygon, Polygon) = default;
};

/// A spot on a polygon.
struct Foothold {
    Polygon polygon;
    Spot spot;
};

/// A way that leaves the mesh: a drop, or an off-mesh connection.
struct Jump {
    Foothold from;
    Foothold to;
};

/// The polygons that one walker can use, joined across the borders of their patches. A graph opens patches as
/// it is asked about them, and belongs to one search on one thread.
class Graph {
public:
    Graph(const Layer& layer, const Walker& walker);

    [[nodiscard]] const Layer& layer() const { return *layer_; }
    [[nodiscard]] const Walker& walker() const { return walker_; }

    /// The number of a square's patch.
    [[nodiscard]] std::uint32_t open(Square square);

    [[nodiscard]] Square square(std::uint32_t number) const { return opened_[number].square; }

    /// The reference holds until `rest` is called.
    [[nodiscard]] const Patch& patch(std::uint32_t number) {
        const auto& held = opened_[number].patch;
        return held ? *held : hold(number);
    }
    [[nodiscard]] const dtPoly& outline(Polygon polygon) {
        return patch(polygon.patch).polygons()[polygon.index];
    }
    [[nodiscard]] NavSurface surface(Polygon polygon) { return patch(polygon.patch).surface(polygon.index); }
    [[nodiscard]] bool can_use(const dtPoly& polygon) const { return (polygon.flags & flags_) != 0; }
    [[nodiscard]] Foothold closest(Polygon polygon, Spot spot) {
        return {polygon, patch(polygon.patch).closest(polygon.index, spot)};
    }

    /// Lets the cache evict the patches, if this graph holds many. Polygons keep their numbers.
    void rest();

    /// While a patch is being built, idle cores build those that come next on the way to `goal`.
    void head_for(Spot goal) { goal_ = goal; }

    /// How much ground has been opened, in tiles.
    [[nodiscard]] double tiles_opened() const {
        return static_cast<double>(opened_.size()) / (layer_->squares() * layer_->squares());
    }

    /// The usable polygons whose bounds touch a box or come close. Adds the gaps of the patches under the
    /// box.
    [[nodiscard]] std::vector<Polygon> polygons_in(Spot min, Spot max, NavGaps& gaps);

    /// Calls `visit(neighbour, portal)` for each usable neighbour in the polygon's own patch. Returns whether
    /// the polygon has an edge on the patch's border.
    template <class Visit>
    bool for_each_inner_neighbour(Polygon polygon, const Visit& visit) {
        const Patch& home = patch(polygon.patch);
        const dtPoly& own = home.polygons()[polygon.index];
        bool on_border = false;
        for (int i = 0; i < own.vertCount; ++i) {
            if (border_side(own.neis[i])) {
                on_border = true;
            } else if (own.neis[i] != 0 && can_use(home.polygons()[own.neis[i] - 1U])) {
                visit(Polygon{polygon.patch, static_cast<std::uint16_t>(own.neis[i] - 1)}, home.edge(own, i));
            }
        }
        return on_border;
    }

    struct Crossing {
        Polygon neighbour;
        Portal portal;
    };

    /// The usable neighbours in other patches. Adds the gaps of those patches. If `only` is given, no other
    /// square is opened.
    [[nodiscard]] std::vector<Crossing> outer_neighbours(Polygon polygon, NavGaps& gaps,
                                                         const std::set<Square>* only = nullptr);

    /// The off-mesh connections that leave a polygon, and those that arrive on it. `near` is a spot on the
    /// polygon.
    [[nodiscard]] std::vector<Jump> connections_from(Polygon polygon, Spot near);
    [[nodiscard]] std::vector<Jump> connections_to(Polygon polygon, Spot near);

    /// Adds the gaps that hide the far ends of a polygon's connections. Ask for the connections first.
    void add_connection_gaps(Polygon polygon, NavGaps& gaps) const {
        if (const auto found = loose_ends_.find(polygon); found != loose_ends_.end())
            add_gaps(gaps, found->second);
    }

private:
    struct Opened {
        Square square;
        std::shared_ptr<const Patch> patch;  ///< Null after `rest`.
        Spot inner_min;                      ///< The part that no other patch's connections reach.
        Spot inner_max;

        /// For the inner part and the eight parts around it: the tiles near that part are open and lack
        /// nothing.
        std::bitset<9> has_whole_neighbours;
    };

    const Patch& hold(std::uint32_t number);
    void build_with_next(Square square) const;
    void open_tiles_near(Polygon polygon, Spot near);
    void find_connections(Polygon polygon, Spot near);
    [[nodiscard]] std::optional<Foothold> connection_end(const Vec& end, double radius, double step,
                                                         NavGaps& gaps);
    [[nodiscard]] std::optional<Portal> shared_part(Polygon from, const Portal& edge, int side, Polygon to,
                                                    const Portal& other);

    const Layer* layer_;
    Walker walker_;
    unsigned short flags_;
    std::optional<Spot> goal_;
    std::vector<Opened> opened_;
    std::unordered_map<std::uint64_t, std::uint32_t> numbers_;
    std::size_t held_bytes_ = 0;

    std::vector<std::uint32_t> unconnected_;  ///< Patches whose connections are not yet in the two lists.
    std::multimap<Polygon, Jump> leaving_;
    std::multimap<Polygon, Jump> arriving_;
    std::map<Polygon, NavGaps> loose_ends_;
};

/// A value for each polygon of a graph, which starts as 0.
class PolygonNumbers {
public:
    explicit PolygonNumbers(Graph& graph) : graph_(&graph) {}

    [[nodiscard]] std::uint32_t& operator[](Polygon polygon) {
        if (polygon.patch >= patches_.size()) patches_.resize(polygon.patch + 1);
        std::vector<std::unique_ptr<Page>>& pages = patches_[polygon.patch];
        if (pages.empty()) pages.resize(graph_->patch(polygon.patch).polygons().size() / page_size + 1);
        std::unique_ptr<Page>& page = pages[polygon.index / page_size];
        if (!page) page = std::make_unique<Page>();
        return (*page)[polygon.index % page_size];
    }

private:
    // A short search meets few of a tile's polygons, and clearing a value for each would take longer.
    static constexpr std::size_t page_size = 256;
    using Page = std::array<std::uint32_t, page_size>;

    Graph* graph_;
    std::vector<std::vector<std::unique_ptr<Page>>> patches_;
};

}  // namespace plumb::nav_detail
