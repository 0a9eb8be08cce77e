/// The stage of the survey that finds two spawns of one thing in one spot.

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

#include "plumb/audit/internal/spot_grid.h"
#include "plumb/audit/internal/survey.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"

namespace plumb::audit_detail {
namespace {

constexpr double same_spot = 0.05;
constexpr double cube_yards = 0.25;

/// The most spawns of one thing in one cube that later spawns are compared with, which keeps the time linear.
/// Only spawns that are no twin of an earlier one are kept, so a real table comes nowhere near it.
constexpr std::size_t most_in_a_cube = 256;

bool is_known_spawn(const Subject& subject) {
    return subject.presence != nullptr && !subject.entries.empty() && !subject.disabled &&
           !subject.is_off_map();
}

std::uint64_t group_of(const Subject& spawn) {
    return std::uint64_t{number(*spawn.map)} << 32U | spawn.entries.front();
}

bool are_twins(const Subject& a, const Subject& b) {
    const CanonicalPosition here = to_canonical(*a.position);
    const CanonicalPosition there = to_canonical(*b.position);
    return a.thing == b.thing && std::ranges::equal(a.entries, b.entries) &&
           distance(to_point(here), to_point(there)) <= same_spot &&
           std::abs(here.z() - there.z()) <= same_spot && can_meet(*a.presence, *b.presence);
}

/// The rows, in order, of the spawns that have another spawn of their group in the same column of cubes, or
/// in one of the eight columns around it. No other spawn can have a twin or be one, and a sorted list finds
/// these few in a quarter of the memory that a grid of all spawns takes.
std::vector<std::size_t> crowded_spawns(const Subjects& subjects) {
    using Column = std::tuple<std::uint64_t, std::int32_t, std::int32_t>;  // The group, X and Y.
    using Placed = std::pair<Column, std::size_t>;
    std::vector<Placed> spawns;
    spawns.reserve(subjects.size());
    for (std::size_t row = 0; row < subjects.size(); ++row) {
        const Subject spawn = subjects[row];
        if (!is_known_spawn(spawn)) continue;
        const Cube cube = cube_of(to_canonical(*spawn.position), cube_yards);
        spawns.emplace_back(Column(group_of(spawn), cube[0], cube[1]), row);
    }
    std::ranges::sort(spawns);

    std::vector<std::size_t> crowded;
    for (const auto& [column, row] : spawns) {
        const auto [group, x, y] = column;
        int count = 0;  // Of the spawns around, with this one.
        for (const std::int32_t strip : {x - 1, x, x + 1}) {
            auto near = std::ranges::lower_bound(spawns, Column(group, strip, y - 1), {}, &Placed::first);
            for (; count < 2 && near != spawns.end() && near->first <= Column(group, strip, y + 1); ++near)
                ++count;
        }
        if (count > 1) crowded.push_back(row);
    }
    std::ranges::sort(crowded);
    return crowded;
}

}  // namespace

ByRow<std::size_t> find_twins(const Sources& sources, const Subjects& subjects) {
    if (!sources.wants(Rule::duplicate)) return {};
    const std::vector<std::size_t> crowded = crowded_spawns(subjects);
    SpotGrid<std::size_t> originals(cube_yards);
    ByRow<std::size_t> twins;
    // Of two twins, the duplicate is the one that is audited, or else the later one.
    for (const bool selected : {false, true}) {
        for (const std::size_t row : crowded) {
            const Subject spawn = subjects[row];
            if (spawn.selected != selected) continue;
            const CanonicalPosition at = to_canonical(*spawn.position);
            std::optional<std::size_t> twin;
            originals.search(group_of(spawn), CanonicalBox{at, at}.padded(same_spot), [&](const auto& near) {
                const auto found = std::ranges::find_if(
                    near, [&](std::size_t other) { return are_twins(spawn, subjects[other]); });
                if (found != near.end()) twin = *found;
                return twin.has_value();
            });
            if (twin) {
                if (selected) twins[row] = *twin;
            } else if (auto& cube = originals.at(group_of(spawn), at); cube.size() < most_in_a_cube) {
                cube.push_back(row);
            }
        }
    }
    return twins;
}

}  // namespace plumb::audit_detail
