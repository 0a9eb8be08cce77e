#include <algorithm>

#include <gmock/gmock.h>

#include "formats/model_samples.h"
#include "plumb/gamedata/game_data.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;
using RealTiles = RealFiles;

TEST(ServerModels, AreKnownOnlyWhereTheFilesSettleIt) {
    const TempFolder folder;
    for (const char* name : {"maps/0000201.map", "maps/0010201.map"})
        write_file(folder / name, sample_server_map("z1.4", 1));
    write_file(folder / "vmaps/000.vmtree", sample_vmtree("VMAP_5.0", true));
    write_file(folder / "vmaps/000_03_04.vmtile", sample_vmtile("VMAP_5.0"));
    write_file(folder / "vmaps/002.vmtree", sample_vmtree("VMAP_5.0", false, sample_spawn()));
    folder.write("vmaps/000_05_06.vmtile", "VMAP_5.0");
    folder.write("dbc/notes.txt", "");
    const auto server = open_server_data(folder.path());

    EXPECT_THAT(server->tile({MapId{0}}, Tile(3, 4)).models, Optional(testing::SizeIs(1)));
    EXPECT_THAT(server->tile({MapId{0}}, Tile(1, 2)).models, Optional(IsEmpty()));
    EXPECT_FALSE(server->tile({MapId{0}}, Tile(9, 9)).models);
    EXPECT_FALSE(server->tile({MapId{1}}, Tile(1, 2)).models);
    EXPECT_THAT(server->tile({MapId{2}}, Tile(9, 9)).models, Optional(IsEmpty()));
    EXPECT_EQ(server->map_models({MapId{2}}).at(0).model, "Cave.wmo");
    EXPECT_THAT(server->map_models({MapId{0}}), IsEmpty());
    EXPECT_THAT(error_of([&] { return server->tile({MapId{0}}, Tile(5, 6)); }),
                HasSubstr("000_05_06.vmtile: "));
    EXPECT_THAT(server->tables().absent, testing::Contains("WMOAreaTable.dbc"));
}

TEST(ServerModels, AreFoundWithOrWithoutTheirExtension) {
    const TempFolder folder;
    write_file(folder / "maps/0000201.map", sample_server_map("z1.4", 1));
    write_file(folder / "vmaps/Cave.wmo.vmo", sample_vmo("VMAP_7.0"));
    write_file(folder / "vmaps/Hut.wmo", sample_vmo("VMAP_7.0"));
    const auto server = open_server_data(folder.path());
    EXPECT_EQ(server->model("cave.wmo").value().root_id, 77);
    EXPECT_TRUE(server->model("Hut.wmo"));
    EXPECT_FALSE(server->model("Inn.wmo"));
}

TEST(ClientModels, AMapThatIsOneWmoHasItAndEmptyTiles) {
    const TempFolder folder;
    write_file(folder / "World/Maps/Cave/Cave.wdt", sample_dungeon_wdt());
    write_file(folder / "Cave.wmo", sample_wmo_root());
    write_file(folder / "Cave_000.wmo", sample_wmo_group());
    write_file(folder / "Chair.m2", sample_m2(256));
    write_file(folder / "Hut.wmo", sample_wmo_root());
    const auto client = open_client({folder.path()});
    const MapKey cave{std::nullopt, "Cave"};

    const PlacedModel placed = client->map_models(cave).at(0);
    EXPECT_EQ(placed.transform.position(), CanonicalPosition(0, 0, 7));
    EXPECT_EQ(placed.doodad_set, 2);
    EXPECT_THAT(client->tile(cave, Tile(32, 32)).models, Optional(IsEmpty()));
    const Model model = client->model(placed.model).value();
    EXPECT_EQ(model.groups.at(0).id, 88);
    EXPECT_EQ(client->model(model.doodad_sets.at(0).at(0).model).value().groups.size(), 1);
    EXPECT_FALSE(client->model("Table.m2"));
    EXPECT_THAT(error_of([&] { return client->model("Hut.wmo"); }), HasSubstr("Hut_000.wmo is absent"));
}

TEST_F(RealTiles, AClientsModelsAreUnknownOnlyWhereAListedAdtIsAbsent) {
    const auto client = open_client({real_path("client-3.3.5")});
    const MapKey map{MapId{0}, "Azeroth"};
    const auto models = client->tile(map, Tile(42, 29)).models.value();
    EXPECT_EQ(std::ranges::count(models, ModelKind::wmo, &PlacedModel::kind), 19);
    EXPECT_EQ(std::ranges::count(models, ModelKind::m2, &PlacedModel::kind), 381);
    EXPECT_FALSE(client->tile(map, Tile(31, 49)).models);
    EXPECT_THAT(client->tile(map, Tile(49, 31)).models, Optional(IsEmpty()));
}

}  // namespace
}  // namespace plumb::test
