#pragma once

/// Speed as a ratio: our code and its baselines take turns, so that a busy machine slows them alike.
///
///     bench::compare("tile of a position", [&] { return ours(); },
///                    {{"bare doubles", [&] { return bare(); }, 1.1}}, positions.size());

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace plumb::bench {

/// Any callable without arguments. What it returns or writes is kept from the optimiser.
class Work {
public:
    template <class Callable>
    Work(Callable callable)
        : loop_([callable](benchmark::State& state) mutable {
              while (state.KeepRunning()) {
                  if constexpr (std::is_void_v<decltype(callable())>) {
                      callable();
                  } else {
                      auto result = callable();
                      benchmark::DoNotOptimize(result);
                  }
                  benchmark::ClobberMemory();
              }
          }) {}

    void operator()(benchmark::State& state) const { loop_(state); }

private:
    std::function<void(benchmark::State&)> loop_;
};

struct Baseline {
    std::string name;
    Work work;
    double target;  ///< The most that our time may be, as a multiple of this one's.
};

struct Schedule {
    int rounds = 25;
    double seconds_per_turn = 0.01;  ///< A turn makes at least one call.
};

/// Wall seconds a call for each of `works`, in its fastest round: noise only ever adds time.
inline std::vector<double> measure(const std::vector<Work>& works, Schedule schedule = {}) {
    struct Fastest : benchmark::BenchmarkReporter {
        bool ReportContext(const Context& /*context*/) override { return true; }
        void ReportRuns(const std::vector<Run>& runs) override {
            for (const Run& run : runs) {
                double& best = seconds.at(run.family_index);
                best = std::min(best, run.real_accumulated_time / static_cast<double>(run.iterations));
            }
        }
        std::vector<double> seconds;
    } fastest;
    fastest.seconds.assign(works.size(), std::numeric_limits<double>::infinity());

    for (const Work& work : works) {
        benchmark::RegisterBenchmark("work", work)->MinTime(schedule.seconds_per_turn)->UseRealTime();
    }
    for (int round = 0; round < schedule.rounds; ++round) benchmark::RunSpecifiedBenchmarks(&fastest);
    benchmark::ClearRegisteredBenchmarks();
    return fastest.seconds;
}

inline std::string duration_text(double seconds) {
    if (seconds < 1e-6) return fmt::format("{:.2f} ns", seconds * 1e9);
    if (seconds < 1e-3) return fmt::format("{:.2f} us", seconds * 1e6);
    if (seconds < 1) return fmt::format("{:.2f} ms", seconds * 1e3);
    return fmt::format("{:.2f} s", seconds);
}

inline std::string_view verdict(double measured, double target) {
    return measured <= target ? "ok" : "MISSED";
}

/// Prints a line for each baseline. Times are for one of the `items` that a call handles.
inline void compare(std::string_view what, const Work& ours, const std::vector<Baseline>& baselines,
                    std::size_t items = 1, Schedule schedule = {}) {
    std::vector<Work> works{ours};
    for (const Baseline& baseline : baselines) works.push_back(baseline.work);
    const std::vector<double> seconds = measure(works, schedule);
    const auto each = [&](std::size_t i) { return duration_text(seconds[i] / static_cast<double>(items)); };
    for (std::size_t i = 0; i < baselines.size(); ++i) {
        const double ratio = seconds[0] / seconds[i + 1];
        fmt::print("{}: ours {}, {} {}, {:.2f}x (target {}x) {}\n", what, each(0), baselines[i].name,
                   each(i + 1), ratio, baselines[i].target, verdict(ratio, baselines[i].target));
    }
}

}  // namespace plumb::bench
