#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "plumb/viewer/internal/basis.h"
#include "plumb/viewer/internal/gl.h"
#include "plumb/world/world_map.h"

namespace plumb::viewer {

/// Yards from the player. A little under a tile's side, so the eight tiles around the player's cover it.
inline constexpr float sight_yards = 520;

struct LayerMeshes {
    explicit LayerMeshes(const Layers& layers) : solid(layers.solid), liquid(layers.liquid) {}

    Mesh solid;
    Mesh liquid;
};

/// A tile's ground, or a placed model.
struct Piece {
    std::shared_ptr<const LayerMeshes> meshes;
    Pose pose;
};

/// The land around the player, ready to draw.
class Scene {
public:
    /// Loads the tiles around `centre` and drops the rest. Returns whether anything changed. `map` may be
    /// null.
    bool move_to(const WorldMap* map, Tile centre);

    /// Each once, in an order that does not depend on where the player has been.
    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }

private:
    using Grounds = std::map<std::pair<int, int>, std::shared_ptr<const LayerMeshes>>;
    using Models = std::map<std::string, std::shared_ptr<const LayerMeshes>>;

    const WorldMap* map_ = nullptr;
    std::optional<Tile> centre_;
    Grounds grounds_;
    Models models_;
    std::vector<Piece> pieces_;
};

}  // namespace plumb::viewer
