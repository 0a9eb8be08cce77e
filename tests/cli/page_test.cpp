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
