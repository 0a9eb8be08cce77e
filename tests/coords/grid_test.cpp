#include <cmath>
#include <limits>

#include <gtest/gtest.h>

#include "coords/generators.h"
#include "coords/oracle.h"
#include "plumb/coords/coords.h"

namespace plumb {
namespace {

constexpr int last_edge = 64 * 16;
constexpr double endless = std::numeric_limits<double>::infinity();

template <class Space>
Chunk chunk_by_tile(Position<Space> p) {
    return to_chunk(to_tile(p), to_tile_local(p));
}

/// How many chunks lie between the map's corner and one on its diagonal.
int chunks_from_corner(Chunk chunk) {
    EXPECT_EQ(chunk.tile().x(), chunk.tile().y());
    EXPECT_EQ(chunk.x(), chunk.y());
    EXPECT_GE(chunk.x(), 0);
    EXPECT_LT(chunk.x(), 16);
    return chunk.tile().x() * 16 + chunk.x();
}

/// `chunk_at` takes a coordinate that grows to the south-east.
template <class ChunkAt>
void check_edge(int edge, double at, ChunkAt chunk_at) {
    SCOPED_TRACE(edge);
    EXPECT_EQ(chunks_from_corner(chunk_at(at)), edge);
    EXPECT_EQ(chunks_from_corner(chunk_at(std::nextafter(at, endless))), edge);
    EXPECT_EQ(chunks_from_corner(chunk_at(at - 2e-11)), edge - 1);
    const int an_ulp_before = chunks_from_corner(chunk_at(std::nextafter(at, -endless)));
    EXPECT_TRUE(an_ulp_before == edge - 1 || an_ulp_before == edge) << an_ulp_before;
}

TEST(Grid, EveryEdgeBelongsToTheChunkSouthEastOfItAndNothingRoundsIntoChunk16) {
    for (int edge = 0; edge <= last_edge; ++edge) {
        const double at = -oracle::canonical_edge(edge);
        check_edge(edge, at, [](double v) { return to_chunk(CanonicalPoint(-v, -v)); });
        check_edge(edge, at, [](double v) { return chunk_by_tile(CanonicalPosition(-v, -v, 0)); });
        check_edge(edge, oracle::godot_edge(edge),
                   [](double v) { return chunk_by_tile(GodotPosition(v, 0, v)); });
    }
}

TEST(Grid, APointBarelyBeforeTheCentreIsInTheLastChunkOfItsTile) {
    EXPECT_EQ(chunk_by_tile(CanonicalPosition(1e-300, 1e-300, 0)), Chunk(Tile(31, 31), 15, 15));
    EXPECT_LT(to_tile_local(CanonicalPosition(1e-300, 1e-300, 0)).east(), oracle::tile_side);
    EXPECT_EQ(to_chunk(Tile(0, 0), TileLocalPosition(std::nextafter(oracle::tile_side, 0), 0, 0)).x(), 15);
}

TEST(Grid, TheSouthEastEdgeIsOffTheGridAndAnUlpInsideIsOnIt) {
    const double edge = -oracle::half_map;
    EXPECT_EQ(to_tile(CanonicalPoint(edge, edge)), Tile(64, 64));
    EXPECT_FALSE(Tile(64, 0).is_within_map_grid());
    EXPECT_FALSE(Tile(0, 64).is_within_map_grid());
    const double inside = std::nextafter(edge, 0);
    EXPECT_EQ(to_chunk(CanonicalPoint(inside, inside)), Chunk(Tile(63, 63), 15, 15));
}

TEST(Grid, AChunksCornerIsTheDoubleNearestToItsEdges) {
    for (int edge = 0; edge < last_edge; ++edge) {
        EXPECT_EQ(north_west_corner(Chunk(Tile(edge / 16, 5), edge % 16, 3)),
                  CanonicalPoint(oracle::canonical_edge(5 * 16 + 3), oracle::canonical_edge(edge)));
    }
}

TEST(Grid, IndicesAndOffsetsMatchTheOracle) {
    EXPECT_TRUE(rc::check([] {
        const CanonicalPosition p = test::any_position();
        const oracle::Along east = oracle::along(p.y());
        const oracle::Along south = oracle::along(p.x());
        const Chunk chunk(Tile(east.tile, south.tile), east.chunk, south.chunk);
        RC_ASSERT(to_chunk(p) == chunk);
        RC_ASSERT(chunk_by_tile(p) == chunk);
        RC_ASSERT(chunk_by_tile(to_godot(p)) == chunk);
        RC_ASSERT(to_cell_point(to_point(p)).cell == Cell(chunk.tile(), east.cell, south.cell));
        RC_ASSERT(std::hypot(to_tile_local(p).east() - east.offset, to_tile_local(p).south() - south.offset) <
                  1e-10);
    }));
}

TEST(Grid, TileLocalPositionsAndCellPointsRoundTrip) {
    EXPECT_TRUE(rc::check([] {
        const CanonicalPosition p = test::any_position();
        const GodotPosition godot = to_godot(p);
        RC_ASSERT(test::within(1e-10, to_canonical(to_tile(p), to_tile_local(p)), p));
        RC_ASSERT(test::within(1e-10, to_godot(to_tile(godot), to_tile_local(godot)), godot));
        RC_ASSERT(test::within(1e-10, to_point(to_cell_point(to_point(p))).at_height(p.z()), p));
    }));
}

TEST(Grid, NanInfinityAndHugeValuesAreOffTheGrid) {
    using Limits = std::numeric_limits<double>;
    for (const double size : {Limits::quiet_NaN(), endless, Limits::max(), 1e19, 0x1p32, 0x1p31, 1e6}) {
        for (const double wild : {size, -size}) {
            SCOPED_TRACE(wild);
            for (const auto p : {CanonicalPosition(wild, 0, 0), CanonicalPosition(0, wild, 0)}) {
                EXPECT_FALSE(to_tile(p).is_within_map_grid());
                EXPECT_FALSE(to_chunk(p).is_within_map_grid());
                EXPECT_FALSE(chunk_by_tile(p).is_within_map_grid());
                EXPECT_FALSE(chunk_by_tile(to_godot(p)).is_within_map_grid());
            }
            EXPECT_FALSE(to_chunk(Tile(1, 1), TileLocalPosition(wild, 0, 0)).is_within_map_grid());
        }
    }
    EXPECT_TRUE(std::isnan(to_tile_local(CanonicalPosition(NAN, 0, 0)).south()));
    EXPECT_EQ(to_tile_local(CanonicalPosition(0, -endless, 0)).east(), endless);
}

}  // namespace
}  // namespace plumb
