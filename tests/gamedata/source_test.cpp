#include <algorithm>

#include <gmock/gmock.h>

#include "formats/samples.h"
#include "gamedata/archives.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using RealSources = RealFiles;

MapKey azeroth() { return {MapId{0}, "Azeroth"}; }

std::string client_error(const std::filesystem::path& path) {
    return error_of([&] { return open_client({path}); });
}

TEST(LooseFiles, NamesMatchInAnyCaseWithEitherSlashAndLaterPathsWin) {
    const TempFolder folder;
    folder.write("one/World/a.txt", "a");
    folder.write("one/WORLD/b.txt", "old");
    folder.write("one/WORLD/c.txt", "c");
    folder.write("two/world/B.txt", "new");
    const auto client = open_client({folder / "one", folder / "two"});
    EXPECT_EQ(content_of(*client, "world\\A.TXT"), "a");
    EXPECT_EQ(content_of(*client, "World/c.txt"), "c");
    EXPECT_EQ(content_of(*client, "World/b.txt"), "new");
    EXPECT_EQ(client->list().size(), 3);
    EXPECT_EQ(client->tables().absent.size(), 6);
}

TEST(LooseFiles, NoNameLeavesTheFolder) {
    const TempFolder folder;
    folder.write("game/World/a.txt", "inside");
    const std::string outside = folder.write("outside.txt", "outside");
    const auto client = open_client({folder / "game"});
    for (const char* name : {"../outside.txt", R"(World\..\..\outside.txt)", outside.c_str(), "", "World"}) {
        EXPECT_FALSE(client->read(name)) << name;
    }
}

TEST(WrongFolders, AreToldWhatWasExpected) {
    const TempFolder folder;
    folder.write("server/dbc/Map.dbc", "");
    folder.write("client/Data/common.MPQ", "not an archive");
    folder.write("other/notes.txt", "");
    EXPECT_THAT(client_error(folder / "other"), HasSubstr("no game files: expected"));
    EXPECT_THAT(client_error(folder / "absent"), HasSubstr("absent: cannot be read"));
    EXPECT_THAT(client_error(folder / "server"), HasSubstr("looks like a server's data folder"));
    EXPECT_THAT(client_error(folder / "client"), HasSubstr("common.MPQ: not an MPQ"));
    EXPECT_THAT(error_of([&] { return open_server_data(folder / "client"); }),
                HasSubstr("looks like a game client"));
    EXPECT_THAT(error_of([&] { return open_server_data(folder / "other"); }),
                HasSubstr("expected dbc/ and maps/"));
}

TEST(WrongFolders, NewerClientsAreRefusedByName) {
    const TempFolder folder;
    folder.write("retail/.build.info", "");
    folder.write("cata/Data/wow-update-13164.MPQ", "");
    EXPECT_THAT(client_error(folder / "retail"), HasSubstr("CASC"));
    EXPECT_THAT(client_error(folder / "cata"), HasSubstr("wow-update-13164.MPQ: an archive of Cataclysm"));
}

TEST(ServerFolder, ASharedExploreBitMeansTheAreaOnThisMap) {
    const TempFolder folder;
    write_file(folder / "dbc/AreaTable.dbc",
               sample_dbc(25, {{{0, 70}, {1, 0}, {3, 12}}, {{0, 71}, {1, 1}, {3, 12}}}));
    for (const char* name : {"maps/0000201.map", "maps/0010201.map", "maps/0020201.map"}) {
        write_file(folder / name, sample_server_map("z1.4", 1));
    }
    const auto server = open_server_data(folder.path());
    const auto area_on = [&](std::uint32_t map) {
        return server->tile({MapId{map}}, Tile(1, 2)).terrain->chunk(0, 0).area;
    };
    EXPECT_EQ(area_on(0), AreaId{70});
    EXPECT_EQ(area_on(1), AreaId{71});
    EXPECT_EQ(area_on(2), AreaId{0});
}

TEST_F(RealSources, TheClientIsTheSameLooseAndPacked) {
    const TempFolder game;
    pack_folder(game / "Data/common.MPQ", real_path("client-3.3.5"));
    const auto loose = open_client({real_path("client-3.3.5")});
    for (const auto& path : {game.path(), game / "Data", game / "Data/common.MPQ"}) {
        const auto packed = open_client({path});
        ASSERT_EQ(packed->list().size(), 11);
        for (const FileEntry& entry : packed->list()) {
            EXPECT_TRUE(content_of(*packed, entry.name) == content_of(*loose, entry.name)) << entry.name;
        }
        EXPECT_EQ(packed->tables().maps.at(1).directory, "Kalimdor");
        EXPECT_EQ(packed->tiles(azeroth()), loose->tiles(azeroth()));
        EXPECT_EQ(packed->tile(azeroth(), Tile(42, 29)).terrain->chunk(11, 7).holes, 0xA000);
        EXPECT_FALSE(packed->tile(azeroth(), Tile(31, 49)).terrain);
        EXPECT_FALSE(packed->has_map({MapId{1}, "Kalimdor"}));
    }
}

TEST_F(RealSources, AnAdtCountsUnlessAWdtLeavesItOut) {
    const TempFolder folder;
    write_file(folder / "world/maps/azeroth/azeroth_42_29.adt",
               real_bytes("client-3.3.5/World/Maps/Azeroth/Azeroth_42_29.adt"));
    const auto alone = open_client({folder.path()});
    EXPECT_TRUE(alone->has_map(azeroth()));
    EXPECT_EQ(alone->tiles(azeroth()), std::vector{Tile(42, 29)});
    EXPECT_TRUE(alone->tile(azeroth(), Tile(42, 29)).terrain);

    write_file(folder / "world/maps/azeroth/azeroth.wdt", sample_dungeon_wdt());
    EXPECT_FALSE(open_client({folder.path()})->tile(azeroth(), Tile(42, 29)).terrain);
}

TEST_F(RealSources, AServersAreasAreThoseOfTheAdts) {
    const auto client = open_client({real_path("client-3.3.5")});
    const auto server = open_server_data(real_path("server-3.3.5"));
    for (const auto& [map, tile] : {std::pair{azeroth(), Tile(42, 29)},
                                    {azeroth(), Tile(38, 46)},
                                    {{MapId{30}, "PVPZone01"}, Tile(34, 30)}}) {
        const auto ours = client->tile(map, tile).terrain;
        const auto theirs = server->tile(map, tile).terrain;
        EXPECT_TRUE(
            std::ranges::equal(ours->chunks, theirs->chunks, {}, &TerrainChunk::area, &TerrainChunk::area))
            << tile.x();
    }
}

TEST_F(RealSources, EveryTileOfBothServersIsRead) {
    for (const char* folder : {"server-1.12", "server-3.3.5"}) {
        const auto server = open_server_data(real_path(folder));
        std::ptrdiff_t read = 0;
        for (const std::uint32_t id : {0, 1, 30, 33, 36, 530, 571, 609}) {
            for (const Tile tile : server->tiles({MapId{id}}))
                read += server->tile({MapId{id}}, tile).terrain ? 1 : 0;
        }
        EXPECT_EQ(read, std::ranges::count_if(server->list(),
                                              [](const auto& file) { return file.name.ends_with(".map"); }));
        EXPECT_EQ(server->tile(azeroth(), Tile(32, 48)).terrain->chunk(3, 12).area, AreaId{9});
        EXPECT_TRUE(server->read("DBFilesClient\\map.dbc"));
        EXPECT_TRUE(server->tables().absent.empty());
    }
}

TEST_F(RealSources, TheAreasAloneAreThoseOfTheWholeTile) {
    // The first folder stores explore bits, and the second stores ids.
    for (const char* folder : {"server-1.12", "server-3.3.5"}) {
        const auto server = open_server_data(real_path(folder));
        for (const Tile tile : server->tiles(azeroth()))
            EXPECT_EQ(server->chunk_areas(azeroth(), tile), server->GameData::chunk_areas(azeroth(), tile));
        EXPECT_EQ(server->chunk_areas(azeroth(), Tile(32, 48)).at(12 * 16 + 3), AreaId{9});
        EXPECT_THAT(server->chunk_areas(azeroth(), Tile(1, 1)), testing::IsEmpty());
    }
}

TEST_F(RealSources, ADungeonWithOnlyVmapsIsAMap) {
    const auto server = open_server_data(real_path("server-1.12"));
    EXPECT_TRUE(server->has_map({MapId{43}}));
    EXPECT_FALSE(server->has_map({MapId{530}}));
}

}  // namespace
}  // namespace plumb::test
