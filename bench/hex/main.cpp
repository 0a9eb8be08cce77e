// The hex library beside npm's honeycomb-grid. They take turns on the same inputs, and must agree.

#include "support/main.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <limits>
#include <sstream>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include <fmt/format.h>

#include "plumb/hex/hex.h"
#include "support/compare.h"

namespace plumb::hex {
namespace {

constexpr int count = 1024;
constexpr double target = 20;

struct PeerResult {
    double seconds;
    double answer;
};

PeerResult run_honeycomb(const std::string& job) {
    // NOLINTNEXTLINE(bugprone-command-processor): every job is a literal of this file.
    std::FILE* const node = popen(("node bench/hex/honeycomb.js '" + job + "'").c_str(), "r");
    if (node == nullptr) throw std::runtime_error("cannot start node");
    std::array<char, 128> line{};
    std::istringstream printed(std::fgets(line.data(), line.size(), node) != nullptr ? line.data() : "");
    PeerResult result{};
    printed >> result.seconds >> result.answer;
    if (pclose(node) != 0 || !printed) throw std::runtime_error("honeycomb.js failed: use ./dev bench hex");
    return result;
}

/// `pass` answers every input, and gives the sum.
template <class Pass>
void compare_passes(const std::string& job, const std::string& note, Pass pass) {
    double ours = std::numeric_limits<double>::infinity();
    double theirs = ours;
    for (int turn = 0; turn < 3; ++turn) {
        const PeerResult peer = run_honeycomb(job);
        if (std::abs(peer.answer - pass()) > 1e-6) throw std::runtime_error(job + ": the answers differ");
        theirs = std::min(theirs, peer.seconds);
        ours = std::min(ours, bench::measure({pass}, {.rounds = 30, .seconds_per_turn = 0.003})[0]);
    }
    fmt::print("{}{}: ours {}, honeycomb-grid {}, {:.1f}x its speed (target {}x) {}\n", job, note,
               bench::duration_text(ours / count), bench::duration_text(theirs / count), theirs / ours,
               target, bench::verdict(ours * target, theirs));
}

template <class Answer>
void compare(const std::string& job, Answer answer) {
    compare_passes(job, "", [&] {
        std::invoke_result_t<Answer, int> sum = 0;
        for (int i = 0; i < count; ++i) sum += answer(i);
        return sum;
    });
}

void compare_jobs() {
    std::vector<Axial> hexes;
    std::vector<Point> points;
    for (int i = 0; i < count; ++i) {
        hexes.emplace_back(i * 37 % 201 - 100, i * 91 % 199 - 99);
        points.push_back({hexes.back().q() * 17.3 + 0.1, hexes.back().r() * 23.9 + 0.1});
    }
    Geometry geometry(honeycomb_pointy.grid(), 30);
    benchmark::DoNotOptimize(geometry);  // A program learns its size at run time.

    compare("neighborOf", [&](int i) {
        int sum = 0;
        for (const auto direction : Direction<honeycomb_pointy>::all()) {
            const Axial next = neighbor(hexes[i], direction);
            sum += next.q() ^ next.r();
        }
        return sum;
    });
    compare("distance", [&](int i) { return distance(hexes[i], hexes[count - 1 - i]); });

    // honeycomb-grid converts pixels in two ways: through its objects, and through bare functions.
    const auto to_pixel = [&](int i) {
        const Point centre = geometry.centre(hexes[i]);
        return centre.x + centre.y;
    };
    const auto from_pixel = [&](int i) {
        const Axial hex = geometry.cell_at(points[i]);
        return hex.q() ^ hex.r();
    };
    compare("hex.x and hex.y", to_pixel);
    compare("hexToPoint", to_pixel);
    compare("grid.pointToHex", from_pixel);
    compare("pointToCube", from_pixel);

    std::vector<Axial> cells(count);
    compare_passes("pointToCube", ", beside cells_at", [&] {
        geometry.cells_at(points, cells);
        int sum = 0;
        for (int i = 0; i < count; ++i) sum += cells[i].q() ^ cells[i].r();
        return sum;
    });
}

}  // namespace
}  // namespace plumb::hex

int main() {
    return plumb::bench::run_reporting_failure("bench_hex", [] {
        std::filesystem::current_path(PLUMB_SOURCE_DIR);
        plumb::hex::compare_jobs();
    });
}
