#include "plumb/formats/dbc.h"

#include <algorithm>
#include <array>
#include <limits>

#include <gmock/gmock.h>

#include "formats/samples.h"
#include "plumb/coords/grid.h"
#include "plumb/formats/dbc_columns.h"
#include "plumb/formats/tables.h"
#include "support/errors.h"

namespace plumb::test {
namespace {

using testing::HasSubstr;
using RealTables = RealFiles;

Dbc real_table(const std::string& server, const std::string& name) {
    return {real_bytes(server + "/dbc/" + name), name};
}

Dbc table_of(std::uint32_t fields, const std::vector<SampleRow>& rows) {
    return {sample_dbc(fields, rows), "T.dbc"};
}

TEST_F(RealTables, MapZeroHas51SafeLocationsIn112And92In335) {
    for (const auto& [server, count] : {std::pair{"server-1.12", 51}, {"server-3.3.5", 92}}) {
        const auto rows = parse_safe_locations(real_table(server, "WorldSafeLocs.dbc"));
        EXPECT_EQ(std::ranges::count(rows, MapId{0}, &SafeLocation::map), count);
    }
}

TEST_F(RealTables, NamesComeFromWhicheverLanguageIsFilled) {
    for (const auto& [server, name] :
         {std::pair{"server-1.12", "Elwynn Forest"}, {"server-3.3.5", "Forêt d'Elwynn"}}) {
        const auto areas = parse_areas(real_table(server, "AreaTable.dbc"));
        const auto elwynn = std::ranges::find(areas, AreaId{12}, &AreaRow::id);
        EXPECT_EQ(elwynn->name, name);
        EXPECT_FALSE(elwynn->parent);
        EXPECT_EQ(std::ranges::find(areas, AreaId{9}, &AreaRow::id)->parent, AreaId{12});
    }
}

TEST_F(RealTables, ADungeonHasAnEntranceAndAContinentHasNone) {
    const auto maps = parse_maps(real_table("server-3.3.5", "Map.dbc"));
    const auto map = [&](std::uint32_t id) { return *std::ranges::find(maps, MapId{id}, &MapRow::id); };
    EXPECT_EQ(map(1).directory, "Kalimdor");
    EXPECT_FALSE(map(0).entrance);
    EXPECT_FALSE(map(571).entrance);  // Stored as map 0 at 0, 0.
    EXPECT_EQ(map(33).entrance.value().map, MapId{0});
    EXPECT_EQ(to_tile(map(33).entrance.value().point), Tile(29, 32));
}

TEST_F(RealTables, TheHumanStartIsWhereTheGameShowsItOnElwynnsMap) {
    for (const char* server : {"server-1.12", "server-3.3.5"}) {
        const auto zones = parse_zone_maps(real_table(server, "WorldMapArea.dbc"));
        const auto elwynn = std::ranges::find(zones, std::optional(AreaId{12}), &ZoneMapRow::zone);
        const ZonePercent percent = to_zone_percent(CanonicalPoint(-8949.95, -132.493), elwynn->rectangle);
        EXPECT_NEAR(percent.x(), 48.06, 0.005);
        EXPECT_NEAR(percent.y(), 43.65, 0.005);
    }
}

TEST_F(RealTables, InferredKindsMatchTheKnownOnes) {
    const Dbc table = real_table("server-3.3.5", "WorldMapArea.dbc");
    const auto inferred = dbc_columns(table, "Unknown.dbc");
    ASSERT_EQ(inferred.size(), 11);
    const auto known = dbc_columns(table, "DBFilesClient\\worldmaparea.DBC");
    ASSERT_EQ(known.size(), 8);
    for (const DbcColumn& column : known) EXPECT_EQ(inferred[column.field].kind, column.kind) << column.name;
}

TEST(Tables, BurningCrusadeLayoutsAreToldFromTheFieldCount) {
    const MapRow map = parse_maps(table_of(125, {{{0, 540},
                                                  {1, "Halls"},
                                                  {2, 1},
                                                  {12, "Залы"},
                                                  {27, 3714},
                                                  {117, 530},
                                                  {118, -305.5F},
                                                  {119, 3061.5F}}}))[0];
    EXPECT_EQ(map.directory, "Halls");
    EXPECT_EQ(map.name, "Залы");
    EXPECT_EQ(map.area, AreaId{3714});
    EXPECT_EQ(map.entrance.value().map, MapId{530});
    EXPECT_EQ(map.entrance.value().point, CanonicalPoint(-305.5, 3061.5));

    const AreaRow area = parse_areas(table_of(35, {{{0, 7}, {2, 5}, {3, 99}, {26, "Last slot"}}}))[0];
    EXPECT_EQ(area.name, "Last slot");
    EXPECT_EQ(area.explore_bit, 99);

    const auto zones =
        parse_zone_maps(table_of(9, {{{4, 4.F}, {5, 3.F}, {6, 2.F}, {7, 1.F}}, {{3, "No rectangle"}}}));
    ASSERT_EQ(zones.size(), 1);
    EXPECT_EQ(zones[0].rectangle.top_left, CanonicalPoint(2, 4));
}

TEST(Tables, ATriggerHasItsBoxInFileOrder) {
    const TriggerRow row = parse_triggers(
        table_of(10, {{{2, 1.F}, {3, 2.F}, {4, 3.F}, {6, 4.F}, {7, 5.F}, {8, 6.F}, {9, 7.F}}}))[0];
    EXPECT_EQ(row.centre, CanonicalPosition(1, 2, 3));
    EXPECT_THAT((std::array{row.radius, row.length, row.width, row.height, row.yaw.radians()}),
                testing::ElementsAre(0, 4, 5, 6, 7));
}

TEST(Tables, AnUnknownFieldCountListsTheKnownOnes) {
    EXPECT_THAT(error_of([] { return parse_maps(table_of(20, {})); }),
                HasSubstr("T.dbc: 20 fields, where Map.dbc has 42 in 1.12, 125 in 2.4.3 and 66 in 3.3.5a"));
}

TEST(Tables, NanIsRefusedWithItsRowAndField) {
    const Dbc table = table_of(14, {{}, {{3, std::numeric_limits<float>::quiet_NaN()}}});
    EXPECT_THAT(error_of([&] { return parse_safe_locations(table); }),
                HasSubstr("row 1, field 3: the number is NaN"));
}

TEST(DbcFile, NewerFormatsAreRefusedByName) {
    for (const std::string magic : {"WDB2", "WDB5", "WDC3"}) {
        EXPECT_THAT(error_of([&] { return Dbc(as_bytes(magic), "T.dbc"); }),
                    HasSubstr("a " + magic + " table"));
    }
}

TEST(DbcFile, WhatIsOutOfRangeIsAnError) {
    const Dbc table = table_of(2, {{{1, 500}}});
    EXPECT_THAT(error_of([&] { return table.u32(1, 0); }), HasSubstr("no row 1, field 0"));
    EXPECT_THAT(error_of([&] { return table.text(0, 1); }), HasSubstr("the text at offset 500"));
    EXPECT_THAT(error_of([&] { return dbc_field_column(table, "T.dbc", 2); }), HasSubstr("no field 2"));
}

TEST(DbcColumns, AnUnknownTableHasANumberedColumnForEachField) {
    const Dbc table = table_of(4, {{{0, -1}, {1, "one"}, {2, 0.5F}, {3, 1}}, {{1, "caf\xE9"}}});
    const auto columns = dbc_columns(table, "T.dbc");
    EXPECT_EQ(columns.at(2).name, "2");
    EXPECT_EQ(dbc_value(table, 0, columns[0]), DbcValue(std::int64_t{-1}));
    EXPECT_EQ(dbc_value(table, 1, columns[1]), DbcValue("café"));
    EXPECT_EQ(dbc_value(table, 0, columns[2]), DbcValue(0.5));
    EXPECT_EQ(dbc_value(table, 0, columns[3]), DbcValue(std::int64_t{1}));
}

}  // namespace
}  // namespace plumb::test
