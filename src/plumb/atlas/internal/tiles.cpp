#include "plumb/atlas/internal/tiles.h"

#include <cmath>

#include "plumb/base/error.h"
#include "plumb/coords/measure.h"

namespace plumb::atlas_detail {

void require_extent(MapArea area) {
    const auto& [first, last] = area;
    if (!(first.x() > last.x() && first.y() > last.y() && std::isfinite(distance(first, last)))) {
        throw Error("the area is empty", "Give a north-west corner whose X and Y are both the larger.");
    }
}

std::vector<Tile> tiles_under(MapArea area) {
    require_extent(area);
    const auto& [first, last] = area;
    std::vector<Tile> tiles;
    for (int y = 0; y < tiles_per_map; ++y) {
        for (int x = 0; x < tiles_per_map; ++x) {
            const auto [from, to] = tile_area(Tile(x, y), Tile(x, y));
            if (from.x() > last.x() && from.y() > last.y() && to.x() < first.x() && to.y() < first.y())
                tiles.emplace_back(x, y);
        }
    }
    return tiles;
}

std::vector<Tile> map_tiles_under(const WorldMap& map, MapArea area) {
    const std::vector<Tile> wanted = tiles_under(area);
    std::vector<Tile> tiles = map.tiles();
    std::erase_if(tiles, [&](Tile tile) { return std::ranges::find(wanted, tile) == wanted.end(); });
    return tiles;
}

Error every_tile_damaged(const DamagedTile& first) {
    return Error(first.problem, "Every tile of the area is damaged: copy the files again.");
}

std::vector<DamagedTile> for_each_tile(const WorldMap& map, std::span<const Tile> tiles,
                                       const std::function<void(std::size_t)>& visit) {
    std::vector<CanonicalPoint> middles;
    middles.reserve(tiles.size());
    for (const Tile tile : tiles)
        middles.push_back(corner_point(tile, cells_per_tile / 2.0, cells_per_tile / 2.0));
    std::vector<std::string> problems(tiles.size());
    map.for_each_by_tile(middles, [&](std::size_t i) {
        try {
            visit(i);
        } catch (const Error& damage) {
            problems[i] = damage.what();
        }
    });
    std::vector<DamagedTile> damaged;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (!problems[i].empty()) damaged.push_back({tiles[i], std::move(problems[i])});
    }
    return damaged;
}

Slope slope_at(const TerrainTile& terrain, int column, int row, int reach) {
    const auto rise = [&](int from_column, int from_row, int to_column, int to_row) {
        const Tile any(0, 0);
        const CanonicalPoint from = corner_point(any, from_column, from_row);
        const CanonicalPoint to = corner_point(any, to_column, to_row);
        const double run = from.x() - to.x() + from.y() - to.y();
        return (corner_height(terrain, to_column, to_row) - corner_height(terrain, from_column, from_row)) /
               run;
    };
    return {rise(std::max(column - reach, 0), row, std::min(column + reach, cells_per_tile), row),
            rise(column, std::max(row - reach, 0), column, std::min(row + reach, cells_per_tile))};
}

}  // namespace plumb::atlas_detail
