#include <algorithm>
#include <atomic>
#include <random>
#include <ranges>
#include <thread>

#include <gmock/gmock.h>

#include "gamedata/archives.h"
#include "plumb/base/file.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;

/// Removes the winner again and again, and expects the archive below it to take over.
void expect_override_order(const std::vector<std::string>& lowest_first) {
    const TempFolder game;
    for (const std::string& name : lowest_first) pack(game / "Data" / name, {{"who.txt", name}});
    for (const std::string& name : lowest_first | std::views::reverse) {
        EXPECT_EQ(content_of(*open_client({game.path()}), "who.txt"), name);
        std::filesystem::remove(game / "Data" / name);
    }
}

/// Several sectors that compress, but not to nothing.
std::string long_text() {
    std::string text;
    for (int i = 0; i < 9000; ++i) text += std::to_string(i * i);
    return text;
}

TEST(Archives, OverrideInTheOrderOfA335Client) {
    expect_override_order({"common.MPQ", "common-2.MPQ", "expansion.MPQ", "lichking.MPQ",
                           "frFR/locale-frFR.MPQ", "frFR/expansion-locale-frFR.MPQ",
                           "frFR/lichking-locale-frFR.MPQ", "patch.MPQ", "patch-2.MPQ", "patch-3.MPQ",
                           "frFR/patch-frFR.MPQ", "frFR/patch-frFR-3.MPQ", "patch-4.MPQ", "patch-a.mpq",
                           "Patch-Z.MPQ", "frFR/patch-frFR-4.MPQ", "frFR/patch-frFR-A.MPQ"});
}

TEST(Archives, OverrideInTheOrderOfA112ClientAndAStrayCopyNeverWins) {
    expect_override_order({"base.MPQ", "dbc.MPQ", "terrain.MPQ", "patch.MPQ", "patch-2.MPQ"});
    expect_override_order({"patch-2 - Copy.MPQ", "common.MPQ"});
}

TEST(Archives, OfTwoLocalesTheConfiguredOneIsRead) {
    const TempFolder game;
    pack(game / "Data/enUS/locale-enUS.MPQ", {{"hello", "hello"}});
    pack(game / "Data/deDE/locale-deDE.MPQ", {{"hello", "hallo"}});
    EXPECT_EQ(content_of(*open_client({game.path()}), "hello"), "hello");
    game.write("WTF/Config.wtf", "SET gxWindow \"1\"\r\nSET locale \"deDE\"\r\n");
    EXPECT_EQ(content_of(*open_client({game.path()}), "hello"), "hallo");
    const TempFolder elsewhere;
    std::filesystem::create_directory_symlink(game / "Data", elsewhere / "link");
    EXPECT_EQ(content_of(*open_client({elsewhere / "link"}), "hello"), "hallo");
}

TEST(Archives, TheLocaleIsThatOfTheGameFolderThoughItsDataIsALink) {
    const TempFolder disk;
    pack(disk / "store/Data/enUS/locale-enUS.MPQ", {{"hello", "hello"}});
    pack(disk / "store/Data/deDE/locale-deDE.MPQ", {{"hello", "hallo"}});
    disk.write("game/WTF/Config.wtf", "SET locale \"deDE\"\n");
    std::filesystem::create_directory_symlink(disk / "store/Data", disk / "game/Data");
    for (const char* path : {"game", "game/Data", "game/Data/"})
        EXPECT_EQ(content_of(*open_client({disk / path}), "hello"), "hallo") << path;
}

TEST(Archives, ANameInWindows1252IsFoundByItsUtf8Form) {
    const TempFolder data;
    pack(data / "common.MPQ", {{"Ch\xE2teau\x80.wmo", "old bytes"}, {"Caf\xC3\xA9.wmo", "UTF-8"}});
    const auto client = open_client({data.path()});
    EXPECT_EQ(content_of(*client, "Ch\xC3\xA2teau\xE2\x82\xAC.wmo"), "old bytes");
    EXPECT_EQ(content_of(*client, "Ch\xE2teau\x80.wmo"), "old bytes");
    EXPECT_EQ(content_of(*client, "Caf\xC3\xA9.wmo"), "UTF-8");
    EXPECT_EQ(content_of(*client, "Ch\xD0\x96teau\xE2\x82\xAC.wmo"), "no file");
}

TEST(Archives, ADeleteMarkerHidesEveryEarlierCopy) {
    const TempFolder data;
    pack(data / "common.MPQ", {{"gone", "old"}, {"kept", "old"}});
    pack(data / "patch.MPQ", {{"gone", ""}}, {"-D"});
    const auto client = open_client({data.path()});
    EXPECT_FALSE(client->read("gone"));
    EXPECT_THAT(client->list(), testing::ElementsAre(testing::Field(&FileEntry::name, "kept")));
}

TEST(Archives, OneWithoutAListfileStillAnswersAndStillWins) {
    const TempFolder data;
    pack(data / "common.MPQ", {{"World/a.txt", "old"}});
    pack(data / "patch.MPQ", {{"World/a.txt", "newer"}}, {"--no-archive-listfile", "--no-attributes"});
    const auto client = open_client({data.path()});
    EXPECT_EQ(content_of(*client, "WORLD/A.TXT"), "newer");
    EXPECT_THAT(client->list(),
                testing::ElementsAre(testing::FieldsAre("World\\a.txt", (data / "patch.MPQ").string(), 5)));
}

TEST(Archives, EveryVersionIsReadWholeAndRefusedWhenCut) {
    const TempFolder data;
    for (const std::string version : {"1", "2", "3", "4"}) {
        pack(data / version, {{"a", long_text()}}, {"--mpq-version", version});
        EXPECT_EQ(content_of(*open_client({data / version}), "a"), long_text());
        const Bytes whole = read_file(data / version);
        for (std::size_t length = 0; length < whole.size(); length += 1 + length / 4) {
            const auto cut = data.write("cut.MPQ", as_text(whole).substr(0, length));
            EXPECT_THAT(error_of([&] { return open_client({cut}); }), HasSubstr("cut.MPQ: ")) << length;
        }
    }
}

TEST(Archives, AChangedByteNeverGivesWrongContent) {
    const TempFolder data;
    const std::string text = long_text();
    pack(data / "whole.MPQ", {{"a", text}}, {"--mpq-version", "1"});
    const Bytes whole = read_file(data / "whole.MPQ");
    std::mt19937 random(1);
    int refused = 0;
    for (std::size_t trial = 0; trial < 200; ++trial) {
        Bytes changed = whole;
        changed[trial < 64 ? trial : random() % whole.size()] ^= static_cast<std::byte>(1 + random() % 255);
        write_file(data / "changed.MPQ", changed);
        const std::string error = error_of([&] {
            const std::string content = content_of(*open_client({data / "changed.MPQ"}), "a");
            EXPECT_TRUE(content == text || content == "no file") << "trial " << trial;
        });
        refused += error.find("changed.MPQ: ") != std::string::npos ? 1 : 0;
    }
    EXPECT_GT(refused, 100);
}

TEST(Archives, AFileThatWouldInflatePastTheLimitIsRefused) {
    const TempFolder files;
    const TempFolder data;
    std::filesystem::resize_file(files.write("huge", ""), limits::game_file_bytes + 1);
    pack_folder(data / "a.MPQ", files.path(), {"--compression", "SPARSE", "--no-attributes"});
    EXPECT_THAT(error_of([&] { return open_client({data.path()})->read("huge"); }),
                HasSubstr("huge: would inflate to"));
}

TEST(Archives, ThreadsReadAtOnce) {
    const TempFolder data;
    const std::string text = long_text();
    pack(data / "common.MPQ", {{"a", text}, {"b", "short"}});
    const auto client = open_client({data.path()});
    std::atomic<int> right = 0;
    std::vector<std::jthread> threads(4);
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (int i = 0; i < 25; ++i)
                right += content_of(*client, "a") == text && content_of(*client, "b") == "short";
        });
    }
    threads.clear();
    EXPECT_EQ(right, 100);
}

}  // namespace
}  // namespace plumb::test
