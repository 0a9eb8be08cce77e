// What people paste from a report, on stdin and as one argument. The replies follow the servers' formats.

#include <sstream>

#include <fmt/format.h>

#include "script.h"

namespace plumb::test {
namespace {

using ::testing::ElementsAre;

std::vector<Json> json_lines(const std::string& text) {
    std::vector<Json> lines;
    std::istringstream input(text);
    for (std::string line; std::getline(input, line);) lines.push_back(Json::parse(line));
    return lines;
}

/// The answers of `where` to `text`, which must be the same on stdin and as an argument.
std::vector<Json> answers_to(const std::string& text, std::vector<std::string> words = {}) {
    words.insert(words.begin(), {"where", "--demo", "--json"});
    const Finished piped = plumb(words, {.input = text});
    words.push_back(text);
    const Finished given = plumb(words);
    EXPECT_EQ(piped.status + given.status, 0) << text << piped.err << given.err;
    std::array both{json_lines(piped.out), json_lines(given.out)};
    for (auto& answers : both) {
        for (Json& answer : answers) answer.erase("line");
    }
    EXPECT_EQ(both[0], both[1]) << text;
    return both[0];
}

std::vector<std::string> positions_in(const std::string& text) {
    std::vector<std::string> positions;
    for (const Json& answer : answers_to(text)) {
        const Json& at = answer["position"];
        positions.push_back(fmt::format("{} {} {}", at["x"].dump(), at["y"].dump(), at["z"].dump()));
    }
    return positions;
}

TEST(Pastes, AServersReplyIsOnePosition) {
    for (const char* reply : {
             "Player selected NPC\nDB GUID: 7, current GUID: 90.\nCurrent Entry: 68 of (68, 0, 0).\nLevel: "
             "5.\n"
             "Health (base): 42. (max): 42. (current): 42.\nPosition: -9460.500000 20.250000 62.500000.\n"
             "UNIT_FIELD_BYTES_0: 0 : 1 : 0 : 0\nSpell Lists enabled ID 4\n",
             "Entry: 68. Position: -9460.500000 20.250000 62.500000. AIName: SmartAI",
             "Selected object:\r\n[Tin Vein] GUID: 5 ID: 1732\r\nX: -9460.5 Y: 20.25 Z: 62.5 MapId: 0\r\n"
             "Orientation: 0.5\r\nPhasemask 1\r\nSpawnTime: Full:5m Remain:0s\r\n",
             "GUID: GameObject Entry: 4 Low: 9\nSpawnID: 5, location (-9460.500000, 20.250000, 62.500000)\n"
             "Distance from player 3.500000\n",
             ">> Add Game Object '1732' (Tin Vein) (GUID: 5) added at '-9460.500000 20.250000 62.500000'.",
             "+-----+\n| id | x | y | z |\n|:--|--:|---|---|\n| 4 | -9460.5 | 20.25 | 62.5 |\n+-----+\n",
             "Map: 0 (A)\nX: -9460.5 Y: 20.25 Z: 62.5 Orientation: 1\ngrid[1,2]cell[3,4] InstanceID: 0\n"
             " ZoneX: 4.5 ZoneY: 6.5\nVmap Terrain Height -200000.000000\n",
         }) {
        EXPECT_THAT(positions_in(reply), ElementsAre("-9460.5 20.25 62.5"));
    }
}

TEST(Pastes, EachLineOfAListingIsAPosition) {
    EXPECT_THAT(positions_in(".gobject near\n5, Entry 9 - [Tin Vein X:1.5 Y:2.5 Z:3.5 MapId:0]\n"
                             "6, Entry 9 - [Tin Vein X:4.5 Y:5.5 Z:6.5 MapId:0]\n"
                             "Found near gameobjects (distance 10.000000): 2\n7.5 8.5 9.5"),
                ElementsAre("1.5 2.5 3.5", "4.5 5.5 6.5", "7.5 8.5 9.5"));
    EXPECT_EQ(answers_to("[Trigger 45] Map 1 X:1.5 Y:2.5 Z:3.5").at(0)["map"]["id"], 1);
}

TEST(Pastes, AnArgumentMaySpreadOnePositionOverLines) {
    for (const char* text : {"x=1\ny=2\nz=3", "X: 1\nY: 2 Z: 3", "Position p = {\n1, 2, 3\n};"})
        EXPECT_EQ(plumb_json({"where", text})["position"]["z"], 3) << text;
}

TEST(Pastes, AnOffsetOnATransportBelongsToThePositionAboveIt) {
    for (const std::string offset :
         {"Transport offset: 1.50, -2.50, 3.25, 0.50", "Transport coords: 1.5 -2.5 3.25 0.5",
          "TransMapID: 591 TransOffsetX: 1.5 TransOffsetY: -2.5 TransOffsetZ: 3.25 TransOffsetO: 0.5 "
          "(Ship)"}) {
        const auto answers = answers_to("Map: 0 (A)\nX: 10 Y: 20 Z: 30 Orientation: 1\ngrid[1,2]cell[3,4]\n" +
                                        offset + "\nLiquid level: 0.0, ground: -9.0\n4 5 6\n");
        ASSERT_EQ(answers.size(), 2U);
        EXPECT_EQ(answers[0]["position"]["x"], 10);
        EXPECT_EQ(answers[0]["transport_offset"], Json::parse(R"({"x":1.5,"y":-2.5,"z":3.25,"facing":0.5})"));
        EXPECT_EQ(answers[1]["transport_offset"], nullptr);
        EXPECT_THAT(refusal({"where", offset}), HasSubstr("no position in the world"));
    }
}

TEST(Pastes, AChatLogsTimesAndAForumsQuoteMarksChangeNothing) {
    const auto reply_after = [](std::string_view prefix) {
        return answers_to(fmt::format(
            "{0}You are outdoors\n{0}Map: 0 (A)\n{0}X: 10 Y: 20 Z: 30 Orientation: 1\n{0}grid[1,2]cell[3,4]\n"
            "{0}Transport offset: 1.5, -2.5, 3.25, 0.5\n{0}.go xyz 4 5 6 0\n{0}/way Elwynn Forest 48 43\n",
            prefix));
    };
    const auto expected = reply_after("");
    ASSERT_EQ(expected.size(), 3U);
    for (const char* prefix : {"[21:03] ", "[21:03:11]", "21:03 ", "9/14 21:03:11.123  ", "[09:03 PM] ", "> ",
                               "> > ", "[2026-09-14 21:03:11] ", "|cff888888[21:03]|r [System]: "})
        EXPECT_EQ(reply_after(prefix), expected) << prefix;
}

TEST(Pastes, WhatOnlyLooksLikeATimeIsKept) {
    EXPECT_THAT(refusal({"where", "48:43 12 7"}), HasSubstr("48:43"));
    EXPECT_THAT(positions_in("time x y z\n21:03:11 1.5 2.5 3.5\n"), ElementsAre("1.5 2.5 3.5"));
}

TEST(Pastes, AHeaderInAChatLogStillOrdersTheColumns) {
    for (const char* text : {"[21:03] y,x,z\n[21:03] 2.5,1.5,3.5\n",
                             "> | y | x | z |\n> |---|---|---|\n> | 2.5 | 1.5 | 3.5 |\n"})
        EXPECT_THAT(positions_in(text), ElementsAre("1.5 2.5 3.5")) << text;
}

TEST(Pastes, AnAssignmentAfterAReplyIsNotSkippedAsProse) {
    EXPECT_THAT(positions_in("X: 1.5 Y: 2.5 Z: 3.5 MapId: 0\nhome=4.5,5.5\n"),
                ElementsAre("1.5 2.5 3.5", "4.5 5.5 null"));
}

TEST(Pastes, ATableInChatColoursKeepsItsLastColumn) {
    EXPECT_THAT(positions_in("|cffffff00id,x,y,z|r\n|cffffff007,1.5,2.5,3.5|r\n"),
                ElementsAre("1.5 2.5 3.5"));
}

TEST(Pastes, ProseThatHoldsAPositionIsNeverSkipped) {
    for (const std::string line :
         {"You are in the inn at -9464 24 62", "it fell at 42/65", "go creature 3"}) {
        for (const std::string& text : {line + "\n1 2 3\n", "X: 1 Y: 2 Z: 3 MapId: 0\n" + line + "\n"}) {
            const Finished finished = plumb({"where"}, {.input = text});
            EXPECT_EQ(finished.status, 2) << text;
            EXPECT_EQ(json_lines(finished.out).size(), 1U) << text;
        }
    }
}

TEST(Pastes, ZonePercentsAreReadAsPlayersTypeThem) {
    const auto answers = answers_to(
        "@48.5 ,43\n48.5;43\n48,5;43\n(48.5, 43)\n[48.5,43]\n48.5/43\n48.5 - 43\n48.5% 43%\nx: 48.5 y: 43\n"
        "48.5, 43.\n.go zonexy 48.5 43 12\n[[48.5,43],[48.5,43]]\n[\n [\n  48.5,\n  43\n ]\n]\n{{48.5,43}}\n",
        {"--zone", "Elwynn Forest"});
    EXPECT_EQ(answers.size(), 15U);
    const Json expected = plumb_json({"where", "--demo", "/way Elwynn Forest 48.5 43"});
    for (const Json& answer : answers) EXPECT_EQ(answer["position"], expected["position"]);
}

TEST(Pastes, AnErrorNamesNoFormThatWasNotTyped) {
    for (const char* text : {"48 143", "48 43 7", "48", "4(8 43"})
        EXPECT_THAT(refusal({"where", "--demo", "--zone", "12", text}), Not(HasSubstr("/way")));
    for (const char* text : {"x=1", "hello"}) EXPECT_THAT(refusal({"where", text}), Not(HasSubstr(".g")));
}

TEST(Pastes, ARowOfTotalsIsNamedAndLeftOut) {
    const Finished finished = plumb({"convert", "--from", "server", "--to", "server"},
                                    {.input = "name;x;y;z\nTotal War;1;2;3\nInn;4;5;6\nTOTAL:;5;7;9\n"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(finished.out, "1 2 3\n4 5 6\n");
    EXPECT_THAT(finished.err, HasSubstr("stdin:4: the row 'TOTAL:'"));
}

TEST(Pastes, ARowThatSumsTheRowsAboveIsReadWithAWarning) {
    const Finished finished = plumb({"convert", "--from", "server", "--to", "server"},
                                    {.input = "x,y,z,name\n10.5,2,3,Inn\n4,-50,6,Well\n14.5,-48,9,Gesamt\n"});
    EXPECT_EQ(finished.out, "10.5 2 3\n4 -50 6\n14.5 -48 9\n");
    EXPECT_THAT(finished.err, HasSubstr("stdin:4: the row is read as a position, but is the sum"));
}

TEST(Pastes, APercentWithoutItsZoneAsksForTheZone) {
    for (const char* text : {"45 / 49", "@41 ,27", "48% 43%", "[35.8, 46]"})
        EXPECT_THAT(refusal({"where", "--demo", text}), HasSubstr("Give --zone"));
    EXPECT_THAT(refusal({"where", "--demo", ".go zonexy 48 43"}), HasSubstr("Add the zone's id"));
}

TEST(Pastes, AGuidIsLookedUpInTheTables) {
    for (const char* text : {".go creature 3", ".go c 3", ".go creature |cffffffff|Hcreature:3|h[A]|h|r"})
        EXPECT_THAT(positions_in(text), ElementsAre("-9452.0 32.0 62.0"));
    for (const char* text : {".go gameobject 1", ".go object 1"})
        EXPECT_THAT(positions_in(text), ElementsAre("-8925.0 -146.0 83.5312"));
    EXPECT_THAT(refusal({"where", "--demo", ".go creature 999999"}), HasSubstr("no creature with the guid"));
    EXPECT_THAT(refusal({"where", "--demo", ".go creature id 1"}), HasSubstr("one of their guids: 1, 2, 3"));
    EXPECT_THAT(refusal({"where", ".go creature 3"}), HasSubstr("--db"));
}

TEST(WhereCommand, TheSpawnsWithinFortyYardsAreListedNearestFirst) {
    const TempFolder folder;
    folder.write(
        "creature.csv",
        "guid,id,map,position_x,position_y,position_z,orientation\n1,7,0,39,0,0,0\n2,7,0,-24,-18,0,0\n"
        "3,7,0,30,30,0,0\n4,7,1,0,0,0,0\n5,7,0,0,1,50,0\n");
    const auto spawns = [&](const char* position) {
        return plumb_json({"where", "--db", folder / "creature.csv", "--map", "0", position})["spawns"];
    };
    EXPECT_EQ(spawns("0 0 0"),
              Json::parse(R"([{"table":"creature","key":2,"entry":7,"name":null,"distance":30},
                                               {"table":"creature","key":1,"entry":7,"name":null,"distance":39}])"));
    EXPECT_EQ(spawns("0 0")[0]["distance"], 1);
    EXPECT_FALSE(plumb_json({"where", "--map", "0", "0 0"}).contains("spawns"));
}

TEST(WhereCommand, ABuriedPositionIsToldItsDepth) {
    const Json where = plumb_json({"where", "--demo", "--map", "0", "-9452 32 50"});
    EXPECT_EQ(where["under"], Json::parse(R"({"floor":"terrain","z":62,"depth":12})"));
    EXPECT_EQ(where["no_ground"], "nothing-below");
    EXPECT_EQ(plumb_json({"where", "--demo", "--map", "0", "-9452 32 62"})["under"], nullptr);
}

TEST(WhereCommand, ALongListKeepsItsOrderAcrossMapsAndBadLines) {
    const std::array<std::string, 4> texts{".go xyz -9462 -8 67 0", ".go xyz -618 -4251 38 1",
                                           ".go xyz 1 nan", ".go xy 90000 0 0"};
    constexpr std::size_t rounds = 1100;
    std::string input;
    for (std::size_t i = 0; i < rounds * texts.size(); ++i) input += texts[i % texts.size()] + "\n";
    const Finished finished = plumb({"where", "--demo"}, {.input = input});
    EXPECT_EQ(finished.status, 2);
    std::istringstream lines(finished.out);
    std::array<std::string, texts.size()> alone;
    for (const std::size_t kind : {0U, 1U, 3U})
        alone.at(kind) = plumb({"where", "--demo", "--json", texts.at(kind)}).out;
    for (std::size_t i = 0; i < rounds * texts.size(); ++i) {
        std::string expected = alone[i % texts.size()];
        if (expected.empty()) continue;
        expected.insert(expected.find(R"(,"synthetic")"), fmt::format(R"(,"line":{})", i + 1));
        std::string line;
        std::getline(lines, line);
        ASSERT_EQ(line + "\n", expected);
    }
}

using WherePipe = InAShell;

TEST_F(WherePipe, AProgramThatWaitsForEachAnswerGetsIt) {
    const Finished finished = bash(R"(mkfifo in out; plumb where <in >out & exec 3>in 4<out
        for text in '1 2 3\n' '1 2 3\r\n\r\n# more\n' 'Map: 0\r\nX: 1 Y: 2 Z: 3\r\n' 'X: 1 Y: 2 Z: 3\n' \
                    '1 2 3\n4 5'; do
            printf "$text" >&3; read -r -t 60 answer <&4 && echo -n .
        done; exec 3>&-; cat <&4 >/dev/null; wait)");
    EXPECT_EQ(finished.out, ".....");
}

}  // namespace
}  // namespace plumb::test
