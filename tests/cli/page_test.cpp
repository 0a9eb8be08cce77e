#include "plumb.h"
#include "plumb/base/file.h"

namespace plumb::test {
namespace {

Json data_of_page(const std::string& file) {
    const std::string page = read_text_file(file);
    const std::size_t start = page.find('>', page.find("<script id=\"data\"")) + 1;
    return Json::parse(page.substr(start, page.find("</script>", start) - start));
}

TEST(HtmlOption, TheAuditsPageHoldsTheFindingsThatItPrints) {
    const TempFolder folder;
    const std::string file = folder / "audit.html";
    const Finished audit =
        plumb({"audit", "--demo", "--with-faults", "--rule", "in-air", "--json", "--html", file});
    ASSERT_EQ(audit.status, 1) << audit.err;
    const Json page = data_of_page(file);
    EXPECT_EQ(page["findings"].size(), Json::parse(audit.out)["findings"].size());
    EXPECT_EQ(page["synthetic"], true);
}

TEST(HtmlOption, AFindingOnAPatrolCarriesItsPath) {
    const TempFolder folder;
    const std::string file = folder / "audit.html";
    ASSERT_EQ(plumb({"audit", "--demo", "--with-faults", "--table", "waypoint_data", "--rule",
                     "under-ground,in-air", "--html", file})
                  .status,
              1);
    const Json page = data_of_page(file);
    const Json& finding = page["findings"].at(0);
    ASSERT_EQ(finding["key"], "id 40, point 4");
    EXPECT_EQ(page["paths"].at(finding.at("path").get<std::size_t>()).at(3), finding["at"]);
}

TEST(HtmlOption, AMapsPageDoesNotClaimAPathThatMayBeOnAnotherMap) {
    const TempFolder folder;
    const std::string client = demo_client(folder);
    const std::string orphan = folder.write("orphan.sql",
                                            "INSERT INTO waypoint_data (id, point, position_x, position_y, "
                                            "position_z) VALUES (77, 1, -8930, -132, 5);");
    ASSERT_EQ(plumb({"map", "--map", "0", "--tiles", "32,48", "--client", client, "--db", client + "/sql",
                     "--db", orphan, "--html", folder / "map.html"})
                  .status,
              0);
    const Json page = data_of_page(folder / "map.html");
    EXPECT_THAT(page["findings"].dump(), Not(HasSubstr("under-ground")));
    EXPECT_THAT(page["unchecked"]["rows"].dump(), HasSubstr("id 77, point 1"));
}

TEST(HtmlOption, TheFindingsOutsideTheChosenTilesAreOnlyCounted) {
    const TempFolder folder;
    const std::string client = demo_client(folder);
    const auto page_of = [&](std::vector<std::string> words) {
        words.insert(words.end(), {"--client", client, "--db", client + "/sql", "--db",
                                   client + "/faults.sql", "--html", folder / "map.html"});
        EXPECT_EQ(plumb(words).status, 0);
        return data_of_page(folder / "map.html");
    };
    const Json whole = page_of({"map", "--map", "0"});
    const Json tile = page_of({"map", "--map", "0", "--tiles", "32,48"});
    EXPECT_GT(tile["outsideView"], 0);
    EXPECT_EQ(tile["findings"].size() + tile["outsideView"].get<std::size_t>(), whole["findings"].size());
    ASSERT_FALSE(tile["findings"].empty());
    for (const Json& finding : tile["findings"]) EXPECT_NEAR(finding["at"][0].get<double>(), -8800, 266.7);
}

TEST(HtmlOption, AMapsPageShowsTheChosenTileAndAuditsTheMap) {
    const TempFolder folder;
    const std::string file = folder / "map.html";
    EXPECT_EQ(plumb_json({"map", "--demo", "--map", "0", "--tiles", "32,48", "--html", file})["findings"], 0);
    const Json page = data_of_page(file);
    EXPECT_GT(page["checked"], 0);
    EXPECT_NEAR(page["maps"][0]["northWest"][0].get<double>(), -8533.3, 1);
    EXPECT_THAT(refusal({"map", "--demo", "--map", "0", "--html", file, "--size", "64"}),
                HasSubstr("for a PNG"));
}

}  // namespace
}  // namespace plumb::test
