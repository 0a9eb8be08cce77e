#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "coords/generators.h"
#include "coords/oracle.h"
#include "plumb/coords/coords.h"

namespace plumb {
namespace {

template <class Space>
void check_space(Position<Space> (*convert)(CanonicalPosition),
                 oracle::Triple (*formula)(const oracle::Triple&)) {
    EXPECT_TRUE(rc::check([&] {
        const CanonicalPosition p = test::any_position();
        const auto [x, y, z] = formula({p.x(), p.y(), p.z()});
        RC_ASSERT(test::within(1e-9, convert(p), Position<Space>(x, y, z)));
        RC_ASSERT(test::within(1e-11, to_canonical(convert(p)), p));
    }));

    const CanonicalPosition back = to_canonical(convert(CanonicalPosition(NAN, INFINITY, 7)));
    EXPECT_TRUE(std::isnan(back.x()));
    EXPECT_EQ(back.y(), INFINITY);
    EXPECT_DOUBLE_EQ(back.z(), 7);
}

TEST(Convert, EverySpaceMatchesTheOracleRoundTripsAndPassesNanThrough) {
    check_space(to_server, [](const oracle::Triple& p) { return p; });
    check_space(to_placement, oracle::placement);
    check_space(to_placement_v2, oracle::placement_v2);
    check_space(to_vmap, oracle::vmap);
    check_space(to_godot, oracle::godot);
    check_space(to_unity, oracle::unity);
    check_space(to_unreal, oracle::unreal);
}

TEST(Convert, MigratingAVersion2PlacementKeepsThePlaceExactly) {
    EXPECT_TRUE(rc::check([] {
        const CanonicalPosition p = test::any_position();
        RC_ASSERT(migrate(to_placement_v2(p)) == to_placement(p));
    }));
}

TEST(Convert, TheCentreHasNoNegativeZero) {
    EXPECT_FALSE(std::signbit(to_unity(CanonicalPosition(0, 0, 0)).x()));
    EXPECT_FALSE(std::signbit(to_unreal(CanonicalPosition(0, 0, 0)).y()));
    EXPECT_FALSE(std::signbit(to_canonical(UnityPosition(0, 0, 0)).y()));
    EXPECT_FALSE(std::signbit(to_canonical(UnrealPosition(0, 0, 0)).y()));
}

TEST(Convert, AServerRefusesTheLastHalfYardAndNan) {
    EXPECT_TRUE(is_valid(ServerPosition(oracle::half_map - 0.6, 0.6 - oracle::half_map, 0)));
    EXPECT_FALSE(is_valid(ServerPosition(oracle::half_map - 0.4, 0, 0)));
    EXPECT_FALSE(is_valid(ServerPosition(0, 0.4 - oracle::half_map, 0)));
    EXPECT_FALSE(is_valid(ServerPosition(0, 0, NAN)));
}

TEST(Yaw, ConvertingKeepsTheFacingAndLandsInTheHalfOpenRange) {
    EXPECT_TRUE(rc::check([] {
        const double given = test::any_within(100);
        const double yaw = to_godot(to_canonical(ServerYaw::from_radians(given))).radians();
        RC_ASSERT(yaw >= -std::numbers::pi);
        RC_ASSERT(yaw < std::numbers::pi);
        RC_ASSERT(std::hypot(std::sin(yaw) - std::sin(given), std::cos(yaw) - std::cos(given)) < 1e-12);
        RC_ASSERT(to_server(to_canonical(GodotYaw::from_radians(yaw))).radians() == yaw);
    }));
}

TEST(Yaw, GodotsForwardVectorPointsWhereTheCharacterFaces) {
    EXPECT_TRUE(rc::check([] {
        const double facing = test::any_within(7);
        const double turn = to_godot(CanonicalYaw::from_radians(facing)).radians();
        const GodotPosition from = to_godot(CanonicalPosition(0, 0, 0));
        const GodotPosition ahead(from.x() - std::sin(turn), 0, from.z() - std::cos(turn));
        RC_ASSERT(
            test::within(1e-9, to_godot(CanonicalPosition(std::cos(facing), std::sin(facing), 0)), ahead));
    }));
}

TEST(Yaw, OnlyAConversionNormalisesAndInfinityBecomesNan) {
    EXPECT_EQ(ServerYaw::from_radians(7).radians(), 7);
    EXPECT_TRUE(std::isnan(to_canonical(ServerYaw::from_radians(INFINITY)).radians()));
    EXPECT_TRUE(std::isnan(to_canonical(ServerYaw::from_radians(NAN)).radians()));
}

// The Storm Peaks in WorldMapArea.dbc, and a live server's .gps there.
constexpr ZoneRectangle storm_peaks{CanonicalPoint(10197.916, 1841.6666), CanonicalPoint(5456.25, -5270.833)};
constexpr CanonicalPoint gps(8046.891602, -2915.905518);

TEST(ZonePercent, MatchesWhatAServerPrinted) {
    EXPECT_NEAR(to_zone_percent(gps, storm_peaks).x(), 66.890297, 1e-4);
    EXPECT_NEAR(to_zone_percent(gps, storm_peaks).y(), 45.364319, 1e-4);
}

TEST(ZonePercent, RoundTripsEvenOutsideTheZone) {
    EXPECT_TRUE(rc::check([] {
        const CanonicalPosition p = test::any_position();
        const CanonicalPoint back = to_point(to_zone_percent(to_point(p), storm_peaks), storm_peaks);
        RC_ASSERT(test::within(1e-9, back.at_height(p.z()), p));
    }));
}

TEST(ServerGrid, EachServerNumbersTheSameTileItsOwnWay) {
    using enum GridNumbering;
    for (const ServerGrid printed :
         {ServerGrid{trinitycore, 47, 26}, {azerothcore, 16, 37}, {vmangos, 37, 16}}) {
        EXPECT_EQ(to_server_grid(to_tile(gps), printed.numbering), printed);
        EXPECT_EQ(to_tile(printed), Tile(37, 16));
    }
}

// The conversions are constant expressions, in which undefined behaviour would not compile.
constexpr CanonicalPosition northshire = to_canonical(ServerPosition(-8949.95, -132.493, 83.5312));
static_assert(to_chunk(northshire) == Chunk(Tile(32, 48), 3, 12));
static_assert(to_chunk(to_tile(to_godot(northshire)), to_tile_local(to_godot(northshire))) ==
              to_chunk(northshire));
static_assert(to_canonical(to_unity(northshire)) == northshire);
static_assert(to_godot(CanonicalYaw::from_radians(1)).radians() == 1);
static_assert(to_point(ZonePercent(0, 0), storm_peaks) == storm_peaks.top_left);
static_assert(!to_chunk(CanonicalPoint(1e300, -1e300)).is_within_map_grid());

}  // namespace
}  // namespace plumb
