// The time and memory of a first answer from a new process, beside a process that only prints its version.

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

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/compare.h"

namespace plumb::bench {
namespace {

constexpr int warm_cache_runs = 31;
constexpr int empty_cache_runs = 5;
constexpr double target_seconds = 0.050;
constexpr double target_megabytes = 64;

struct Cost {
    double seconds;
    double megabytes;
};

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

Cost run_plumb(std::vector<std::string> words) {
    words.insert(words.begin(), PLUMB_PROGRAM);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&silence, STDOUT_FILENO, STDERR_FILENO);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    const int error = posix_spawn(&child, PLUMB_PROGRAM, &silence, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&silence);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " PLUMB_PROGRAM);
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) < 0)
        throw std::system_error(errno, std::generic_category(), "wait4");
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    if (status != 0) {
        throw std::runtime_error(fmt::format("`{}` ended with {} {}: run it to see why",
                                             fmt::join(words, " "), WIFEXITED(status) ? "status" : "signal",
                                             WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status)));
    }
    return {elapsed.count(), static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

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
    try {
        plumb::bench::report_first_answer();
        plumb::bench::report_first_ever_run();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_startup: %s\n", error.what());
        return 1;
    }
}
