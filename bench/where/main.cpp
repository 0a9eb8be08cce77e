// `plumb where` on a long list, sorted by tile and shuffled, beside the library's own query for each
// position.
//
//     bench_where [SERVER_DATA_FOLDER [ANOTHER_BUILD_OF_PLUMB]]

#include "support/main.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <unistd.h>

#include "plumb/coords/coords.h"
#include "plumb/notation/position_text.h"
#include "plumb/world/world.h"
#include "support/compare.h"
#include "support/run_plumb.h"

namespace plumb::bench {
namespace {

constexpr std::size_t line_count = 300'000;
constexpr MapId continent{0};
constexpr int rounds = 3;
constexpr double shuffled_target = 1.5;
constexpr double other_program_target = 0.2;  // For a build that answers line by line.

/// The same number of positions on each tile of the continent, tile by tile.
std::vector<CanonicalPosition> scatter(const std::string& folder) {
    const std::vector<Tile> tiles = World(open_server_data(folder)).map(continent).tiles();
    if (tiles.empty()) throw std::runtime_error(folder + " has no tile of map 0");
    std::mt19937 random(1);
    std::uniform_real_distribution share(0.0, 1.0);
    std::vector<CanonicalPosition> positions;
    positions.reserve(line_count);
    for (std::size_t i = 0; i < line_count; ++i) {
        const Tile tile = tiles[i * tiles.size() / line_count];
        const CellPoint place{Cell(tile, 0, 0), cells_per_tile * share(random),
                              cells_per_tile * share(random)};
        positions.push_back(to_point(place).at_height(200 * share(random)));
    }
    return positions;
}

/// A temporary file with a position on each line.
class ListFile {
public:
    ListFile(std::string_view name, const std::vector<CanonicalPosition>& positions)
        : path_(std::filesystem::temp_directory_path() / fmt::format("plumb-bench-{}-{}", getpid(), name)) {
        std::ofstream file(path_);
        for (const CanonicalPosition position : positions) file << to_text(to_server(position)) << '\n';
        if (!file.flush()) throw std::runtime_error("cannot write " + path_);
    }
    ~ListFile() { unlink(path_.c_str()); }
    ListFile(const ListFile&) = delete;
    ListFile& operator=(const ListFile&) = delete;

    [[nodiscard]] const char* path() const { return path_.c_str(); }

private:
    std::string path_;
};

/// The baseline: only the library's query for each position, on one thread, tile loading included.
Cost bare_queries(const std::string& folder, const std::vector<CanonicalPosition>& positions) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t ticks = std::clock();
    const World world(open_server_data(folder));
    const WorldMap& map = world.map(continent);
    for (const CanonicalPosition position : positions)
        benchmark::DoNotOptimize(map.ground_and_region_at(position));
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    return {elapsed.count(), 0, static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC};
}

/// The least that one job cost in any round.
struct Job {
    std::string name;
    std::function<Cost()> run;
    std::optional<Cost> best = {};

    void take_turn() {
        const Cost cost = run();
        const Cost least = best.value_or(cost);
        best = Cost{std::min(least.seconds, cost.seconds), std::min(least.megabytes, cost.megabytes),
                    std::min(least.processor_seconds, cost.processor_seconds)};
    }
};

void print_ratio(const Job& job, const Job& baseline, std::optional<double> target) {
    const Cost ours = job.best.value();
    const Cost theirs = baseline.best.value();
    const double ratio = ours.seconds / theirs.seconds;
    const auto each = [](double seconds) { return duration_text(seconds / line_count); };
    fmt::print("where, a line in {}: ours {}, {} {}, {:.2f}x{}\n", job.name, each(ours.seconds),
               baseline.name, each(theirs.seconds), ratio,
               target ? fmt::format(" (target {}x) {}", *target, verdict(ratio, *target)) : "");
    fmt::print("    processor time: {} and {}, {:.2f}x\n", each(ours.processor_seconds),
               each(theirs.processor_seconds), ours.processor_seconds / theirs.processor_seconds);
}

void report(const std::string& folder, const char* other_program = nullptr) {
    const std::vector<CanonicalPosition> positions = scatter(folder);
    std::vector<CanonicalPosition> mixed = positions;
    std::ranges::shuffle(mixed, std::mt19937(2));
    const ListFile sorted_list("sorted", positions);
    const ListFile shuffled_list("shuffled", mixed);

    const std::vector<std::string> command{"where", "--server-data", folder, "--map", "0"};
    Job sorted{"sorted order", [&] { return run_plumb(command, sorted_list.path()); }};
    Job shuffled{"random order", [&] { return run_plumb(command, shuffled_list.path()); }};
    Job bare{"bare queries on one thread", [&] { return bare_queries(folder, positions); }};
    Job other{"the other build", [&] { return run_plumb(command, sorted_list.path(), other_program); }};
    for (int round = 0; round < rounds; ++round) {
        for (Job* job : {&sorted, &shuffled, &bare}) job->take_turn();
        if (other_program != nullptr) other.take_turn();
    }
    print_ratio(sorted, bare, std::nullopt);
    print_ratio(shuffled, sorted, shuffled_target);
    if (other_program != nullptr) print_ratio(sorted, other, other_program_target);
    fmt::print("where, peak memory in random order: {:.0f} MB\n", shuffled.best.value().megabytes);
}

}  // namespace
}  // namespace plumb::bench

int main(int argc, char** argv) {
    return plumb::bench::run_reporting_failure("bench_where", [&] {
        if (argc > 1) return plumb::bench::report(argv[1], argc > 2 ? argv[2] : nullptr);
        const char* const real = std::getenv("PLUMB_TEST_DATA");
        const std::string folder = real != nullptr ? std::string(real) + "/server-1.12" : "";
        if (std::filesystem::exists(folder)) return plumb::bench::report(folder);
        fmt::print("where: skipped, as no folder was given and $PLUMB_TEST_DATA/server-1.12 is absent\n");
    });
}
