/// The world's queries: terrain heights, floors and lines of sight, threads, and the cache's cap.

#include <cstdlib>
#include <exception>

#include <tbb/task_arena.h>

#include "world/parts.h"

namespace plumb::bench {

void time_two_threads(std::string_view what, const std::function<void()>& batch) {
    constexpr double target = 1.7;
    tbb::task_arena one(1);
    tbb::task_arena two(2);
    // Many short rounds, so that some have both cores to themselves.
    const auto seconds = measure({[&] { one.execute(batch); }, [&] { two.execute(batch); }}, {100, 0.002});
    const double gain = seconds[0] / seconds[1];
    fmt::print("{}: two threads are {:.2f}x as fast as one (target {}x) {}\n", what, gain, target,
               verdict(target, gain));
}

}  // namespace plumb::bench

/// An argument picks one part: `sweep`, `heights` or `rays`.
int main(int argc, char** argv) try {
    const auto wanted = [&](std::string_view part) { return argc < 2 || argv[1] == part; };
    if (wanted("sweep")) plumb::bench::sweep_tiles();  // First, while the process's peak memory is its own.
    if (wanted("heights")) plumb::bench::time_terrain_heights();
    if (!wanted("rays")) return 0;
    const char* const real = std::getenv("PLUMB_TEST_DATA");
    if (real != nullptr && std::filesystem::exists(std::filesystem::path(real) / "server-1.12")) {
        plumb::bench::time_rays(real);
    } else {
        fmt::print("floors and lines of sight: skipped, as $PLUMB_TEST_DATA/server-1.12 is absent\n");
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "bench_world: {}\n", error.what());
    return 1;
}
