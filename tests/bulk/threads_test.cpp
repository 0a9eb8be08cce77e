/// The cache under threads that evict each other's tiles. `./dev test tsan` runs these under ThreadSanitizer.

#include <algorithm>
#include <atomic>
#include <thread>

#include <gtest/gtest.h>
#include <tbb/global_control.h>

#include "bulk/town.h"
#include "nav/yard.h"
#include "plumb/audit/audit.h"

namespace plumb::test {
namespace {

constexpr unsigned thread_count = 4;

/// ThreadSanitizer cannot see how oneTBB hands work to its own threads, so here it has none. Under
/// that sanitizer, batches run on the threads of plain_threads/ instead.
class Threads : public testing::Test {
    tbb::global_control no_workers_{tbb::global_control::max_allowed_parallelism, 1};
};

/// Everything that a thread asks at one point.
struct Answers {
    Height terrain;
    Height floor;
    std::vector<double> floors;
    std::optional<CanonicalPosition> hit;

    friend bool operator==(const Answers&, const Answers&) = default;
};

Answers answers_at(const World& world, CanonicalPoint point) {
    const WorldMap& map = world.map(Town::id);
    const CanonicalPosition above = point.at_height(Town::deck_z + 1);
    return {map.terrain_height(point), map.floor_under(above), map.ground_at(point).floors,
            map.line_of_sight(above, CanonicalPosition(point.x() + 90, point.y() + 5, 10)).hit};
}

/// What one tile of the town costs, with its models.
std::size_t bytes_of_a_tile() {
    const Town town;
    (void)town.map->ground_at(Town::middle_of(0));
    return town.world.cached_bytes();
}

/// Returns the most that the cache was seen to hold.
std::size_t hammer(const Town& town) {
    const Town calm;
    std::vector<std::size_t> peaks(thread_count);
    std::vector<std::jthread> threads;
    for (unsigned number = 0; number < thread_count; ++number) {
        // Pairs of threads ask the same, so that they also meet on tiles that are being loaded.
        const std::vector<CanonicalPoint> points = Town::points(300, number / 2);
        threads.emplace_back([&, points, number] {
            for (const CanonicalPoint point : points) {
                ASSERT_EQ(answers_at(town.world, point), answers_at(calm.world, point));
                peaks[number] = std::max(peaks[number], town.world.cached_bytes());
            }
            std::vector<Height> heights = room_for(points.size());
            town.map->terrain_heights(points, heights);
            for (std::size_t i = 0; i < points.size(); ++i)
                ASSERT_EQ(heights[i], calm.map->terrain_height(points[i]));
        });
    }
    threads.clear();
    return std::ranges::max(peaks);
}

TEST_F(Threads, ASmallCacheGivesTheAnswersOfALargeOneAndKeepsItsCap) {
    const std::size_t tile = bytes_of_a_tile();
    const std::size_t cap = 5 * tile;
    const Town town(cap);
    // Each thread may hold a tile that eviction had to pass over, and have read another since.
    EXPECT_LE(hammer(town), cap + 2 * thread_count * tile);
    (void)town.map->terrain_height(north_west_corner(Tile(0, 9)));
    EXPECT_LE(town.world.cached_bytes(), cap);
    EXPECT_GT(town.data->tiles_read, 10 * Town::side * Town::side);
}

TEST_F(Threads, ModelsAreDroppedAndReadAgainWhileOthersUseThem) {
    const Town town(0);
    EXPECT_LE(hammer(town), 2 * thread_count * bytes_of_a_tile());
    for (const int x : {0, 1}) (void)town.map->terrain_height(north_west_corner(Tile(x, 9)));
    EXPECT_LT(town.world.cached_bytes(), 1000U);  // Only the last, empty tile is left.
    const int before = town.data->models_read;
    (void)town.map->ground_at(Town::middle_of(0));
    EXPECT_EQ(town.data->models_read, before + 2);
}

TEST_F(Threads, AMissingModelIsReportedOnce) {
    const Town town(0);
    town.data->models.erase("porch");
    std::atomic<std::size_t> problems = 0;
    std::vector<std::jthread> threads;
    threads.reserve(thread_count);
    for (unsigned number = 0; number < thread_count; ++number) {
        threads.emplace_back([&, number] {
            for (const CanonicalPoint point : Town::points(20, number)) {
                (void)town.map->ground_at(point);
                problems += town.world.take_model_problems().size();
            }
        });
    }
    threads.clear();
    EXPECT_EQ(problems, 1U);
}

TEST_F(Threads, AnAuditUnderASmallCacheFindsEachPlantedFaultOnce) {
    const Town calm;
    const auto file = std::make_shared<const std::string>("a.sql");
    const auto table = std::make_shared<const StoredTable>(
        StoredTable{TableKind::creatures, "creature", {"guid"}, "z", true});
    WorldDb db;
    db.creature_templates[1] = {"Wolf", {true, false, false}, false};
    std::vector<std::uint32_t> planted;
    for (const CanonicalPoint point : Town::points(6000, 3)) {
        const auto z = calm.map->terrain_height(point).z();
        if (!z) continue;
        const auto guid = static_cast<std::uint32_t>(db.creatures.size() + 1);
        // Deep enough for the search for mixed-up axes, which is parallel too.
        if (guid % 7 == 0) planted.push_back(guid);
        const ServerPosition position = to_server(point.at_height(guid % 7 == 0 ? *z - 200 : *z));
        db.creatures.push_back({.guid = guid,
                                .entries = {1},
                                .location = {Town::id, position, ServerYaw::from_radians(0)},
                                .zone = guid % 2 == 0 ? std::optional(AreaId{12}) : std::nullopt,
                                .origin = {file, guid, table, {guid}}});
    }
    const Town town(6 * bytes_of_a_tile());
    std::size_t last_done = 0;
    const AuditResult result =
        audit(town.world, db,
              {.progress = [&](std::size_t done, std::size_t) { last_done = std::max(last_done, done); }});
    std::vector<std::uint32_t> found;
    for (const Finding& finding : result.findings) {
        if (finding.severity == Severity::error) found.push_back(finding.row.line);
    }
    EXPECT_EQ(found, planted);
    EXPECT_EQ(last_done, db.creatures.size());
}

TEST_F(Threads, FindTheSamePathsOnOneMeshWhileItsPatchesAreEvicted) {
    Yard calm;
    Yard busy;
    for (Yard* yard : {&calm, &busy}) yard->box({-1, -10, 0}, {1, 10, 5});
    const Path expected = calm.mesh().path(Yard::at(-10, 0), Yard::at(10, 0));
    ASSERT_TRUE(expected.found());

    const NavMesh& mesh = busy.mesh(/*cache_bytes=*/1);
    const Reachability reachable(mesh, std::array{Yard::at(-10, 0)});
    std::vector<std::jthread> threads;
    threads.reserve(3);
    for (int i = 0; i < 3; ++i) {
        threads.emplace_back([&] {
            EXPECT_EQ(mesh.path(Yard::at(-10, 0), Yard::at(10, 0)).points, expected.points);
            EXPECT_TRUE(reachable.reach(Yard::at(10, 0)).found());
        });
    }
}

}  // namespace
}  // namespace plumb::test

/// Embree grows a list of its threads under a spin lock, and oneTBB recycles its own memory between threads.
/// ThreadSanitizer sees neither, in libraries that were built without it. Only those libraries' own calls of
/// `new`, `memset` and the like are passed over: our callbacks are checked.
// NOLINTNEXTLINE(readability-identifier-naming): the sanitizer's name
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libembree3.so\ncalled_from_lib:libtbb.so";
}
