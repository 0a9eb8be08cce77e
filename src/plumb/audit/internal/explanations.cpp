/// The stage of the survey that looks for the mistake behind a row that is nowhere: its axes, or its map.

#include <cmath>

#include "plumb/audit/internal/survey.h"
#include "plumb/base/error.h"
#include "plumb/coords/misreadings.h"

namespace plumb::audit_detail {
namespace {

/// A position this many yards from every floor is nowhere in particular.
constexpr double nowhere = 50;

/// A negated Z is tried for nearer rows too, since it needs no other place to fit.
constexpr double least_gap_for_negated_z = 10;

/// A reading that is wrong lands this near a floor about once in some hundreds of tries.
constexpr double on_the_ground = 0.5;

/// An absent tile with more rows than this is real land that was not given, and no other map is searched.
constexpr std::size_t most_strays_on_a_tile = 20;

struct Lost {
    std::size_t row;
    ServerPosition position;
    bool on_absent_tile;
    bool near_building = false;
    std::optional<Explanation> explanation = {};

    [[nodiscard]] std::pair<int, int> tile() const {
        const Tile tile = to_tile(to_canonical(position));
        return {tile.x(), tile.y()};
    }
};

bool is_on_the_ground(const WorldMap& map, CanonicalPosition position) try {
    const auto floor = map.floor_under(position).z();
    return floor && std::abs(*floor - position.z()) <= on_the_ground;
} catch (const Error&) {
    return false;  // A damaged tile is no evidence.
}

/// Calls `found(i)`, on any thread, for each position that is on a floor of `map`.
template <class Found>
void find_on_ground(const WorldMap& map, std::span<const CanonicalPosition> positions, const Found& found) {
    std::vector<CanonicalPoint> points;
    points.reserve(positions.size());
    for (const CanonicalPosition position : positions) points.push_back(to_point(position));
    map.for_each_by_tile(points, [&](std::size_t i) {
        if (is_on_the_ground(map, positions[i])) found(i);
    });
}

/// Explains each row that has no explanation yet, if `misread` puts the row on the ground.
template <class Misread>
void try_reading(const WorldMap& map, std::span<Lost> lost, const Misread& misread) {
    std::vector<Lost*> tried;
    std::vector<CanonicalPosition> meant;
    for (Lost& one : lost) {
        if (one.explanation) continue;
        tried.push_back(&one);
        meant.push_back(misread(one.position).meant);
    }
    find_on_ground(map, meant, [&](std::size_t i) {
        tried[i]->explanation = {Rule::swapped_axes, misread(tried[i]->position).cause, *map.id(), meant[i]};
    });
}

void try_other_maps(const World& world, MapId own, std::span<Lost> lost) {
    std::map<std::pair<int, int>, std::size_t> strays;
    for (const Lost& one : lost) strays[one.tile()] += one.on_absent_tile ? 1 : 0;
    std::vector<Lost*> tried;
    std::vector<CanonicalPosition> positions;
    for (Lost& one : lost) {
        // Dungeons all lie around the origin, so a row just outside its own dungeon often fits another.
        if (one.explanation || one.near_building || !is_valid(one.position) ||
            strays[one.tile()] > most_strays_on_a_tile)
            continue;
        tried.push_back(&one);
        positions.push_back(to_canonical(one.position));
    }
    if (tried.empty()) return;
    std::vector<std::vector<MapId>> fitting(tried.size());
    for (const MapRow& row : world.tables().maps) {
        if (row.id != own)
            find_on_ground(world.map(row.id), positions,
                           [&](std::size_t i) { fitting[i].push_back(row.id); });
    }
    for (std::size_t i = 0; i < tried.size(); ++i) {
        if (fitting[i].size() == 1)
            tried[i]->explanation = {Rule::wrong_map, "", fitting[i].front(), positions[i]};
    }
}

/// An absent tile may be real land that was not given. Then many rows are on it, and few match, by chance.
void keep_credible(std::span<const Lost> lost, ByRow<Explanation>& found) {
    std::map<std::pair<int, int>, int> matches_over_misses;
    for (const Lost& one : lost) matches_over_misses[one.tile()] += one.explanation ? 1 : -1;
    for (const Lost& one : lost) {
        if (one.explanation && (!one.on_absent_tile || matches_over_misses[one.tile()] > 0))
            found.emplace(one.row, *one.explanation);
    }
}

/// The rows of one map that are nowhere, and those that are merely far from their floor.
struct Candidates {
    std::vector<Lost> lost;
    std::vector<Lost> far;
};

std::map<MapId, Candidates> candidates_by_map(const Subjects& subjects, const Soundings& soundings) {
    std::map<MapId, Candidates> by_map;
    for (std::size_t row = 0; row < subjects.size(); ++row) {
        const Subject subject = subjects[row];
        const Footing& footing = soundings[row].footing;
        // A row that was recorded from the game, or that aims at the sky, is where it was meant to be.
        const bool is_meant =
            subject.recorded || (subject.thing == Thing::spell_target && footing.stance == Stance::in_air);
        if (!subject.selected || !subject.is_row() || subject.site != Site::known_map ||
            subject.map_assumed || (is_meant && !subject.is_off_map()))
            continue;
        const MapId map = soundings[row].map.value_or(*subject.map);
        if (subject.is_off_map() || footing.on_absent_tile || footing.stance == Stance::in_void ||
            footing.gap > nowhere) {
            by_map[map].lost.push_back(
                {row, *subject.position, footing.on_absent_tile, footing.near_building});
        } else if (footing.gap > least_gap_for_negated_z) {
            by_map[map].far.push_back({row, *subject.position, false});
        }
    }
    return by_map;
}

}  // namespace

ByRow<Explanation> find_explanations(const Sources& sources, const Subjects& subjects,
                                     const Soundings& soundings) {
    if (sources.world.data() == nullptr) return {};
    ByRow<Explanation> found;
    for (auto& [id, rows] : candidates_by_map(subjects, soundings)) {
        const WorldMap* map = sources.world.find_map(id);
        if (map != nullptr && sources.wants(Rule::swapped_axes)) {
            try_reading(*map, rows.far, negated_height);
            try_reading(*map, rows.lost, negated_height);
            for (std::size_t way = 0; way < misreadings(ServerPosition(0, 0, 0)).size(); ++way)
                try_reading(*map, rows.lost, [&](ServerPosition stored) { return misreadings(stored)[way]; });
        }
        if (sources.wants(Rule::wrong_map)) try_other_maps(sources.world, id, rows.lost);
        keep_credible(rows.lost, found);
        keep_credible(rows.far, found);
    }
    return found;
}

}  // namespace plumb::audit_detail
