#pragma once

/// The coordinate contract, written out again on bare numbers. It includes nothing of the library, and is
/// the only test code that may know the world's size.

#include <cmath>

namespace plumb::oracle {

struct Triple {
    double x;
    double y;
    double z;
};

inline constexpr double half_map = 51200.0 / 3;
inline constexpr double tile_side = 1600.0 / 3;

// Each takes a canonical position.
constexpr Triple placement(const Triple& p) { return {half_map - p.y, p.z, half_map - p.x}; }
constexpr Triple placement_v2(const Triple& p) { return {half_map - p.x, p.z, half_map - p.y}; }
constexpr Triple vmap(const Triple& p) { return {half_map - p.x, half_map - p.y, p.z}; }
constexpr Triple godot(const Triple& p) { return {half_map - p.y, p.z, half_map - p.x}; }
constexpr Triple unity(const Triple& p) { return {0 - p.y, p.z, p.x}; }
constexpr Triple unreal(const Triple& p) { return {91.44 * p.x, 91.44 * (0 - p.y), 91.44 * p.z}; }

/// Where a canonical X lies among the rows of the grid, or a Y among its columns.
struct Along {
    int tile;
    double offset;
    int chunk;
    int cell;
};

inline Along along(double canonical) {
    constexpr long double side = 1600.0L / 3;
    const long double tile = std::floor(32 - canonical / side);
    const long double offset = (32 - tile) * side - canonical;
    return {static_cast<int>(tile), static_cast<double>(offset), static_cast<int>(offset / (side / 16)),
            static_cast<int>(offset / (side / 128))};
}

/// The double nearest to the edge that has `chunks` chunks between it and the map's north or west side.
constexpr double canonical_edge(int chunks) { return (512 - chunks) * 100 / 3.0; }
constexpr double godot_edge(int chunks) { return chunks * 100 / 3.0; }

}  // namespace plumb::oracle
