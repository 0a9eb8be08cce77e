/// The queries of `WorldMap` that take many points at once.

#include <functional>
#include <vector>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/world/internal/tile_groups.h"
#include "plumb/world/internal/world_state.h"
#include "plumb/world/world_map.h"

namespace plumb {
namespace {

void require_an_answer_each(std::size_t questions, std::size_t answers) {
    if (questions == answers) return;
    throw Error(fmt::format("a batch of {} queries has room for {} answers", questions, answers),
                "Give two spans of the same size.");
}

template <class Query, class Place = std::identity>
std::vector<TileNumber> tiles_of(std::span<const Query> queries, Place place = {}) {
    std::vector<TileNumber> tiles;
    tiles.reserve(queries.size());
    for (const Query& query : queries) tiles.push_back(tile_number(to_tile(std::invoke(place, query))));
    return tiles;
}

}  // namespace

void WorldMap::for_each_by_tile(std::span<const CanonicalPoint> points,
                                const std::function<void(std::size_t)>& visit) const {
    for_each_tile_run(world_->tiles, *slots_, tiles_of(points), [&](TileRun run) {
        for (const std::size_t i : run) visit(i);
    });
}

void WorldMap::terrain_heights(std::span<const CanonicalPoint> points, std::span<Height> heights) const {
    require_an_answer_each(points.size(), heights.size());
    for_each_by_tile(points, [&](std::size_t i) { heights[i] = terrain_height(points[i]); });
}

void WorldMap::floors_under(std::span<const CanonicalPosition> positions, std::span<Height> floors) const {
    require_an_answer_each(positions.size(), floors.size());
    for_each_tile_run(world_->tiles, *slots_, tiles_of(positions), [&](TileRun run) {
        for (const std::size_t i : run) floors[i] = floor_under(positions[i]);
    });
}

void WorldMap::lines_of_sight(std::span<const SightLine> lines, std::span<Sight> sights) const {
    require_an_answer_each(lines.size(), sights.size());
    for_each_tile_run(world_->tiles, *slots_, tiles_of(lines, &SightLine::from), [&](TileRun run) {
        for (const std::size_t i : run) sights[i] = line_of_sight(lines[i].from, lines[i].to);
    });
}

}  // namespace plumb
