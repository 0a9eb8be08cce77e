/// The layouts of servers' data folders. Each header here is as that project's extractor writes it.

#include <gmock/gmock.h>

#include "formats/model_samples.h"
#include "plumb/gamedata/game_data.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

const MapKey first_map{MapId{0}, ""};

void write_dry_tile(const TempFolder& folder, std::string_view name, std::string_view version = "z1.3") {
    write_file(folder / name, sample_server_map(version, 1));
}

TEST(ServerLayout, EveryProjectsMapHeaderGivesItsLiquidAndArea) {
    const std::string build = "\xF3\x16\0\0"s;
    // Flag 1 says that one liquid is in all chunks. The newer header has that liquid's id too.
    const auto older = [](std::uint32_t bits) { return 1 | bits << 16; };
    const auto newer = [](std::uint32_t bits) { return 1 | bits << 8 | 2 << 16; };
    struct Written {
        const char* by;
        std::string version;
        std::uint32_t magma;
        bool has_area_ids = false;
    };
    for (const auto& [by, version, magma, has_area_ids] : std::vector<Written>{
             {"CMaNGOS 2016", "z1.3", older(1)},
             {"CMaNGOS 2016", "s1.3", older(1)},
             {"CMaNGOS 2018", "z1.4", newer(1)},
             {"CMaNGOS 2018", "s1.4", newer(1)},
             {"CMaNGOS 2018", "v1.4" + build, newer(4)},
             {"VMaNGOS 2021", "z1.5", newer(1)},
             {"MaNGOS 2015", "z1.3" + build, older(1)},
             {"MaNGOS 2016", "z1.4" + build, older(1)},
             {"MaNGOS 2016", "v1.4" + build, older(4)},
             {"MaNGOS 2017", "z1.5" + build, older(1)},
             {"MaNGOS 2017", "s1.5" + build, older(1)},
             {"MaNGOS 2017", "v1.5" + build, older(4)},
             {"TrinityCore 2016", "v1.6" + build, older(4), true},
             {"TrinityCore 2016", "v1.7" + build, older(4), true},
             {"TrinityCore 2016", "v1.8" + build, older(4), true},
             {"TrinityCore 2019", "v1.9" + build, newer(4), true},
             {"TrinityCore 2021", "\x0A\0\0\0"s + build, newer(4), true},
             {"AzerothCore 2021", "\x08\0\0\0"s + build, older(4), true},
             {"AzerothCore, April 2022", "\x09\0\0\0"s + build, older(4), true},
             {"AzerothCore, May 2022", "\x09\0\0\0"s + build, newer(4), true},
         }) {
        SCOPED_TRACE(by + (" " + version));
        const TempFolder folder;
        write_file(folder / "maps/0004832.map", sample_wet_server_map(version, magma));
        const TileContents tile = open_server_data(folder.path())->tile(first_map, Tile(32, 48));
        ASSERT_EQ(tile.liquid.size(), 1U);
        EXPECT_EQ(tile.liquid[0].kind, LiquidKind::magma);
        EXPECT_EQ(number(tile.terrain->chunks[0].area), has_area_ids ? 12U : 0U);
    }
}

TEST(ServerLayout, EveryVmapVersionPlacesADungeon) {
    for (const char* version :
         {"4.0", "4.1", "4.2", "4.3", "4.4", "4.5", "4.6", "4.7", "4.8", "5.0", "6.0", "7.0"}) {
        // A tree of one spawn, with no index after it: in 7.0, as VMaNGOS wrote it in 2021.
        ByteWriter tree;
        tree.text("VMAP_").text(version).u8(0).text("NODE").zeros(24).u32(0).u32(1).u32(0);
        const TempFolder folder;
        write_file(folder / "vmaps/000.vmtree", tree.text("GOBJ").append(sample_spawn()).bytes());
        write_file(folder / "vmaps/Cave.wmo.vmo", sample_vmo("VMAP_"s + version));
        const auto data = open_server_data(folder.path());
        EXPECT_EQ(data->model(data->map_models(first_map).at(0).model).value().root_id, 77U) << version;
    }
}

TEST(ServerLayout, MapIdsMayHaveFourDigits) {
    const TempFolder folder;
    write_dry_tile(folder, "maps/00004832.map");
    write_file(folder / "vmaps/0000.vmtree", sample_vmtree("VMAP_4.0", true));
    write_file(folder / "vmaps/0000_32_48.vmtile", sample_vmtile("VMAP_4.0"));
    const auto data = open_server_data(folder.path());
    EXPECT_EQ(data->tiles(first_map), std::vector{Tile(32, 48)});
    EXPECT_EQ(data->tile(first_map, Tile(32, 48)).models.value().size(), 1U);
}

TEST(ServerLayout, TilesAreListedInAnyLetterCaseAndThroughLinks) {
    const TempFolder folder;
    write_dry_tile(folder, "maps/0004832.MAP");
    write_dry_tile(folder, "elsewhere/0004833.map");
    write_dry_tile(folder, "kept.bin");
    std::filesystem::create_directory_symlink(folder / "elsewhere", folder / "MAPS");
    std::filesystem::create_symlink(folder / "kept.bin", folder / "maps/0004834.map");
    std::filesystem::create_symlink(folder / "gone.bin", folder / "maps/0004835.map");
    const auto data = open_server_data(folder.path());
    EXPECT_THAT(data->tiles(first_map), testing::ElementsAre(Tile(32, 48), Tile(33, 48), Tile(34, 48)));
    EXPECT_NE(data->tile(first_map, Tile(33, 48)).terrain, nullptr);
}

TEST(ServerLayout, EachSubFolderHasItsOwnWidthOfIdsButOnlyOne) {
    const TempFolder folder;
    write_dry_tile(folder, "maps/0004832.map");
    write_file(folder / "vmaps/0000.vmtree", sample_vmtree("VMAP_4.0", true));
    write_file(folder / "vmaps/0000_32_48.vmtile", sample_vmtile("VMAP_4.0"));
    const TileContents tile = open_server_data(folder.path())->tile(first_map, Tile(32, 48));
    EXPECT_NE(tile.terrain, nullptr);
    EXPECT_EQ(tile.models.value().size(), 1U);
    write_dry_tile(folder, "maps/00004833.map");
    EXPECT_THAT(error_of([&] { return open_server_data(folder.path()); }), HasSubstr("two extractions"));
}

TEST(ServerLayout, ModelsWithoutTheirTilesTerrainAreIncomplete) {
    const TempFolder folder;
    write_file(folder / "vmaps/000.vmtree", sample_vmtree("VMAP_4.0", true));
    write_file(folder / "vmaps/000_32_48.vmtile", sample_vmtile("VMAP_4.0"));
    EXPECT_TRUE(open_server_data(folder.path())->tile(first_map, Tile(32, 48)).omissions.lost_geometry);
}

TEST(ServerLayout, AMapWhoseIdIsOver999ChangesNoOtherName) {
    const TempFolder folder;
    write_dry_tile(folder, "maps/0004832.map");
    write_dry_tile(folder, "maps/12340102.map");
    const auto data = open_server_data(folder.path());
    EXPECT_EQ(data->tiles(first_map), std::vector{Tile(32, 48)});
    EXPECT_EQ(data->tiles({MapId{1234}, ""}), std::vector{Tile(2, 1)});
}

TEST(ServerLayout, AnUnknownLayoutIsRefusedWhenTheFolderIsOpened) {
    const auto refusal_with = [](std::string_view name, ByteSpan bytes) {
        const TempFolder folder;
        folder.write("dbc/notes.txt", "");
        write_file(folder / name, bytes);
        return error_of([&] { return open_server_data(folder.path()); });
    };
    EXPECT_THAT(
        refusal_with("tiles/t_0_32_48.tile", {}),
        testing::AllOf(HasSubstr("tiles/ layout that MaNGOS Zero"), HasSubstr("Open the game client")));
    EXPECT_THAT(refusal_with("maps/0000_48_32.map", {}),
                HasSubstr("unknown layout: it holds '0000_48_32.map'"));
    EXPECT_THAT(refusal_with("maps/azeroth_32_48.tile", {}), HasSubstr("unknown layout"));
    EXPECT_THAT(refusal_with("vmaps/0000/0000.vmtree", {}), HasSubstr("unknown layout: it holds '0000'"));
    EXPECT_THAT(refusal_with("maps/0004832.map", sample_server_map("z1.6", 1)), HasSubstr("version 'z1.6'"));
    EXPECT_THAT(refusal_with("vmaps/000.vmtree", sample_vmtree("VMAP_8.0", true)), HasSubstr("'VMAP_8.0'"));
}

TEST(ServerLayout, AFolderWithNoTerrainSaysSo) {
    const TempFolder folder;
    folder.write("dbc/notes.txt", "");
    folder.write("maps/README.txt", "");
    EXPECT_THAT(open_server_data(folder.path())->warnings(),
                testing::ElementsAre(HasSubstr("no terrain is known")));
}

TEST(ServerLayout, OneDamagedTileDoesNotCloseTheFolder) {
    const TempFolder folder;
    folder.write("maps/0004831.map", "junk");
    write_dry_tile(folder, "maps/0004832.map");
    const auto data = open_server_data(folder.path());
    EXPECT_NE(data->tile(first_map, Tile(32, 48)).terrain, nullptr);
    EXPECT_THAT(data->warnings(), testing::IsEmpty());
}

TEST(ServerLayout, VersionsThatMayHoldMirroredDoodadsAreWarnedOf) {
    const TempFolder folder;
    write_dry_tile(folder, "maps/0004832.map", "v1.3\x34\x30\0\0"s);
    write_file(folder / "vmaps/000.vmtree", sample_vmtree("VMAP_4.1", true));
    EXPECT_THAT(open_server_data(folder.path())->warnings(), testing::ElementsAre(HasSubstr("mirrored")));
}

}  // namespace
}  // namespace plumb::test
