/// Whether a batch over far more tiles than the cache holds stays under its cap.

#include <atomic>
#include <fstream>
#include <string>

#include "plumb/world/world.h"
#include "world/parts.h"
#include "world/rough_land.h"

namespace plumb::bench {
namespace {

constexpr double megabyte = 1 << 20;

/// "VmRSS:" is the process's memory now, and "VmHWM:" its peak.
double process_megabytes(std::string_view field) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != field) {
    }
    double kilobytes = 0;
    if (!(status >> kilobytes)) throw std::runtime_error("/proc/self/status does not give the memory in use");
    return kilobytes / 1024;
}

}  // namespace

void sweep_tiles() {
    constexpr std::size_t cap = 128 << 20;
    const std::vector<CanonicalPoint> points = points_over(Tile(10, 10), 40, 25, 300'000);
    auto land = std::make_unique<RoughLand>();
    const std::atomic<int>& tiles_read = land->tiles_read;
    const World world(std::move(land), cap);
    const WorldMap& map = world.map(MapId{0});
    (void)map.ground_at(north_west_corner(Tile(1, 1)));  // Embree's start is not the cache's.
    const int read_before = tiles_read;
    const double before = process_megabytes("VmRSS:");

    std::atomic<std::size_t> peak = 0;
    map.for_each_by_tile(points, [&](std::size_t i) {
        (void)map.ground_at(points[i]);
        const std::size_t now = world.cached_bytes();
        for (std::size_t seen = peak; now > seen && !peak.compare_exchange_weak(seen, now);) {
        }
    });
    const double counted = static_cast<double>(peak) / megabyte;
    fmt::print(
        "sweep of 1,000 tiles: {} read, the cache's peak {:.1f} MB (cap {:.0f} MB) {}; "
        "the process's peak {:.1f} MB, from {:.1f} MB\n",
        tiles_read - read_before, counted, cap / megabyte, verdict(counted, cap / megabyte),
        process_megabytes("VmHWM:"), before);
}

}  // namespace plumb::bench
