#include "plumb/travel/spawn.h"

#include <gmock/gmock.h>

#include "plumb/travel/character.h"
#include "support/errors.h"
#include "support/fake_game_data.h"
#include "support/files.h"

namespace plumb {
namespace {

using ::testing::HasSubstr;

constexpr Character orc_warrior{Race::orc, Class::warrior};

/// Kalimdor is level at `height` around the Orc's start. Map 30 has two safe locations, and map 36 none.
World world_with_ground_at(float height) {
    auto data = std::make_unique<test::FakeGameData>();
    data->rows.maps = {
        {MapId{0}, "Azeroth"}, {MapId{1}, "Kalimdor"}, {MapId{30}, "PVPZone01"}, {MapId{36}, "Mine"}};
    data->rows.safe_locations = {{7, MapId{1}, CanonicalPosition(1, 1, 1), "Elsewhere"},
                                 {6, MapId{30}, CanonicalPosition(5, 6, 7), "Field"},
                                 {8, MapId{30}, CanonicalPosition(1, 2, 3), "Cave"}};
    data->add_tile(MapId{1}, Tile(39, 33), height);
    return World(std::move(data));
}

TEST(Characters, AreReadByIdOrByNameHoweverItIsSpelled) {
    EXPECT_EQ(parse_race("Night Elf"), Race::night_elf);
    EXPECT_EQ(parse_race("SCOURGE"), Race::undead);
    EXPECT_EQ(parse_race("10"), Race::blood_elf);
    EXPECT_EQ(parse_class("death-knight"), Class::death_knight);
    EXPECT_EQ(parse_class("11"), Class::druid);
}

TEST(Characters, AnUnknownNameIsRefusedWithASuggestion) {
    EXPECT_THAT(test::error_of([] { return parse_race("ork"); }), HasSubstr("Did you mean Orc?"));
    EXPECT_THAT(test::error_of([] { return parse_class("warior"); }), HasSubstr("Did you mean Warrior?"));
    for (const char* text : {"", "0", "258", "-2"}) {
        EXPECT_THAT(test::error_of([&] { return parse_race(text); }), HasSubstr("there is no race"));
    }
}

TEST(Spawning, StandsOnGroundWithinTwoYardsOfTheStoredHeight) {
    for (const float height : {37.0F, 40.5F}) {
        const World world = world_with_ground_at(height);
        const Spawn spawn = find_spawn(world, built_in_world_db(), orc_warrior);
        EXPECT_EQ(spawn.landing.position, ServerPosition(-618.518, -4251.67, height));
        EXPECT_EQ(spawn.landing.map->directory(), "Kalimdor");
        EXPECT_EQ(height_note(spawn.landing), std::nullopt);
        EXPECT_EQ(spawn.warning, std::nullopt);
    }
}

TEST(Spawning, KeepsTheStoredHeightWhereGroundIsFurtherAndSaysSo) {
    for (const auto& [height, note] :
         {std::pair{36.5F, "2.2 yards below"}, std::pair{41.0F, "2.3 yards above"}}) {
        const World world = world_with_ground_at(height);
        const Spawn spawn = find_spawn(world, built_in_world_db(), orc_warrior);
        EXPECT_EQ(spawn.landing.position.z(), 38.718);
        EXPECT_THAT(*height_note(spawn.landing), HasSubstr(note));
    }
}

TEST(Spawning, AnOrcNeverWakesInNorthshireUnwarned) {
    const World world = world_with_ground_at(0);
    const Spawn spawn = *find_spawn(world.map(MapId{0}), built_in_world_db(), orc_warrior);
    EXPECT_EQ(spawn.source, SpawnSource::fallback);
    EXPECT_EQ(spawn.landing.position, ServerPosition(-8949.95, -132.493, 83.5312));
    EXPECT_EQ(spawn.warning, "WoW: race=Orc class=1 has no spawn on map=0; using fallback");
}

TEST(Spawning, AMapWithNoStartOffersItsFirstSafeLocationOrNothing) {
    const World world = world_with_ground_at(0);
    const Spawn spawn = *find_spawn(world.map(MapId{30}), built_in_world_db(), orc_warrior);
    EXPECT_EQ(spawn.source, SpawnSource::safeloc);
    EXPECT_EQ(spawn.landing.position, ServerPosition(5, 6, 7));
    EXPECT_THAT(*spawn.warning, HasSubstr("safe location 6 (Field)"));
    EXPECT_FALSE(find_spawn(world.map(MapId{36}), built_in_world_db(), orc_warrior));
}

TEST(Spawning, AnImpossibleCharacterIsRefusedEvenWhereAFallbackExists) {
    const World world = world_with_ground_at(0);
    const Character orc_paladin{Race::orc, Class::paladin};
    EXPECT_THAT(
        test::error_of([&] { return find_spawn(world.map(MapId{0}), built_in_world_db(), orc_paladin); }),
        HasSubstr("Warrior, Hunter, Rogue, DeathKnight, Shaman, Warlock"));
}

TEST(Spawning, AStartOnAMapThatTheDataLacksIsRefused) {
    const World world = world_with_ground_at(0);
    EXPECT_THAT(
        test::error_of([&] { return find_spawn(world, built_in_world_db(), {Race::draenei, Class::mage}); }),
        HasSubstr("map 530, which Map.dbc lacks"));
}

using RealSpawning = test::RealFiles;

TEST_F(RealSpawning, EveryCharacterStandsOnTerrainButTheUndeadAndDeathKnights) {
    const World world(open_server_data(test::real_path("server-3.3.5")));
    const WorldDb db = built_in_world_db();
    ASSERT_EQ(db.starts.size(), 62);
    for (const StartRow& row : db.starts) {
        SCOPED_TRACE(name(row.character.race) + " " + name(row.character.character_class));
        const Landing landing = find_spawn(world, db, row.character).landing;
        const bool in_a_building =
            row.character.race == Race::undead || row.character.character_class == Class::death_knight;
        EXPECT_EQ(landing.on_floor, !in_a_building);
        EXPECT_EQ(landing.position.z(), in_a_building ? row.location.position.z() : landing.ground.terrain_z);
        // The rows of Blood Elves and Draenei name an area of their zone.
        const Region region = *landing.map->region_at(to_canonical(landing.position));
        EXPECT_EQ(row.location.map == MapId{530} ? region.area.id : region.zone->id, row.zone);
    }
}

}  // namespace
}  // namespace plumb
