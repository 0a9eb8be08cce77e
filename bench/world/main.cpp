/// The world's queries: terrain heights, floors and lines of sight, threads, and the cache's cap.

#include "support/main.h"

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <limits>

#include <tbb/task_arena.h>

#include "world/parts.h"

namespace plumb::bench {

std::vector<double> thread_seconds(const std::vector<std::function<void()>>& works, int rounds) {
    constexpr double least_turn = 0.001;  // Reading this clock is a system call.
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    };
    std::vector fastest(works.size(), std::numeric_limits<double>::infinity());
    tbb::task_arena(1).execute([&] {
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t i = 0; i < works.size(); ++i) {
                works[i]();  // Each finds its own data in the processor's cache.
                const double start = now();
                double spent = 0;
                int calls = 0;
                while (spent < least_turn) {
                    works[i]();
                    spent = now() - start;
                    ++calls;
                }
                fastest[i] = std::min(fastest[i], spent / calls);
            }
        }
    });
    return fastest;
}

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

/// An argument picks one part: `sweep`, `heights`, `cold` or `rays`.
int main(int argc, char** argv) try {
    const auto wanted = plumb::bench::chosen_parts(argc, argv, {"sweep", "heights", "cold", "rays"});
    if (wanted("sweep")) plumb::bench::sweep_tiles();  // First, while the process's peak memory is its own.
    if (wanted("heights")) plumb::bench::time_terrain_heights();
    if (!wanted("cold") && !wanted("rays")) return 0;
    const char* const real = std::getenv("PLUMB_TEST_DATA");
    if (real != nullptr && std::filesystem::exists(std::filesystem::path(real) / "server-1.12")) {
        if (wanted("cold")) plumb::bench::time_cold_tiles(real);
        if (wanted("rays")) plumb::bench::time_rays(real);
    } else {
        fmt::print("floors and lines of sight: skipped, as $PLUMB_TEST_DATA/server-1.12 is absent\n");
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "bench_world: {}\n", error.what());
    return 1;
}
