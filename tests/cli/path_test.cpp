/// `plumb path` and `plumb where --walkable`. Expected values for the demo world come from docs/demo.md.

#include <cmath>
#include <filesystem>
#include <numbers>

#include "plumb.h"
#include "plumb/base/text.h"

namespace plumb::test {
namespace {

using ::testing::ElementsAre;
using ::testing::StartsWith;

/// The words of `line`, and then `more`, which may hold spaces.
std::vector<std::string> typed_words(std::string_view line, const std::vector<std::string>& more = {}) {
    std::vector<std::string> words;
    for (const std::string_view word : split(line, ' ')) words.emplace_back(word);
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// The JSON of a search that must find nothing.
Json no_path_json(std::vector<std::string> words) {
    words.emplace_back("--json");
    const Finished finished = plumb(words);
    EXPECT_EQ(finished.status, 1) << finished.err;
    Json answer = Json::parse(finished.out);
    EXPECT_EQ(answer["found"], false);
    EXPECT_EQ(answer["length"], nullptr);
    EXPECT_EQ(answer["points"], Json::array());
    EXPECT_TRUE(answer["reason"].is_string());
    return answer;
}

double yards_between(const Json& a, const Json& b) {
    const auto along = [&](const char* axis) { return a[axis].get<double>() - b[axis].get<double>(); };
    return std::hypot(along("x"), along("y"), along("z"));
}

Json xyz(double x, double y, double z) { return {{"x", x}, {"y", y}, {"z", z}}; }

const std::string into_the_inn = "path --demo --map 0 -9464 24 62 -9462 -8 67.25";
const std::string onto_the_stockades_roof = "path --demo --map 34 54 0 -18 54 0 -10.5";

TEST(PathCommand, LeadsUpTheInnsRampAndItsLengthIsThatOfItsPoints) {
    const Json path = plumb_json(typed_words(into_the_inn));
    EXPECT_EQ(path["found"], true);
    EXPECT_EQ(path["outcome"], "found");
    EXPECT_EQ(path["mesh"], "built");
    EXPECT_EQ(path["walker"], "player");
    EXPECT_EQ(path["incomplete"], false);
    EXPECT_EQ(path["nearest"], nullptr);
    EXPECT_EQ(path["synthetic"], true);
    const Json& points = path["points"];
    ASSERT_GT(points.size(), 3);
    EXPECT_EQ(points[0]["space"], "server");
    EXPECT_LT(yards_between(points.front(), xyz(-9464, 24, 62)), 0.1);
    EXPECT_LT(yards_between(points.back(), xyz(-9462, -8, 67.25)), 0.1);
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) length += yards_between(points[i - 1], points[i]);
    EXPECT_NEAR(path["length"].get<double>(), length, 0.01);
    EXPECT_GT(length, yards_between(points.front(), points.back()) + 3);

    const std::string text = plumb(typed_words(into_the_inn)).out;
    EXPECT_THAT(text, StartsWith("A path of "));
    EXPECT_THAT(text, HasSubstr("points     -9464.00 24.00 62.00\n"));
}

TEST(PathCommand, SaysWhereThePathMissesAnEnd) {
    EXPECT_EQ(plumb_json(typed_words(into_the_inn))["notes"], Json::array());
    const std::string line = "path --demo --map 0 -9464 24 66.5 -9464 30 58";
    EXPECT_EQ(plumb_json(typed_words(line))["notes"],
              Json::array({"the path starts 4.5 yards from the position that was given",
                           "the path ends 4.0 yards from the position that was given, with something solid "
                           "between the two"}));
    EXPECT_THAT(plumb(typed_words(line)).out, HasSubstr("note       the path starts 4.5 yards"));
}

TEST(PathCommand, TakesPastedEndsAndEndsWithOneFloorAndNoHeight) {
    // The ground is level around Goldshire.
    const Json pasted = plumb_json({"path", "--demo", ".go xyz -9464 24 62 0", "-9464, 34"});
    EXPECT_NEAR(pasted["length"].get<double>(), 10, 0.05);
    EXPECT_EQ(plumb_json(typed_words("path --demo --map 0 -9464 24 -9464 34"))["points"], pasted["points"]);
    EXPECT_THAT(refusal(typed_words("path --demo --map 0 -9464 24 -9462 -8")),
                HasSubstr("has no height, and there are floors at 77.00, 67.25, 62.25, 62.00"));
}

TEST(PathCommand, TellsNoPathFromACutOffSearchAndFromAnEndOffTheMesh) {
    struct Case {
        std::string line, outcome, heading;
    };
    for (const auto& [line, outcome, heading] : std::vector<Case>{
             {onto_the_stockades_roof, "no-path", "There is no path"},
             {into_the_inn + " --max-length 20", "cut-off", "The search was cut off"},
             {"path --demo --map 0 -9464 24 62 -9464 34 120", "end-off-mesh", "The end is off the mesh"},
             {"path --demo --map 0 99999 0 0 -9464 24 62", "start-off-mesh", "The start is off the mesh"}}) {
        SCOPED_TRACE(line);
        const Json answer = no_path_json(typed_words(line));
        EXPECT_EQ(answer["outcome"], outcome);
        EXPECT_EQ(answer["built"], nullptr);
        const Finished text = plumb(typed_words(line));
        EXPECT_EQ(text.status, 1);
        EXPECT_THAT(text.out, StartsWith(heading));
        EXPECT_THAT(text.out, HasSubstr(answer["reason"].get<std::string>()));
    }
}

TEST(PathCommand, AClosedDoorBlocksOnlyWithObjects) {
    const std::string past_the_door = "path --demo --map 34 54 0 -18 80 0 -18";
    EXPECT_NEAR(plumb_json(typed_words(past_the_door))["length"].get<double>(), 26, 0.1);
    const Json blocked = no_path_json(typed_words(past_the_door + " --objects"));
    EXPECT_EQ(blocked["outcome"], "no-path");
    EXPECT_LT(yards_between(blocked["nearest"], xyz(69.5, 0, -18)), 2);
}

TEST(PathCommand, APlayerDropsOffTheScaffoldAndACreatureDoesNot) {
    const std::string down = "path --demo --objects --map 34 90 8 -15 84 0 -18 --end-reach 2.5";
    EXPECT_EQ(plumb_json(typed_words(down))["jumps"].size(), 1);
    EXPECT_THAT(plumb(typed_words(down)).out, HasSubstr("then a jump"));
    EXPECT_EQ(no_path_json(typed_words(down + " --as creature"))["walker"], "creature");
}

TEST(PathCommand, RefusesBadUsage) {
    for (const auto& [more, complaint] : std::vector<std::pair<std::string, std::string>>{
             {" 7", "a path needs two positions"},
             {" --mesh fine", "--mesh is 'fine'"},
             {" --mesh server", "has no mmaps/000.mmap"},
             {" --mesh server --objects", "a server's mesh has no game objects"},
             {" --as murloc", "--as is 'murloc'"},
             {" --end-reach 101", "--end-reach is '101'"},
             {" --max-length nan", "--max-length is 'nan'"},
             {" --max-tiles 0", "--max-tiles is '0'"},
             {" --compare-tiles -1", "--compare-tiles is '-1'"},
             {" --db a.sql", "--db has no effect without --objects"}}) {
        EXPECT_THAT(refusal(typed_words(into_the_inn + more)), HasSubstr(complaint));
    }
    EXPECT_THAT(refusal(typed_words("path --demo 1 2 3 4 5 6")), HasSubstr("name no map"));
    EXPECT_THAT(refusal(typed_words("path --map 0 1 2 3 4 5 6")), HasSubstr("needs game data"));
    EXPECT_THAT(refusal({"path", "--demo", ".go xyz 1 2 3 0", ".go xyz 1 2 3 1"}), HasSubstr("two maps"));
}

Json walkable_json(const std::string& place) {
    return plumb_json(typed_words("where --demo --walkable --map 0 " + place));
}

TEST(WhereWalkable, JudgesFloorsTheAirAndWater) {
    const Json upstairs = walkable_json("-9462 -8 67.25");
    EXPECT_EQ(upstairs["walkable"], true);
    EXPECT_NEAR(upstairs["slope"].get<double>(), 0, 0.01);
    EXPECT_EQ(upstairs["mesh"], "built");
    EXPECT_EQ(upstairs["files"]["mmtile"], "mmaps/0004932.mmtile");

    const Json aloft = walkable_json("-9464 24 70");
    EXPECT_EQ(aloft["walkable"], false);
    EXPECT_LT(yards_between(aloft["nearest_walkable"]["position"], xyz(-9464, 24, 62)), 0.1);

    const Json diving = walkable_json("-8940 -60 78");
    EXPECT_EQ(diving["walkable"], true);
    EXPECT_EQ(diving["nearest_walkable"]["surface"], "water");

    EXPECT_EQ(walkable_json("-9464 24")["walkable"], true);
    EXPECT_EQ(walkable_json("-9462 -8")["walkable"], nullptr);
    EXPECT_EQ(walkable_json("99999 0 0")["walkable"], false);
    EXPECT_FALSE(plumb_json(typed_words("where --demo --map 0 -9464 24")).contains("walkable"));
}

TEST(WhereWalkable, TheSlopeIsThatOfTheHeightsAround) {
    const auto height = [](const std::string& point) {
        return plumb_json(typed_words("where --demo --map 0 " + point))["ground_z"].get<double>();
    };
    // On the side of the mound, inside one triangle.
    const double here = height("-9200.7 331.2");
    const double rise = std::hypot(height("-9200.6 331.2") - here, height("-9200.7 331.3") - here) / 0.1;
    ASSERT_GT(rise, 0.1);
    EXPECT_NEAR(walkable_json("-9200.7 331.2")["slope"].get<double>(),
                std::atan(rise) * 180 / std::numbers::pi, 0.2);
}

TEST(WhereWalkable, RefusesWhatItCannotJudge) {
    EXPECT_THAT(refusal(typed_words("where --demo --map 0 1 2 --as creature")),
                HasSubstr("without --walkable"));
    EXPECT_THAT(refusal(typed_words("where --map 0 1 2 --walkable")), HasSubstr("needs game data"));
    EXPECT_THAT(refusal(typed_words("where --demo 1 2 --walkable")), HasSubstr("names no map"));
}

/// A copy of the real server's folder, made of links, whose `mmaps/` a test may change.
class RealPathCommand : public RealFiles {
protected:
    void SetUp() override {
        RealFiles::SetUp();
        if (IsSkipped()) return;
        const auto server = std::filesystem::absolute(real_path("server-1.12"));
        for (const char* part : {"dbc", "maps", "vmaps"})
            std::filesystem::create_directory_symlink(server / part, folder / part);
        std::filesystem::create_directory(folder / "mmaps");
        for (const auto& file : std::filesystem::directory_iterator(server / "mmaps"))
            std::filesystem::create_symlink(file, folder / "mmaps" / file.path().filename());
    }

    [[nodiscard]] std::vector<std::string> on_server(const std::string& line) const {
        return typed_words(line, {"--server-data", folder.path()});
    }

    TempFolder folder;
};

const std::string across_northshire = "path --map 0 -8949.95 -132.493 83.53 -8914 -133 80.5";

TEST_F(RealPathCommand, UsesTheServersMeshUnlessToldToBuild) {
    const Json server = plumb_json(on_server(across_northshire));
    const Json built = plumb_json(on_server(across_northshire + " --mesh built"));
    EXPECT_EQ(server["mesh"], "server");
    EXPECT_EQ(built["mesh"], "built");
    EXPECT_EQ(server["too_long_for_server"], false);
    EXPECT_NEAR(server["length"].get<double>(), 36, 2);
    EXPECT_NEAR(built["length"].get<double>(), 36, 2);
    EXPECT_EQ(plumb_json(on_server("where --walkable --map 0 -8949.95 -132.493 83.53"))["mesh"], "server");
}

TEST_F(RealPathCommand, WarnsOfAPathThatIsLongerThanAServerSearches) {
    const Finished finished =
        plumb(on_server("path --json --as creature --map 0 -8949.95 -132.493 83.53 -9462 22 63.8"));
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, HasSubstr("a server searches no more than 74"));
    const Json path = Json::parse(finished.out);
    EXPECT_GT(path["polygons"], 74);
    EXPECT_EQ(path["too_long_for_server"], true);
}

TEST_F(RealPathCommand, SaysThatAPlayersPathNeedsADrop) {
    const Json path = plumb_json(on_server("path --map 0 -9120 475 118.4 -9464 62 56"));
    EXPECT_THAT(path["notes"], ElementsAre("the path needs a drop, which a server's creature does not take"));
}

TEST_F(RealPathCommand, BridgesALedgeThatTheServersMeshLacks) {
    const Finished finished =
        plumb(on_server("path --json --as creature --map 0 -9464 62 56 -9120 475 118.4 --compare-tiles 1"));
    EXPECT_EQ(finished.status, 1);
    const Json gaps = Json::parse(finished.out)["gaps"];
    ASSERT_EQ(gaps.size(), 1);
    EXPECT_THAT(gaps[0]["mmtiles"], ElementsAre("mmaps/0004931.mmtile"));
    EXPECT_THAT(gaps[0]["offmesh"], ::testing::StartsWith("0 31,49 (-911"));
}

TEST_F(RealPathCommand, NamesADamagedTileAndIsIncomplete) {
    std::filesystem::remove(folder / "mmaps/0004832.mmtile");
    folder.write("mmaps/0004832.mmtile", "PAMM and no more");
    const Json answer = no_path_json(on_server(across_northshire));
    EXPECT_EQ(answer["incomplete"], true);
    EXPECT_THAT(answer["problems"].dump(), HasSubstr("0004832.mmtile"));
    EXPECT_EQ(answer["built"]["found"], true);
    ASSERT_EQ(answer["gaps"].size(), 1);
    EXPECT_THAT(answer["gaps"][0]["mmtiles"], ElementsAre("mmaps/0004832.mmtile"));
    EXPECT_EQ(answer["gaps"][0]["offmesh"], nullptr);

    const Finished text = plumb(on_server(across_northshire + " --compare-tiles 0"));
    EXPECT_THAT(text.out, ::testing::ContainsRegex("incomplete [^\n]*0004832.mmtile"));
    EXPECT_THAT(text.out, Not(HasSubstr("built mesh")));
    EXPECT_THAT(text.err, HasSubstr("0004832.mmtile"));
}

}  // namespace
}  // namespace plumb::test
