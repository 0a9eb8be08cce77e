#include "plumb/travel/spawn_index.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plumb/base/error.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"

namespace plumb {
namespace {

double strip_of(CanonicalPoint point) { return std::floor(point.x() / SpawnIndex::nearby_yards); }

/// `guids` are those of the rows that `spawn` could mean: none, or several.
[[noreturn]] void refuse_spawn(const PastedSpawn& spawn, std::vector<std::uint32_t> guids) {
    constexpr std::size_t most_listed = 10;
    const char* kind = spawn.kind == PastedSpawn::Kind::creature ? "creature" : "game object";
    const char* column = spawn.is_entry ? "entry" : "guid";
    if (guids.empty()) {
        throw Error(fmt::format("the tables have no {} with the {} {}", kind, column, spawn.id),
                    "Give the tables of the server that the number comes from.");
    }
    std::ranges::sort(guids);
    throw Error(fmt::format("{} {}s have the {} {}", guids.size(), kind, column, spawn.id),
                fmt::format("Give one of their guids: {}{}.",
                            fmt::join(std::span(guids).first(std::min(guids.size(), most_listed)), ", "),
                            guids.size() > most_listed ? " and more" : ""));
}

}  // namespace

SpawnIndex::SpawnIndex(const WorldDb& db) {
    const auto add = [&](PastedSpawn::Kind kind, const auto& rows, const auto& templates) {
        for (const auto& row : rows) {
            NearbySpawn spawn{&row.origin, std::nullopt, "", 0};
            if (!row.entries.empty()) {
                spawn.entry = row.entries.front();
                if (const auto found = templates.find(*spawn.entry); found != templates.end())
                    spawn.name = found->second.name;
            }
            const CanonicalPosition position = to_canonical(row.location.position);
            const PlaceKey key{row.location.map, strip_of(to_point(position)), position.y()};
            by_place_.push_back({key, position, kind, row.guid, &row.entries, &row.location, spawn});
        }
    };
    add(PastedSpawn::Kind::creature, db.creatures, db.creature_templates);
    add(PastedSpawn::Kind::game_object, db.game_objects, db.object_templates);
    std::ranges::stable_sort(by_place_, std::less{}, &Indexed::key);
    by_guid_.resize(by_place_.size());
    std::iota(by_guid_.begin(), by_guid_.end(), 0U);
    std::ranges::sort(by_guid_, {}, [&](std::uint32_t i) { return by_place_[i].guid; });
}

std::vector<NearbySpawn> SpawnIndex::near(MapId map, CanonicalPoint point, std::optional<double> z) const {
    std::vector<NearbySpawn> found;
    for (const int step : {-1, 0, 1}) {
        const PlaceKey first{map, strip_of(point) + step, point.y() - nearby_yards};
        const PlaceKey last{map, first.strip, point.y() + nearby_yards};
        for (auto row = std::ranges::lower_bound(by_place_, first, std::less{}, &Indexed::key);
             row != by_place_.end() && row->key <= last; ++row) {
            const double yards =
                z ? distance(point.at_height(*z), row->position) : distance(point, to_point(row->position));
            if (yards <= nearby_yards) found.emplace_back(row->spawn).distance = yards;
        }
    }
    std::ranges::stable_sort(found, {}, &NearbySpawn::distance);
    found.resize(std::min(found.size(), most_nearby));
    return found;
}

const Location& SpawnIndex::locate(const PastedSpawn& spawn) const {
    if (empty()) {
        throw Error("the text names a spawn, and no table of spawns was given", "").with(Remedy::give_tables);
    }
    std::span<const std::uint32_t> candidates = by_guid_;
    if (!spawn.is_entry) {
        candidates = std::ranges::equal_range(by_guid_, spawn.id, {},
                                              [&](std::uint32_t i) { return by_place_[i].guid; });
    }
    std::vector<std::uint32_t> guids;
    const Location* location = nullptr;
    for (const std::uint32_t i : candidates) {
        const Indexed& row = by_place_[i];
        if (row.kind != spawn.kind || (spawn.is_entry && std::ranges::count(*row.entries, spawn.id) == 0))
            continue;
        guids.push_back(row.guid);
        location = row.location;
    }
    if (guids.size() != 1) refuse_spawn(spawn, std::move(guids));
    return *location;
}

}  // namespace plumb
