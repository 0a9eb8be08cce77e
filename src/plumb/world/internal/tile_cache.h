#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

#include "plumb/gamedata/game_data.h"

namespace plumb {

/// Loads each tile once, when it is first asked for.
class TileCache {
public:
    /// `data` may be null: then there are no tiles.
    explicit TileCache(const GameData* data) : data_(data) {}

    /// Null where the map has none. `map` is known by its address.
    [[nodiscard]] std::shared_ptr<const TerrainTile> terrain(const MapKey& map, Tile tile);

private:
    const GameData* data_;
    std::mutex mutex_;
    std::map<std::tuple<const MapKey*, int, int>, std::shared_ptr<const TerrainTile>> tiles_;
};

}  // namespace plumb
