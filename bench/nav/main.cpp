/// Building a navigation mesh, a first path from a new process, and paths on a server's mesh.

#include "support/main.h"

#include <cstdlib>
#include <filesystem>
#include <limits>

#include <tbb/task_arena.h>

#include "nav/standard_pipeline.h"
#include "plumb/nav/nav_mesh.h"
#include "plumb/world/world.h"
#include "support/bare_detour.h"
#include "support/compare.h"
#include "support/run_plumb.h"

namespace plumb::bench {
namespace {

void time_building(const World& world) {
    constexpr double all_heights = std::numeric_limits<double>::infinity();
    constexpr double inset = 0.01;
    const WorldMap& map = world.map(MapId{0});
    const Tile goldshire(31, 49);
    const CanonicalPoint first = north_west_corner(goldshire);
    const CanonicalPoint last = north_west_corner(Tile(32, 50));
    const auto box =
        CanonicalBox::spanning(CanonicalPosition(first.x() - inset, first.y() - inset, -all_heights),
                               CanonicalPosition(last.x() + inset, last.y() + inset, all_heights));
    const auto on_cores = [&](int cores) {
        return [&, cores] {
            tbb::task_arena(cores).execute(
                [&] { (void)NavMesh(map, MeshSource::built).triangles(box, creature_walker); });
        };
    };
    const std::vector<double> seconds = measure(
        {[&] { return build_by_standard_pipeline(map, goldshire); }, on_cores(1), on_cores(2)}, {3, 0.01});
    for (const auto& [cores, target] : {std::pair(1U, 2.5), std::pair(2U, 4.5)}) {
        const double gain = seconds[0] / seconds[cores];
        fmt::print(
            "building tile (31, 49) on {} core(s): ours {}, the standard pipeline on one core {}, {:.2f}x "
            "as fast (target {}x) {}\n",
            cores, duration_text(seconds[cores]), duration_text(seconds[0]), gain, target,
            verdict(target, gain));
    }
}

void time_first_path(const std::filesystem::path& data) {
    constexpr double target_seconds = 0.5;
    const auto run = [&](const char* mesh) {
        return [&data, mesh] {
            return run_plumb({"path", "--server-data", data, "--mesh", mesh, "--map", "0", "-9464", "62",
                              "56", "-9470", "-40", "57"});
        };
    };
    const std::vector<double> seconds = measure({run("built"), run("server")}, {7, 0.01});
    fmt::print("a first path of 100 yards: built mesh {}, the server's mesh {}, {:.2f}x (target {}) {}\n",
               duration_text(seconds[0]), duration_text(seconds[1]), seconds[0] / seconds[1],
               duration_text(target_seconds), verdict(seconds[0], target_seconds));
}

void time_paths(const World& world, std::string_view where, MapId id, const std::vector<Tile>& tiles) {
    using test::BareDetour;
    using Place = BareDetour::Place;
    BareDetour detour(*world.data(), id, tiles);
    const NavMesh mesh(world.map(id), MeshSource::server);
    const SearchOptions options{.walker = creature_walker};
    for (const float radius : {40.F, 150.F}) {
        std::vector<std::pair<Place, Place>> ends;
        while (ends.size() < 500) {
            const Place from = detour.random_place();
            const Place to = detour.random_place_near(from, radius);
            if (!detour.path(detour.locate(from.stored), detour.locate(to.stored)).empty() &&
                mesh.path(from.position(), to.position(), options).found())
                ends.emplace_back(from, to);
        }
        const auto ours = [&](auto query) {
            return [&, query] {
                for (const auto& [from, to] : ends)
                    benchmark::DoNotOptimize((mesh.*query)(from.position(), to.position(), options));
            };
        };
        const auto detours = [&](auto query) {
            return [&, query] {
                for (const auto& [from, to] : ends)
                    benchmark::DoNotOptimize(
                        (detour.*query)(detour.locate(from.stored), detour.locate(to.stored)));
            };
        };
        const std::string ways = fmt::format("{}, within {} yards", where, radius);
        compare("reach in " + ways, ours(&NavMesh::reach),
                {{"Detour's search", detours(&BareDetour::search), 1.5}}, ends.size());
        compare("path in " + ways, ours(&NavMesh::path),
                {{"Detour's path along the surface", detours(&BareDetour::surface_path), 1.5},
                 {"Detour's turns alone", detours(&BareDetour::path), 1.5}},
                ends.size());
    }
}

}  // namespace
}  // namespace plumb::bench

/// An argument picks one part: `building`, `first` or `paths`.
int main(int argc, char** argv) {
    using namespace plumb;
    return bench::run_reporting_failure("bench_nav", [&] {
        const auto wanted = bench::chosen_parts(argc, argv, {"building", "first", "paths"});
        const char* const real = std::getenv("PLUMB_TEST_DATA");
        if (real == nullptr) return fmt::print("paths: skipped, as $PLUMB_TEST_DATA is not set\n");
        const std::filesystem::path data = std::filesystem::path(real) / "server-1.12";
        const World world(open_server_data(data));
        if (wanted("building")) bench::time_building(world);
        if (wanted("first")) bench::time_first_path(data);
        if (!wanted("paths")) return;
        bench::time_paths(world, "Elwynn Forest", MapId{0}, {Tile(31, 49), Tile(32, 49), Tile(32, 48)});
        bench::time_paths(world, "The Deadmines", MapId{36}, {Tile(32, 32), Tile(33, 32)});
    });
}
