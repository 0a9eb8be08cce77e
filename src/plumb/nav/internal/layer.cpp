#include "plumb/nav/internal/layer.h"

#include <limits>

#include <fmt/format.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "plumb/gamedata/file_names.h"
#include "plumb/nav/internal/gaps.h"
#include "plumb/nav/internal/mmtile.h"
#include "plumb/nav/internal/patch_builder.h"

namespace plumb::nav_detail {

bool Layer::fits(const Walker& walker) const {
    return !is_built() || (walker.radius == body_.radius && walker.height == body_.height &&
                           walker.step == body_.step && walker.slope == body_.slope);
}

std::shared_ptr<const Patch> Layer::patch(Square square) const {
    return std::static_pointer_cast<const Patch>(cache_.get(square.key(), [&] {
        const std::shared_ptr<const Patch> made = make(square);
        return DerivedCache::Value{made, made->bytes()};
    }));
}

void Layer::prepare(std::span<const Square> squares) const {
    // The caller may hold a lock, so while it waits it must not take on a task that needs that lock.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(std::size_t{0}, squares.size(), [&](std::size_t i) { (void)patch(squares[i]); });
    });
}

std::shared_ptr<const Patch> Layer::make(Square square) const {
    if (!is_on_map(square, squares())) return std::make_shared<const Patch>(TileData{});
    const Chunk chunk = first_chunk(square, squares());
    try {
        return is_built() ? build_patch(*map_, chunk, body_) : read(chunk.tile());
    } catch (const Error& damage) {
        return std::make_shared<const Patch>(TileData{}, gaps_of(damage));
    }
}

std::shared_ptr<const Patch> Layer::read(Tile tile) const {
    const GameData& data = *map_->data();
    const std::string name = mmtile_name(map_->require_id(), tile, data.map_id_digits());
    if (const auto file = data.read(name))
        return std::make_shared<const Patch>(parse_mmtile(file->bytes, file->name, tile));
    // A generator writes no file for a tile that has nothing to walk on.
    if (!has_geometry(*map_, tile)) return std::make_shared<const Patch>(TileData{});
    return std::make_shared<const Patch>(TileData{}, NavGaps{true, {name + " is absent"}});
}

const Layer& Layers::of(const Walker& walker) {
    require_range("the walker's radius", walker.radius, 0, 4);
    require_range("the walker's height", walker.height, 0.5, 20);
    require_range("the walker's step", walker.step, 0.3, walker.height);
    require_range("the walker's slope", walker.slope, 1, 85);
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find_if(layers_, [&](const Layer& layer) { return layer.fits(walker); });
    return found != layers_.end() ? *found : layers_.emplace_back(*map_, source_, walker);
}

bool has_geometry(const WorldMap& map, Tile tile) {
    if (map.contents(tile)->terrain) return true;
    constexpr double all_heights = std::numeric_limits<double>::infinity();
    const auto [min, max] = bounds_of({tile.x(), tile.y()}, tile_squares);
    const Spot inset(0.01);
    const auto box = CanonicalBox::spanning(position_of(at_height(min + inset, -all_heights)),
                                            position_of(at_height(max - inset, all_heights)));
    return !map.collision_mesh(box).triangles.empty();
}

void require_range(std::string_view what, double value, double least, double most) {
    if (value >= least && value <= most) return;
    throw Error(fmt::format("{} is {}", what, value), std::isinf(most)
                                                          ? fmt::format("Give {} or more.", least)
                                                          : fmt::format("Give from {} to {}.", least, most));
}

}  // namespace plumb::nav_detail
