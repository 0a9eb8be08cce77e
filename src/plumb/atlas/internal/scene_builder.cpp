#include "plumb/atlas/internal/scene_builder.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "plumb/atlas/internal/overlay_meshes.h"
#include "plumb/atlas/internal/tiles.h"

namespace plumb::atlas_detail {
namespace {

/// What a node at the top of the scene is counted from.
constexpr CanonicalPosition scene_origin = to_canonical(GodotPosition(0, 0, 0));

/// Raises a navigation mesh and lines a little, so that they do not flicker in the floor.
constexpr std::array<double, 3> overlay_lift{0, 0.25, 0};

std::string file_name_of(const std::string& model) { return model.substr(model.find_last_of("\\/") + 1); }

/// "71414", or "71414-3" for the third doodad inside that building.
std::string id_text(PlacementId id) {
    return id.inner_doodad == 0 ? fmt::to_string(id.unique_id)
                                : fmt::format("{}-{}", id.unique_id, id.inner_doodad);
}

}  // namespace

std::string tile_label(Tile tile) { return fmt::format("{}_{}", tile.x(), tile.y()); }

void SceneBuilder::add_tile(Tile tile, const TileContents& contents, std::span<const SolidModel> models) {
    const std::string label = tile_label(tile);
    const int node = gltf_.add_node({"tile_" + label, {}, godot_offset(scene_origin, origin_of(tile))}, {});
    if (contents.terrain) {
        if (const auto mesh = gltf_.add_mesh("terrain_" + label, terrain_parts(tile, *contents.terrain)))
            gltf_.add_node({solid_name("terrain_" + label), mesh}, node);
    }
    if (const auto mesh = gltf_.add_mesh("liquid_" + label, liquid_parts(tile, contents.liquid)))
        gltf_.add_node({"liquid_" + label, mesh}, node);
    add_models(models, node, origin_of(tile));
    ++tiles_;
}

void SceneBuilder::add_damaged_tile(DamagedTile damaged) {
    const Tile tile = damaged.tile;
    gltf_.add_node({"damaged_" + tile_label(tile), {}, godot_offset(scene_origin, origin_of(tile))}, {});
    damaged_.push_back(std::move(damaged));
}

void SceneBuilder::add_building(std::span<const SolidModel> models) {
    if (!models.empty()) add_models(models, gltf_.add_node({"building"}, {}), scene_origin);
}

void SceneBuilder::add_marker(const MapMarker& marker) {
    if (!std::isfinite(marker.position.z())) return;
    if (!markers_node_) markers_node_ = gltf_.add_node({"markers"}, {});
    const auto [mesh, is_new] = marker_meshes_.try_emplace(marker.kind);
    if (is_new)
        mesh->second = gltf_.add_mesh(fmt::format("{} marker", name(marker.kind)), marker_parts(marker.kind));
    SceneNode node{marker.name, mesh->second, godot_offset(scene_origin, marker.position)};
    const double half_turn = to_godot(marker.facing).radians() / 2;
    if (std::isfinite(half_turn)) node.rotation = {0, std::sin(half_turn), 0, std::cos(half_turn)};
    gltf_.add_node(node, markers_node_);
    ++markers_;
}

void SceneBuilder::add_nav_mesh(std::span<const NavTriangle> triangles) {
    std::map<std::uint32_t, std::vector<const NavTriangle*>> pieces;
    for (const NavTriangle& triangle : triangles) pieces[triangle.piece].push_back(&triangle);
    std::optional<int> folder;
    for (const auto& [number, piece] : pieces) {
        const std::string name = fmt::format("piece_{}", number);
        const CanonicalPosition origin = piece.front()->corners[0];
        const auto mesh = gltf_.add_mesh(name, nav_piece_parts(piece, origin));
        if (!mesh) continue;
        if (!folder) folder = gltf_.add_node({"navigation", {}, overlay_lift}, {});
        gltf_.add_node({name, mesh, godot_offset(scene_origin, origin)}, folder);
    }
}

void SceneBuilder::add_line(const MapLine& line) {
    const auto origin = std::ranges::find_if(line.points, is_on_map);
    if (origin == line.points.end()) return;
    const std::string label = line.name.empty() ? std::string(name(line.kind)) : line.name;
    const auto mesh = gltf_.add_mesh(label, line_parts(line, *origin));
    if (!mesh) return;
    const auto [folder, is_new] =
        line_folders_.try_emplace(line.kind == LineKind::patrol ? "patrols" : "paths");
    if (is_new) folder->second = gltf_.add_node({folder->first, {}, overlay_lift}, {});
    gltf_.add_node({label, mesh, godot_offset(scene_origin, *origin)}, folder->second);
}

std::optional<SceneFile> SceneBuilder::finish() const {
    if (tiles_ == 0 && placements_ == 0) {
        if (damaged_.empty()) return std::nullopt;
        throw every_tile_damaged(damaged_.front());
    }
    return SceneFile{gltf_.bytes(format_), tiles_, placements_, markers_, damaged_};
}

const SceneBuilder::ModelMeshes& SceneBuilder::meshes_of(const SolidModel& model) {
    const std::string& name = model.placed.model;
    const auto [known, is_new] = model_meshes_.try_emplace(name);
    if (is_new) {
        const auto [solid, liquid] = model_parts(*model.model, model.placed.kind);
        known->second = {gltf_.add_mesh(name, solid), gltf_.add_mesh(name + " liquid", liquid)};
    }
    return known->second;
}

void SceneBuilder::add_models(std::span<const SolidModel> models, int parent, CanonicalPosition origin) {
    for (const SolidModel& model : models) {
        const auto [solid, liquid] = meshes_of(model);
        if (!solid && !liquid) continue;
        const ModelTransform& transform = model.placed.transform;
        const std::string id = id_text(model.id);
        const std::string name =
            (names_ == ModelNames::id_and_file ? id + "_" : "") + file_name_of(model.placed.model);
        const int node = gltf_.add_node(
            {.name = solid ? solid_name(name) : name,
             .mesh = solid ? solid : liquid,
             .translation = godot_offset(origin, transform.position()),
             .rotation = transform.rotation_in([](CanonicalPosition p) { return to_godot(p); }),
             .scale = transform.scale(),
             .id = id},
            parent);
        if (solid && liquid) gltf_.add_node({"liquid", liquid}, node);
        ++placements_;
    }
}

std::string SceneBuilder::solid_name(const std::string& name) const {
    return collision_ == SceneCollision::godot ? name + "-col" : name;
}

}  // namespace plumb::atlas_detail
