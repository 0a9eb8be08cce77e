/// The navigation mesh, patrols and paths of `plumb map` and `plumb export`.

#include <filesystem>

#include "plumb.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"

namespace plumb::test {
namespace {

class OverlayCommand : public testing::Test {
protected:
    /// Runs a command line in which no word has a space.
    static std::vector<std::string> words_of(std::string_view line) {
        const auto words = split(line, ' ');
        return {words.begin(), words.end()};
    }

    Json answer(const std::string& line, int status = 0) {
        const Finished finished = plumb(words_of(line + " --demo --json"), {.folder = folder.path()});
        EXPECT_EQ(finished.status, status) << finished.err;
        err = finished.err;
        return Json::parse(finished.out);
    }

    /// The names of the children of a node of a.gltf.
    std::vector<std::string> children_of(const std::string& name) {
        const Json nodes = Json::parse(read_text_file(folder / "a.gltf"))["nodes"];
        std::vector<std::string> names;
        for (const Json& node : nodes) {
            if (node["name"] != name) continue;
            for (const std::size_t child : node["children"]) names.push_back(nodes[child]["name"]);
        }
        return names;
    }

    TempFolder folder;
    std::string err;
};

TEST_F(OverlayCommand, EachOptionChangesThePictureAndIsReported) {
    const std::string plain = "map --map 0 --corners -8920 -50 -8860 -110 --size 60 -o a.png";
    const Json bare = answer(plain);
    EXPECT_EQ(bare["north_west"], (Json{{"x", -8860}, {"y", -50}}));
    EXPECT_EQ(bare["south_east"], (Json{{"x", -8920}, {"y", -110}}));
    EXPECT_EQ(bare["mesh"], nullptr);
    EXPECT_EQ(bare["patrols"], nullptr);
    const Bytes bare_picture = read_file(folder / "a.png");
    const auto with = [&](const std::string& options) {
        Json changed = answer(plain + " " + options);
        EXPECT_NE(read_file(folder / "a.png"), bare_picture) << options;
        return changed;
    };
    EXPECT_EQ(with("--patrols")["patrols"], 1);
    with("--below 0");
    const Json mesh = with("--mesh built --as creature")["mesh"];
    EXPECT_EQ(mesh["source"], "built");
    EXPECT_GT(mesh["triangles"], 0);
    EXPECT_EQ(mesh["incomplete"], false);
}

TEST_F(OverlayCommand, APathChoosesTheAreaUnlessAnotherOptionDoes) {
    const std::string line = "map --map 34 --path 54 0 -18 60 0 -18 --size 66";
    const Json fitted = answer(line + " --mesh built --hide-mesh");
    EXPECT_NEAR(fitted["paths"][0]["length"], 6, 0.1);
    EXPECT_NEAR(fitted["north_west"]["x"], 90, 0.1);
    EXPECT_NEAR(fitted["south_east"]["x"], 24, 0.1);
    EXPECT_EQ(fitted["mesh"], nullptr);
    EXPECT_THAT(answer(line + " --corners 80 5 90 -5")["warnings"].dump(), HasSubstr("path_1 is left out"));
}

TEST_F(OverlayCommand, APathThatIsNotFoundIsAGapAndHasNoAnswer) {
    const Json both =
        answer("export --map 34 --path 54 0 -18 60 0 -18 --path 54 0 -18 60 0 300 --mesh built -o a.gltf", 1);
    EXPECT_EQ(both["paths"][0]["found"], true);
    EXPECT_EQ(both["paths"][1]["outcome"], "end-off-mesh");
    EXPECT_EQ(both["paths"][1]["length"], nullptr);
    EXPECT_THAT(err, HasSubstr("path 2 was not found: " + both["paths"][1]["reason"].get<std::string>()));
    EXPECT_THAT(children_of("paths"), testing::IsSupersetOf({"path_1", "path_2_gap"}));
    EXPECT_EQ(children_of("navigation").size(), both["mesh"]["pieces"]);
}

TEST_F(OverlayCommand, PatrolsAreNamedByTheirRowsAndThoseOnNoMapAreCounted) {
    std::ignore = folder.write(
        "more.sql", "INSERT INTO waypoint_data VALUES (77, 1, -8890, -95, 80), (77, 2, -8880, -95, 80);");
    const Json scene = answer("export --map 0 --tiles 32,48 --patrols --no-markers --db more.sql -o a.gltf");
    EXPECT_EQ(scene["markers"], 0);
    EXPECT_THAT(children_of("patrols"), testing::ElementsAre("waypoint_data 40"));
    EXPECT_THAT(err, HasSubstr("do not give their map: 1"));
    EXPECT_EQ(answer("map --map 0 --tiles 31,48 --patrols --size 16")["patrols"], 0);
    EXPECT_EQ(answer("map --map 34 --corners -8920 -50 -8860 -110 --patrols --size 16")["patrols"], 0);
}

TEST_F(OverlayCommand, SaysWhatIsWrongWithARequest) {
    for (const auto& [line, complaint] : std::initializer_list<std::pair<std::string, std::string>>{
             {"map --mesh both", "server or built"},
             {"map --mesh server", "mmaps"},
             {"map --mesh built --as bird", "player or creature"},
             {"map --as creature", "no effect"},
             {"map --mesh built --hide-mesh", "no effect"},
             {"map --path 1 2 3 4 5 nan", "where a number belongs"},
             {"map --below roof", "where a number belongs"},
             {"map --corners 1 2 1 9", "shorter than a yard"},
             {"map --corners 1 2 1e9 9", "off the map"},
             {"map --corners 1 2 8 9 --tiles 32,32", "one of them"},
             {"map --patrols --html -", "--html does not show"},
             {"export --patrols --per-tile a", "--per-tile does not show"}}) {
        const Finished finished = plumb(words_of(line + " --map 34 --demo"), {.folder = folder.path()});
        EXPECT_EQ(finished.status, 2) << line;
        EXPECT_THAT(finished.err, HasSubstr(complaint)) << line;
    }
    EXPECT_THAT(refusal(words_of("map --map 34 --demo --path 1 2 3 4 5")), HasSubstr("--path"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    EXPECT_THAT(refusal({"map", "--map", "34", "--patrols", "--client", demo_client(folder), "-o", "-"}),
                HasSubstr("needs a server's tables"));
}

}  // namespace
}  // namespace plumb::test
