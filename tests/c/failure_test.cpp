#include <thread>
#include <tuple>
#include <type_traits>
#include <utility>

#include "calls.h"

namespace plumb::test {
namespace {

/// Calls `function` once for each of its pointer parameters, with that one null and the others as given.
template <class... Parameters>
void expect_each_null_refused(PlumbStatus (*function)(Parameters...),
                              std::type_identity_t<Parameters>... arguments) {
    const auto try_null = [&]<std::size_t N>(std::integral_constant<std::size_t, N>) {
        std::tuple changed(arguments...);
        if constexpr (std::is_pointer_v<std::tuple_element_t<N, decltype(changed)>>) {
            std::get<N>(changed) = nullptr;
            EXPECT_THAT(std::apply(function, changed), fails_with(PLUMB_BAD_ARGUMENT, "is NULL"))
                << "parameter " << N;
        }
    };
    [&]<std::size_t... N>(std::index_sequence<N...>) {
        (try_null(std::integral_constant<std::size_t, N>()), ...);
    }(std::index_sequence_for<Parameters...>());
}

using Failures = DemoWorld;

TEST_F(Failures, EveryNullPointerIsRefused) {
    const auto tables = built_in_tables();
    const auto hexes = own(plumb_hex_convention_free, plumb_hex_convention_open, "flat-ne-cw");
    const auto mesh = own(plumb_nav_mesh_free, plumb_nav_mesh_open, azeroth, PLUMB_MESH_BUILT);
    const std::string folder = demo_folder();
    const std::string sql = folder + "/sql";
    const char* const folder_path = folder.c_str();
    const char* const sql_path = sql.c_str();
    struct {
        PlumbWorld* world;
        PlumbTables* tables;
        PlumbTexts* texts;
        PlumbGround* ground;
        PlumbSight* sight;
        PlumbLanding* landing;
        PlumbNavMesh* mesh;
        PlumbReach* reach;
        PlumbPath* path;
        PlumbWalkable* walkable;
        PlumbMeshSource source;
        PlumbHexConvention* hexes;
        const PlumbTexts* borrowed_texts;
        const PlumbMap* map;
        const char* text;
        PlumbCanonicalPosition position;
        PlumbTile tile;
        PlumbHexCell cell;
        PlumbHexEdge edge;
        uint32_t number;
        int32_t direction;
    } out{};

    expect_each_null_refused(plumb_tiles_around, {}, 1, &out.tile, 1, &out.number);
    expect_each_null_refused(plumb_world_open_client, &folder_path, 1, &out.world);
    expect_each_null_refused(plumb_world_open_server_data, folder_path, &out.world);
    expect_each_null_refused(plumb_world_take_warnings, world.get(), &out.texts);
    expect_each_null_refused(plumb_world_map, world.get(), "0", &out.map);
    expect_each_null_refused(plumb_world_map_by_id, world.get(), 0, &out.map);
    expect_each_null_refused(plumb_map_id, azeroth, &out.number);
    expect_each_null_refused(plumb_map_directory, azeroth, &out.text);
    expect_each_null_refused(plumb_map_safe_location_count, azeroth, &out.number);
    expect_each_null_refused(plumb_map_safe_location_position, azeroth, 0, &out.position);
    expect_each_null_refused(plumb_map_safe_location_name, azeroth, 0, &out.text);
    expect_each_null_refused(plumb_ground_at, azeroth, {}, &out.ground);
    expect_each_null_refused(plumb_ground_at_point, azeroth, {}, &out.ground);
    expect_each_null_refused(plumb_line_of_sight, azeroth, {}, {}, &out.sight);
    expect_each_null_refused(plumb_nav_mesh_open, azeroth, PLUMB_MESH_DEFAULT, &out.mesh);
    expect_each_null_refused(plumb_nav_mesh_source, mesh.get(), &out.source);
    expect_each_null_refused(plumb_reach, mesh.get(), {}, {}, plumb_default_search(), &out.reach);
    expect_each_null_refused(plumb_find_path, mesh.get(), {}, {}, plumb_default_search(), &out.path);
    expect_each_null_refused(plumb_nearest_walkable, mesh.get(), {}, 1, plumb_player_walker(), &out.walkable);
    expect_each_null_refused(plumb_random_walkable, mesh.get(), {}, 1, 1, plumb_player_walker(),
                             &out.walkable);
    expect_each_null_refused(plumb_tables_open, &sql_path, 1, &out.tables);
    expect_each_null_refused(plumb_tables_warnings, tables.get(), &out.borrowed_texts);
    expect_each_null_refused(plumb_spawn, world.get(), tables.get(), "orc", "1", &out.landing);
    expect_each_null_refused(plumb_spawn_on_map, azeroth, tables.get(), "orc", "1", &out.landing);
    expect_each_null_refused(plumb_warp, world.get(), tables.get(), "Goldshire", &out.landing);
    expect_each_null_refused(plumb_warp_on_map, world.get(), azeroth, tables.get(), "Goldshire",
                             &out.landing);
    expect_each_null_refused(plumb_hex_convention_open, "flat-ne-cw", &out.hexes);
    expect_each_null_refused(plumb_hex_translate, hexes.get(), hexes.get(), 0, 0, &out.direction);
    expect_each_null_refused(plumb_hex_neighbor, hexes.get(), {}, 0, &out.cell);
    expect_each_null_refused(plumb_hex_edge, hexes.get(), 0, &out.edge);
    expect_each_null_refused(plumb_hex_direction_name, hexes.get(), 0, &out.text);

    const std::vector<const char*> paths{folder_path, nullptr};
    EXPECT_THAT(plumb_world_open_client(paths.data(), 2, &out.world),
                fails_with(PLUMB_BAD_ARGUMENT, "plumb_world_open_client: paths[1] is NULL"));
}

TEST_F(Failures, WhatAFailedCallLeavesCanBeFreed) {
    const auto earlier = own(plumb_ground_free, plumb_ground_at, azeroth, PlumbCanonicalPosition{});
    PlumbGround* ground = earlier.get();
    ASSERT_EQ(plumb_ground_at(nullptr, {}, &ground), PLUMB_BAD_ARGUMENT);
    ASSERT_EQ(ground, nullptr);
    plumb_ground_free(ground);
    plumb_texts_free(nullptr);
    plumb_world_free(nullptr);
    plumb_sight_free(nullptr);
    plumb_tables_free(nullptr);
    plumb_landing_free(nullptr);
    plumb_hex_convention_free(nullptr);
}

TEST_F(Failures, EachThreadHasItsOwnMessageWhichASuccessKeeps) {
    uint32_t id = 0;
    ASSERT_EQ(plumb_map_id(nullptr, &id), PLUMB_BAD_ARGUMENT);
    const char* message = plumb_last_error();
    std::thread([&] {
        EXPECT_STREQ(plumb_last_error(), "");
        EXPECT_THAT(plumb_map_id(azeroth, nullptr), fails_with(PLUMB_BAD_ARGUMENT, "id is NULL"));
    }).join();
    require_ok(plumb_map_id(azeroth, &id));
    EXPECT_STREQ(message, "plumb_map_id: map is NULL");
}

}  // namespace
}  // namespace plumb::test
