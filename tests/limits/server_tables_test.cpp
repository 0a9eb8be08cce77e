#include <fmt/format.h>
#include <sys/stat.h>
#include <zlib.h>

#include "capped.h"
#include "plumb/base/file.h"

namespace plumb::test {
namespace {

/// "a1 INT,a2 INT" for "a{} INT" and 2.
std::string numbered(const std::string& pattern, int count, std::string_view separator = ",") {
    std::vector<std::string> items;
    for (int i = 1; i <= count; ++i) items.push_back(fmt::format(fmt::runtime(pattern), i));
    return fmt::format("{}", fmt::join(items, separator));
}

class ServerTables : public Capped {
protected:
    [[nodiscard]] Finished load(const std::string& source) const {
        return capped({"db", "query", "SELECT 1", "--db", source});
    }

    [[nodiscard]] Finished load_text(const std::string& name, std::string_view text) const {
        folder.write(name, text);
        return load(name);
    }

    /// Two lines: `n` has the numbers 1 to 1,000, `game_tele` is empty, and `@big` is 8 MiB of text.
    const std::string setup = "CREATE TEMPORARY TABLE n (i INT); INSERT INTO n VALUES " +
                              numbered("({})", 1000) +
                              ";\nCREATE TABLE game_tele (name LONGTEXT); SET @big = 'x';" +
                              repeated("SET @big = CONCAT(@big, @big);", 23) + "\n";

    /// A statement that fails is a warning on its line, and the rest of the file applies.
    [[nodiscard]] ::testing::AssertionResult is_left_out(const std::string& selection,
                                                         const std::string& cause) const {
        const Finished finished =
            load_text("a.sql", setup + "INSERT INTO game_tele SELECT " + selection + ";");
        return ended(finished, 0, "a.sql:3: game_tele: INSERT not applied: " + cause);
    }
};

TEST_F(ServerTables, AnSqlFilePastTheSizeLimitIsNotRead) {
    write_sparse("a.sql", "/*", 4096 * mib + 1);
    EXPECT_TRUE(refused(load("a.sql"), "a.sql: longer than the limit of 4,294,967,296 bytes"));
}

TEST_F(ServerTables, AGzipBombIsRefusedEarly) {
    const std::string comment = "-- " + std::string(mib, 'x') + "\n";
    gzFile packed = gzopen((folder / "member.gz").c_str(), "wb");
    ASSERT_GT(gzwrite(packed, comment.data(), static_cast<unsigned>(comment.size())), 0);
    gzclose(packed);
    const std::string member(as_text(read_file(folder / "member.gz")));
    EXPECT_EQ(load_text("a.sql.gz", repeated(member, 63)).status, 0);
    EXPECT_TRUE(refused(load_text("a.sql.gz", repeated(member, 400)),
                        "a.sql.gz: it inflates to more than 200 times its size"));
}

TEST_F(ServerTables, AStatementHasALimitedLength) {
    cap.mebibytes = 600;
    write_sparse("a.sql", "\nINSERT INTO t VALUES ('", 2048 * mib);
    EXPECT_TRUE(refused(load("a.sql"), "a.sql: line 2: a statement is longer than 128 MiB"));
}

TEST_F(ServerTables, EndlessZerosAreNotSql) {
    EXPECT_TRUE(refused(load("/dev/zero"), "this is binary data, not SQL"));
}

TEST_F(ServerTables, AFolderMayLinkToItselfAndHoldAPipe) {
    folder.write("db/a.sql", "CREATE TABLE game_tele (id INT); INSERT INTO game_tele VALUES (41);");
    std::filesystem::create_directory_symlink(".", folder / "db/again");
    ASSERT_EQ(mkfifo((folder / "db/pipe.sql").c_str(), 0600), 0);
    EXPECT_EQ(capped({"db", "query", "SELECT SUM(id) + 1 AS n FROM game_tele", "--db", "db"}).out, "n\n42\n");
}

TEST_F(ServerTables, VariablesAndCallsRepeatLimitedText) {
    cap.mebibytes = 500;
    const std::string cause = "a.sql: line 3: variables and calls repeat more than 256 MiB of text";
    EXPECT_TRUE(refused(load_text("a.sql", setup + numbered("SET @v{} = @big", 1000, ";")), cause));
    EXPECT_TRUE(refused(load_text("a.sql", setup + "SET " + numbered("@v{} = @big", 1000)), cause));
    const std::string procedure =
        "DELIMITER $$\nCREATE PROCEDURE p() BEGIN /*" + std::string(mib, ' ') + "*/ END$$\n";
    EXPECT_TRUE(refused(load_text("a.sql", procedure + repeated("CALL p()$$", 100'000)), cause));
}

TEST_F(ServerTables, ASelectionCannotGrowATablePastItsRows) {
    cap.mebibytes = 900;
    EXPECT_TRUE(
        refused(load_text("a.sql", setup + "INSERT INTO n SELECT a.i FROM n a, n b, n c WHERE c.i <= 5;"),
                "a.sql: line 3: table 'n' would have more than 5,000,000 rows"));
}

TEST_F(ServerTables, HoldLimitedBytesInAll) {
    cap.mebibytes = 1500;
    EXPECT_TRUE(refused(load_text("a.sql", setup + repeated("INSERT INTO game_tele VALUES (@big);", 1000)),
                        "a.sql: line 3: the tables would hold more than 1,024 MiB"));
}

TEST_F(ServerTables, GiveLimitedWarnings) {
    cap.mebibytes = 500;
    EXPECT_TRUE(refused(load_text("a.sql", "USE w;\n" + repeated("x;", 3'000'000)),
                        "a.sql: line 2: more than 1,000,000 warnings"));
}

TEST_F(ServerTables, AValueHasALimitedLength) {
    const std::string cause = "a value is longer than 16 MiB";
    EXPECT_TRUE(is_left_out("CONCAT(@big, @big, 'x')", cause));
    EXPECT_TRUE(is_left_out("CONCAT_WS(@big" + repeated(", 1", 100) + ")", cause));
    EXPECT_TRUE(is_left_out("REPLACE(@big, 'x', @big)", cause));
}

TEST_F(ServerTables, AStatementSelectsLimitedValuesAndText) {
    cap.mebibytes = 1100;
    EXPECT_TRUE(
        is_left_out(repeated("1, ", 999) + "1 FROM n a, n b", "it selects more than 20,000,000 values"));
    EXPECT_TRUE(is_left_out("@big FROM n", "it selects more than 256 MiB of text"));
}

TEST_F(ServerTables, AStatementTakesLimitedMemory) {
    cap.mebibytes = 1500;
    const std::string cause = "it needs more than 512 MiB of memory";
    EXPECT_TRUE(is_left_out("CONCAT(" + repeated("@big, ", 99) + "1)", cause));
}

TEST_F(ServerTables, TheColumnsOfOneSelectedRowShareThatMemory) {
    const std::string text = setup + "INSERT INTO game_tele VALUES (@big);\nINSERT INTO game_tele SELECT " +
                             repeated("name, ", 1023) +
                             "name FROM game_tele;\nINSERT INTO game_tele VALUES (@big);";
    folder.write("a.sql", text);
    const Finished finished = capped({"db", "query", "SELECT COUNT(*) AS n FROM game_tele", "--db", "a.sql"});
    EXPECT_TRUE(
        ended(finished, 0,
              "a.sql:4: game_tele: INSERT not applied: a value is longer than 524,288 bytes, the most for "
              "one of 1,024 selected columns"));
    EXPECT_EQ(finished.out, "n\n2\n");
}

TEST_F(ServerTables, ARunawayJoinIsStoppedEvenAfterAnotherPartOfItsStatementWas) {
    cap = {.mebibytes = 1500, .cpu_seconds = 120};
    const std::string text =
        setup +
        "SET @a = (SELECT COUNT(DISTINCT CONCAT(i, @big)) FROM n), @b = (SELECT COUNT(*) FROM n a, n b, n c, "
        "n d); INSERT INTO game_tele VALUES (@a); INSERT INTO game_tele VALUES (@b);";
    const Finished finished = load_text("a.sql", text);
    EXPECT_TRUE(ended(finished, 0, "@a is not known, as on line 3 it needs more than 512 MiB"));
    EXPECT_TRUE(ended(finished, 0, "@b is not known, as on line 3 it takes more than 500,000,000 steps"));
}

TEST_F(ServerTables, AnExpressionHasALimitedDepthAndLength) {
    const auto query = [&](const std::string& sql) { return capped({"db", "query", sql}); };
    EXPECT_TRUE(refused(query("SELECT " + repeated("(", 60'000) + "1" + repeated(")", 60'000)),
                        "an expression is nested more than 64 deep"));
    EXPECT_TRUE(
        refused(query("SELECT 1" + repeated("+1", 60'000)), "an expression chains more than 500 operators"));
    EXPECT_TRUE(ended(load_text("a.sql", setup + "UPDATE game_tele SET " +
                                             repeated("name = name + name, ", 60) + "name = 1;"),
                      0, "assignments that build on one another grow past 64 KiB"));
}

TEST_F(ServerTables, ATableHasLimitedColumns) {
    const std::string cause = "a table has at most 1,024 columns";
    EXPECT_TRUE(
        ended(load_text("a.sql", "CREATE TABLE game_tele (" + numbered("c{} INT", 1025) + ");"), 0, cause));
    const std::string header = "id,name,map,position_x,position_y,position_z,orientation";
    folder.write("first/game_tele.csv", header);
    EXPECT_TRUE(refused(load_text("game_tele.csv", header + "," + numbered("c{}", 1018)), cause));
    EXPECT_TRUE(refused(capped({"db", "query", "SELECT 1", "--db", "first", "--db", "game_tele.csv"}),
                        "game_tele.csv:1: " + cause));
}

TEST_F(ServerTables, ACsvHasALimitedSizeLinesAndCells) {
    write_sparse("a.csv", "", 256 * mib + 1);
    EXPECT_TRUE(refused(load("a.csv"), "a.csv: longer than the limit of 268,435,456 bytes"));
    EXPECT_TRUE(refused(load_text("a.csv", repeated("\n", 5'000'001)), "a.csv: more than 5,000,000 lines"));
    EXPECT_TRUE(refused(load_text("a.csv", repeated(",", 10'000'000)), "a.csv:1: more than 4,096 columns"));
}

}  // namespace
}  // namespace plumb::test
