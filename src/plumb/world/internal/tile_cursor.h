#pragma once

#include <optional>

#include "plumb/world/internal/tile_cache.h"

namespace plumb {

/// One thread's way into a map. It holds the tile last asked for and the map's own models, so that a run of
/// queries on one tile writes to nothing that threads share.
class TileCursor {
public:
    TileCursor(TileCache& cache, MapSlots& map) : cache_(&cache), map_(&map) {}

    /// Valid until the next call. `tile` must be on the grid.
    [[nodiscard]] const LoadedTile& move_to(Tile tile) {
        MapSlots::Slot& slot = map_->tiles[tile_number(tile)];
        if (slot.blank.load(std::memory_order_acquire)) return *slot.loaded.load();
        if (!tile_pin_ || !tile_pin_->holds(slot)) cache_->pin(tile_pin_, slot);
        const LoadedTile* const loaded = slot.loaded.load();
        return loaded != nullptr ? *loaded : *cache_->tile(*map_, tile);
    }

    /// Null if the map has none.
    [[nodiscard]] const ModelScene* own_models() {
        if (own_pin_ || !map_->has_own_models.load(std::memory_order_relaxed)) return own_;
        cache_->pin(own_pin_, map_->own_models);
        const LoadedTile* loaded = map_->own_models.loaded.load();
        if (loaded == nullptr) loaded = cache_->own_models(*map_).get();
        if (loaded != nullptr) own_ = &models_of(*loaded);
        return own_;
    }

    [[nodiscard]] const ModelScene& models_of(const LoadedTile& tile) { return cache_->models_of(tile); }

private:
    TileCache* cache_;
    MapSlots* map_;
    std::optional<SlotPin> tile_pin_;
    std::optional<SlotPin> own_pin_;
    const ModelScene* own_ = nullptr;
};

}  // namespace plumb
