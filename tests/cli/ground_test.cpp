#include <array>
#include <cmath>
#include <filesystem>
#include <sstream>

#include "plumb.h"

namespace plumb::test {
namespace {

using Direction = std::array<double, 3>;

/// `v` turned by a quaternion, as an engine would: v + 2 q x (q x v + w v).
Direction turned_by(const Json& rotation, Direction v) {
    const Direction q{rotation["x"], rotation["y"], rotation["z"]};
    const double w = rotation["w"];
    const auto cross_q = [&](Direction b) {
        return Direction{q[1] * b[2] - q[2] * b[1], q[2] * b[0] - q[0] * b[2], q[0] * b[1] - q[1] * b[0]};
    };
    const Direction once = cross_q(v);
    const Direction twice = cross_q({once[0] + w * v[0], once[1] + w * v[1], once[2] + w * v[2]});
    return {v[0] + 2 * twice[0], v[1] + 2 * twice[1], v[2] + 2 * twice[2]};
}

Direction in_godot_axes(Direction v) { return {-v[1], v[2], -v[0]}; }
Direction in_unity_axes(Direction v) { return {-v[1], v[2], v[0]}; }

auto is_direction(Direction expected) { return ::testing::Pointwise(::testing::DoubleNear(1e-5), expected); }

Json demo_ground(const std::string& position) {
    return plumb_json({"where", "--demo", "--map", "0", position});
}

TEST(CacheOption, TheSmallestCacheChangesNoAnswer) {
    for (std::vector<std::string> words : {std::vector<std::string>{"audit", "--demo", "--with-faults"},
                                           {"where", "--demo", "--map", "0", "-9462 -8 63"}}) {
        const Finished usual = plumb(words);
        words.insert(words.end(), {"--cache", "1"});
        const Finished tight = plumb(words);
        EXPECT_EQ(tight.status, usual.status);
        EXPECT_EQ(tight.out, usual.out);
    }
    EXPECT_THAT(refusal({"audit", "--demo", "--cache", "2GB"}), HasSubstr("--cache is '2GB'"));
}

TEST(WhereCommand, InAHouseEachStoreyIsIndoorsAndTheRoofIsNot) {
    const Json downstairs = demo_ground("-9462 -8 63");
    EXPECT_NEAR(downstairs["ground_z"], 62.25, 0.002);
    EXPECT_EQ(downstairs["indoors"], true);

    const Json& floors = downstairs["floors"];
    ASSERT_EQ(floors.size(), 4) << "a roof, two storeys and the terrain";
    const Json upstairs = demo_ground("-9462 -8 " + floors[1].dump());
    EXPECT_EQ(upstairs["ground_z"], floors[1]);
    EXPECT_EQ(upstairs["indoors"], true);
    EXPECT_EQ(demo_ground("-9462 -8 " + floors[0].dump())["indoors"], false);
}

TEST(WhereCommand, WithSeveralFloorsAndNoHeightNoneIsChosen) {
    const Json ground = demo_ground("-9462 -8");
    EXPECT_EQ(ground["ground_z"], nullptr);
    EXPECT_EQ(ground["indoors"], nullptr);
}

TEST(WhereCommand, TheLakeIsTheSameFromTheBridgeAndFromUnderIt) {
    const Json on_bridge = demo_ground("-8945 -50 87");
    const Json swimming = demo_ground("-8945 -50 80");
    EXPECT_GT(on_bridge["ground_z"], 82.75);
    EXPECT_NEAR(swimming["ground_z"], 77, 0.002);
    EXPECT_EQ(swimming["liquid"], (Json{{"z", 82.75}, {"kind", "water"}, {"depth", 5.75}}));
    EXPECT_EQ(on_bridge["liquid"], swimming["liquid"]);
    EXPECT_THAT(plumb({"where", "--demo", "--map", "0", "-8945 -50 80"}).out,
                HasSubstr("82.750, 5.75 yards deep"));
}

TEST(WhereCommand, ACaveUnderAHoleHasAFloorAndNoTerrain) {
    const Json cave = demo_ground("-8829.17 -220.83 90");
    EXPECT_EQ(cave["terrain_z"], nullptr);
    EXPECT_NEAR(cave["ground_z"], 90, 0.002);
    EXPECT_EQ(cave["no_ground"], nullptr);
}

TEST(LosCommand, AFloorBlocksAndOpenAirDoesNot) {
    const Json down = plumb_json({"los", "--demo", "--map", "0", "-9462 -8 64", "-9462 -8 50"});
    EXPECT_EQ(down["clear"], false);
    EXPECT_NEAR(down["hit"]["z"], 62.25, 0.002);
    EXPECT_NEAR(down["distance"], 1.75, 0.002);

    const Json over = plumb_json({"los", "--demo", "--map", "0", "-9490", "-8", "120", "-9430", "-8", "120"});
    EXPECT_EQ(over["clear"], true);
    EXPECT_EQ(over["hit"], nullptr);
    EXPECT_EQ(over["incomplete"], false);
}

TEST(LosCommand, HalfALineIsRefusedAndAnEndOffTheMapHasNoAnswer) {
    EXPECT_THAT(refusal({"los", "--demo", "--map", "0", "1", "2", "3", "4", "5"}),
                HasSubstr("two positions"));
    const Finished far = plumb({"los", "--demo", "--map", "0", "0 0 0", "95000 0 0"});
    EXPECT_EQ(far.status, 1);
    EXPECT_THAT(far.err, HasSubstr("off the map"));
}

TEST(PlacementsCommand, TheInnFacesThirtyDegreesWestOfNorthInEveryEngine) {
    const auto inn_in = [](const std::string& space) {
        const Json inn = plumb_json({"placements", "--demo", "--map", "0", "31", "49", "--space", space})[0];
        EXPECT_THAT(inn["model"].get<std::string>(), HasSubstr("Inn.wmo"));
        return inn["rotation"];
    };
    const Direction front{1, 0, 0};
    const Direction facing{std::sqrt(0.75), 0.5, 0};
    EXPECT_THAT(turned_by(inn_in("server"), front), is_direction(facing));
    EXPECT_THAT(turned_by(inn_in("godot"), in_godot_axes(front)), is_direction(in_godot_axes(facing)));
    EXPECT_THAT(turned_by(inn_in("unity"), in_unity_axes(front)), is_direction(in_unity_axes(facing)));
}

using RealGroundCommands = RealFiles;

TEST_F(RealGroundCommands, TiltedModelsTurnAPointAlikeInEveryEngine) {
    const auto listed_in = [](const std::string& space) {
        return plumb_json({"placements", "--server-data", real_path("server-1.12"), "--map", "0", "31", "49",
                           "--space", space});
    };
    const Json server = listed_in("server");
    const Json godot = listed_in("godot");
    const Json unity = listed_in("unity");
    const Direction point{1, 2, 3};
    int tilted = 0;
    for (std::size_t i = 0; i < server.size(); ++i) {
        const Direction moved = turned_by(server[i]["rotation"], point);
        tilted += std::abs(moved[2] - point[2]) > 0.1 ? 1 : 0;
        EXPECT_THAT(turned_by(godot[i]["rotation"], in_godot_axes(point)),
                    is_direction(in_godot_axes(moved)));
        EXPECT_THAT(turned_by(unity[i]["rotation"], in_unity_axes(point)),
                    is_direction(in_unity_axes(moved)));
    }
    EXPECT_GT(tilted, 0);
}

TEST_F(RealGroundCommands, AnUndeadMageStandsInTheCrypt) {
    const Json spawn = plumb_json({"spawn", "undead", "mage", "--server-data", real_path("server-1.12")});
    EXPECT_NEAR(spawn["ground_z"], 121.670, 0.005);
    EXPECT_NEAR(spawn["position"]["z"], 121.670, 0.005);
}

/// The real server folder, without the model of Goldshire's inn.
class RealServerWithoutInn : public RealFiles {
protected:
    static constexpr std::string_view inn_file = "vmaps/Goldshireinn.wmo.vmo";

    void SetUp() override {
        RealFiles::SetUp();
        if (IsSkipped()) return;
        const auto server = std::filesystem::absolute(real_path("server-1.12"));
        for (const char* part : {"dbc", "maps"})
            std::filesystem::create_directory_symlink(server / part, folder / part);
        std::filesystem::create_directory(folder / "vmaps");
        for (const auto& file : std::filesystem::directory_iterator(server / "vmaps"))
            std::filesystem::create_symlink(file, folder / "vmaps" / file.path().filename());
        ASSERT_TRUE(std::filesystem::remove(folder / inn_file));
    }

    void expect_only_the_inn_spoiled() const {
        const Finished where = plumb({"where", "--server-data", folder.path(), "--map", "0"},
                                     {.input = "-9462.66 16.19 57\n-9460 20 57\n-9460 100 58\n"});
        EXPECT_EQ(where.status, 0);
        const std::size_t named = where.err.find("Goldshireinn");
        ASSERT_NE(named, std::string::npos) << where.err;
        EXPECT_THAT(where.err.substr(where.err.find('\n', named)), Not(HasSubstr("Goldshireinn")));

        std::istringstream lines(where.out);
        for (const bool in_bounds : {true, true, false}) {
            Json ground;
            lines >> ground;
            EXPECT_EQ(ground["incomplete"], in_bounds);
            EXPECT_EQ(ground["missing_models"], in_bounds ? Json{"Goldshireinn.wmo"} : Json::array());
        }
        EXPECT_EQ(sight("-9430 16 60", "-9500 16 60")["incomplete"], true);
        EXPECT_EQ(sight("-9445 100 70", "-9475 100 70")["incomplete"], false);
    }

    TempFolder folder;

private:
    [[nodiscard]] Json sight(const std::string& from, const std::string& to) const {
        return plumb_json({"los", "--server-data", folder.path(), "--map", "0", from, to});
    }
};

TEST_F(RealServerWithoutInn, AMissingModelIsNamedOnceAndSpoilsOnlyItsBounds) {
    expect_only_the_inn_spoiled();
}

/// These four, the inn, and Stormwind, which the folder never has.
TEST_F(RealServerWithoutInn, ManyMissingModelsAreCountedAndThreeAreNamed) {
    for (const char* model :
         {"Goldshireblacksmith.wmo", "Elwynntreecanopy03.m2", "Elwynntreecanopy04.m2", "Barrel01.m2"})
        ASSERT_TRUE(std::filesystem::remove(folder / "vmaps" / (std::string(model) + ".vmo"))) << model;
    EXPECT_THAT(plumb({"placements", "--server-data", folder.path(), "--map", "0", "31", "49"}).err,
                testing::AllOf(
                    HasSubstr("6 models are missing"),
                    HasSubstr(": Barrel01.m2, Elwynntreecanopy03.m2, Elwynntreecanopy04.m2 and 3 more\n")));
}

TEST_F(RealServerWithoutInn, ADamagedModelIsNamedOnceAndSpoilsOnlyItsBounds) {
    std::filesystem::copy_file(real_path("server-1.12") / inn_file, folder / inn_file);
    std::filesystem::permissions(folder / inn_file, std::filesystem::perms::owner_all);
    std::filesystem::resize_file(folder / inn_file, 1000);
    expect_only_the_inn_spoiled();
}

}  // namespace
}  // namespace plumb::test
