/// Batch terrain heights, beside a plain scalar lookup in per-tile arrays.

#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <stdexcept>

#include "plumb/world/world.h"
#include "world/parts.h"
#include "world/rough_land.h"

namespace plumb::bench {
namespace {

/// Heights as servers keep them: for each tile, a float array of corners (V9) and one of centres (V8).
/// It is inlined, takes no lock and knows no holes, all to its advantage.
class ServerHeights {
public:
    void add(Tile tile) {
        auto& grid = grids_[tile.y() * tiles_per_map + tile.x()] = std::make_unique<Grid>();
        for (int y = 0; y <= side; ++y) {
            for (int x = 0; x <= side; ++x) {
                const double east = tile.x() * side + x;
                const double south = tile.y() * side + y;
                grid->corners[y * (side + 1) + x] = RoughLand::height(east, south);
                if (x < side && y < side)
                    grid->centres[y * side + x] = RoughLand::height(east + 0.5, south + 0.5);
            }
        }
    }

    [[nodiscard]] float at(CanonicalPoint point) const {
        constexpr float none = std::numeric_limits<float>::quiet_NaN();
        constexpr float map_side = tiles_per_map * side;
        const auto cells = cells_from_centre(static_cast<float>(point.x()), static_cast<float>(point.y()));
        float u = cells.east + map_side / 2;
        float v = cells.south + map_side / 2;
        if (!(u >= 0 && u < map_side && v >= 0 && v < map_side)) return none;
        const auto column = static_cast<unsigned>(u);
        const auto row = static_cast<unsigned>(v);
        const Grid* const grid = grids_[row / side * tiles_per_map + column / side].get();
        if (grid == nullptr) return none;
        u -= static_cast<float>(column);
        v -= static_cast<float>(row);
        const float* const north = &grid->corners[row % side * (side + 1) + column % side];
        const float* const south = north + side + 1;
        const float twice_centre = 2 * grid->centres[row % side * side + column % side];
        const auto from_side = [&](float first, float second, float along, float inward) {
            return first + (second - first) * along + (twice_centre - first - second) * inward;
        };
        if (u + v < 1)
            return u > v ? from_side(north[0], north[1], u, v) : from_side(north[0], south[0], v, u);
        return u > v ? from_side(north[1], south[1], v, 1 - u) : from_side(south[0], south[1], u, 1 - v);
    }

private:
    static constexpr int side = cells_per_tile;
    struct Grid {
        std::array<float, (side + 1) * (side + 1)> corners;
        std::array<float, side * side> centres;
    };
    std::array<std::unique_ptr<Grid>, tiles_per_map * tiles_per_map> grids_;
};

void time_heights_over(int block) {
    constexpr Tile first(30, 46);
    const std::vector<CanonicalPoint> points = points_over(first, block, block, 131'072);
    const World world(std::make_unique<RoughLand>());
    const WorldMap& map = world.map(MapId{0});
    ServerHeights server;
    for (int i = 0; i < block * block; ++i) server.add(Tile(first.x() + i % block, first.y() + i / block));

    std::vector ours(points.size(), Height(NoGround::no_tile));
    std::vector<float> theirs(points.size());
    const auto batch = [&] { map.terrain_heights(points, ours); };
    const auto scalar = [&] {
        for (std::size_t i = 0; i < points.size(); ++i) theirs[i] = server.at(points[i]);
    };
    const auto seconds = thread_seconds({batch, scalar}, 60);
    for (std::size_t i = 0; i < points.size(); ++i) {
        // Floats can carry a point over the block's edge, where the baseline has no tile.
        if (ours[i].no_ground() != NoGround::hole && std::abs(ours[i].z().value() - theirs[i]) > 0.02)
            throw std::runtime_error(fmt::format("the heights of point {} differ", i));
    }

    constexpr double target = 3;
    const auto each = [&](double all) { return duration_text(all / static_cast<double>(points.size())); };
    const double gain = seconds[1] / seconds[0];
    fmt::print(
        "terrain heights, at random over {} tiles: ours {}, a server's scalar lookup {}, {:.2f}x as fast "
        "(target {}x) {}\n",
        block * block, each(seconds[0]), each(seconds[1]), gain, target, verdict(target, gain));
    time_two_threads("  terrain_heights", batch);
}

}  // namespace

void time_terrain_heights() {
    time_heights_over(2);  // These fit in the processor's second-level cache.
    time_heights_over(6);
}

}  // namespace plumb::bench
