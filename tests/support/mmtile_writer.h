#pragma once

/// Writes small `.mmtile` files field by field, without Detour.
///
///     // Two floors, with a gap of one square between them, in the north-west of tile (32, 48).
///     const Bytes file = write_mmtile({.tile = Tile(32, 48),
///                                      .floors = {{.columns = 2, .rows = 2, .height = 60},
///                                                 {.east = 3, .columns = 2, .rows = 2, .height = 60}}});
///
/// A server's folder holds the file as `mmtile_name(map, tile)`, beside `write_mmap()` as `mmap_name(map)`.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "plumb/base/byte_writer.h"
#include "plumb/coords/box.h"
#include "plumb/coords/detour.h"
#include "plumb/coords/grid.h"
#include "plumb/nav/walker.h"

namespace plumb::test {

/// A polygon's area and flags, as a project stores them.
struct MmtileSurface {
    std::uint8_t area;
    std::uint16_t flags;
};

/// What differs between the projects' files.
struct MmtileFormat {
    std::uint32_t version;
    std::size_t header_size;
    std::array<MmtileSurface, 4> surfaces;  ///< In the order of `NavSurface`.
};

inline constexpr MmtileFormat mangos_mmtile{5, 20, {{{1, 1}, {1, 1}, {8, 8}, {2, 2}}}};
inline constexpr MmtileFormat cmangos_mmtile{8, 20, {{{11, 1}, {10, 2}, {9, 4}, {8, 8}}}};
inline constexpr MmtileFormat trinitycore_mmtile{15, 20, {{{11, 1}, {10, 2}, {9, 4}, {8, 8}}}};
inline constexpr MmtileFormat older_trinitycore_mmtile{9, 20, {{{63, 1}, {63, 1}, {62, 2}, {61, 4}}}};
inline constexpr MmtileFormat azerothcore_mmtile{19, 56, {{{1, 1}, {1, 1}, {8, 8}, {2, 2}}}};
inline constexpr MmtileFormat vmangos_mmtile{6, 20, {{{1, 1}, {3, 0x11}, {6, 8}, {7, 2}}}};

/// A level rectangle of square polygons, counted in squares from the tile's north-west corner. Squares that
/// share an edge at the same height are joined, within a tile and across its border.
struct MmtileFloor {
    int east = 0;
    int south = 0;
    int columns = 16;
    int rows = 16;
    double height = 0;
    NavSurface surface = NavSurface::ground;
};

/// An off-mesh connection. A generator stores a connection in the tile that holds `from`.
struct MmtileConnection {
    CanonicalPosition from;
    CanonicalPosition to;
    double radius = 2.5;
    bool both_ways = true;
};

struct MmtilePlan {
    Tile tile;
    std::vector<MmtileFloor> floors = {MmtileFloor{}};
    std::vector<MmtileConnection> connections =
        {};  // NOLINT(readability-redundant-member-init): GCC warns without.
    MmtileFormat format = cmangos_mmtile;
    int squares_per_side = 16;  ///< With 16, a square is a chunk.
    std::size_t link_size = 16;
};

/// The north-west corner of a square of `plan`. Fractions give positions inside the square.
inline CanonicalPosition mmtile_position(const MmtilePlan& plan, double east, double south, double height) {
    const CanonicalPoint first = north_west_corner(plan.tile);
    const CanonicalPoint last = north_west_corner(Tile(plan.tile.x() + 1, plan.tile.y() + 1));
    return CanonicalPosition(std::lerp(first.x(), last.x(), south / plan.squares_per_side),
                             std::lerp(first.y(), last.y(), east / plan.squares_per_side), height);
}

class MmtileWriter {
public:
    explicit MmtileWriter(MmtilePlan plan) : plan_(std::move(plan)) {
        const double height = plan_.floors.empty() ? 0 : plan_.floors.front().height;
        const double side = plan_.squares_per_side;
        bounds_ = Box<space::Detour>::spanning(at(0, 0, height), at(side, side, height));
        for (const MmtileFloor& floor : plan_.floors) {
            bounds_ = bounds_.grown_to(at(0, 0, floor.height - 5)).grown_to(at(0, 0, floor.height + 5));
            for (int i = 0; i < floor.columns * floor.rows; ++i) {
                const Place place{floor.east + i % floor.columns, floor.south + i / floor.columns,
                                  floor.height};
                square_at_[place] = squares_.size();
                squares_.push_back(
                    {place, plan_.format.surfaces.at(static_cast<std::size_t>(floor.surface))});
                for (const Step corner : corners) vertex_at_[moved(place, corner)] = 0;
            }
        }
        std::size_t count = 0;
        for (auto& [place, index] : vertex_at_) index = count++;
    }

    [[nodiscard]] Bytes file() const {
        ByteWriter tile;
        write_header(tile);
        write_vertices(tile);
        write_polygons(tile);
        tile.zeros(link_count() * plan_.link_size);
        for (std::size_t i = 0; i < squares_.size(); ++i) tile.u32(0).u32(narrow(2 * i)).u8(0).u8(2).u16(0);
        for (std::size_t i = 0; i < squares_.size(); ++i)
            tile.u8(0).u8(1).u8(2).u8(0b000101).u8(0).u8(2).u8(3).u8(0b010100);
        if (!squares_.empty()) {
            write_tree(tile, 0, squares_.size());
            tile.zeros(16);  // Detour's builder leaves one node unused.
        }
        std::size_t polygon = squares_.size();
        for (const MmtileConnection& connection : plan_.connections) {
            write_position(tile, to_detour(connection.from));
            write_position(tile, to_detour(connection.to));
            tile.f32(connection.radius)
                .u16(narrow(polygon++))
                .u8(connection.both_ways ? 1 : 0)
                .u8(0xFF)
                .u32(0);
        }

        ByteWriter file;
        file.text("PAMM")
            .u32(7)
            .u32(plan_.format.version)
            .u32(static_cast<std::uint32_t>(tile.size()))
            .u32(1);
        return file.zeros(plan_.format.header_size - file.size()).append(tile.bytes()).finish();
    }

private:
    using Place = std::tuple<int, int, double>;  // East, south and height.
    using Step = std::array<int, 2>;             // East and south.
    struct Square {
        Place place;
        MmtileSurface surface;
    };

    // Recast's winding. Edge `i` starts at corner `i`, and faces `neighbours[i]`, which Detour calls
    // `sides[i]`.
    static constexpr std::array<Step, 4> corners{{{1, 1}, {1, 0}, {0, 0}, {0, 1}}};
    static constexpr std::array<Step, 4> neighbours{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
    static constexpr std::array<std::size_t, 4> sides{4, 2, 0, 6};
    static constexpr double box_scale = 3.75;

    static std::uint16_t narrow(std::size_t number) { return static_cast<std::uint16_t>(number); }

    static Place moved(const Place& place, Step step) {
        return {std::get<0>(place) + step[0], std::get<1>(place) + step[1], std::get<2>(place)};
    }

    static void write_position(ByteWriter& tile, DetourPosition p) { tile.f32(p.x()).f32(p.y()).f32(p.z()); }

    [[nodiscard]] DetourPosition at(double east, double south, double height) const {
        return to_detour(mmtile_position(plan_, east, south, height));
    }

    [[nodiscard]] DetourPosition at(const Place& place) const {
        return at(std::get<0>(place), std::get<1>(place), std::get<2>(place));
    }

    [[nodiscard]] std::size_t link_count() const { return 4 * (squares_.size() + plan_.connections.size()); }

    void write_header(ByteWriter& tile) const {
        const std::size_t squares = squares_.size();
        const std::size_t connections = plan_.connections.size();
        tile.text("VAND").u32(7).zeros(16);
        for (const std::size_t count :
             {squares + connections, vertex_at_.size() + 2 * connections, link_count(), squares,
              std::size_t{0}, 2 * squares, 2 * squares, connections, squares})
            tile.u32(static_cast<std::uint32_t>(count));
        tile.f32(creature_walker.height).f32(creature_walker.radius).f32(creature_walker.step);
        write_position(tile, bounds_.min);
        write_position(tile, bounds_.max);
        tile.f32(box_scale);
    }

    void write_vertices(ByteWriter& tile) const {
        for (const auto& [place, index] : vertex_at_) write_position(tile, at(place));
        for (const MmtileConnection& connection : plan_.connections) {
            write_position(tile, to_detour(connection.from));
            write_position(tile, to_detour(connection.to));
        }
    }

    [[nodiscard]] std::size_t neighbour_across(const Square& square, std::size_t edge) const {
        const Place next = moved(square.place, neighbours.at(edge));
        const auto [least, most] = std::minmax(std::get<0>(next), std::get<1>(next));
        if (least < 0 || most >= plan_.squares_per_side) return 0x8000 | sides.at(edge);
        const auto found = square_at_.find(next);
        return found != square_at_.end() ? found->second + 1 : 0;
    }

    void write_polygons(ByteWriter& tile) const {
        for (const Square& square : squares_) {
            tile.u32(0);
            for (const Step corner : corners) tile.u16(narrow(vertex_at_.at(moved(square.place, corner))));
            tile.zeros(4);
            for (std::size_t edge = 0; edge < 4; ++edge) tile.u16(narrow(neighbour_across(square, edge)));
            tile.zeros(4).u16(square.surface.flags).u8(4).u8(square.surface.area);
        }
        for (std::size_t i = 0; i < plan_.connections.size(); ++i) {
            const std::size_t vertex = vertex_at_.size() + 2 * i;
            tile.u32(0).u16(narrow(vertex)).u16(narrow(vertex + 1)).zeros(20).u16(0xFF).u8(2).u8(0x7F);
        }
    }

    /// The bounding boxes of `count` squares from `first`: the box of them all, and then the trees of each
    /// half.
    void write_tree(ByteWriter& tile, std::size_t first,
                    std::size_t count) const {  // NOLINT(misc-no-recursion)
        Box<space::Detour> box{at(squares_[first].place), at(squares_[first].place)};
        for (const Square& square : std::span(squares_).subspan(first, count))
            box = box.grown_to(at(square.place)).grown_to(at(moved(square.place, {1, 1})));
        const auto write_corner = [&](DetourPosition p, double rounding) {
            for (const double yards :
                 {p.x() - bounds_.min.x(), p.y() - bounds_.min.y(), p.z() - bounds_.min.z()})
                tile.u16(static_cast<std::uint16_t>(yards * box_scale + rounding));
        };
        write_corner(box.min, 0);
        write_corner(box.max, 1);
        tile.write(count == 1 ? static_cast<int>(first) : 1 - 2 * static_cast<int>(count));
        if (count == 1) return;
        write_tree(tile, first, count / 2);
        write_tree(tile, first + count / 2, count - count / 2);
    }

    MmtilePlan plan_;
    Box<space::Detour> bounds_{DetourPosition(0, 0, 0), DetourPosition(0, 0, 0)};
    std::vector<Square> squares_;
    std::map<Place, std::size_t> square_at_;
    std::map<Place, std::size_t> vertex_at_;
};

inline Bytes write_mmtile(const MmtilePlan& plan) { return MmtileWriter(plan).file(); }

/// A map's `.mmap`, for a mesh that may have any tile.
inline Bytes write_mmap() {
    const DetourPosition origin = to_detour(north_west_corner(Tile(64, 64)).at_height(0));
    const double width = north_west_corner(Tile(0, 0)).x() - north_west_corner(Tile(0, 1)).x();
    return ByteWriter()
        .f32(origin.x())
        .f32(0)
        .f32(origin.z())
        .f32(width)
        .f32(width)
        .u32(4096)
        .u32(65536)
        .finish();
}

}  // namespace plumb::test
