#include <sys/stat.h>

#include "capped.h"
#include "formats/model_samples.h"
#include "gamedata/archives.h"
#include "plumb/demo/internal/mpq_writer.h"

namespace plumb::test {
namespace {

using Chunks = std::vector<std::pair<std::string_view, Bytes>>;

Bytes chunked_file(std::uint32_t version, const Chunks& chunks) {
    ByteWriter file = start_chunked_file(version);
    for (const auto& [tag, body] : chunks) add_chunk(file, tag, body);
    return file.finish();
}

Bytes copies_of(ByteSpan record, std::size_t times) {
    return ByteWriter().text(repeated(as_text(record), times)).finish();
}

class GameFiles : public Capped {
protected:
    void write(std::string_view name, ByteSpan bytes) const { folder.write(name, as_text(bytes)); }

    [[nodiscard]] Finished dump_table(std::uint32_t rows, std::uint32_t fields) const {
        const Bytes header = ByteWriter().text("WDBC").u32(rows).u32(fields).u32(4 * fields).u32(0).finish();
        write_sparse("T.dbc", as_text(header), 8 * mib);
        return capped({"dbc", "dump", "T.dbc", "1"});
    }

    /// Asks about a tile of the demo's, with these chunks in front of its own.
    [[nodiscard]] Finished ask_tile(const Chunks& chunks) const {
        const auto demo_file = [](const std::string& name) {
            return plumb({"files", "cat", name, "--demo"}).out;
        };
        const std::string map = "World/Maps/Azeroth/Azeroth";
        folder.write(map + ".wdt", demo_file(map + ".wdt"));
        folder.write(map + "_32_48.adt",
                     std::string(as_text(chunked_file(18, chunks))) + demo_file(map + "_32_48.adt"));
        return capped({"where", "--client", ".", "--map", "Azeroth", "-8949", "-132"});
    }

    /// Asks about a map that is the model Cave.wmo.
    [[nodiscard]] Finished ask_cave() const {
        write("World/Maps/Cave/Cave.wdt", sample_dungeon_wdt());
        return capped({"where", "--client", ".", "--map", "Cave", "0", "0"});
    }

    [[nodiscard]] Finished ask_cave_with_group(const Chunks& parts) const {
        ByteWriter group;
        group.zeros(0x44);
        for (const auto& [tag, body] : parts) add_chunk(group, tag, body);
        write("Cave.wmo", sample_wmo_root());
        write("Cave_000.wmo", chunked_file(17, {{"MOGP", group.finish()}}));
        return ask_cave();
    }

    /// Asks about a server's map that is these spawns.
    [[nodiscard]] Finished ask_vmaps(ByteSpan spawn, std::size_t times = 1) const {
        const Bytes listed = ByteWriter().append(spawn).u32(0).finish();
        write("vmaps/001.vmtree", sample_vmtree("VMAP_7.0", false, copies_of(listed, times)));
        return capped({"where", "--server-data", ".", "--map", "1", "17055", "17045"});
    }
};

TEST_F(GameFiles, PastTheSizeLimitAreNotRead) {
    write_sparse("DBFilesClient/Map.dbc", "WDBC", 256 * mib + 1);
    EXPECT_TRUE(refused(capped({"where", "--client", ".", "--map", "0", "0", "0"}),
                        "Map.dbc: longer than the limit of 268,435,456 bytes"));
}

TEST_F(GameFiles, ThatNeverEndAreReadOnlyToTheSizeLimit) {
    cap.mebibytes = 600;
    EXPECT_TRUE(refused(capped({"dbc", "dump", "/dev/zero"}), "/dev/zero: longer than the limit"));
}

TEST_F(GameFiles, ThatWouldInflatePastTheSizeLimitAreNotInflated) {
    write_sparse("loose/big.bin", "", 256 * mib + 1);
    pack_folder(folder / "bomb.MPQ", folder / "loose", {"--compression", "SPARSE"});
    EXPECT_TRUE(refused(capped({"files", "cat", "big.bin", "--client", "bomb.MPQ"}),
                        "big.bin: would inflate to 268,435,457 bytes, past the limit of 268,435,456"));
}

TEST_F(GameFiles, InAnArchiveWithHugeTablesOrSectorsAreRefusedByItsHeader) {
    const auto list = [&](std::uint16_t sector_shift, std::uint32_t entries) {
        ByteWriter header;
        header.text("MPQ\x1A").u32(32).u32(0).u16(0).u16(sector_shift).u32(32).u32(32).u32(entries).u32(1);
        write_sparse("a.MPQ", as_text(header.bytes()), 1024 * mib);
        return capped({"files", "ls", "--client", "a.MPQ"});
    };
    EXPECT_TRUE(refused(list(3, 2'097'153), "a table has more than 2,097,152 entries"));
    EXPECT_TRUE(refused(list(16, 16), "the sector size is over 16 MiB"));
}

TEST_F(GameFiles, InAnArchiveThatListsTooManyNamesAreNotListed) {
    cap.mebibytes = 300;
    // A semicolon parts the names of a list, so each of these counts 128 times.
    std::vector<demo::ArchivedFile> files(16'385);
    for (std::size_t i = 0; i < files.size(); ++i) files[i].name = repeated("a;", 127) + std::to_string(i);
    demo::write_mpq(folder / "a.MPQ", files);
    EXPECT_TRUE(refused(capped({"files", "ls", "--client", "a.MPQ"}), "more than 2,097,152 names"));
}

TEST_F(GameFiles, AreListedOnceThoughTheirFolderLinksToItselfAndHoldsAPipe) {
    folder.write("World/a.txt", "a");
    std::filesystem::create_directory_symlink("..", folder / "World/up");
    std::filesystem::create_symlink("loop", folder / "World/loop");
    ASSERT_EQ(mkfifo((folder / "World/pipe.adt").c_str(), 0600), 0);
    const Finished finished = capped({"files", "ls", "--client", "."});
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(finished.out, "World\\a.txt\n");
}

TEST_F(GameFiles, ATableHasLimitedRowsAndFields) {
    EXPECT_EQ(dump_table(1'000'000, 1).status, 0);
    EXPECT_TRUE(refused(dump_table(1'000'001, 1), "T.dbc: more than 1,000,000 rows"));
    EXPECT_TRUE(refused(dump_table(1, 4097), "the field count is 4,097, outside 1 to 4,096"));
}

TEST_F(GameFiles, ADumpOfRowsThatShareOneLongStringHasLimitedText) {
    ByteWriter table;
    table.text("WDBC").u32(100'000).u32(1).u32(4).u32(mib + 3).append(
        copies_of(ByteWriter().u32(2).bytes(), 100'000));
    write("T.dbc", table.u16(0).c_string(std::string(mib, 'a')).bytes());
    cap.mebibytes = 400;
    EXPECT_TRUE(refused(capped({"dbc", "dump", "T.dbc"}),
                        "T.dbc: row 256: the dump would hold more than 256 MiB of text"));
}

TEST_F(GameFiles, ACountThatTheFileCannotHoldAllocatesNothing) {
    EXPECT_TRUE(refused(dump_table(0xFFFFFFFF, 4096), "past the end of the file"));
    const Bytes map = sample_server_map("z1.3", 0);  // It promises floats for heights, and has none.
    write("maps/0003232.map", map);
    EXPECT_TRUE(refused(capped({"where", "--server-data", ".", "--map", "0", "-1", "-1"}), "past the end"));
}

TEST_F(GameFiles, ANameInATableHasALimitedLength) {
    write("DBFilesClient/Map.dbc", sample_dbc(66, {{{1, std::string(1025, 'a')}}}));
    EXPECT_TRUE(refused(capped({"where", "--client", ".", "--map", "0", "0", "0"}),
                        "the directory is longer than 1024 bytes"));
}

TEST_F(GameFiles, ATileHasLimitedChunksAndLiquidLayers) {
    EXPECT_TRUE(refused(ask_tile(Chunks(65'536, {"JUNK", {}})), "more than 65,536 chunks"));
    EXPECT_TRUE(ended(ask_tile({{"MH2O", ByteWriter().u32(0).u32(17).zeros(4096).finish()}}), 0,
                      "17 layers, more than 16; that chunk's liquid is unknown"));
}

TEST_F(GameFiles, ATileOrAVmapPlacesLimitedModels) {
    const Bytes doodad = ByteWriter().zeros(32).u16(1024).u16(0).finish();
    const Chunks chunks{{"MMDX", ByteWriter().c_string("a.m2").finish()},
                        {"MMID", Bytes(4)},
                        {"MDDF", copies_of(doodad, 262'145)}};
    cap.mebibytes = 400;
    EXPECT_TRUE(refused(ask_tile(chunks), "more than 262,144 placed models"));
    EXPECT_TRUE(refused(ask_vmaps(sample_spawn(), 262'145), "more than 262,144 placed models"));
}

TEST_F(GameFiles, ABuildingThatIsPlacedOftenCannotMultiplyItsDoodads) {
    const Bytes doodad = ByteWriter().zeros(28).f32(1).f32(1).u32(0).finish();
    write("Cave.wmo", chunked_file(17, {{"MOHD", Bytes(64)},
                                        {"MODS", ByteWriter().zeros(24).u32(10'000).u32(0).finish()},
                                        {"MODN", ByteWriter().c_string("a.m2").finish()},
                                        {"MODD", copies_of(doodad, 10'000)}}));
    const Chunks chunks{{"MWMO", ByteWriter().c_string("Cave.wmo").finish()},
                        {"MWID", Bytes(4)},
                        {"MODF", copies_of(Bytes(64), 10'000)}};
    EXPECT_TRUE(refused(ask_tile(chunks), "the buildings of its tile hold more than 1,000,000 doodads"));
}

TEST_F(GameFiles, APlacedModelHasALimitedNamePositionAndScale) {
    EXPECT_TRUE(refused(ask_vmaps(sample_spawn(1, 1'000'001)), "is not within a million yards of 0"));
    EXPECT_TRUE(refused(ask_vmaps(sample_spawn(1'000'001)), "outside a millionth to a million"));
    const Bytes named = ByteWriter().zeros(34).f32(1).u32(261).text(std::string(261, 'a')).finish();
    EXPECT_TRUE(refused(ask_vmaps(named), "is longer than 260 bytes"));
}

// A model that cannot be read is left out with a warning, and the answer says that it is incomplete.

TEST_F(GameFiles, AWmoWithTooManyGroupsOrDoodadsIsLeftOut) {
    write("Cave.wmo", chunked_file(17, {{"MOHD", ByteWriter().u32(0).u32(1001).zeros(56).finish()}}));
    EXPECT_TRUE(ended(ask_cave(), 0, "Cave.wmo: more than 1,000 groups"));

    const Bytes set = ByteWriter().zeros(24).u32(512).u32(0).finish();
    const Bytes doodad = ByteWriter().zeros(28).f32(1).f32(1).u32(0).finish();
    write("Cave.wmo", chunked_file(17, {{"MOHD", Bytes(64)},
                                        {"MODS", copies_of(set, 513)},
                                        {"MODN", ByteWriter().c_string("a.m2").finish()},
                                        {"MODD", copies_of(doodad, 512)}}));
    EXPECT_TRUE(ended(ask_cave(), 0, "Cave.wmo: more than 262,144 doodads"));
}

TEST_F(GameFiles, AWmoWithTooManyTrianglesOrTooWideALiquidIsLeftOut) {
    EXPECT_TRUE(ended(ask_cave_with_group({{"MOPY", Bytes(2'000'002)}, {"MOVI", Bytes(6'000'006)}}), 0,
                      "Cave_000.wmo: more than 1,000,000 triangles"));
    const Bytes liquid = ByteWriter().u32(4098).u32(2).u32(4097).u32(1).finish();
    EXPECT_TRUE(ended(ask_cave_with_group({{"MLIQ", liquid}}), 0, "more than 4,096 a side"));
}

TEST_F(GameFiles, AnM2WithTooManyTrianglesIsLeftOut) {
    const Bytes header = ByteWriter().text("MD20").u32(264).zeros(0xD8 - 8).u32(3'000'003).u32(256).finish();
    write_sparse("Chair.m2", as_text(header), 8 * mib);
    write("Cave.wmo", sample_wmo_root());
    write("Cave_000.wmo", sample_wmo_group());
    EXPECT_THAT(ask_cave().err, HasSubstr("Chair.m2: more than 1,000,000 triangles"));
}

TEST_F(GameFiles, AVmoWithTooManyGroupsOrTrianglesIsLeftOut) {
    const auto ask = [&](std::uint32_t groups, std::uint32_t triangles) {
        ByteWriter file;
        file.text("VMAP_7.0WMOD").u32(8).u32(77).text("GMOD").u32(groups).zeros(32);
        file.text("VERT").u32(0).u32(3).append(sample_vertices()).text("TRIM").u32(0).u32(triangles);
        write_sparse("vmaps/Cave.wmo.vmo", as_text(file.bytes()), 16 * mib);
        return ask_vmaps(sample_spawn());
    };
    EXPECT_TRUE(ended(ask(1001, 1), 0, "more than 1,000 groups"));
    EXPECT_TRUE(ended(ask(1, 1'000'001), 0, "more than 1,000,000 triangles"));
}

}  // namespace
}  // namespace plumb::test
