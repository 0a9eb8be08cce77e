#include "plumb/viewer/internal/scene.h"

#include <set>
#include <tuple>

#include <glm/gtc/quaternion.hpp>

#include "plumb/viewer/internal/shapes.h"

namespace plumb::viewer {
namespace {

Pose pose_of(const ModelTransform& transform) {
    const Quaternion turn = transform.rotation_in([](CanonicalPosition p) { return to_godot(p); });
    const glm::dmat3 shape = transform.scale() * glm::mat3_cast(glm::dquat(turn.w, turn.x, turn.y, turn.z));
    return {transform.position(), glm::mat3(shape)};
}

/// The meshes for `key`, which end up in `kept`: taken from `old` if they are there, and else made.
template <class Cache, class MakeShape>
std::shared_ptr<const LayerMeshes> keep(Cache& kept, const Cache& old, const typename Cache::key_type& key,
                                        MakeShape make_shape) {
    auto& meshes = kept[key];
    if (meshes) return meshes;
    const auto found = old.find(key);
    meshes = found != old.end() ? found->second : std::make_shared<const LayerMeshes>(make_shape());
    return meshes;
}

}  // namespace

bool Scene::move_to(const WorldMap* map, Tile centre) {
    if (map == map_ && centre == centre_) return false;
    if (map != map_) grounds_.clear();

    Grounds grounds;
    Models models;
    std::vector<Piece> pieces;

    // A building's doodads all have its id, so the id alone does not tell them apart.
    std::set<std::tuple<std::uint32_t, double, double, double, std::string>> seen;
    const auto add_models = [&](const std::vector<ModelInstance>& instances) {
        for (const ModelInstance& instance : instances) {
            const PlacedModel& placed = instance.placed;
            const CanonicalPosition at = placed.transform.position();
            if (!instance.model ||
                !seen.emplace(placed.unique_id, at.x(), at.y(), at.z(), placed.model).second)
                continue;
            const auto shape = [&] { return model_shape(*instance.model, placed.kind, placed.model); };
            pieces.push_back({keep(models, models_, placed.model, shape), pose_of(placed.transform)});
        }
    };

    if (map) {
        add_models(map->own_models());
        // The player's own tile is first, since it hides much of the others.
        for (const int south : {0, -1, 1}) {
            for (const int east : {0, -1, 1}) {
                const Tile tile(centre.x() + east, centre.y() + south);
                if (!tile.is_within_map_grid()) continue;
                add_models(map->models_on(tile));
                const auto shape = [&] { return tile_shape(tile, *map->contents(tile)); };
                pieces.push_back({keep(grounds, grounds_, {tile.x(), tile.y()}, shape), {origin_of(tile)}});
            }
        }
    }

    map_ = map;
    centre_ = centre;
    grounds_ = std::move(grounds);
    models_ = std::move(models);
    pieces_ = std::move(pieces);
    return true;
}

}  // namespace plumb::viewer
