/// Servers' `.mmtile` files: each project's format, paths over the files, and damage to the files.

#include "plumb/nav/internal/mmtile.h"

#include <limits>
#include <map>
#include <random>

#include <DetourNavMesh.h>
#include <gmock/gmock.h>

#include "nav/mmaps_folder.h"
#include "nav/yard.h"
#include "plumb/base/file.h"
#include "plumb/nav/internal/patch.h"
#include "support/errors.h"
#include "support/files.h"

namespace plumb::test {
namespace {

using nav_detail::parse_mmtile;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr Tile west(32, 48);
constexpr Tile middle(33, 48);
constexpr Tile east(34, 48);

/// A position on the terrain, in chunks east and south of the north-west corner of `west`.
CanonicalPosition at(double chunks_east, double chunks_south) {
    return mmtile_position({.tile = west}, chunks_east, chunks_south, 0);
}

class ServerMesh : public testing::Test {
protected:
    Path path(CanonicalPosition from, CanonicalPosition to, const Walker& walker = creature_walker) {
        return folder.mesh().path(from, to, {.walker = walker});
    }

    MmapsFolder folder;
};

/// The surfaces of the sample's ground, steep ground, water and magma, as read from a file in `format`.
std::vector<NavSurface> surfaces_read(const MmtileFormat& format, std::size_t link_size = 16) {
    MmtilePlan plan = sample_mmtile();
    plan.format = format;
    plan.link_size = link_size;
    MmapsFolder folder;
    folder.add(plan);
    const auto centre = [&](double across, double down) { return mmtile_position(plan, across, down, 0); };
    EXPECT_TRUE(folder.mesh().reach(centre(3.5, 0.5), centre(1.5, 3.5), {.walker = creature_walker}).found());
    std::vector<NavSurface> surfaces;
    for (const auto position : {centre(0.5, 0.5), centre(0.5, 1.5), centre(1.5, 1.5), centre(2.5, 1.5)})
        surfaces.push_back(folder.mesh().nearest_walkable(position, creature_walker).place.value().surface);
    return surfaces;
}

TEST(MmtileFormats, EachProjectsSurfacesAreToldApart) {
    using enum NavSurface;
    for (const MmtileFormat& format : {cmangos_mmtile, trinitycore_mmtile, vmangos_mmtile})
        EXPECT_THAT(surfaces_read(format), ElementsAre(ground, steep, water, magma)) << format.version;
    for (const MmtileFormat& format : {mangos_mmtile, azerothcore_mmtile, older_trinitycore_mmtile})
        EXPECT_THAT(surfaces_read(format), ElementsAre(ground, ground, water, magma)) << format.version;
}

TEST(MmtileFormats, ADetourWith32BitReferencesWritesShorterLinks) {
    EXPECT_EQ(surfaces_read(cmangos_mmtile, 12), surfaces_read(cmangos_mmtile, 16));
}

TEST(MmtileFormats, ATileOfOneSurfaceIsReadRightly) {
    using enum NavSurface;
    const auto read = [](std::uint32_t version, MmtileSurface stored) {
        MmapsFolder folder;
        folder.add(
            {.tile = west, .floors = {{.columns = 1, .rows = 1}}, .format = {version, 20, {{stored}}}});
        return folder.mesh().nearest_walkable(at(0.5, 0.5), creature_walker).place.value().surface;
    };
    EXPECT_EQ(read(4, {8, 8}), water);   // MaNGOS's sea.
    EXPECT_EQ(read(16, {8, 8}), water);  // AzerothCore's sea.
    EXPECT_EQ(read(8, {8, 8}), magma);   // CMaNGOS's magma.
    EXPECT_EQ(read(15, {9, 4}), water);  // TrinityCore's sea.
    EXPECT_EQ(read(4, {4, 4}), magma);   // MaNGOS's slime.
    EXPECT_EQ(read(6, {8, 4}), magma);   // VMaNGOS's slime.
    EXPECT_EQ(read(6, {5, 9}), ground);  // VMaNGOS's shallows.
}

TEST_F(ServerMesh, AFolderWithFourDigitIdsNamesItsTilesByXFirst) {
    folder.data().id_digits = 4;
    folder.data().add_tile(MapId{0}, west, 0);
    folder.data().files = {{"mmaps/0000.mmap", write_mmap()},
                           {"mmaps/00003248.mmtile", write_mmtile({.tile = west, .format = mangos_mmtile})}};
    const Path found = path(at(1, 1), at(9, 9));
    EXPECT_TRUE(found.found()) << found.reason;
    EXPECT_FALSE(found.incomplete);
}

TEST_F(ServerMesh, OnlyASwimmerCrossesWaterAndOnlyACreatureClimbsSteepGround) {
    folder.add({.tile = west,
                .floors = {{.east = 0, .columns = 1, .rows = 1},
                           {.east = 1, .columns = 1, .rows = 1, .surface = NavSurface::water},
                           {.east = 2, .columns = 1, .rows = 1},
                           {.east = 3, .columns = 1, .rows = 1, .surface = NavSurface::steep},
                           {.east = 4, .columns = 1, .rows = 1}}});
    Walker dry = creature_walker;
    dry.swims = false;
    EXPECT_TRUE(path(at(0.5, 0.5), at(4.5, 0.5)).found());
    EXPECT_EQ(path(at(0.5, 0.5), at(2.5, 0.5), dry).outcome, PathOutcome::no_path);
    EXPECT_TRUE(path(at(0.5, 0.5), at(2.5, 0.5), player_walker).found());
    EXPECT_EQ(path(at(2.5, 0.5), at(4.5, 0.5), player_walker).outcome, PathOutcome::no_path);
}

TEST_F(ServerMesh, APathOnAMeshThatLiesUnderTheGroundIsOnTheGround) {
    const MmtilePlan plan{.tile = Tile(32, 32), .floors = {{.height = -6}}};
    MmapsFolder sunken;
    sunken.add(plan);
    const Path found = sunken.mesh().path(mmtile_position(plan, 1, 1, -6), mmtile_position(plan, 3, 2, -6));
    ASSERT_TRUE(found.found()) << found.reason;
    for (const CanonicalPosition point : found.points) EXPECT_EQ(point.z(), 0);
}

TEST_F(ServerMesh, APathCrossesEachSideOfATileInAStraightLine) {
    for (const Tile tile : {west, middle, Tile(31, 48), Tile(32, 47), Tile(32, 49)})
        folder.add({.tile = tile});
    const CanonicalPosition from = at(8.5, 8.5);
    for (const CanonicalPosition to : {at(20.5, 8.5), at(-4.5, 8.5), at(8.5, 20.5), at(8.5, -4.5)}) {
        const Path found = path(from, to);
        ASSERT_TRUE(found.found()) << found.reason;
        EXPECT_NEAR(found.length, yards_between(from, to), 0.01);
        EXPECT_FALSE(found.incomplete);
    }
}

TEST_F(ServerMesh, APathGoesThroughTheOnlyOpeningInABorder) {
    folder.add({.tile = west, .floors = {{.east = 15, .columns = 1}}});
    folder.add(
        {.tile = middle, .floors = {{.south = 4, .columns = 1, .rows = 1}, {.east = 1, .columns = 1}}});
    const Path found = path(at(15.5, 1), at(17.5, 1));
    ASSERT_TRUE(found.found()) << found.reason;
    const double by_the_corners =
        2 * yards_between(at(15.5, 1), at(16, 4)) + yards_between(at(16, 4), at(17, 4));
    EXPECT_NEAR(found.length, by_the_corners, 0.01);
}

TEST_F(ServerMesh, FloorsAtDifferentHeightsAreNotJoinedAcrossABorder) {
    folder.add({.tile = west});
    folder.add({.tile = middle, .floors = {{.height = 10}}});
    const Path found = path(at(15, 1), at(17, 1).with_z(10));
    EXPECT_EQ(found.outcome, PathOutcome::no_path);
    EXPECT_FALSE(found.incomplete);
}

/// Two islands that an off-mesh connection joins, from the west one to the east one.
struct Islands {
    int east_island;  ///< In chunks, as for `at`. The west island is at 13.
    bool both_ways;
};

class OffMeshConnection : public ServerMesh, public testing::WithParamInterface<Islands> {};

TEST_P(OffMeshConnection, LeadsWhereItsDirectionAllows) {
    const auto [east_island, both_ways] = GetParam();
    const MmtileConnection connection{at(13.5, 0.5), at(east_island + 0.5, 0.5), 2.5, both_ways};
    MmtilePlan home{
        .tile = west, .floors = {{.east = 13, .columns = 1, .rows = 1}}, .connections = {connection}};
    MmtilePlan next{.tile = middle, .floors = {}};
    (east_island < 16 ? home : next).floors.push_back({.east = east_island % 16, .columns = 1, .rows = 1});
    folder.add(home);
    folder.add(next);

    const CanonicalPosition from = at(13.5, 0.1);
    const CanonicalPosition to = at(east_island + 0.5, 0.9);
    const Path there = path(from, to);
    ASSERT_TRUE(there.found()) << there.reason;
    ASSERT_EQ(there.jumps.size(), 1U);
    EXPECT_LT(yards_between(there.points.at(there.jumps[0]), connection.from), 0.01);
    EXPECT_LT(yards_between(there.points.at(there.jumps[0] + 1), connection.to), 0.01);

    const Path back = path(to, from);
    EXPECT_EQ(back.outcome, both_ways ? PathOutcome::found : PathOutcome::no_path);
    EXPECT_NEAR(back.length, both_ways ? there.length : 0, 0.01);
    EXPECT_FALSE(there.incomplete || back.incomplete);
    EXPECT_TRUE(Reachability(folder.mesh(), std::array{from}, {.walker = creature_walker}).reach(to).found());
    EXPECT_EQ(Reachability(folder.mesh(), std::array{to}, {.walker = creature_walker}).reach(from).found(),
              both_ways);
}

INSTANTIATE_TEST_SUITE_P(Mmtile, OffMeshConnection,
                         testing::Values(Islands{15, true}, Islands{15, false}, Islands{16, true},
                                         Islands{16, false}, Islands{20, true}, Islands{20, false}),
                         [](const testing::TestParamInfo<Islands>& test) {
                             return (test.param.both_ways ? "BothWaysToChunk" : "OneWayToChunk") +
                                    std::to_string(test.param.east_island);
                         });

TEST_F(ServerMesh, AConnectionThatEndsOffTheMeshLeadsNowhere) {
    folder.add({.tile = west,
                .floors = {{.columns = 1, .rows = 1}, {.east = 2, .columns = 1, .rows = 1}},
                .connections = {{at(0.5, 0.5), at(1.9, 0.5)}}});  // 3.3 yards short, with a radius of 2.5.
    EXPECT_EQ(path(at(0.5, 0.5), at(2.5, 0.5)).outcome, PathOutcome::no_path);
}

TEST_F(ServerMesh, ADamagedTileIsNamedIfAnEndIsMovedOutOfIt) {
    folder.add({.tile = west});
    folder.add(middle, Bytes(10));
    const CanonicalPosition inside = at(16.05, 8);
    const Reachability from_west(folder.mesh(), std::array{at(8, 8)}, {.walker = creature_walker});
    for (const Reach& answer :
         std::vector<Reach>{path(at(8, 8), inside), path(inside, at(8, 8)), from_west.reach(inside)}) {
        EXPECT_TRUE(answer.found());
        EXPECT_TRUE(answer.incomplete);
        EXPECT_THAT(answer.problems, ElementsAre(StartsWith("mmaps/0004833.mmtile: ")));
    }
}

TEST_F(ServerMesh, ADamagedTileIsNamedIfAPathGoesRoundIt) {
    folder.add({.tile = west});
    folder.add(middle, Bytes(10));
    for (const Tile over : {west, middle}) folder.add({.tile = Tile(over.x(), over.y() + 1)});
    const Path round = path(at(14.5, 10.5), at(20.5, 17.5));
    EXPECT_TRUE(round.found());
    EXPECT_TRUE(round.incomplete);
    EXPECT_THAT(round.problems, ElementsAre(StartsWith("mmaps/0004833.mmtile: ")));
    EXPECT_FALSE(path(at(15.5, 4.5), at(15.5, 12.5)).incomplete);
}

TEST_F(ServerMesh, ADamagedTileIsNamedIfAConnectionLandsOnIt) {
    folder.add({.tile = west, .floors = {{.columns = 14}}, .connections = {{at(13.5, 8.5), at(16.5, 8.5)}}});
    folder.add(middle, Bytes(10));
    folder.add({.tile = east});
    const Path across = path(at(8, 8), at(40, 8));
    EXPECT_EQ(across.outcome, PathOutcome::no_path);
    EXPECT_THAT(across.problems, ElementsAre(StartsWith("mmaps/0004833.mmtile: ")));
    const Reachability from_east(folder.mesh(), std::array{at(40, 8)}, {.walker = creature_walker});
    EXPECT_EQ(from_east.reach(at(8, 8)).problems, across.problems);
}

TEST_F(ServerMesh, AnAbsentTileOverTerrainIsNamed) {
    folder.add({.tile = west});
    folder.data().add_tile(MapId{0}, middle, 0);
    folder.add({.tile = east});
    const Path across = path(at(8, 8), at(40, 8));
    EXPECT_EQ(across.outcome, PathOutcome::no_path);
    EXPECT_TRUE(across.incomplete);
    EXPECT_THAT(across.problems, ElementsAre("mmaps/0004833.mmtile is absent"));
}

TEST_F(ServerMesh, ATileWithNothingToWalkOnNeedsNoFile) {
    folder.add({.tile = west});
    folder.add({.tile = east});
    const Path across = path(at(8, 8), at(40, 8));
    EXPECT_EQ(across.outcome, PathOutcome::no_path);
    EXPECT_FALSE(across.incomplete);
}

TEST_F(ServerMesh, ADamagedTileIsNamedOnlyByTheAnswersThatNeedIt) {
    Bytes cut = write_mmtile({.tile = middle});
    cut.resize(1000);
    folder.add({.tile = west});
    folder.add(middle, cut);
    folder.add({.tile = east});

    const auto expect_named = [](const NavGaps& answer) {
        EXPECT_TRUE(answer.incomplete);
        EXPECT_THAT(answer.problems,
                    ElementsAre(StartsWith("mmaps/0004833.mmtile: the tile needs at least")));
    };
    const NavMesh& mesh = folder.mesh();
    expect_named(path(at(8, 8), at(40, 8)));
    expect_named(path(at(8, 8), at(24, 8)));
    expect_named(path(at(24, 8), at(8, 8)));
    expect_named(mesh.nearest_walkable(at(24, 8)));
    expect_named(mesh.random_walkable(at(24, 8), 10, 1));
    expect_named(mesh.triangles(CanonicalBox::spanning(at(15, 1), at(17, 2))));
    expect_named(Reachability(mesh, std::array{at(8, 8)}).reach(at(40, 8)));

    const Path beside = path(at(2, 2), at(8, 8));
    EXPECT_TRUE(beside.found());
    EXPECT_FALSE(beside.incomplete);
}

TEST_F(ServerMesh, ATileOfAnUnknownFormatIsNamed) {
    folder.add({.tile = west, .format = {30, 64, cmangos_mmtile.surfaces}});
    const Path found = path(at(2, 2), at(8, 8));
    EXPECT_EQ(found.outcome, PathOutcome::start_off_mesh);
    EXPECT_TRUE(found.incomplete);
    EXPECT_THAT(found.problems,
                ElementsAre("mmaps/0004832.mmtile: no Detour tile follows a header of 20 or 56 "
                            "bytes (the file's version is 30)"));
}

/// Damage to `sample_mmtile`, which has 9 squares with 20 corners, and one connection.
class DamagedMmtile : public testing::Test {
protected:
    // Where each section starts in the file.
    static constexpr std::size_t header = 20;
    static constexpr std::size_t vertices = header + 100;
    static constexpr std::size_t polygons = vertices + std::size_t{20 + 2} * 12;
    static constexpr std::size_t meshes = polygons + std::size_t{9 + 1} * (32 + 4 * 16);
    static constexpr std::size_t triangles = meshes + std::size_t{9} * 12;
    static constexpr std::size_t tree = triangles + std::size_t{18} * 4;
    static constexpr std::size_t connection = tree + std::size_t{18} * 16;

    static constexpr float nan = std::numeric_limits<float>::quiet_NaN();

    template <class Value>
    static Bytes changed(std::size_t offset, Value value, Bytes file = write_mmtile(sample_mmtile())) {
        std::memcpy(&file.at(offset), &value, sizeof value);
        return file;
    }

    static std::string refusal(const Bytes& file, Tile tile = sample_mmtile().tile) {
        return error_of([&] { return parse_mmtile(file, "a.mmtile", tile); });
    }

    template <class Value>
    static void expect_refused(std::size_t offset, Value value, const std::string& problem) {
        EXPECT_THAT(refusal(changed(offset, value)), AllOf(StartsWith("a.mmtile: "), HasSubstr(problem)))
            << "at byte " << offset;
    }

    const Bytes sound = write_mmtile(sample_mmtile());
};

TEST_F(DamagedMmtile, EveryLengthButTheRightOneIsRefused) {
    ASSERT_EQ(sound.size(), connection + 36);
    EXPECT_EQ(refusal(sound), "no error");
    for (std::size_t size = 0; size < sound.size(); ++size) {
        EXPECT_THAT(refusal(Bytes(sound.begin(), sound.begin() + static_cast<std::ptrdiff_t>(size))),
                    HasSubstr("The file is cut short"))
            << size;
    }
    EXPECT_THAT(refusal(ByteWriter().append(sound).u8(0).finish()), HasSubstr("not a whole tile"));
}

TEST_F(DamagedMmtile, UnknownSignaturesAndVersionsAreRefused) {
    expect_refused(0, 0, "does not start with PAMM");
    expect_refused(4, 8, "the header names Detour's version 8");
    expect_refused(header, 0, "no Detour tile follows");
    expect_refused(header + offsetof(dtMeshHeader, version), 6, "Detour's header has version 6");
    expect_refused(polygons + offsetof(dtPoly, flags), std::uint16_t{0x40},
                   "polygon 0: area 11 with flags 64 is no known kind of surface");
}

TEST_F(DamagedMmtile, EveryCountIsChecked) {
    const std::map<std::string, std::size_t> counts{
        {"polygons", offsetof(dtMeshHeader, polyCount)},
        {"vertices", offsetof(dtMeshHeader, vertCount)},
        {"links", offsetof(dtMeshHeader, maxLinkCount)},
        {"detail meshes", offsetof(dtMeshHeader, detailMeshCount)},
        {"detail vertices", offsetof(dtMeshHeader, detailVertCount)},
        {"detail triangles", offsetof(dtMeshHeader, detailTriCount)},
        {"bounding boxes", offsetof(dtMeshHeader, bvNodeCount)},
        {"off-mesh connections", offsetof(dtMeshHeader, offMeshConCount)}};
    for (const auto& [what, offset] : counts) {
        expect_refused(header + offset, -1, "the number of " + what + " is -1");
        expect_refused(header + offset, 1 << 30, "the number of " + what + " is 1073741824");
        expect_refused(header + offset, 100, "the counts add up to");
    }
    for (const int first : {-1, 8, 10})
        expect_refused(header + offsetof(dtMeshHeader, offMeshBase), first, "disagree");
    // One detail mesh takes the room of one vertex.
    const Bytes traded =
        changed(header + counts.at("detail meshes"), 8, changed(header + counts.at("vertices"), 23));
    EXPECT_THAT(refusal(traded), HasSubstr("detail meshes (8)"));
}

TEST_F(DamagedMmtile, TheHeadersBoundsAndLengthsAreChecked) {
    constexpr std::size_t min = header + offsetof(dtMeshHeader, bmin);
    expect_refused(min, nan, "not a box in the world");
    expect_refused(min + 4, 100.F, "not a box in the world");
    expect_refused(min, -500.F, "the bounds are not the edges of tile (32, 32)");
    expect_refused(header + offsetof(dtMeshHeader, walkableClimb), -1.F, "climb is not a length");
    for (const float scale : {0.F, 200.F, nan})
        expect_refused(header + offsetof(dtMeshHeader, bvQuantFactor), scale,
                       "the scale of the bounding boxes");
    EXPECT_THAT(refusal(sound, Tile(31, 33)),
                HasSubstr("the mesh lies in tile (32, 32), but the file is named for tile (31, 33)"));
}

TEST_F(DamagedMmtile, EveryIndexOfAPolygonIsChecked) {
    constexpr std::size_t neighbours = polygons + offsetof(dtPoly, neis);
    expect_refused(vertices + 12, nan, "vertex 1: it is not a position in the tile");
    expect_refused(vertices + 8, 10.F, "vertex 0: it is not a position in the tile");
    expect_refused(polygons + offsetof(dtPoly, vertCount), std::uint8_t{2}, "polygon 0: it has 2 corners");
    expect_refused(polygons + offsetof(dtPoly, vertCount), std::uint8_t{7}, "polygon 0: it has 7 corners");
    expect_refused(polygons + offsetof(dtPoly, areaAndtype), std::uint8_t{0x4B}, "its type is not ground");
    expect_refused(polygons + offsetof(dtPoly, verts), std::uint16_t{20},
                   "it names vertex 20, but there are only 20");
    expect_refused(neighbours, std::uint16_t{10}, "it names polygon 9, but there are only 9");
    expect_refused(neighbours, std::uint16_t{9}, "its neighbour, polygon 8, does not name it in return");
    expect_refused(neighbours, std::uint16_t{0x8001}, "an edge lies on side 1");
    expect_refused(neighbours, std::uint16_t{0x8008}, "an edge lies on side 8");
}

TEST_F(DamagedMmtile, EveryIndexOfADetailMeshIsChecked) {
    expect_refused(meshes + offsetof(dtPolyDetail, triCount), std::uint8_t{0}, "it has no detail triangle");
    expect_refused(meshes + offsetof(dtPolyDetail, vertCount), std::uint8_t{1}, "it names detail vertex 0");
    expect_refused(meshes + offsetof(dtPolyDetail, triBase), 17, "it names detail triangle 18");
    expect_refused(meshes + offsetof(dtPolyDetail, triBase), -1, "it names detail triangle 4294967296");
    expect_refused(triangles, std::uint8_t{4}, "its detail mesh's corner 4, but there are only 4");
}

TEST_F(DamagedMmtile, EveryIndexOfTheTreeIsChecked) {
    constexpr std::size_t root = tree + offsetof(dtBVNode, i);
    expect_refused(root, 9, "bounding box 0: it names polygon 9");
    expect_refused(root, -18, "bounding box 0: it skips past the end");
    expect_refused(root, std::numeric_limits<int>::min(), "bounding box 0: it skips past the end");
    expect_refused(root + 16 * sizeof(dtBVNode), 0, "polygon 8: it has no bounding box");
}

TEST_F(DamagedMmtile, AConnectionIsChecked) {
    expect_refused(connection + offsetof(dtOffMeshConnection, poly), std::uint16_t{0},
                   "no polygon of its own");
    expect_refused(polygons + 9 * sizeof(dtPoly) + offsetof(dtPoly, areaAndtype), std::uint8_t{11},
                   "no polygon of its own");
    expect_refused(connection, nan, "an end or the radius is out of range");
    expect_refused(connection + offsetof(dtOffMeshConnection, rad), -1.F,
                   "an end or the radius is out of range");
}

TEST_F(DamagedMmtile, DetailTrianglesThatFlagNoEdgeStillGiveTheNearestPosition) {
    MmapsFolder folder;
    folder.add(sample_mmtile().tile,
               changed(triangles + 3, std::uint8_t{0}, changed(triangles + 7, std::uint8_t{0})));
    const auto place = folder.mesh().nearest_walkable(mmtile_position(sample_mmtile(), 0.5, -0.01, 0)).place;
    EXPECT_LT(yards_between(place.value().position, mmtile_position(sample_mmtile(), 0.5, 0, 0)), 0.05);
}

TEST_F(DamagedMmtile, ARandomlyChangedTileIsRefusedOrAnswersQueries) {
    ASSERT_EQ(query_mmtile(sound), 4);
    std::mt19937 random(1);
    int accepted = 0;
    constexpr int files = 300;
    for (int i = 0; i < files; ++i) {
        Bytes file = sound;
        for (int n = 0; n < 3; ++n) file[random() % file.size()] ^= std::byte{1} << (random() % 8);
        if (refusal(file) != "no error") continue;
        ++accepted;
        EXPECT_NO_THROW(query_mmtile(file)) << i;
    }
    EXPECT_THAT(accepted, AllOf(testing::Gt(files / 10), testing::Lt(files * 9 / 10)));
}

using RealMmtiles = RealFiles;

/// The expected numbers were counted from the files' areas by a separate script.
TEST_F(RealMmtiles, EveryPolygonOfThreeGeneratorsIsReadWithItsSurface) {
    const auto count = [](std::string_view folder) {
        std::array<int, 4> found{};
        for (const auto& entry : std::filesystem::directory_iterator(real_path(folder) / "mmaps")) {
            if (entry.path().extension() != ".mmtile") continue;
            const std::string name = entry.path().filename();
            const Tile tile(std::stoi(name.substr(5, 2)), std::stoi(name.substr(3, 2)));
            const nav_detail::Patch patch(parse_mmtile(read_file(entry.path()), name, tile));
            for (const dtPoly& polygon : patch.polygons()) ++found.at(polygon.getArea());
        }
        return found;
    };
    EXPECT_THAT(count("server-1.12"), ElementsAre(46535, 0, 1259, 0));
    EXPECT_THAT(count("extracted/cmangos-classic"), ElementsAre(6353, 1490, 159, 0));
    EXPECT_THAT(count("modded/isle-server"), ElementsAre(3823, 0, 390, 62));
}

}  // namespace
}  // namespace plumb::test
