#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plumb/atlas/internal/gltf_writer.h"

namespace plumb::atlas_detail {

/// "31_49", as in the names of a tile's files and nodes.
[[nodiscard]] std::string tile_label(Tile tile);

/// Whether a model's node is named `inn.wmo` or `71414_inn.wmo`.
enum class ModelNames { file, id_and_file };

/// Lays out the nodes of one glTF scene, as docs/maps.md lists them.
class SceneBuilder {
public:
    SceneBuilder(const SceneOptions& options, ModelNames names)
        : format_(options.format), collision_(options.collision), names_(names) {}

    void add_tile(Tile tile, const TileContents& contents, std::span<const SolidModel> models);
    void add_damaged_tile(DamagedTile damaged);

    /// The models that belong to the whole map. Adds nothing if there are none.
    void add_building(std::span<const SolidModel> models);

    /// Adds nothing if the marker's height is not finite.
    void add_marker(const MapMarker& marker);

    /// Adds nothing if no triangle has an area.
    void add_nav_mesh(std::span<const NavTriangle> triangles);

    /// Leaves out each leg that has an end off the map, and adds nothing if no leg is left.
    void add_line(const MapLine& line);

    /// None if the scene has no tile and no model. Throws `Error` if it has only damaged tiles.
    [[nodiscard]] std::optional<SceneFile> finish() const;

private:
    /// Liquid is a mesh of its own, so that an engine does not make it solid.
    struct ModelMeshes {
        std::optional<int> solid;
        std::optional<int> liquid;
    };

    const ModelMeshes& meshes_of(const SolidModel& model);
    void add_models(std::span<const SolidModel> models, int parent, CanonicalPosition origin);
    [[nodiscard]] std::string solid_name(const std::string& name) const;

    SceneFormat format_;
    SceneCollision collision_;
    ModelNames names_;
    GltfWriter gltf_;
    std::map<std::string, ModelMeshes> model_meshes_;
    std::map<MarkerKind, std::optional<int>> marker_meshes_;
    std::optional<int> markers_node_;
    std::map<std::string, int> line_folders_;
    std::vector<DamagedTile> damaged_;
    std::size_t tiles_ = 0;
    std::size_t placements_ = 0;
    std::size_t markers_ = 0;
};

}  // namespace plumb::atlas_detail
