// The time and memory of a first answer from a new process, beside a process that only prints its version.

#include "support/main.h"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include <fmt/format.h>
#include <unistd.h>

#include "support/compare.h"
#include "support/run_plumb.h"

namespace plumb::bench {
namespace {

constexpr int warm_cache_runs = 31;
constexpr int empty_cache_runs = 5;
constexpr double target_seconds = 0.050;
constexpr double target_megabytes = 64;

/// While it lives, the programs that we start have a new, empty cache folder.
class EmptyCache {
public:
    EmptyCache() : path_(std::filesystem::temp_directory_path() / "plumb-bench-XXXXXX") {
        if (mkdtemp(path_.data()) == nullptr) throw std::system_error(errno, std::generic_category(), path_);
        setenv("XDG_CACHE_HOME", path_.c_str(), 1);
    }
    ~EmptyCache() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    EmptyCache(const EmptyCache&) = delete;
    EmptyCache& operator=(const EmptyCache&) = delete;

private:
    std::string path_;
};

/// The median time, and the most memory.
Cost summarise(std::vector<Cost> costs) {
    std::ranges::sort(costs, {}, &Cost::seconds);
    return {costs[costs.size() / 2].seconds, std::ranges::max(costs, {}, &Cost::megabytes).megabytes};
}

Cost spawn() { return run_plumb({"spawn", "orc", "warrior", "--demo"}); }

void report_first_answer() {
    const EmptyCache cache;
    spawn();
    std::vector<Cost> spawns;
    std::vector<Cost> versions;
    for (int run = 0; run < warm_cache_runs; ++run) {
        spawns.push_back(spawn());
        versions.push_back(run_plumb({"--version"}));
    }
    const Cost ours = summarise(spawns);
    const Cost baseline = summarise(versions);
    fmt::print("first answer, median time: ours {}, plumb --version {}, {:.2f}x (target {}) {}\n",
               duration_text(ours.seconds), duration_text(baseline.seconds), ours.seconds / baseline.seconds,
               duration_text(target_seconds), verdict(ours.seconds, target_seconds));
    fmt::print(
        "first answer, peak memory: ours {:.1f} MB, plumb --version {:.1f} MB, {:.2f}x (target {} MB) {}\n",
        ours.megabytes, baseline.megabytes, ours.megabytes / baseline.megabytes, target_megabytes,
        verdict(ours.megabytes, target_megabytes));
}

void report_first_ever_run() {
    std::vector<Cost> costs;
    for (int run = 0; run < empty_cache_runs; ++run) {
        const EmptyCache cache;
        costs.push_back(spawn());
    }
    const Cost cost = summarise(costs);
    fmt::print("first run ever, which generates the demo world: {}, {:.1f} MB\n", duration_text(cost.seconds),
               cost.megabytes);
}

}  // namespace
}  // namespace plumb::bench

int main() {
    return plumb::bench::run_reporting_failure("bench_startup", [] {
        plumb::bench::report_first_answer();
        plumb::bench::report_first_ever_run();
    });
}
