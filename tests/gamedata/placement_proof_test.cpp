/// Records store the bounds of their placed model, so real files can tell the right transform from a wrong
/// one.

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <map>
#include <numbers>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "formats/samples.h"
#include "plumb/base/byte_reader.h"
#include "plumb/formats/vmap.h"
#include "plumb/gamedata/game_data.h"

namespace plumb::test {
namespace {

/// Yards: a few steps of a float at the far side of the map.
constexpr double bounds_tolerance = 0.02;

/// Read apart from the reader under test, which keeps only the transform.
std::vector<PlacementAngles> stored_angles(ByteSpan vmtile) {
    ByteReader file(vmtile, "vmtile");
    std::vector<PlacementAngles> angles(file.seek(8, "count").u32("count"));
    for (PlacementAngles& three : angles) {
        file.take(22, "flags to position");
        for (double& degrees : three) degrees = file.f32("angle");
        file.take(28, "scale and bounds");
        file.take(file.u32("name") + 4, "name and index");
    }
    return angles;
}

/// `axes` are in the order in which their rotations are multiplied; "zyx" is the right one.
ModelTransform in_order(const ModelTransform& right, const PlacementAngles& degrees, std::string_view axes) {
    auto transform = ModelTransform::of_record(to_vmap(right.position()), {0, 0, 0}, right.scale());
    for (const char axis : axes) {
        const double half = degrees[std::string_view("yzx").find(axis)] * std::numbers::pi / 360;
        const auto part = [&](char of) { return axis == of ? std::sin(half) : 0; };
        transform = transform.of_inner(
            {ModelPosition(0, 0, 0), {part('x'), part('y'), part('z'), std::cos(half)}, 1});
    }
    return transform;
}

/// How far the placed mesh reaches out of `bounds`.
double overshoot(const Model& model, const ModelTransform& transform, const CanonicalBox& bounds) {
    double worst = 0;
    const auto& [low, high] = bounds;
    for (const ModelGroup& group : model.groups) {
        for (const ModelVertex& vertex : group.vertices) {
            const CanonicalPosition p = transform.to_world(vertex.position());
            worst = std::max({worst, low.x() - p.x(), low.y() - p.y(), low.z() - p.z(), p.x() - high.x(),
                              p.y() - high.y(), p.z() - high.z()});
        }
    }
    return worst;
}

class RealPlacements : public RealFiles {
protected:
    struct Spawn {
        PlacedModel placed;
        PlacementAngles angles;

        [[nodiscard]] bool is_tilted() const { return angles[0] != 0 || angles[2] != 0; }
    };

    /// The server's mesh of a model that may be named by its path in a client. Null if it has none.
    const Model* mesh_of(const std::string& name) {
        if (!server_) server_ = open_server_data(real_path("server-1.12"));
        const auto [entry, is_new] = meshes_.try_emplace(name);
        auto& mesh = entry->second;
        if (is_new) mesh = server_->model(name.substr(name.rfind('\\') + 1));
        return mesh ? &*mesh : nullptr;
    }

    /// Each spawn whose mesh is there, once however many tiles list it.
    std::vector<Spawn> spawns() {
        std::map<std::pair<std::string, std::uint32_t>, Spawn> by_id;
        for (const auto& entry : std::filesystem::directory_iterator(real_path("server-1.12/vmaps"))) {
            const std::string name = entry.path().filename().string();
            if (!name.ends_with(".vmtile") && !name.ends_with(".vmtree")) continue;
            const Bytes bytes = read_file(entry.path());
            const bool is_tile = name.ends_with(".vmtile");
            const auto models = is_tile ? parse_vmtile(bytes, name) : parse_vmtree(bytes, name).models;
            const auto angles = is_tile ? stored_angles(bytes) : std::vector<PlacementAngles>(models.size());
            for (std::size_t i = 0; i < models.size(); ++i) {
                if (mesh_of(models[i].model) != nullptr)
                    by_id.try_emplace({name.substr(0, 3), models[i].unique_id},
                                      Spawn{models[i], angles.at(i)});
            }
        }
        std::vector<Spawn> all;
        all.reserve(by_id.size());
        for (const auto& [id, spawn] : by_id) all.push_back(spawn);
        return all;
    }

    /// Checks that the bounds hold the mesh, and adds to the figures that `--gtest_output` reports.
    void check(const std::string& sort, const PlacedModel& placed) {
        const double yards = overshoot(*mesh_of(placed.model), placed.transform, placed.bounds.value());
        EXPECT_LE(yards, bounds_tolerance) << placed.model << " " << placed.unique_id;
        worst_[sort] = std::max(worst_[sort], yards);
        RecordProperty(sort, ++counts_[sort]);
        RecordProperty(sort + "_overshoot", std::to_string(worst_[sort]));
    }

    [[nodiscard]] int checked(const std::string& sort) const { return counts_.at(sort); }

private:
    std::unique_ptr<GameData> server_;
    std::map<std::string, std::optional<Model>> meshes_;
    std::map<std::string, int> counts_;
    std::map<std::string, double> worst_;
};

TEST_F(RealPlacements, EveryVmapRecordsBoundsHoldItsMesh) {
    for (const Spawn& spawn : spawns()) {
        const std::string kind = spawn.placed.kind == ModelKind::wmo ? "wmo" : "m2";
        check((spawn.is_tilted() ? "tilted_" : "upright_") + kind, spawn.placed);
    }
    for (const char* sort : {"upright_wmo", "tilted_wmo", "upright_m2", "tilted_m2"})
        EXPECT_GT(checked(sort), 10);
}

TEST_F(RealPlacements, EveryModfRecordsBoundsHoldItsMesh) {
    const auto client = open_client({real_path("client-3.3.5")});
    for (const auto& [map, tile] :
         {std::pair{"Azeroth", Tile(42, 29)}, {"Azeroth", Tile(38, 46)}, {"PVPZone01", Tile(34, 30)}}) {
        const auto models = client->tile({std::nullopt, map}, tile).models.value();
        for (const PlacedModel& placed : models) {
            if (placed.bounds && mesh_of(placed.model) != nullptr) check("modf", placed);
        }
    }
    EXPECT_GE(checked("modf"), 6);
}

TEST_F(RealPlacements, EveryOtherOrderOfRotationsLeavesTheBounds) {
    std::vector<Spawn> tilted = spawns();
    std::erase_if(tilted, [](const Spawn& spawn) { return !spawn.is_tilted(); });
    for (const std::string axes : {"zyx", "zxy", "yzx", "yxz", "xzy", "xyz"}) {
        std::map<ModelKind, int> outside;
        for (const auto& [placed, angles] : tilted) {
            const ModelTransform transform = in_order(placed.transform, angles, axes);
            if (overshoot(*mesh_of(placed.model), transform, placed.bounds.value()) > bounds_tolerance)
                ++outside[placed.kind];
        }
        EXPECT_EQ(outside.empty(), axes == "zyx") << axes;
        // A WMO's bounds are the game's own; an M2's were worked out by the server's extractor.
        RecordProperty(axes + "_wmo", outside[ModelKind::wmo]);
        RecordProperty(axes + "_m2", outside[ModelKind::m2]);
    }
}

TEST_F(RealPlacements, AKnownFloorOfAWmoFacesUp) {
    const PlacedModel caverns = parse_vmtree(real_bytes("server-1.12/vmaps/043.vmtree"), "tree").models.at(0);
    const ModelPosition p = caverns.transform.to_model(CanonicalPosition(-115.38694, -266.592468, -58.631));
    // Above 0 if the point is to the left of the edge, as it is of every edge that runs counter-clockwise
    // round it.
    const auto side = [&](ModelVertex a, ModelVertex b) {
        return (b.x - a.x) * (p.y() - a.y) - (b.y - a.y) * (p.x() - a.x);
    };
    int facing_up = 0;
    for (const ModelGroup& group : mesh_of(caverns.model)->groups) {
        for (const auto& [i, j, k] : group.triangles) {
            const auto [a, b, c] = std::array{group.vertices[i], group.vertices[j], group.vertices[k]};
            if (side(a, b) <= 0 || side(b, c) <= 0 || side(c, a) <= 0) continue;
            const double z = (side(b, c) * a.z + side(c, a) * b.z + side(a, b) * c.z) /
                             (side(a, b) + side(b, c) + side(c, a));
            if (std::abs(z - p.z()) < 0.005) ++facing_up;
        }
    }
    EXPECT_EQ(facing_up, 1);
}

}  // namespace
}  // namespace plumb::test
