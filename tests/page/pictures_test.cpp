#include "../cli/plumb.h"
#include "../world/shapes.h"
#include "pages.h"

namespace plumb::test {
namespace {

Json data_of(const std::string& page) {
    const std::size_t start = page.find('>', page.find("<script id=\"data\"")) + 1;
    return Json::parse(page.substr(start, page.find("</script>", start) - start));
}

Finding creature_at(int guid, const std::string& name, ServerPosition position, double floor) {
    Finding finding = spawn("creature", guid, name, MapId{0}, position);
    finding.ground_z = floor;
    return finding;
}

/// A pond, a patrol, and a house with floors at 11 and 19.
std::string page_of_a_village() {
    auto data = two_maps();
    for (std::uint8_t y = 18; y < 30; ++y) {
        for (std::uint8_t x = 42; x < 54; ++x)
            data->liquid.push_back({x, y, LiquidKind::water, {12, 12, 12, 12}});
    }
    ModelGroup house = empty_group(0, true);
    add_box(house, {0, 0, 0}, {30, 30, 1});
    add_box(house, {0, 0, 8}, {30, 30, 9});
    add_box(house, {14, 9, 1}, {17, 11, 8});
    add_box(house, {20, 20, 9}, {22, 22, 11});
    data->models["house"] = {0, {house}};
    data->placed = {{placed_at(ModelKind::wmo, "house", CanonicalPosition(-300, -100, 10))}};

    Finding sunk = creature_at(1, "Sunk", ServerPosition(-100, -200, 7), 10);
    sunk.fixed_z = 10;
    sunk.entry = 299;
    put_in_the_mill(sunk);
    Finding patrol = creature_at(2, "Patrol", ServerPosition(-400, -400, 10), 10);
    patrol.rule = Rule::no_path;
    patrol.related = {ServerPosition(-430, -360, 12), *patrol.position};
    patrol.path = std::make_shared<const std::vector<ServerPosition>>(
        std::vector{patrol.related[0], patrol.related[1], ServerPosition(-390, -400, 10)});
    return to_html(
        World(std::move(data)),
        {.findings = {sunk, patrol, creature_at(3, "Downstairs", ServerPosition(-285, -85, 11), 11),
                      creature_at(4, "Beside", ServerPosition(-280, -80, 11), 11),
                      creature_at(5, "Upstairs", ServerPosition(-285, -85, 19), 19),
                      spawn("creature", 6, "Turned", MapId{0}, ServerPosition(-450, -50, 2)),
                      spawn("creature", 7, "Orbiting", MapId{0}, ServerPosition(-450, -150, 1e17)),
                      creature_at(8, "Buried", ServerPosition(-285, -85, 2), 11)}},
        {.picture_bytes = few_bytes});
}

TEST(PagePictures, ShowEachRowToScaleAtItsStoreyOrNameTheMissingModel) {
    auto data = two_maps();
    data->placed_on_map = {placed_at(ModelKind::wmo, "keep.wmo", CanonicalPosition(-100, -200, 10))};
    visit(
        {{{"sideView", "storey", "leg", "farFromTheFloor"}, page_of_a_village()},
         {{"missingModel"}, to_html(World(std::move(data)), five_findings(), {.picture_bytes = few_bytes})}});
}

TEST(PagePictures, AMissingModelBesideTheRowIsNamedToo) {
    auto data = two_maps();
    PlacedModel keep = placed_at(ModelKind::wmo, "keep.wmo", CanonicalPosition(-95, -200, 10));
    keep.bounds = {CanonicalPosition(-95, -210, 10), CanonicalPosition(-80, -190, 20)};
    data->placed = {{keep}};
    const Json findings =
        data_of(to_html(World(std::move(data)), five_findings(), {.picture_bytes = few_bytes}))["findings"];
    EXPECT_THAT(findings[0]["sounding"].value("problem", ""), HasSubstr("keep.wmo is missing"));
    EXPECT_FALSE(findings[2]["sounding"].contains("problem"));
}

TEST(PagePictures, AZonesPageListsOnlyThatZoneAndEachFindingOpensOnThePicture) {
    const TempFolder folder;
    const std::string client = demo_client(folder);
    const std::vector<std::string> sources{"--client",      client, "--db",
                                           client + "/sql", "--db", client + "/faults.sql"};
    const auto findings_in = [&](std::vector<std::string> words) {
        words.insert(words.end(), sources.begin(), sources.end());
        words.insert(words.end(), {"--html", folder / "map.html"});
        return plumb_json(words)["findings"].get<int>();
    };
    const int on_the_map = findings_in({"map", "--map", "0"});
    EXPECT_LT(findings_in({"map", "--zone", "Elwynn Forest"}), on_the_map);
    visit_file("zone", folder / "map.html");
}

TEST(PagePictures, AStrayRowDoesNotStretchTheMapAndABusyMapGetsTheFinerPicture) {
    auto data = two_maps();
    data->add_tile(MapId{0}, Tile(50, 50), 10);
    AuditResult result{.findings = {creature_at(1, "Stray", ServerPosition(-9800, -9800, 0), 10),
                                    spawn("creature", 2, "Alone", MapId{1}, ServerPosition(-250, -250, 0))}};
    for (int i = 0; i < 30; ++i)
        result.findings.push_back(creature_at(3 + i, "Herd", ServerPosition(-240 - 0.5 * i, -250, 0), 10));
    const Json page = data_of(to_html(World(std::move(data)), result, {.picture_bytes = 400'000}));
    const Json& busy = page["maps"][0];
    EXPECT_GT(busy["southEast"][0], -600);
    EXPECT_GT(busy["southEast"][1], -600);
    EXPECT_LT(2 * busy["yardsPerPixel"].get<double>(), page["maps"][1]["yardsPerPixel"].get<double>());
    EXPECT_EQ(page["closeUps"].size(), 3U) << "The stray keeps a close-up, and the herd shares one.";
}

TEST(PagePictures, WhereRoomIsShortErrorsGetSideViewsFirstAndThePageSaysWhatIsLeftOut) {
    AuditResult result{.findings = {creature_at(1, "Note", ServerPosition(-10, -10, 0), 10)}};
    result.findings[0].severity = Severity::note;
    for (int i = 0; i < 64; ++i) {
        const int row = i / 8;
        result.findings.push_back(
            creature_at(2 + i, "Wolf", ServerPosition(-50 - 60 * row, -50 - 60 * (i % 8), 0), 10));
    }
    const std::string page = to_html(World(two_maps()), result, {.picture_bytes = 30'000});
    const Json findings = data_of(page)["findings"];
    EXPECT_EQ(std::ranges::count_if(findings, [](const Json& each) { return each.contains("sounding"); }),
              64);
    visit({{{"shortOfRoom"}, page}});
}

}  // namespace
}  // namespace plumb::test
