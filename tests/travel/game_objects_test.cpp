#include "plumb/travel/game_objects.h"

#include <numbers>
#include <random>

#include <gmock/gmock.h>

#include "plumb/coords/measure.h"
#include "plumb/travel/whereabouts.h"
#include "plumb/worlddb/database.h"
#include "support/errors.h"
#include "support/fake_game_data.h"
#include "support/files.h"
#include "world/shapes.h"

namespace plumb {
namespace {

constexpr MapId land{0};
constexpr MapId ferry_map{591};

enum Entry : std::uint32_t { door = 1, crate, big_crate, herb, unlisted, lost, ferry };

/// Level ground at height 0, on the two tiles that meet at Y = 0.
class MadeUpObjects : public ::testing::Test {
protected:
    MadeUpObjects() {
        data->placed.emplace();
        for (const int x : {31, 32}) data->add_tile(land, Tile(x, 31), 0);
        add_model(1, "door.m2", {0, 0, 0}, {0.5F, 4, 5});  // Hinged at its origin, so a wrong turn shows.
        add_model(2, "crate.m2", {-1, -1, 0}, {1, 1, 3});
        data->listed[3] = {};
        data->listed[5] = {"lost.m2", ModelBox{ModelPosition(-1, -1, 0), ModelPosition(1, 1, 1)}};
        db.object_templates = {{door, {"Door", 0, {}, 1}},
                               {crate, {"Crate", 5, {}, 2}},
                               {big_crate, {"Big", 5, {}, 2, 2}},
                               {herb, {"Herb", 3, {}, 3}},
                               {unlisted, {"Unlisted", 5, {}, 4}},
                               {lost, {"Lost", 5, {}, 5}},
                               {ferry, {"Ferry", 15, ferry_map, 2, 4}}};
    }

    void add_model(std::uint32_t display, const std::string& name, ModelVertex low, ModelVertex high) {
        ModelGroup group = test::empty_group();
        test::add_box(group, low, high);
        data->models[name] = {0, {group}};
        data->listed[display] = {name};
    }

    GameObjectRow& put(Entry entry, double x, double y, double z = 0, double facing = 0, MapId map = land) {
        const auto guid = static_cast<std::uint32_t>(db.game_objects.size() + 1);
        return db.game_objects.emplace_back(
            GameObjectRow{guid, {entry}, {map, ServerPosition(x, y, z), ServerYaw::from_radians(facing)}});
    }

    const GameObjects& objects(std::size_t cache_bytes = World::default_cache_bytes) {
        if (!made) {
            world = World(std::move(data), cache_bytes);
            made.emplace(world, db);
        }
        return *made;
    }

    const WorldMap& view() { return objects().map_with_objects(land); }
    Sight look_north_along(double y) {
        return view().line_of_sight(CanonicalPosition(90, y, 1), CanonicalPosition(110, y, 1));
    }

    std::unique_ptr<test::FakeGameData> data = std::make_unique<test::FakeGameData>();
    WorldDb db;
    World world;
    std::optional<GameObjects> made;
};

TEST_F(MadeUpObjects, AnObjectIsTurnedByItsFacingAndNotByItsQuaternion) {
    put(door, 100, 100).rotation = {0, 0, 1, 0};
    put(door, 100, 200, 0, std::numbers::pi / 2);
    EXPECT_NEAR(look_north_along(102).hit.value().x(), 100, 0.002);
    EXPECT_FALSE(look_north_along(98).hit);
    EXPECT_NEAR(look_north_along(200.25).hit.value().x(), 96, 0.002);
    EXPECT_FALSE(
        world.map(land).line_of_sight(CanonicalPosition(90, 102, 1), CanonicalPosition(110, 102, 1)).hit);
}

TEST_F(MadeUpObjects, OnlyClosedDoorsAndEverydayObjectsBlock) {
    db.object_templates[door].starts_open = true;
    put(door, 100, 10).state = ObjectState::closed;
    put(door, 100, 20).state = ObjectState::open;
    put(door, 100, 30);
    put(crate, 100, 40).state = ObjectState::open;
    put(crate, 100, 50).disabled = true;
    put(crate, 100, 60).presence = std::make_shared<Presence>(Presence{.events = {12}});
    put(crate, 100, 70).presence = std::make_shared<Presence>(Presence{.events = {-12}});
    put(herb, 100, 80);
    std::vector<int> blocked;
    for (int y = 10; y <= 80; y += 10) {
        if (look_north_along(y + 0.5).hit) blocked.push_back(y);
        EXPECT_FALSE(look_north_along(y + 0.5).incomplete);
    }
    EXPECT_THAT(blocked, ::testing::ElementsAre(10, 40, 70));
    EXPECT_EQ(objects().floor_near(land, CanonicalPosition(100, 60, 3)).row, &db.game_objects[5]);
}

TEST_F(MadeUpObjects, AnObjectOnATilesEdgeIsOnBothTilesAndOnceInTheMesh) {
    put(big_crate, 100, 0.5);
    for (const double y : {-1.0, 2.0})
        EXPECT_NEAR(view().floor_under(CanonicalPosition(100, y, 7)).z().value(), 6, 0.002);
    const CanonicalPosition middle(100, 0, 3);
    const CollisionMesh mesh = view().collision_mesh(CanonicalBox{middle, middle}.padded(10));
    EXPECT_EQ(std::ranges::count(mesh.triangles, SurfaceKind::object, &MeshTriangle::kind), 12);
    EXPECT_EQ(view().solid_at(middle).solid.value().kind, SurfaceKind::object);
}

TEST_F(MadeUpObjects, AnObjectStandsOnAnotherButNotOnItselfOrItsTwin) {
    put(crate, 100, 100);
    put(crate, 100, 100, 3);
    put(crate, 200, 100, 40);
    put(big_crate, 200, 100.05, 40);
    const auto& rows = db.game_objects;
    const ObjectFloor stacked = objects().floor_near(land, CanonicalPosition(100, 100, 3), &rows[1]);
    EXPECT_NEAR(stacked.z.value(), 3, 0.002);
    EXPECT_EQ(stacked.row, rows.data());
    EXPECT_FALSE(objects().floor_near(land, CanonicalPosition(200, 100, 45), &rows[2]).z);
    EXPECT_EQ(objects().floor_near(land, CanonicalPosition(200, 100, 45)).row, &rows[3]);
    EXPECT_FALSE(objects().floor_near(land, CanonicalPosition(100, 100, 0.5)).z);
    EXPECT_NEAR(objects().floor_near(land, CanonicalPosition(100, 100, 39)).z.value(), 6, 0.002);
}

TEST_F(MadeUpObjects, AnUnknownModelMakesOnlyNearbyAnswersIncomplete) {
    put(unlisted, 100, 100);
    put(lost, 100, 200);
    put(crate, 100, 300).entries = {crate, herb};
    EXPECT_TRUE(view().ground_at(CanonicalPoint(100, 120)).object_unknown);
    EXPECT_TRUE(view().ground_at(CanonicalPoint(100, 120)).incomplete);
    EXPECT_THAT(view().ground_at(CanonicalPoint(100, 200)).missing_models, ::testing::ElementsAre("lost.m2"));
    for (const double y : {120, 200, 300}) EXPECT_TRUE(look_north_along(y).incomplete) << y;
    for (const double y : {130, 202, 302}) EXPECT_FALSE(look_north_along(y).incomplete) << y;

    const GameObjectRow* const unknown = db.game_objects.data();
    EXPECT_EQ(objects().floor_near(land, CanonicalPosition(100, 100, 20)).unknown, unknown);
    EXPECT_EQ(objects().floor_near(land, CanonicalPosition(100, 100, 39)).unknown, nullptr);
    EXPECT_EQ(objects().floor_near(land, CanonicalPosition(100, 100, 0), unknown).unknown, nullptr);
}

TEST_F(MadeUpObjects, ABodyIsSolidOrNothingOrUnknown) {
    for (const Entry entry : {big_crate, herb, unlisted, lost, Entry{0}}) put(entry, 100, 100, 10);
    const auto body = [&](std::size_t i) { return objects().body_of(db.game_objects[i]); };
    EXPECT_EQ(body(0).solidity, Solidity::solid);
    EXPECT_EQ(body(0).bounds, (CanonicalBox{CanonicalPosition(98, 98, 10), CanonicalPosition(102, 102, 16)}));
    EXPECT_EQ(body(1).solidity, Solidity::nothing_collides);
    for (const std::size_t i : {2, 3, 4}) EXPECT_EQ(body(i).solidity, Solidity::unknown) << i;
}

TEST_F(MadeUpObjects, ThousandsAtOneSpotAreAFewPlacements) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> jitter(-0.01, 0.01);
    for (int i = 0; i < 40'000; ++i)
        put(crate, 100 + jitter(random), 100 + jitter(random), 20, jitter(random));
    EXPECT_THAT(view().objects_at(CanonicalPoint(100.5, 100.2)).floors, ::testing::SizeIs(::testing::Le(3)));
    EXPECT_FALSE(view().ground_at(CanonicalPoint(100, 100)).incomplete);
    for (const GameObjectRow& row : db.game_objects)
        ASSERT_FALSE(objects().floor_near(land, CanonicalPosition(100, 100, 23), &row).z);
}

TEST_F(MadeUpObjects, ACrowdThatIsNotAlikeIsThinnedAndSaysSo) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> jitter(-0.3, 0.3);
    for (int i = 0; i < 40'000; ++i) put(crate, 100 + jitter(random), 100 + jitter(random), 20, i);
    EXPECT_THAT(view().objects_at(CanonicalPoint(100, 100)).floors, ::testing::SizeIs(32));
    EXPECT_TRUE(view().ground_at(CanonicalPoint(100, 100)).incomplete);
    EXPECT_FALSE(view().ground_at(CanonicalPoint(100, 103)).incomplete);
}

TEST_F(MadeUpObjects, APassengerStandsOnTheShipInItsOwnAxes) {
    put(crate, 2, 2, 12, 0, ferry_map);
    const WorldMap& deck = *objects().deck(ferry_map);
    EXPECT_NEAR(deck.floor_under(CanonicalPosition(2, 2, 20)).z().value(), 12, 0.002);
    EXPECT_FALSE(deck.ground_at(CanonicalPoint(5, 0)).ground_z);
    EXPECT_FALSE(deck.ground_at(CanonicalPoint(5, 0)).incomplete);
    EXPECT_EQ(objects().deck(land), nullptr);

    const Places places(world.tables(), db);
    const auto ground = [&](ObjectGround which) {
        const Place place{&world.map(ferry_map), CanonicalPoint(2, 2), 20};
        return whereabouts(world, places, place, objects(), which).ground.value().ground_z.value();
    };
    EXPECT_NEAR(ground(ObjectGround::decks), 12, 0.002);
    EXPECT_NEAR(ground(ObjectGround::everyday), 15, 0.002);
}

TEST_F(MadeUpObjects, AShipOfUnknownModelHasNoDeck) {
    db.object_templates[ferry].display_id = 5;
    EXPECT_TRUE(objects().is_transport(ferry_map));
    EXPECT_EQ(objects().deck(ferry_map), nullptr);
}

TEST_F(MadeUpObjects, AnswersSurviveEvictionOnManyThreadsAndTheWorldOutlivesThem) {
    std::vector<CanonicalPosition> tops;
    for (int i = 0; i < 200; ++i) {
        put(crate, 100, 700.0 * (i % 20 - 10) + i);
        tops.push_back(to_canonical(db.game_objects.back().location.position).with_z(4));
    }
    std::vector floors(tops.size(), Height(NoGround::no_tile));
    EXPECT_TRUE(objects(/*cache_bytes=*/1).deck(ferry_map)->floor_under(CanonicalPosition(0, 0, 12)).z());
    view().floors_under(tops, floors);
    for (const Height floor : floors) EXPECT_NEAR(floor.z().value_or(0), 3, 0.002);
    made.reset();
    EXPECT_EQ(world.map(land).floor_under(CanonicalPosition(100, -100, 4)).z(), 0);
}

TEST(GameObjectTables, MustBeThereWhenAskedFor) {
    EXPECT_THAT(test::error_of([] { require_game_objects(built_in_world_db()); }),
                ::testing::HasSubstr("hold no game objects"));
}

class RealObjects : public test::RealFiles {};

TEST_F(RealObjects, TheDeadminesClosedDoorBlocksSight) {
    const World world(open_server_data(test::real_path("server-1.12")));
    Database database;
    database.apply(test::real_path("sql/mangoszero"));
    const WorldDb db = database.read_rows();
    const GameObjects objects(world, db);
    const CanonicalPosition from(-191, -452.5, 56);
    const CanonicalPosition to(-191.9, -462.5, 56);
    EXPECT_FALSE(world.map(MapId{36}).line_of_sight(from, to).hit);
    EXPECT_NEAR(distance(from, objects.map_with_objects(MapId{36}).line_of_sight(from, to).hit.value()),
                4.196, 0.005);
}

TEST_F(RealObjects, CrewsStandOnTheDecksOfAZeppelinAndAShip) {
    const World world(open_server_data(test::real_path("server-1.12")));
    WorldDb db;
    db.object_templates = {{1, {"Zeppelin", 15, MapId{591}, 3031}}, {2, {"Ship", 15, MapId{584}, 3015}}};
    const GameObjects objects(world, db);
    EXPECT_NEAR(
        objects.deck(MapId{591})->floor_under(CanonicalPosition(4.22547, -13.2054, -23.6)).z().value(),
        -23.677, 0.005);
    EXPECT_NEAR(objects.deck(MapId{584})->floor_under(CanonicalPosition(13.2057, -2.817, 6.2)).z().value(),
                6.100, 0.005);
}

}  // namespace
}  // namespace plumb
