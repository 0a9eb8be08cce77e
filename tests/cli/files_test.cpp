#include <filesystem>

#include "plumb.h"
#include "plumb/base/file.h"

namespace plumb::test {
namespace {

TEST(FilesCommand, ListsByGlobAndWritesBytesUnchanged) {
    EXPECT_EQ(plumb({"files", "ls", "dbfilesclient/m?p.*", "--demo"}).out, "DBFilesClient\\Map.dbc\n");
    EXPECT_EQ(plumb({"files", "ls", "*.nothing", "--demo"}).status, 1);
    EXPECT_EQ(plumb({"files", "cat", "nothing.dbc", "--demo"}).status, 1);

    const TempFolder folder;
    const auto copy = folder.write("Map.dbc", plumb({"files", "cat", "dbfilesclient/MAP.dbc", "--demo"}).out);
    EXPECT_EQ(plumb({"dbc", "dump", copy, "2", "--fields", "0-1"}).out,
              plumb({"dbc", "dump", "Map", "2", "--fields", "id,directory", "--demo"}).out);
    EXPECT_EQ(plumb_json({"dbc", "dump", copy, "2"}).at(1)["directory"], "Kalimdor");
}

TEST(DbcCommand, ADamagedFileIsNamedWithItsCause) {
    const TempFolder folder;
    const std::string whole = plumb({"files", "cat", "DBFilesClient/Map.dbc", "--demo"}).out;
    EXPECT_THAT(refusal({"dbc", "dump", folder.write("cut.dbc", whole.substr(0, 100))}),
                ::testing::ContainsRegex("cut.dbc: .*past the end"));
    EXPECT_THAT(refusal({"dbc", "dump", folder.write("empty.dbc", "")}),
                HasSubstr("empty.dbc: the file is empty"));
    EXPECT_THAT(refusal({"dbc", "dump", "Map.dbc", "--fields", "66", "--demo"}), HasSubstr("from 0 to 65"));
}

TEST(DemoCommand, WritesAFolderThatIsReadAsAClient) {
    const TempFolder folder;
    ASSERT_EQ(plumb({"demo", folder / "game"}).status, 0);
    const Finished spawn = plumb({"spawn", "tauren", "druid", "--json"},
                                 {.environment = {"PLUMB_CLIENT=" + (folder / "game").string()}});
    EXPECT_NEAR(Json::parse(spawn.out)["ground_z"], 52.9968, 0.01);
}

using RealClientCommands = RealFiles;

TEST_F(RealClientCommands, GiveTheSameAnswersLooseAndPackedBySmpq) {
    const std::filesystem::path loose = real_path("client-3.3.5");
    const TempFolder game;
    std::filesystem::create_directories(game / "Data/frFR");
    for (const auto& [archive, folder] :
         {std::pair{"Data/common.MPQ", "World"}, std::pair{"Data/frFR/locale-frFR.MPQ", "DBFilesClient"}}) {
        std::vector<std::string> pack{"smpq", "-c", "-M", "2", game / archive};
        for (const auto& entry : std::filesystem::recursive_directory_iterator(loose / folder)) {
            if (entry.is_regular_file()) pack.push_back(entry.path().lexically_relative(loose));
        }
        ASSERT_EQ(run(pack, {.folder = loose}).status, 0);
    }
    for (const char* position : {"1500 -5400", "1400.25 -5700.5"}) {
        const Json packed = plumb_json({"where", "--map", "0", position, "--client", game.path()});
        EXPECT_TRUE(packed["terrain_z"].is_number());
        EXPECT_EQ(packed, plumb_json({"where", "--map", "0", position, "--client", loose}));
    }
    EXPECT_THAT(plumb({"dbc", "dump", R"(DBFilesClient\Map.dbc)", "2", "--client", game.path()}).out,
                ::testing::ContainsRegex("\n0 +Azeroth [^\n]*\n1 +Kalimdor [^\n]*\n$"));
}

}  // namespace
}  // namespace plumb::test
