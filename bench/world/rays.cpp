/// Floors and lines of sight at real spawn points, beside bare Embree.

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/world/world.h"
#include "world/flat_scene.h"
#include "world/parts.h"
#include "world/spawns.h"

namespace plumb::bench {
namespace {

// As multiples of the time of a watertight ray.
constexpr double floor_target = 1.15;
constexpr double sight_target = 1.25;

// In yards.
constexpr double open_end = 0.05;  // As `line_of_sight` leaves.
constexpr double deepest_floor = 1000;
constexpr double same_place = 0.02;  // The flat mesh is in floats, far from its origin.

CanonicalPosition along(const SightLine& line, double t) {
    return CanonicalPosition(std::lerp(line.from.x(), line.to.x(), t),
                             std::lerp(line.from.y(), line.to.y(), t),
                             std::lerp(line.from.z(), line.to.z(), t));
}

bool is_hit(const RTCRayHit& ray) { return ray.hit.geomID != RTC_INVALID_GEOMETRY_ID; }

/// The whole rule of `floor_under`, by a ray for each surface. The timed baseline casts only the first.
std::optional<double> flat_floor(const FlatScene& flat, CanonicalPosition at) {
    std::optional<double> nearest;
    for (double top = at.z() + floor_reach; !nearest || *nearest > at.z();) {
        const RTCRayHit ray = flat.cast(at.with_z(top), at.with_z(top - deepest_floor));
        if (!is_hit(ray)) break;
        const double z = top - ray.ray.tfar * deepest_floor;
        if (ray.hit.Ng_z > 0 && (!nearest || std::abs(z - at.z()) < std::abs(*nearest - at.z()))) nearest = z;
        top = z - 0.001;
    }
    return nearest;
}

/// Answers are compared with the watertight scene's, since with default flags a ray can slip between two
/// triangles. In floats a ray can still pass an edge on the other side, so one answer and one more in 500 may
/// differ.
void require_agreement(std::string_view what, std::size_t same, std::size_t all) {
    fmt::print("{}: {} of {} answers agree\n", what, same, all);
    if (all == 0 || all - same > 1 + all / 500)
        throw std::runtime_error("the answers differ from bare Embree's");
}

/// Targets are set against `watertight`. `plain` shows what Embree's robust mode costs.
struct FlatScenes {
    FlatScene plain;
    FlatScene watertight;
};

/// `bare` casts each query's ray in a flat scene.
void report(std::string_view what, std::size_t count, double target, const FlatScenes& flat,
            const std::function<void()>& singly, const std::function<void()>& batch,
            const std::function<void(const FlatScene&)>& bare) {
    const auto seconds =
        thread_seconds({[&] { bare(flat.watertight); }, [&] { bare(flat.plain); }, singly, batch}, 30);
    const auto each = [&](std::size_t i) { return duration_text(seconds[i] / static_cast<double>(count)); };
    const auto ratio = [&](std::size_t i) { return seconds[i] / seconds[0]; };
    fmt::print(
        "{}: watertight Embree {}, plain {:.2f}x; ours {}, {:.2f}x {}; in a batch {:.2f}x {} "
        "(target {}x)\n",
        what, each(0), ratio(1), each(2), ratio(2), verdict(ratio(2), target), ratio(3),
        verdict(ratio(3), target), target);
}

void time_floors(const std::string& what, const WorldMap& map, const FlatScenes& flat,
                 const std::vector<CanonicalPosition>& spawns) {
    std::vector floors(spawns.size(), Height(NoGround::no_tile));
    const auto singly = [&] {
        for (std::size_t i = 0; i < spawns.size(); ++i) floors[i] = map.floor_under(spawns[i]);
    };
    singly();
    std::size_t same = 0;
    for (std::size_t i = 0; i < spawns.size(); ++i) {
        const auto ours = floors[i].z();
        const auto theirs = flat_floor(flat.watertight, spawns[i]);
        same += (ours && theirs ? std::abs(*ours - *theirs) < same_place : ours == theirs) ? 1 : 0;
    }
    require_agreement(what, same, spawns.size());

    std::vector<float> fractions(spawns.size());
    const auto bare = [&](const FlatScene& scene) {
        for (std::size_t i = 0; i < spawns.size(); ++i) {
            const CanonicalPosition at = spawns[i];
            fractions[i] =
                scene.cast(at.with_z(at.z() + floor_reach), at.with_z(at.z() - deepest_floor)).ray.tfar;
        }
    };
    report(what, spawns.size(), floor_target, flat, singly, [&] { map.floors_under(spawns, floors); }, bare);
}

void time_sights(const std::string& what, const WorldMap& map, const FlatScenes& flat,
                 const std::vector<SightLine>& lines) {
    std::vector<Sight> sights(lines.size());
    const auto singly = [&] {
        for (std::size_t i = 0; i < lines.size(); ++i)
            sights[i] = map.line_of_sight(lines[i].from, lines[i].to);
    };
    singly();
    std::vector<SightLine> trimmed;
    std::size_t same = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const double slack = open_end / distance(lines[i].from, lines[i].to);
        const SightLine& line = trimmed.emplace_back(along(lines[i], slack), along(lines[i], 1 - slack));
        const RTCRayHit ray = flat.watertight.cast(line.from, line.to);
        const auto& hit = sights[i].hit;
        same += (hit ? is_hit(ray) && distance(*hit, along(line, ray.ray.tfar)) < same_place : !is_hit(ray))
                    ? 1
                    : 0;
    }
    require_agreement(what, same, lines.size());

    std::vector<float> fractions(lines.size());
    const auto bare = [&](const FlatScene& scene) {
        for (std::size_t i = 0; i < lines.size(); ++i)
            fractions[i] = scene.cast(trimmed[i].from, trimmed[i].to).ray.tfar;
    };
    report(what, lines.size(), sight_target, flat, singly, [&] { map.lines_of_sight(lines, sights); }, bare);
}

/// Long enough that waking a thread does not count.
template <class Query>
std::vector<Query> repeated(const std::vector<Query>& queries) {
    std::vector<Query> many;
    while (many.size() < 4000) many.insert(many.end(), queries.begin(), queries.end());
    return many;
}

void time_ray_threads(const WorldMap& map, const std::vector<CanonicalPosition>& spawns) {
    const auto positions = repeated(spawns);
    std::vector floors(positions.size(), Height(NoGround::no_tile));
    time_two_threads("  floors_under", [&] { map.floors_under(positions, floors); });
    const auto lines = repeated(lines_between(spawns));
    std::vector<Sight> sights(lines.size());
    time_two_threads("  lines_of_sight", [&] { map.lines_of_sight(lines, sights); });
}

}  // namespace

void time_rays(const std::filesystem::path& real) {
    const World world(open_server_data(real / "server-1.12"));
    const Spawns all = real_spawns(real, world);
    for (const auto& [id, spawns] : all) {
        const WorldMap& map = world.map(id);
        const FlatScenes flat{{map, RTC_SCENE_FLAG_NONE}, {map, RTC_SCENE_FLAG_ROBUST}};
        fmt::print("map {}: {} triangles\n", number(id), flat.plain.triangle_count());
        time_floors("  floor_under", map, flat, spawns);
        time_sights("  line_of_sight", map, flat, lines_between(spawns));
    }
    for (const MapId id : {MapId{0}, MapId{43}}) {
        fmt::print("map {}:\n", number(id));
        time_ray_threads(world.map(id), all.at(id));
    }
}

}  // namespace plumb::bench
