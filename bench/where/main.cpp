// `plumb where` on a long list, sorted by tile and shuffled, beside the library's own query for each
// position.
//
//     bench_where [SERVER_DATA_FOLDER [ANOTHER_BUILD_OF_PLUMB]]

#include "support/main.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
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
constexpr Schedule schedule{.rounds = 3};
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
        const double east = tile_size * share(random);
        const double south = tile_size * share(random);
        positions.push_back(to_canonical(tile, TileLocalPosition(east, 200 * share(random), south)));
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

void report(const std::string& folder, const char* other_program = nullptr) {
    const std::vector<CanonicalPosition> positions = scatter(folder);
    std::vector<CanonicalPosition> mixed = positions;
    std::ranges::shuffle(mixed, std::mt19937(2));
    const ListFile sorted("sorted", positions);
    const ListFile shuffled("shuffled", mixed);

    const std::vector<std::string> command{"where", "--server-data", folder, "--map", "0"};
    const auto where = [&](const ListFile& list) { return run_plumb(command, list.path()); };
    // A child's peak memory counts its parent's, so this comes before the baseline has loaded any tile.
    const double megabytes = where(shuffled).megabytes;
    const auto bare_queries = [&] {
        const World world(open_server_data(folder));
        const WorldMap& map = world.map(continent);
        std::size_t floors = 0;
        for (const CanonicalPosition position : positions)
            floors += map.ground_and_region_at(position).ground.floors.size();
        return floors;
    };
    const std::vector<double> seconds =
        measure({[&] { where(sorted); }, [&] { where(shuffled); }, bare_queries}, schedule);
    const auto each = [&](std::size_t i) { return duration_text(seconds[i] / line_count); };
    fmt::print("where, a line in sorted order: ours {}, bare queries on one thread {}, {:.2f}x\n", each(0),
               each(2), seconds[0] / seconds[2]);
    const double ratio = seconds[1] / seconds[0];
    fmt::print("where, a line in random order: ours {}, sorted order {}, {:.2f}x (target {}x) {}\n", each(1),
               each(0), ratio, shuffled_target, verdict(ratio, shuffled_target));
    fmt::print("where, peak memory in random order: {:.0f} MB\n", megabytes);
    if (other_program == nullptr) return;
    compare(
        "where, a line in sorted order", [&] { where(sorted); },
        {{other_program, [&] { run_plumb(command, sorted.path(), other_program); }, other_program_target}},
        line_count, schedule);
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
