#include "plumb/travel/places.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/coords/measure.h"
#include "plumb/travel/internal/safe_places.h"

namespace plumb {
namespace {

/// Tables repeat a place for each team, or for each door that leads to it.
bool is_same_place(const NamedPlace& a, const NamedPlace& b) {
    return a.location.map == b.location.map &&
           distance(to_canonical(a.location.position), to_canonical(b.location.position)) < 1;
}

}  // namespace

std::string_view name(PlaceSource source) {
    constexpr std::array<std::string_view, 3> names{"game_tele", "safeloc", "areatrigger"};
    return names.at(static_cast<std::size_t>(source));
}

std::string reference(const NamedPlace& place) { return fmt::format("{}:{}", name(place.source), place.id); }

Places::Places(const GameTables& client, const WorldDb& db) {
    for (const TeleportRow& row : db.teleports)
        places_.push_back({PlaceSource::game_tele, row.id, row.name, row.location});
    std::ranges::move(travel_detail::safe_places(client, db), std::back_inserter(places_));
    for (const TriggerTargetRow& row : db.trigger_targets) {
        places_.push_back({PlaceSource::areatrigger, row.trigger, row.name, row.location});
    }
}

std::vector<const NamedPlace*> Places::find(std::string_view text, std::optional<MapId> map) const {
    text = trim(text);
    const std::string key = name_key(text);
    std::vector<const NamedPlace*> found;
    const auto collect = [&](const auto& matches, bool best_source_only) {
        for (const NamedPlace& place : places_) {
            if (best_source_only && !found.empty() && place.source != found.front()->source) break;
            if ((map && place.location.map != map) || !matches(place)) continue;
            const auto repeats = [&](const NamedPlace* other) { return is_same_place(place, *other); };
            if (std::ranges::none_of(found, repeats)) found.push_back(&place);
        }
        return !found.empty();
    };
    if (key.empty()) return found;
    if (collect([&](const NamedPlace& p) { return equal_ignoring_case(reference(p), text); }, true))
        return found;
    if (collect([&](const NamedPlace& p) { return name_key(p.name) == key; }, true)) {
        // "Ironforge" and "Iron Forge" may both exist.
        const auto differs = [&](const NamedPlace* p) { return !equal_ignoring_case(p->name, text); };
        if (!std::ranges::all_of(found, differs)) std::erase_if(found, differs);
        return found;
    }
    collect([&](const NamedPlace& p) { return name_key(p.name).find(key) != std::string::npos; }, false);
    return found;
}

std::string Places::explain(std::string_view text, std::span<const NamedPlace* const> found) const {
    std::vector<std::string> names;
    if (found.empty()) {
        for (const NamedPlace& place : places_) names.push_back(place.name);
        return std::string(
            trim(fmt::format("no place is named {}. {}", in_quotes(text), did_you_mean(text, names))));
    }
    constexpr std::size_t most_listed = 10;
    for (const NamedPlace* place : found.first(std::min(found.size(), most_listed))) {
        names.push_back(fmt::format("{} ({})", place->name, reference(*place)));
    }
    return fmt::format("{} matches {} places: {}{}", in_quotes(text), found.size(), fmt::join(names, "; "),
                       found.size() > most_listed ? "; ..." : "");
}

std::vector<NearbyPlace> Places::nearest(MapId map, CanonicalPoint point, std::size_t count) const {
    const auto point_of = [](const NamedPlace& place) {
        return to_point(to_canonical(place.location.position));
    };
    std::vector<NearbyPlace> near;
    near.reserve(places_.size());
    for (const NamedPlace& place : places_) {
        if (place.location.map != map || place.name.empty()) continue;
        // The distance of two positions is several times as fast as that of two points.
        near.push_back({&place, distance(point.at_height(0), point_of(place).at_height(0))});
    }
    std::vector<NearbyPlace> chosen;
    while (!near.empty() && chosen.size() < count) {
        const auto nearest =
            std::ranges::min_element(near, {}, [](const NearbyPlace& one) { return one.distance; });
        const NamedPlace& next = *nearest->place;
        near.erase(nearest);
        const auto repeats = [&](const NearbyPlace& earlier) {
            return is_same_place(*earlier.place, next) &&
                   name_key(earlier.place->name) == name_key(next.name);
        };
        if (std::ranges::none_of(chosen, repeats)) chosen.push_back({&next, distance(point, point_of(next))});
    }
    return chosen;
}

}  // namespace plumb
