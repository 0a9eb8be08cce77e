#include <gmock/gmock.h>

#include "../cli/plumb.h"
#include "pages.h"
#include "plumb/base/file.h"

namespace plumb::test {
namespace {

/// As `two_maps`, but the tile of map 0 cannot be read.
class DamagedData final : public GameData {
public:
    std::optional<GameFile> read(std::string_view) const override { return std::nullopt; }
    std::vector<FileEntry> list() const override { return {}; }
    std::optional<GameFile> read_table(std::string_view) const override { return std::nullopt; }
    const GameTables& tables() const override { return sound_->tables(); }
    bool has_map(const MapKey& map) const override { return sound_->has_map(map); }
    std::vector<Tile> tiles(const MapKey& map) const override { return sound_->tiles(map); }
    std::vector<PlacedModel> map_models(const MapKey&) const override { return {}; }
    std::optional<Model> model(std::string_view) const override { return std::nullopt; }
    TileContents tile(const MapKey& map, Tile tile) const override {
        if (map.id == MapId{0}) throw Error("0003232.map: cut short", "Copy it again.");
        return sound_->tile(map, tile);
    }

private:
    std::unique_ptr<GameData> sound_ = two_maps();
};

TEST(Page, CountsFiltersSearchesAndOrdersItsRowsAndKeepsTheFiltersInTheAddress) {
    AuditResult clustered = five_findings();
    clustered.findings[1].position = ServerPosition(-120, -220, 11);
    const PageOptions narrowed{.synthetic = true, .accepted = 6, .scope = {"zone <b>", "errors only"}};
    visit({{{"totals"}, to_html(World(), five_findings(), narrowed)},
           {{"filters", "counts", "ids", "unchecked", "address"}, five_on_two_maps()},
           {{"order"}, to_html(World(), clustered)}});
}

TEST(Page, CanBeUsedByMouseByKeyboardAndOnAPhoneInEitherTheme) {
    visit({{{"markers", "readout", "keyboard", "copying", "noFix", "phone", "theme"}, five_on_two_maps()}});
}

TEST(Page, SaysWhatIsLackingWithNoGameDataADamagedTileOrNoTables) {
    const World world(two_maps());
    const PageOptions::View view{&world.map(MapId{1}),
                                 {CanonicalPoint(-100, -100), CanonicalPoint(-200, -300)}};
    const World damaged(std::make_unique<DamagedData>());
    visit({{{"noData"}, to_html(World(), five_findings())},
           {{"damaged"}, to_html(damaged, five_findings(), {.picture_bytes = few_bytes})},
           {{"view"}, to_html(world, {}, {.view = view, .audited = false})}});
}

TEST(Page, ShowsMarkupInANameAsText) {
    AuditResult result = five_findings();
    result.findings[0].name = "</script><b>";
    result.findings[1].name = "<!--<script>{{data}}\xff";
    result.findings[0].zone->name = "<b>zone";
    result.unchecked[0].reason = "<b>reason";
    visit({{{"markup"}, to_html(World(), result)}});
}

TEST(Page, KeepsItsDocumentSmallWithTwentyThousandFindings) {
    AuditResult result;
    for (int row = 0; row < 100; ++row) {
        for (int column = 0; column < 200; ++column) {
            const int guid = row * 200 + column + 1;
            result.findings.push_back(spawn("creature", guid, "Kobold" + std::to_string(guid), MapId{0},
                                            ServerPosition(-5.0 * row, -2.5 * column, 0)));
        }
    }
    visit({{{"crowd"}, to_html(World(two_maps()), result, {.picture_bytes = few_bytes})}});
}

TEST(Page, LeavesOutPicturesThatPassItsLimit) {
    EXPECT_THAT(five_on_two_maps(), HasSubstr("data:image/webp"));
    const std::string small = five_on_two_maps({.picture_bytes = 50});
    EXPECT_THAT(small, Not(HasSubstr("data:image/webp")));
    EXPECT_THAT(small, HasSubstr("left out to keep the page small"));
}

TEST(Page, KeepsTheReleasedRoomForPicturesByDefault) { EXPECT_EQ(PageOptions().picture_bytes, 12U << 20); }

TEST(Page, TheCommandNamesWhatNarrowedTheAuditAndWarnsOfAPagePastItsSize) {
    const TempFolder folder;
    const auto audit = [&](std::size_t rows) {
        // Long names fill the page with few findings.
        std::string csv = "id,position_x,position_y,position_z,orientation,map,name\n";
        for (std::size_t id = 1; id <= rows; ++id)
            csv += std::to_string(id) + ",99999,0,0,0,0," + std::string(50'000, 'x') + '\n';
        return plumb({"audit", "--db", folder.write("game_tele.csv", csv), "--rule", "off-map,in-air",
                      "--errors-only", "--html", folder / "audit.html"})
            .err;
    };
    EXPECT_THAT(audit(1), Not(HasSubstr(" MB")));
    EXPECT_THAT(read_text_file(folder / "audit.html"), HasSubstr("rules off-map, in-air; errors only"));
    EXPECT_THAT(audit(500), testing::ContainsRegex("the page takes 25.[0-9] MB.* one map or zone at a time"));
}

TEST(Page, CarriesTheLicenceOfLeaflet) {
    const std::string page = to_html(World(), {});
    EXPECT_THAT(page, HasSubstr("Vladimir Agafonkin"));
    EXPECT_THAT(page, HasSubstr("Redistributions in binary form must reproduce"));
}

}  // namespace
}  // namespace plumb::test
