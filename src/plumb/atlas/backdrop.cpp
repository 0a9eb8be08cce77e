#include "plumb/atlas/backdrop.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <mutex>
#include <tuple>

#include "plumb/atlas/internal/ground_painting.h"
#include "plumb/atlas/internal/tiles.h"
#include "plumb/coords/measure.h"

namespace plumb {

using namespace atlas_detail;

namespace {

/// The middle of each chunk, by the area that the chunk names.
using ChunksByArea = std::map<AreaId, std::vector<CanonicalPoint>>;

void add_chunks(ChunksByArea& chunks, const MapArea& area, Tile tile, const TerrainTile& terrain,
                const TileLiquid& liquid) {
    // A coast's zone reaches far out to sea, but its name belongs on the land.
    std::array<std::array<int, chunks_per_tile>, chunks_per_tile> sea_cells{};
    for (const LiquidCell& cell : liquid) {
        if (cell.kind == LiquidKind::ocean)
            ++sea_cells.at(cell.row / cells_per_chunk).at(cell.column / cells_per_chunk);
    }
    for (int y = 0; y < chunks_per_tile; ++y) {
        for (int x = 0; x < chunks_per_tile; ++x) {
            const CanonicalPoint middle =
                corner_point(tile, (x + 0.5) * cells_per_chunk, (y + 0.5) * cells_per_chunk);
            if (holds(area, middle) && sea_cells[y][x] < cells_per_chunk * cells_per_chunk)
                chunks[terrain.chunk(x, y).area].push_back(middle);
        }
    }
}

PlaceLabel label_of(AreaId area, std::vector<CanonicalPoint> chunks) {
    // Threads gathered the chunks in any order.
    std::ranges::sort(chunks, {}, [](CanonicalPoint p) { return std::tuple(p.x(), p.y()); });
    const auto count = static_cast<double>(chunks.size());
    CanonicalPoint centre(0, 0);
    for (const CanonicalPoint p : chunks)
        centre = CanonicalPoint(centre.x() + p.x() / count, centre.y() + p.y() / count);
    const double side =
        distance(corner_point(Tile(0, 0), 0, 0), corner_point(Tile(0, 0), cells_per_chunk, 0));
    return {area, std::ranges::min(chunks, {}, [&](CanonicalPoint p) { return distance(p, centre); }),
            side * std::sqrt(count)};
}

std::vector<PlaceLabel> labels_of(ChunksByArea chunks, const GameTables& tables) {
    for (const AreaRow& row : tables.areas) {
        if (const auto part = chunks.find(row.id); part != chunks.end() && row.parent && row.parent != row.id)
            std::ranges::copy(part->second, std::back_inserter(chunks[*row.parent]));
    }
    std::vector<PlaceLabel> labels;
    for (auto& [area, middles] : chunks) {
        if (area != AreaId{0}) labels.push_back(label_of(area, std::move(middles)));
    }
    return labels;
}

}  // namespace

Backdrop draw_backdrop(const WorldMap& map, MapArea area, const BackdropStyle& style) {
    constexpr double shaded_depth = 20;
    Canvas canvas(frame_for(area, style.longest_side));
    std::mutex gathering;
    ChunksByArea chunks;
    std::vector<DamagedTile> damaged =
        paint_ground(canvas, map, area,
                     {.cut = cut_height(style.below),
                      .shaded_depth = style.below ? std::optional(shaded_depth) : std::nullopt,
                      .soundings_per_pixel = 1,
                      .progress = style.progress,
                      .visit_terrain = [&](Tile tile, const TerrainTile& terrain, const TileLiquid& liquid) {
                          const std::scoped_lock lock(gathering);
                          add_chunks(chunks, area, tile, terrain, liquid);
                      }});
    return {canvas.is_blank() ? Bytes() : canvas.webp(), canvas.frame().area(),
            canvas.frame().yards_per_pixel, std::move(damaged), labels_of(std::move(chunks), map.tables())};
}

}  // namespace plumb
