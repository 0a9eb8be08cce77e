#include <cstdlib>
#include <filesystem>

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "plumb/base/file.h"
#include "plumb/demo/demo.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/process.h"

namespace plumb {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t entries_under(const fs::path& folder) {
    return std::distance(fs::recursive_directory_iterator(folder), {});
}

std::string refusal(const fs::path& folder) {
    return test::error_of([&] { demo::write_world(folder); });
}

TEST(DemoFolder, SomeoneElsesFilesAreLeftAlone) {
    for (const char* name : {"Data/common.MPQ", "data/terrain.mpq", "README.txt", "Readme.TXT"}) {
        const test::TempFolder folder;
        const fs::path theirs = folder.write(name, "precious");
        const auto entries = entries_under(folder.path());
        EXPECT_NE(refusal(folder.path()).find("not part of a demo"), std::string::npos) << name;
        EXPECT_EQ(read_text_file(theirs), "precious");
        EXPECT_EQ(entries_under(folder.path()), entries);
    }
}

TEST(DemoFolder, AFileInPlaceOfTheFolderIsAnError) {
    const test::TempFolder folder;
    EXPECT_NE(refusal(folder.write("file", "text")).find("cannot be written"), std::string::npos);
}

TEST(DemoFolder, AnEarlierDemoIsReplacedWithTheSameBytesAsAnyOther) {
    const test::TempFolder folder;
    folder.write("README.txt", "Plumbline demo world\r\nFormat 0\r\n");
    folder.write("Data/common.MPQ", "old");
    demo::write_world(folder.path());
    const fs::path other = demo::cached_world(PLUMB_DEMO_CACHE);
    for (const char* name : {"README.txt", "Data/common.MPQ", "Data/patch.MPQ", "Data/enUS/locale-enUS.MPQ"})
        EXPECT_TRUE(read_file(folder / name) == read_file(other / name)) << name;
    EXPECT_NE(read_text_file(folder / "README.txt").find("synthetic"), std::string::npos);
}

TEST(DemoCache, IsReusedUntilAFileGoesMissing) {
    const test::TempFolder cache;
    const fs::path world = cache.path() / demo::cached_world(PLUMB_DEMO_CACHE).filename();
    fs::copy(demo::cached_world(PLUMB_DEMO_CACHE), world, fs::copy_options::recursive);
    write_file(world / "README.txt", "untouched");
    EXPECT_EQ(demo::cached_world(cache.path()), world);
    EXPECT_EQ(read_text_file(world / "README.txt"), "untouched");

    fs::remove(world / "Data/patch.MPQ");
    EXPECT_TRUE(fs::exists(demo::cached_world(cache.path()) / "Data/patch.MPQ"));
}

TEST(DemoCache, TwoProcessesThatRaceBothGetAWholeWorld) {
    const test::TempFolder cache;
    const Bytes expected = read_file(demo::cached_world(PLUMB_DEMO_CACHE) / "Data/common.MPQ");
    const auto gets_whole_world = [&] {
        return read_file(demo::cached_world(cache.path()) / "Data/common.MPQ") == expected;
    };
    const pid_t child = fork();
    ASSERT_NE(child, -1);
    if (child == 0) std::_Exit(gets_whole_world() ? 0 : 1);
    EXPECT_TRUE(gets_whole_world());
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(entries_under(cache.path()), 11) << "four folders, seven files, and no temporary one";
}

TEST(DemoArchives, SmpqListsAndExtractsThem) {
    const fs::path data = demo::cached_world(PLUMB_DEMO_CACHE) / "Data";
    EXPECT_NE(test::run({"smpq", "-l", data / "common.MPQ"}).out.find("Kalimdor.wdt"), std::string::npos);

    const test::TempFolder out;
    for (const char* archive : {"patch.MPQ", "enUS/locale-enUS.MPQ"})
        ASSERT_EQ(test::run({"smpq", "-x", data / archive}, {.folder = out.path()}).status, 0);
    EXPECT_TRUE(as_text(read_file(out / "DBFilesClient/Map.dbc")).starts_with("WDBC"));
    EXPECT_TRUE(as_text(read_file(out / "World/Maps/Azeroth/Azeroth_31_49.adt")).starts_with("REVM"));
}

}  // namespace
}  // namespace plumb
