/// `plumb place` and `plumb path --sql`. Expected values for the demo world come from docs/demo.md.

#include <cmath>

#include "plumb.h"
#include "plumb/base/text.h"

namespace plumb::test {
namespace {

/// The words of `line`, in which an underscore stands for a space, and then `more`.
std::vector<std::string> placing(std::string_view line, const std::vector<std::string>& more = {"--demo"}) {
    std::vector<std::string> words;
    for (const std::string_view word : split(line, ' '))
        std::ranges::replace(words.emplace_back(word), '_', ' ');
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

double axis_of(const Json& spawn, const char* axis) { return spawn["position"][axis].get<double>(); }

double least_gap(const Json& spawns) {
    double least = INFINITY;
    for (std::size_t i = 0; i < spawns.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const auto along = [&](const char* axis) {
                return axis_of(spawns[i], axis) - axis_of(spawns[j], axis);
            };
            least = std::min(least, std::hypot(along("x"), along("y"), along("z")));
        }
    }
    return least;
}

TEST(PlaceCommand, SetsASpawnOnTheFloorThatItsHeightChooses) {
    const Json spawns = plumb_json(placing("place creature 1 --map 0 -9462 -8 68 --facing 3"));
    ASSERT_EQ(spawns.size(), 1);
    EXPECT_EQ(spawns[0]["map"]["id"], 0);
    EXPECT_NEAR(axis_of(spawns[0], "z"), 67.25, 0.01);
    EXPECT_EQ(spawns[0]["facing"], 3);
    EXPECT_NEAR(axis_of(plumb_json(placing("place creature 1 --map 0 -9462 -8 --floor 77"))[0], "z"), 77,
                0.01);
}

TEST(PlaceCommand, ListsTheFloorsAndAsksIfThereIsNoHeight) {
    EXPECT_THAT(refusal(placing("place creature 1 --map 0 -9462 -8")),
                HasSubstr("4 floors: 77.00, 67.25, 62.25, 62.00\nWhich floor do you mean?"));
}

TEST(PlaceCommand, ReadsZonePercentsAndPastedFacingsFromStdin) {
    const Finished finished = plumb(placing("place gameobject 1 --json"),
                                    {.input = "/way Elwynn Forest 48.06 43.65\n.go xyz -9464 24 63 0 1.5\n"});
    ASSERT_EQ(finished.status, 0) << finished.err;
    const Json spawns = Json::parse(finished.out);
    ASSERT_EQ(spawns.size(), 2);
    EXPECT_NEAR(axis_of(spawns[0], "x"), -8949.95, 0.3);
    EXPECT_NEAR(axis_of(spawns[0], "z"), 83.531, 0.01);
    EXPECT_NEAR(axis_of(spawns[1], "z"), 62, 0.01);
    EXPECT_EQ(spawns[1]["facing"], 1.5);
    EXPECT_EQ(plumb_json(placing("place gameobject 1 --zone Elwynn_Forest 48.06 43.65"))[0], spawns[0]);
}

TEST(PlaceCommand, TakesTheFacingOfASpawnThatIsNamed) {
    const Json spawn = plumb_json(placing("place gameobject 5 .go creature 11"))[0];
    EXPECT_NEAR(axis_of(spawn, "x"), -9466, 0.01);
    EXPECT_NEAR(spawn["facing"].get<double>(), 1.6, 1e-6);
}

TEST(PlaceCommand, OneBadLineMeansNoSqlAtAll) {
    const Finished finished =
        plumb(placing("place creature 1 --map 0"), {.input = "-9464 24 62\n-9462 -8\n"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, HasSubstr("stdin:2"));
}

TEST(PlaceCommand, ASchoolOfFishFloatsAndAnythingElseSinksWithAWarning) {
    EXPECT_NEAR(axis_of(plumb_json(placing("place gameobject 4 --map 0 -8955 -68"))[0], "z"), 82.75, 0.01);
    EXPECT_THAT(plumb(placing("place creature 1 --map 0 -8955 -68")).err, HasSubstr("yards under water"));
}

TEST(PlaceCommand, TheSqlKeepsEachDoubtAboutAPlace) {
    for (const auto& [line, doubt] : std::vector<std::pair<std::string, std::string>>{
             {"place creature 1 --map 0 -8955 -68", "yards under water"},
             {"place creature 1 --map 0 -9464 24 90", "though the height given is 90.00"},
             {"place creature 6 --map 0 -9464 24", "only swims, and the spawn is on dry ground"},
             {"place creature 8 .go creature 11", "creature 11 has the same entry and the same spot"},
             {"place creature 1 --map 0 -9464,24\n-9464,24,63", "an earlier position has the same entry"},
         }) {
        const Finished finished = plumb(placing(line));
        EXPECT_THAT(finished.err, HasSubstr(doubt)) << line;
        EXPECT_THAT(finished.out, ::testing::ContainsRegex("-- Warning: .*" + doubt)) << line;
    }
    for (const char* line : {"place creature 6 --map 0 -8955 -68", "place gameobject 1 .go creature 11"})
        EXPECT_THAT(plumb(placing(line)).out, AllOf(HasSubstr("INSERT"), Not(HasSubstr("Warning")))) << line;
}

TEST(PlaceCommand, OnATransportsMapTheFloorIsTheDeck) {
    const TempFolder folder;
    const std::string raft = folder.write("raft.sql",
                                          "INSERT INTO gameobject_template (entry, type, name, Data6, "
                                          "displayId, size) VALUES (90, 15, 'Raft', 609, 2, 2);");
    const Json crew = plumb_json(placing("place creature 1 --map 609 1 1 5", {"--demo", "--db", raft}))[0];
    EXPECT_EQ(crew["map"]["id"], 609);
    EXPECT_NEAR(axis_of(crew, "z"), 4.5, 0.002);
}

TEST(PlaceCommand, RefusesWhatWouldBeMisplacedAndOptionsThatWouldDoNothing) {
    for (const auto& [line, reason] : std::vector<std::pair<std::string, std::string>>{
             {"place creature 1 --map 0 -8889.95 -157.493 84", "would be inside"},
             {"place creature 1 --map 0 -9464 24 10", "under every floor: 62.00"},
             {"place creature 1 --map 0 5000 5000", "there is no ground"},
             {"place gameobject 4 --map 0 -9464 24", "needs water"},
             {"place creature 999 --map 0 -9464 24", "no entry 999"},
             {"place herb 1 --map 0 -9464 24", "creature or gameobject"},
             {"place creature 1 --map 0 -9464 24 --facing 90", "radians"},
             {"place creature 1 --map 0 -9464 24 --guid 11", "guid 11 is in use"},
             {"place gameobject 1 --map 0 -9464 24 --wander 5", "cannot wander"},
             {"place creature 1 --map 0 -9464 24 --seed 1", "without --scatter"},
             {"place creature 1 --map 0 -9464 24 --respawn 5 --json", "no effect with --json"},
             {"place creature 1 --scatter 5", "needs a zone"},
             {"place creature 1 --zone Goldshire --scatter 10001", "from 1 to 10000"},
             {"place creature 1 --zone Goldshire --scatter 5 --floor 62", "--floor has no effect"},
             // Fifty do not fit there, so these two are refused before the search.
             {"place creature 1 --zone 717 --scatter 50 --spacing 30 --guid 1", "is in use"},
             {"place gameobject 1 --zone 717 --scatter 50 --spacing 30 --wander 5", "cannot wander"},
             {"place creature 6 --zone Goldshire --scatter 5", "belongs in water"},
         })
        EXPECT_THAT(refusal(placing(line)), HasSubstr(reason)) << line;
}

TEST(ScatterCommand, TheSameSeedGivesTheSameSqlOnOneCore) {
    const auto words = placing("place gameobject 1 --zone Goldshire --scatter 6 --seed 7");
    const Finished first = plumb(words);
    ASSERT_EQ(first.status, 0) << first.err;
    std::vector<std::string> pinned{
        "sh", "-c", R"sh(exec taskset -c "$(taskset -cp $$ | grep -o '[0-9]*$')" "$0" "$@")sh",
        PLUMB_PROGRAM};
    pinned.insert(pinned.end(), words.begin(), words.end());
    EXPECT_EQ(run(pinned, isolated()).out, first.out);
    EXPECT_NE(plumb(placing("place gameobject 1 --zone Goldshire --scatter 6 --seed 8")).out, first.out);
}

TEST(ScatterCommand, PlayersMayWalkFromASpawnOrFromAPercentOfTheZoneRoundAnArea) {
    for (const std::string from :
         {"Goldshire .go creature 3", "Northshire_Valley /way Elwynn_Forest 48.06 43.65"}) {
        EXPECT_EQ(plumb_json(placing("place creature 1 --scatter 2 --zone " + from)).size(), 2) << from;
    }
}

TEST(ScatterCommand, SaysSoIfTheSpawnsDoNotFit) {
    const Finished finished = plumb(placing("place creature 1 --zone 717 --scatter 50 --spacing 30"));
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, HasSubstr("found room for only"));
}

TEST(ScatterCommand, KeepsOffTheStockadesRoof) {
    const Json spawns = plumb_json(placing("place creature 1 --zone 717 --scatter 12"));
    ASSERT_EQ(spawns.size(), 12);
    for (const Json& spawn : spawns) EXPECT_NEAR(axis_of(spawn, "z"), -18, 0.01);
    EXPECT_GE(least_gap(spawns), 5);
}

TEST(PatrolCommand, LeadsUpTheInnsRampAndBackAndPassesTheAudit) {
    const TempFolder folder;
    const Finished written = plumb(placing("path --sql 11 --map 0 -9464 24 62 -9462 -8 67.25"));
    ASSERT_EQ(written.status, 0) << written.err;
    const std::string file = folder.write("patrol.sql", written.out);
    const Finished audited = plumb({"audit", "--demo", "--db", file, "--strict", "--mesh", "built"});
    EXPECT_EQ(audited.status, 0) << audited.err;
    EXPECT_THAT(audited.out, HasSubstr("errors: 0, notes: 0"));

    std::vector<std::string_view> points;
    for (const std::string_view line : split(written.out, '\n')) {
        if (line.starts_with("(@PATH, "))
            points.push_back(line.substr(0, line.size() - 1).substr(line.find(", -")));
    }
    ASSERT_GE(points.size(), 6);
    EXPECT_EQ(points.front(), ", -9464, 24, 62)");
    EXPECT_EQ(points[points.size() / 2], ", -9462, -8, 67.25)");
    EXPECT_TRUE(std::equal(points.begin() + 1, points.end(), points.rbegin()));
}

TEST(PatrolCommand, WritesNoSqlIfThereIsNoWayOrTheCreatureCannotTakeIt) {
    const Finished no_way = plumb(placing("path --sql 11 --map 0 -9464 24 62 -9462 -8 77"));
    EXPECT_EQ(no_way.status, 1);
    EXPECT_EQ(no_way.out, "");
    for (const auto& [line, reason] : std::vector<std::pair<std::string, std::string>>{
             {"path --sql 999 --map 0 -9464 24 62 -9466 -9 62.25", "no creature with guid 999"},
             {"path --sql 7 --map 0 -9464 24 62 -9466 -9 62.25", "is on map 1"},
             {"path --sql 12 --map 0 -9464 24 62 -9466 -9 62.25", "does not walk"},
             {"path --sql 11 --map 0 -9464 24 62 -9464 24.5 62", "under a yard"},
             {"path --sql 11 --as player --map 0 -9464 24 62 -9466 -9 62.25", "walked by a creature"},
             {"path --comment x --map 0 -9464 24 62 -9466 -9 62.25", "without --sql"},
         })
        EXPECT_THAT(refusal(placing(line)), HasSubstr(reason)) << line;
}

}  // namespace
}  // namespace plumb::test
