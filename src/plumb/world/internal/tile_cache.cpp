#include "plumb/world/internal/tile_cache.h"

namespace plumb {

std::shared_ptr<const TerrainTile> TileCache::terrain(const MapKey& map, Tile tile) {
    if (data_ == nullptr) return nullptr;
    const std::lock_guard lock(mutex_);
    const std::tuple key{&map, tile.x(), tile.y()};
    const auto found = tiles_.find(key);
    return found != tiles_.end() ? found->second
                                 : tiles_.emplace(key, data_->tile(map, tile).terrain).first->second;
}

}  // namespace plumb
