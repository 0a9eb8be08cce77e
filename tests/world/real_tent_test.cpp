#include <array>
#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "plumb/coords/convert.h"
#include "plumb/demo/internal/adt_writer.h"
#include "plumb/demo/internal/wdt_writer.h"
#include "plumb/world/world.h"
#include "support/files.h"

namespace plumb {
namespace {

/// The real troll tent, in a generated ADT of a loose client folder. It is open at both ends of its y axis.
class RealTent : public test::RealFiles {
protected:
    static constexpr CanonicalPosition origin{-9000, -200, 20};

    // Measured in the model's own axes by a separate reader of its group file: the canvas on either side of
    // (0, 0, 4), and the ridge above it.
    static constexpr double eye = 4;
    static constexpr double right_side = 6.827;
    static constexpr double left_side = -8.5757;
    static constexpr double ridge = 8.6931;

    const WorldMap& pitch(PlacementAngles angles) {
        const Tile tile(32, 48);
        const BuildingPlacement tent{.model = R"(World\wmo\TrollTent.wmo)",
                                     .unique_id = 1,
                                     .position = to_placement(origin),
                                     .angles = angles,
                                     .bounds_low = to_placement(from_origin(30, 30, -30)),
                                     .bounds_high = to_placement(from_origin(-30, -30, 30))};
        const auto level_ground = std::make_unique<TerrainTile>();
        save("World/Maps/Camp/Camp.wdt", demo::write_wdt(std::array{tile}));
        save("World/Maps/Camp/Camp_32_48.adt", demo::write_adt(tile, *level_ground, {.buildings = {tent}}));
        std::filesystem::create_directories(client_ / "World/wmo");
        for (const std::string file : {"trolltent.wmo", "trolltent_000.wmo"})
            std::filesystem::copy_file(test::real_path("models/" + file), client_ / ("World/wmo/" + file));
        world_ = World(open_client({client_.path()}));
        return world_.map("Camp");
    }

    static CanonicalPosition from_origin(double north, double west, double up) {
        return CanonicalPosition(origin.x() + north, origin.y() + west, origin.z() + up);
    }

    /// Where a point of the model should be, by three turns in a plane and no matrix.
    static CanonicalPosition turned(PlacementAngles angles, double x, double y, double z) {
        const auto turn = [](double& from, double& towards, double degrees) {
            const double angle = std::atan2(towards, from) + degrees * std::numbers::pi / 180;
            const double radius = std::hypot(from, towards);
            from = radius * std::cos(angle);
            towards = radius * std::sin(angle);
        };
        turn(y, z, angles[2]);
        turn(z, x, angles[0]);
        turn(x, y, angles[1]);
        return from_origin(-x, -y, z);
    }

    static void expect_hit(const Sight& sight, CanonicalPosition expected) {
        ASSERT_TRUE(sight.hit);
        EXPECT_NEAR(sight.hit->x(), expected.x(), 0.002);
        EXPECT_NEAR(sight.hit->y(), expected.y(), 0.002);
        EXPECT_NEAR(sight.hit->z(), expected.z(), 0.002);
        EXPECT_FALSE(sight.incomplete);
    }

private:
    void save(std::string_view name, ByteSpan bytes) const {
        client_.write(name, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    }

    test::TempFolder client_;
    World world_;
};

TEST_F(RealTent, UnturnedItBlocksNorthAndSouthAndIsOpenEastToWest) {
    const WorldMap& map = pitch({0, 0, 0});
    const CanonicalPosition inside = from_origin(0, 0, eye);
    expect_hit(map.line_of_sight(inside, from_origin(-40, 0, eye)), from_origin(-right_side, 0, eye));
    expect_hit(map.line_of_sight(inside, from_origin(40, 0, eye)), from_origin(-left_side, 0, eye));
    EXPECT_FALSE(map.line_of_sight(from_origin(0, -40, eye), from_origin(0, 40, eye)).hit);
}

TEST_F(RealTent, AfterAQuarterTurnItBlocksEastAndWestAndIsOpenNorthToSouth) {
    const WorldMap& map = pitch({0, 90, 0});
    const CanonicalPosition inside = from_origin(0, 0, eye);
    expect_hit(map.line_of_sight(inside, from_origin(0, -40, eye)), from_origin(0, -right_side, eye));
    expect_hit(map.line_of_sight(inside, from_origin(0, 40, eye)), from_origin(0, -left_side, eye));
    EXPECT_FALSE(map.line_of_sight(from_origin(-40, 0, eye), from_origin(40, 0, eye)).hit);
}

TEST_F(RealTent, TiltedAboutEveryAxisItsSidesRidgeAndOpeningsGoWithIt) {
    const PlacementAngles angles{12, 235, -20};
    const WorldMap& map = pitch(angles);
    const auto at = [&](double x, double y, double z) { return turned(angles, x, y, z); };
    expect_hit(map.line_of_sight(at(0, 0, eye), at(40, 0, eye)), at(right_side, 0, eye));
    expect_hit(map.line_of_sight(at(0, 0, eye), at(-40, 0, eye)), at(left_side, 0, eye));
    expect_hit(map.line_of_sight(at(0, 0, eye), at(0, 0, 40)), at(0, 0, ridge));
    EXPECT_FALSE(map.line_of_sight(at(0, -40, eye), at(0, 40, eye)).hit);
}

}  // namespace
}  // namespace plumb
