#include "plumb/world/internal/overlay.h"

#include <algorithm>
#include <utility>

namespace plumb::world_detail {

Overlay::Overlay(TileCache& cache, std::vector<PlacedModel> placed)
    : cache_(&cache), placed_(std::move(placed)) {
    for (std::uint32_t i = 0; i < placed_.size(); ++i) {
        // The margin is for a line along a tile's edge, which may count as on either side.
        const CanonicalBox bounds = assumed_bounds(placed_[i]).padded(1);
        const Tile first = to_tile(bounds.max);
        const Tile last = to_tile(bounds.min);
        for (int y = std::max(first.y(), 0); y <= std::min(last.y(), tiles_per_map - 1); ++y) {
            for (int x = std::max(first.x(), 0); x <= std::min(last.x(), tiles_per_map - 1); ++x)
                shares_[tile_number(Tile(x, y))].models.push_back(i);
        }
    }
}

Overlay::~Overlay() {
    for (auto& [tile, share] : shares_) cache_->forget(share.slot);
}

const ModelScene* Overlay::scene_on(Tile tile, std::optional<SlotPin>& pin) {
    const auto found = shares_.find(tile_number(tile));
    if (found == shares_.end()) return nullptr;
    Share& share = found->second;
    if (!pin || !pin->holds(share.slot)) cache_->pin(pin, share.slot);
    const LoadedTile* loaded = share.slot.loaded.load();
    if (loaded == nullptr) loaded = cache_->some_models(share.slot, placed_, share.models).get();
    return &cache_->models_of(*loaded);
}

}  // namespace plumb::world_detail
