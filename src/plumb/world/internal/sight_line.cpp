#include "plumb/world/internal/sight_line.h"

#include <algorithm>
#include <array>

#include "plumb/coords/measure.h"
#include "plumb/world/internal/grid_walk.h"
#include "plumb/world/internal/terrain_surface.h"

namespace plumb::world_detail {
namespace {

/// Yards at each end in which nothing blocks.
constexpr double end_slack = 0.05;

/// Past this many yards, a fraction of the way along a line is too coarse to trust.
constexpr double longest_exact_line = 1e9;

/// Finds where a segment changes sides of the terrain. The side is carried from cell to cell and tile to
/// tile, so the segment cannot slip between two triangles.
class TerrainCrossing {
public:
    explicit TerrainCrossing(const Segment& segment) : segment_(segment) {}

    /// Ends `part` where it crosses, if it does. `from` and `to` are the segment's ends, in cells from the
    /// tile's corner.
    bool end_at_hit(const LoadedTile& loaded, CellOffset<double> from, CellOffset<double> to, Stretch& part) {
        const TerrainTile* const tile = loaded.terrain();
        if (tile == nullptr) {
            side_ = Side::unknown;
            return false;
        }
        if (clears_chunks(loaded, from, to, part)) return false;
        std::optional<double> hit;
        walk_grid(from, to, part, cells_per_tile, [&](int x, int y, Stretch in_cell) {
            const TerrainChunk& chunk = tile->chunk(x / cells_per_chunk, y / cells_per_chunk);
            const int column = x % cells_per_chunk;
            const int row = y % cells_per_chunk;
            if (loaded.has_holes() && chunk.has_hole(column, row)) {
                side_ = Side::unknown;
            } else if (!stays_clear(chunk, column, row, in_cell)) {
                hit = cross(chunk, column, row, {from.east - x, from.south - y}, {to.east - x, to.south - y},
                            in_cell);
            }
            return hit.has_value();
        });
        if (hit) part.end = *hit;
        return hit.has_value();
    }

private:
    enum class Side { unknown, above, below };

    /// Whether the segment is wholly above or below the chunks around it, as in a dungeon or on a tower.
    /// Only where no side is carried in from another tile, or on to one.
    [[nodiscard]] bool clears_chunks(const LoadedTile& tile, CellOffset<double> from, CellOffset<double> to,
                                     Stretch part) const {
        if (side_ != Side::unknown || !(std::min(to.east, to.south) > 0) ||
            !(std::max(to.east, to.south) < cells_per_tile))
            return false;
        const auto chunk = [](double cells) {
            return static_cast<int>(std::clamp(cells, 0.0, cells_per_tile - 1.0)) / cells_per_chunk;
        };
        const int west = chunk(std::min(from.east, to.east));
        const int east = chunk(std::max(from.east, to.east));
        const int north = chunk(std::min(from.south, to.south));
        const int south = chunk(std::max(from.south, to.south));
        const double first = segment_.z_at(part.begin);
        const double last = segment_.z_at(part.end);
        HeightRange all = tile.chunk_range(west, north);
        for (int y = north; y <= south; ++y) {
            for (int x = west; x <= east; ++x) {
                const HeightRange one = tile.chunk_range(x, y);
                all = {std::min(all.lowest, one.lowest), std::max(all.highest, one.highest)};
            }
        }
        return std::min(first, last) > all.highest || std::max(first, last) < all.lowest;
    }

    /// Whether the segment keeps to its side, by the cell's highest and lowest vertex alone.
    bool stays_clear(const TerrainChunk& chunk, int column, int row, Stretch part) {
        const float* const north = &chunk.heights[TerrainChunk::corner_index(column, row)];
        const float* const south = north + TerrainChunk::row_stride;
        const float centre = chunk.heights[TerrainChunk::centre_index(column, row)];
        const double a = segment_.z_at(part.begin);
        const double b = segment_.z_at(part.end);
        const float highest =
            std::max(std::max(std::max(north[0], north[1]), std::max(south[0], south[1])), centre);
        if (side_ != Side::below && std::min(a, b) > highest) {
            side_ = Side::above;
            return true;
        }
        const float lowest =
            std::min(std::min(std::min(north[0], north[1]), std::min(south[0], south[1])), centre);
        if (side_ != Side::above && std::max(a, b) < lowest) {
            side_ = Side::below;
            return true;
        }
        return false;
    }

    /// The clearance is linear between the places where the segment crosses the cell's diagonals.
    std::optional<double> cross(const TerrainChunk& chunk, int column, int row, CellOffset<double> from,
                                CellOffset<double> to, Stretch part) {
        const auto root = [&](double at_from, double at_to) {
            return at_from == at_to ? part.begin
                                    : std::clamp(at_from / (at_from - at_to), part.begin, part.end);
        };
        const double one = root(from.east - from.south, to.east - to.south);
        const double other = root(from.east + from.south - 1, to.east + to.south - 1);
        double last_t = part.begin;
        double last_clearance = 0;
        for (const double t : {part.begin, std::min(one, other), std::max(one, other), part.end}) {
            const CellOffset<double> at{from.east + t * (to.east - from.east),
                                        from.south + t * (to.south - from.south)};
            const double clearance = segment_.z_at(t) - cell_height(chunk, column, row, at);
            const Side side = clearance >= 0 ? Side::above : Side::below;
            if (side_ != Side::unknown && side != side_) {
                return t == last_t ? t
                                   : last_t + (t - last_t) * last_clearance / (last_clearance - clearance);
            }
            side_ = side;
            last_t = t;
            last_clearance = clearance;
        }
        return std::nullopt;
    }

    const Segment& segment_;
    Side side_ = Side::unknown;
};

}  // namespace

Sight trace_sight(TileCursor& cursor, const Segment& segment) {
    constexpr double half = tiles_per_map / 2.0;
    constexpr double per_tile = cells_per_tile;
    const auto in_tiles = [&](CanonicalPosition p) {
        const auto [east, south] = cells_from_centre(p.x(), p.y());
        return CellOffset<double>{east / per_tile + half, south / per_tile + half};
    };
    const CellOffset<double> from = in_tiles(segment.from());
    const CellOffset<double> to = in_tiles(segment.to());
    const double slack = end_slack / distance(segment.from(), segment.to());
    Stretch open = Stretch{slack, 1 - slack}
                       .where_between(from.east, to.east, 0, tiles_per_map)
                       .where_between(from.south, to.south, 0, tiles_per_map);
    Sight sight{.incomplete = !(slack > end_slack / longest_exact_line)};
    if (open.empty() || !(slack > 0)) return sight;

    // Each hit shortens what is left to search. A scene that spans the map needs one ray, not one a tile.
    bool blocked = false;
    const auto block = [&](double at) {
        open.end = at;
        blocked = true;
    };
    const auto first_gap_in = [&](const ModelScene& scene, double begin) {
        if (scene.empty()) return double{no_hit};
        const ModelScene::Meeting first = scene.trace(segment, {begin, open.end});
        if (first.triangle != no_hit) block(first.triangle);
        return first.gap;
    };
    double map_wide_gap = no_hit;
    for (const ModelScene* scene : cursor.map_wide_scenes())
        map_wide_gap = std::min(map_wide_gap, first_gap_in(*scene, open.begin));

    TerrainCrossing terrain(segment);
    walk_grid(from, to, open, tiles_per_map, [&](int x, int y, Stretch in_tile) {
        const LoadedTile& tile = cursor.move_to(Tile(x, y));
        const auto in_cells = [&](CellOffset<double> p) {
            return CellOffset<double>{(p.east - x) * per_tile, (p.south - y) * per_tile};
        };
        // To the very end, so that a wall on the border of two tiles cannot be missed by both.
        double gap = first_gap_in(cursor.models_of(tile), in_tile.begin);
        if (const ModelScene* objects = cursor.objects())
            gap = std::min(gap, first_gap_in(*objects, in_tile.begin));
        Stretch left{in_tile.begin, std::min(in_tile.end, open.end)};
        if (terrain.end_at_hit(tile, in_cells(from), in_cells(to), left)) block(left.end);
        sight.incomplete = sight.incomplete || gap <= left.end || !cursor.knows_models(tile);
        return in_tile.end >= open.end;
    });
    sight.incomplete = sight.incomplete || map_wide_gap <= open.end;
    if (blocked) sight.hit = segment.at(open.end);
    return sight;
}

}  // namespace plumb::world_detail
