#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "plumb/audit/internal/rules.h"
#include "plumb/base/error.h"
#include "plumb/coords/misreadings.h"

namespace plumb {
namespace {

/// A position this far from every floor is nowhere in particular.
constexpr double nowhere = 50;

/// A reading that is wrong lands this near a floor about once in some hundreds of tries.
constexpr double on_the_ground = 0.5;

bool says_nowhere(const Finding& finding) {
    if (finding.rule == Rule::off_map || finding.rule == Rule::no_ground) return true;
    return finding.ground_z && std::abs(*finding.ground_z - finding.position->z()) > nowhere;
}

/// Sets `causes[i]` to the first misreading of `lost[i]` that is on the ground.
void find_causes(const WorldMap& map, std::span<Subject* const> lost,
                 std::span<std::optional<Misreading>> causes) {
    for (std::size_t way = 0; way < misreadings(ServerPosition(0, 0, 0)).size(); ++way) {
        std::vector<CanonicalPoint> points;
        points.reserve(lost.size());
        for (const Subject* subject : lost)
            points.push_back(to_point(misreadings(*subject->position)[way].meant));
        map.for_each_by_tile(points, [&](std::size_t i) {
            const Misreading reading = misreadings(*lost[i]->position)[way];
            try {
                const auto floor = causes[i] ? std::nullopt : map.floor_under(reading.meant).z();
                if (floor && std::abs(*floor - reading.meant.z()) <= on_the_ground) causes[i] = reading;
            } catch (const Error&) {
                causes[i].reset();  // A damaged tile is no evidence.
            }
        });
    }
}

void report_cause(Subject& subject, const Misreading& reading) {
    std::erase_if(subject.findings, [](const Finding& finding) {
        return says_nowhere(finding) || finding.rule == Rule::wrong_zone;
    });
    subject.unchecked.clear();
    const ServerPosition meant = to_server(reading.meant);
    subject.report(Rule::swapped_axes, Severity::error,
                   fmt::format("{}: {:.3f} {:.3f} {:.3f} is on the ground", reading.cause, meant.x(),
                               meant.y(), meant.z()));
}

void check_axes_on(const WorldMap& map, std::span<Subject* const> lost) {
    std::vector<std::optional<Misreading>> causes(lost.size());
    find_causes(map, lost, causes);

    // An absent tile may be real land that was not given. Then many rows are on it, and few match, by chance.
    std::map<std::pair<int, int>, int> matches_over_misses;
    const auto tile_of = [](const Subject& subject) {
        const Tile tile = to_tile(to_canonical(*subject.position));
        return std::pair(tile.x(), tile.y());
    };
    for (std::size_t i = 0; i < lost.size(); ++i)
        matches_over_misses[tile_of(*lost[i])] += causes[i] ? 1 : -1;
    for (std::size_t i = 0; i < lost.size(); ++i) {
        if (causes[i] && (!lost[i]->on_absent_tile || matches_over_misses[tile_of(*lost[i])] > 0))
            report_cause(*lost[i], *causes[i]);
    }
}

}  // namespace

void check_axes(const AuditContext& context, std::span<Subject> subjects) {
    std::map<MapId, std::vector<Subject*>> lost;
    for (Subject& subject : subjects) {
        if (subject.map && (subject.on_absent_tile || std::ranges::any_of(subject.findings, says_nowhere))) {
            lost[*subject.map].push_back(&subject);
        }
    }
    for (const auto& [id, on_map] : lost) {
        if (const WorldMap* map = context.world.find_map(id)) check_axes_on(*map, on_map);
    }
}

}  // namespace plumb
