#include <map>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "plumb/base/file.h"
#include "plumb/coords/coords.h"
#include "support/files.h"
#include "support/process.h"

namespace plumb {
namespace {

using nlohmann::json;

std::string golden_text() { return read_text_file(test::source_path("data/golden.json")); }
json golden() { return json::parse(golden_text()); }

struct SpaceAdapter {
    CanonicalPosition (*read)(const json&);
    json (*write)(CanonicalPosition);
};

template <class Space, Position<Space> (*Convert)(CanonicalPosition)>
SpaceAdapter adapter() {
    return {[](const json& p) { return to_canonical(Position<Space>(p.at("x"), p.at("y"), p.at("z"))); },
            [](CanonicalPosition p) {
                const Position<Space> converted = Convert(p);
                return json{{"x", converted.x()}, {"y", converted.y()}, {"z", converted.z()}};
            }};
}

std::map<std::string, SpaceAdapter> adapters() {
    return {{"canonical", adapter<space::Server, to_server>()},  // The same numbers, by definition.
            {"server", adapter<space::Server, to_server>()},
            {"placement", adapter<space::Placement, to_placement>()},
            {"placement_v2", adapter<space::PlacementV2, to_placement_v2>()},
            {"vmap", adapter<space::Vmap, to_vmap>()},
            {"godot", adapter<space::Godot, to_godot>()},
            {"unity", adapter<space::Unity, to_unity>()},
            {"unreal", adapter<space::Unreal, to_unreal>()}};
}

void expect_fields_near(const json& actual, const json& expected, double tolerance) {
    for (const auto& [key, value] : actual.items()) {
        EXPECT_NEAR(value.get<double>(), expected.at(key).get<double>(), tolerance) << key;
    }
}

TEST(Golden, TheFixtureIsForThisContractAndIsWhatItsGeneratorPrints) {
    EXPECT_EQ(golden().at("format"), 1);
    EXPECT_EQ(golden().at("contract"), contract_version);
    EXPECT_EQ(test::run({"python3", test::source_path("tools/make_golden.py")}).out, golden_text());
}

TEST(Golden, EveryPointConvertsToEverySpaceTileAndChunk) {
    const json points = golden().at("points");
    ASSERT_FALSE(points.empty());
    for (const json& point : points) {
        SCOPED_TRACE(point.at("name").get<std::string>());
        const double tolerance = point.at("tolerance");
        const CanonicalPosition p = adapters().at(point.at("source_space")).read(point.at("input"));
        for (const auto& [name, space] : adapters()) {
            SCOPED_TRACE(name);
            expect_fields_near(space.write(p), point.at("expected").at(name), tolerance);
        }
        const Tile tile = to_tile(p);
        const TileLocalPosition local = to_tile_local(p);
        EXPECT_EQ(point.at("tile"),
                  json({{"x", tile.x()}, {"y", tile.y()}, {"in_grid", tile.is_within_map_grid()}}));
        EXPECT_EQ(to_chunk(p), Chunk(tile, point.at("chunk").at("x"), point.at("chunk").at("y")));
        expect_fields_near({{"east", local.east()}, {"height", local.height()}, {"south", local.south()}},
                           point.at("tile_local"), tolerance);
    }
}

TEST(Golden, EveryYawConvertsToEverySpace) {
    const json yaws = golden().at("yaws");
    ASSERT_FALSE(yaws.empty());
    for (const json& entry : yaws) {
        SCOPED_TRACE(entry.at("name").get<std::string>());
        ASSERT_EQ(entry.at("source_space"), "server");
        const CanonicalYaw yaw = to_canonical(ServerYaw::from_radians(entry.at("input")));
        expect_fields_near({{"canonical", yaw.radians()},
                            {"server", to_server(yaw).radians()},
                            {"godot", to_godot(yaw).radians()}},
                           entry.at("expected"), entry.at("tolerance"));
    }
}

using GoldenSources = test::RealFiles;

TEST_F(GoldenSources, ThePinnedRowIsInAzerothCoresTable) {
    const json point = golden().at("points").at(0);
    ASSERT_EQ(point.at("pinned").at("project"), "AzerothCore");
    const auto field = [&](const char* pointer) {
        return point.at(json::json_pointer(pointer)).dump() + ",";
    };
    const std::string row = "(" + field("/pinned/key/race") + field("/pinned/key/class") + field("/map") +
                            "12," + field("/input/x") + field("/input/y") + field("/input/z");
    EXPECT_THAT(read_text_file(test::real_path("sql/azerothcore/base/playercreateinfo.sql")),
                testing::HasSubstr(row));
}

}  // namespace
}  // namespace plumb
