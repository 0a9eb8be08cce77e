#include "plumb/base/file.h"

#include <gmock/gmock.h>

#include "support/errors.h"
#include "support/files.h"

namespace plumb {
namespace {

namespace fs = std::filesystem;
using test::error_of;
using testing::HasSubstr;

TEST(File, WritingMakesFoldersReplacesTheFileAndLeavesNothingElse) {
    const test::TempFolder folder;
    write_file(folder / "a/b.txt", "old and longer");
    write_file(folder / "a/b.txt", "new\r\n");
    EXPECT_EQ(as_text(read_file(folder / "a/b.txt")), "new\r\n");
    EXPECT_EQ(read_text_file(folder / "a/b.txt"), "new\n");
    EXPECT_THAT(error_of([&] { write_file(folder / "a", "text"); }), HasSubstr("cannot be written"));
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator(folder.path()), {}), 2);
}

TEST(File, ALinkKeepsPointingAtItsFile) {
    const test::TempFolder folder;
    fs::create_symlink(folder.write("target", "old"), folder / "link");
    write_file(folder / "link", "new");
    EXPECT_EQ(read_text_file(folder / "target"), "new");
}

TEST(File, AReplacedFileKeepsItsPermissions) {
    const test::TempFolder folder;
    const fs::path path = folder.write("private", "old");
    const auto owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(path, owner_only);
    write_file(path, "new");
    EXPECT_EQ(fs::status(path).permissions(), owner_only);
}

TEST(File, WhatCannotBeReadOrIsTooLongIsRefusedByName) {
    const test::TempFolder folder;
    const fs::path path = folder.write("five", "12345");
    EXPECT_EQ(read_file(path, 5).size(), 5U);
    EXPECT_THAT(error_of([&] { return read_file(path, 4); }),
                HasSubstr("five: longer than the limit of 4 bytes"));
    EXPECT_THAT(error_of([&] { return read_file(folder / "none"); }), HasSubstr("none: cannot be read"));
    EXPECT_THAT(error_of([&] { return read_file(folder.path()); }), HasSubstr("cannot be read"));
}

TEST(File, AnEntryIsFoundInAnyLetterCase) {
    const test::TempFolder folder;
    const fs::path path = folder.write("Map.dbc", "");
    EXPECT_TRUE(fs::equivalent(find_entry(folder.path(), "MAP.DBC").value(), path));
    EXPECT_EQ(find_entry(folder.path(), "Area.dbc"), std::nullopt);
    EXPECT_EQ(find_entry(folder / "none", "Map.dbc"), std::nullopt);
}

}  // namespace
}  // namespace plumb
