#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>
#include <stdexcept>

#include <gtest/gtest.h>

#include "plumb/demo/demo.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/worlddb/world_db.h"
#include "support/files.h"

namespace plumb {
namespace {

/// The world as a client's reader sees it. The cache lets the tests' processes share one copy.
class DemoWorld : public ::testing::Test {
protected:
    [[nodiscard]] MapKey key(MapId map) const {
        const auto& maps = client->tables().maps;
        return {map, maps.at(std::ranges::find(maps, map, &MapRow::id) - maps.begin()).directory};
    }

    [[nodiscard]] TerrainChunk chunk_at(MapId map, CanonicalPoint point) const {
        const Chunk chunk = to_chunk(point);
        const auto terrain = client->tile(key(map), chunk.tile()).terrain;
        if (!terrain) throw std::runtime_error("no tile there");
        return terrain->chunk(chunk.x(), chunk.y());
    }

    /// Bilinear between a cell's corners, which is near enough on smooth land.
    [[nodiscard]] double ground(MapId map, CanonicalPoint point) const {
        const auto [cell, east, south] = to_cell_point(point);
        const TerrainChunk chunk = chunk_at(map, point);
        const auto corner = [&, x = cell.x() % 8, y = cell.y() % 8](int right, int down) -> double {
            return chunk.heights[TerrainChunk::corner_index(x + right, y + down)];
        };
        return std::lerp(std::lerp(corner(0, 0), corner(1, 0), east),
                         std::lerp(corner(0, 1), corner(1, 1), east), south);
    }

    [[nodiscard]] AreaRow area(AreaId id) const {
        const auto& areas = client->tables().areas;
        return areas.at(std::ranges::find(areas, id, &AreaRow::id) - areas.begin());
    }

    static constexpr MapId azeroth{0};
    const std::filesystem::path folder = demo::cached_world(PLUMB_DEMO_CACHE);
    const std::unique_ptr<GameData> client = open_client({folder});
};

TEST_F(DemoWorld, HasEveryTableAndItsMapsInIdOrder) {
    std::vector<std::pair<std::uint32_t, std::string>> maps;
    for (const MapRow& map : client->tables().maps) maps.emplace_back(number(map.id), map.directory);
    const decltype(maps) expected{{0, "Azeroth"},        {1, "Kalimdor"},
                                  {34, "StormwindJail"}, {36, "DeadminesInstance"},
                                  {530, "Expansion01"},  {609, "DeathKnightStart"}};
    ASSERT_EQ(maps, expected);
    EXPECT_EQ(client->tables().maps[0].name, "Eastern Kingdoms");
    EXPECT_FALSE(client->tables().maps[0].entrance);
    EXPECT_EQ(client->tables().absent, std::vector<std::string>{});
}

TEST_F(DemoWorld, EveryStartIsAtItsHeightAndInItsZone) {
    for (const StartRow& start : built_in_world_db().starts) {
        SCOPED_TRACE(start.origin.line);
        const CanonicalPosition stored = to_canonical(start.location.position);
        double expected = stored.z();
        if (start.character.character_class == Class::death_knight) {
            expected -= 272;
        } else if (start.character.race == Race::undead) {
            expected += 17;
        } else if (start.character.race == Race::gnome) {
            expected = 382.758;  // Most gnomes' rows are the dwarves' spot, rounded to whole yards.
        }
        EXPECT_NEAR(ground(start.location.map, to_point(stored)), expected, 0.01);
        const AreaRow here = area(chunk_at(start.location.map, to_point(stored)).area);
        EXPECT_TRUE(here.id == start.zone || here.parent == start.zone) << here.name;
    }
}

TEST_F(DemoWorld, ElwynnReachesFromStormwindToGoldshire) {
    const CanonicalPoint stormwind(-8833.38, 628.628);
    EXPECT_NEAR(ground(azeroth, stormwind), 94.0066, 0.001);
    EXPECT_EQ(area(chunk_at(azeroth, stormwind).area).name, "Stormwind City");
    EXPECT_EQ(area(chunk_at(azeroth, CanonicalPoint(-9464, 24)).area).name, "Goldshire");
    EXPECT_EQ(area(chunk_at(azeroth, CanonicalPoint(-9300, -700)).area).name, "Elwynn Forest");
}

TEST_F(DemoWorld, TheHillsideHasAHoleOfTwoByTwoCells) {
    const CanonicalPoint hole(-8829, -221);
    const Cell cell = to_cell_point(hole).cell;
    const TerrainChunk chunk = chunk_at(azeroth, hole);
    EXPECT_TRUE(chunk.has_hole(cell.x() % 8, cell.y() % 8));
    EXPECT_EQ(std::popcount(chunk.holes), 1);
    EXPECT_GT(ground(azeroth, CanonicalPoint(-8819, -228)) - ground(azeroth, CanonicalPoint(-8839, -214)), 5);
}

TEST_F(DemoWorld, ThePatchRaisesAMoundThatTheBaseArchiveLacks) {
    const CanonicalPoint top(-9250, 330);
    const Chunk chunk = to_chunk(top);
    const auto base = open_client({folder / "Data/common.MPQ"})->tile(key(azeroth), Tile(31, 49)).terrain;
    ASSERT_TRUE(base);
    const auto& before = base->chunk(chunk.x(), chunk.y()).heights;
    const auto after = chunk_at(azeroth, top).heights;
    double rise = 0;
    for (std::size_t i = 0; i < before.size(); ++i) rise = std::max<double>(rise, after[i] - before[i]);
    EXPECT_NEAR(rise, 40, 0.01);
}

TEST_F(DemoWorld, NeighbouringChunksShareTheirEdgesExactlyAcrossTilesToo) {
    for (const MapRow& map : client->tables().maps) {
        if (map.directory == "StormwindJail") continue;  // It has no terrain.
        std::map<std::pair<int, int>, TerrainChunk> chunks;
        for (const Tile tile : client->tiles(key(map.id))) {
            const auto terrain = client->tile(key(map.id), tile).terrain;
            ASSERT_TRUE(terrain);
            for (int i = 0; i < 256; ++i)
                chunks[{16 * tile.x() + i % 16, 16 * tile.y() + i / 16}] = terrain->chunks[i];
        }
        ASSERT_FALSE(chunks.empty());
        for (const auto& [place, chunk] : chunks) {
            const auto east = chunks.find({place.first + 1, place.second});
            const auto south = chunks.find({place.first, place.second + 1});
            for (int i = 0; i <= 8; ++i) {
                if (east != chunks.end()) {
                    ASSERT_EQ(chunk.heights[17 * i + 8], east->second.heights[17 * i]);
                }
                if (south != chunks.end()) {
                    ASSERT_EQ(chunk.heights[17 * 8 + i], south->second.heights[i]);
                }
            }
        }
    }
}

TEST_F(DemoWorld, SafeLocationsAreOnTheGroundAndAzerothHasMoreThanSixteen) {
    std::set<std::uint32_t> ids;
    std::set<std::string> names;
    for (const SafeLocation& place : client->tables().safe_locations) {
        EXPECT_NEAR(place.position.z(), ground(place.map, to_point(place.position)), 0.1) << place.name;
        if (place.map != azeroth) continue;
        ids.insert(place.id);
        names.insert(place.name);
    }
    EXPECT_GT(ids.size(), 16U);
    EXPECT_TRUE(ids.contains(4) && ids.contains(10));
    EXPECT_TRUE(names.contains("Stormwind"));
}

TEST_F(DemoWorld, TheHumanStartIsWhereTheGamesMapOfElwynnShowsIt) {
    const auto& zones = client->tables().zone_maps;
    const auto elwynn = std::ranges::find(zones, std::optional(AreaId{12}), &ZoneMapRow::zone);
    ASSERT_NE(elwynn, zones.end());
    const ZonePercent percent = to_zone_percent(CanonicalPoint(-8949.95, -132.493), elwynn->rectangle);
    EXPECT_NEAR(percent.x(), 48.1, 0.1);
    EXPECT_NEAR(percent.y(), 43.7, 0.1);
}

}  // namespace
}  // namespace plumb
