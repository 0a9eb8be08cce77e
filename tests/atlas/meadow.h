#pragma once

#include <gtest/gtest.h>

#include "../world/shapes.h"
#include "plumb/world/world.h"
#include "support/fake_game_data.h"

namespace plumb::test {

/// Level ground at height 50 on tile 32, 32, whose north-west corner is the map's centre.
/// Shape it, then call `map`.
class Meadow : public testing::Test {
protected:
    Meadow() { data->placed.emplace(); }

    const WorldMap& map() {
        if (!world_) world_.emplace(std::move(owned_));
        return world_->map(MapId{0});
    }

    /// A box that reaches from its origin 30 along x, 10 along y, and 8 up.
    void add_shed(bool indoor = false) {
        ModelGroup group = empty_group(0, indoor);
        add_box(group, {0, 0, 0}, {30, 10, 8});
        data->models["shed"] = {0, {group}};
    }

private:
    std::unique_ptr<FakeGameData> owned_ = std::make_unique<FakeGameData>();
    std::optional<World> world_;

protected:
    FakeGameData* data = owned_.get();
    TerrainTile& terrain = data->add_tile(MapId{0}, Tile(32, 32), 50);
};

}  // namespace plumb::test
