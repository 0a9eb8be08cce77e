#include "world/flat_scene.h"

#include <set>
#include <stdexcept>
#include <string>
#include <tuple>

namespace plumb::bench {

FlatScene::FlatScene(const WorldMap& map, RTCSceneFlags flags)
    : device_(rtcNewDevice(nullptr)), scene_(rtcNewScene(device_)) {
    // A model that several tiles list goes in once.
    std::set<std::tuple<std::uint32_t, std::string, double, double, double>> seen;
    const auto add_models = [&](const std::vector<ModelInstance>& instances) {
        for (const ModelInstance& instance : instances) {
            const CanonicalPosition at = instance.placed.transform.position();
            if (seen.emplace(instance.placed.unique_id, instance.placed.model, at.x(), at.y(), at.z()).second)
                add_model(instance);
        }
    };
    add_models(map.own_models());
    for (const Tile tile : map.tiles()) {
        if (const auto contents = map.contents(tile); contents->terrain)
            add_terrain(tile, *contents->terrain);
        add_models(map.models_on(tile));
    }

    vertices_.reserve(vertices_.size() + 1);  // Embree reads each vertex as 16 bytes.
    RTCGeometry mesh = rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, vertices_.data(), 0,
                               sizeof(ModelVertex), vertices_.size());
    rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, triangles_.data(), 0,
                               sizeof(ModelTriangle), triangles_.size());
    rtcCommitGeometry(mesh);
    rtcAttachGeometry(scene_, mesh);
    rtcReleaseGeometry(mesh);
    rtcSetSceneFlags(scene_, flags);
    rtcCommitScene(scene_);
    if (rtcGetDeviceError(device_) != RTC_ERROR_NONE)
        throw std::runtime_error("Embree refused the flat mesh");
}

FlatScene::~FlatScene() {
    rtcReleaseScene(scene_);
    rtcReleaseDevice(device_);
}

void FlatScene::add_terrain(Tile tile, const TerrainTile& terrain) {
    for (int y = 0; y < cells_per_tile; ++y) {
        for (int x = 0; x < cells_per_tile; ++x) {
            const TerrainChunk& chunk = terrain.chunk(x / cells_per_chunk, y / cells_per_chunk);
            const int column = x % cells_per_chunk;
            const int row = y % cells_per_chunk;
            if (chunk.has_hole(column, row)) continue;
            const auto add_vertex = [&](double east, double south, int index) {
                const CanonicalPoint point = to_point(CellPoint{Cell(tile, x, y), east, south});
                vertices_.push_back(local(point.at_height(chunk.heights[index])));
            };
            const auto centre = static_cast<std::uint32_t>(vertices_.size());
            add_vertex(0.5, 0.5, TerrainChunk::centre_index(column, row));
            // Counter-clockwise from above.
            for (const auto& [east, south] : {std::pair(0, 0), {0, 1}, {1, 1}, {1, 0}})
                add_vertex(east, south, TerrainChunk::corner_index(column + east, row + south));
            for (std::uint32_t i = 1; i <= 4; ++i)
                triangles_.push_back({centre, centre + i, centre + i % 4 + 1});
        }
    }
}

void FlatScene::add_model(const ModelInstance& instance) {
    if (!instance.model || instance.placed.destructible) return;
    for (const ModelGroup& group : instance.model->groups) {
        const auto first = static_cast<std::uint32_t>(vertices_.size());
        for (const ModelVertex& vertex : group.vertices)
            vertices_.push_back(local(instance.placed.transform.to_world(vertex.position())));
        for (const auto& [a, b, c] : group.triangles) triangles_.push_back({first + a, first + b, first + c});
    }
}

}  // namespace plumb::bench
