#pragma once

/// The parts that several commands' answers share, as JSON and as text.

#include <optional>
#include <string>

#include "plumb/notation/internal/json.h"
#include "plumb/travel/landing.h"
#include "plumb/travel/places.h"
#include "plumb/world/world.h"
#include "sources.h"

namespace plumb::cli {

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

/// An empty name is one that is not known.
Json or_null(const std::string& name);

Json map_json(const WorldMap& map);
Json map_json(const World& world, MapId id);  ///< The world need not have it.
Json area_json(const Area& area);
Json zone_json(const std::optional<Region>& region);

/// `map`, `position`, `facing`, `spaces`, `ground_z` and the rest of a landing's keys.
Json landing_json(const Landing& landing);

/// `id`, `name` and `source`.
Json place_json(const NamedPlace& place);

/// `map`, `position` and `facing`, as stored. The map need not be one that the world has.
Json location_json(const World& world, const Location& location);

/// "Azeroth (id 0, Eastern Kingdoms)"
std::string map_text(const WorldMap& map);

/// "Durotar (14)"
std::string area_text(const Area& area);

/// "38.718", or why there is none.
std::string ground_text(const Ground& ground);

/// "-618.5 -4251.7": enough to know a place by.
std::string rough_text(ServerPosition position);

void print_region(const std::optional<Region>& region);

/// Lands at a named place, and prints that as the result. `lead` starts the heading.
void print_arrival(const Sources& sources, const World& world, const NamedPlace& place, std::string_view lead,
                   bool fallback);

/// Warns of each model that was found missing or damaged since the last call.
void print_model_problems(const World& world);

/// Says on stderr why a landing kept its stored height, if it did.
void note_height(const World& world, const Landing& landing);

/// The ground, and the position in every space.
void print_landing(const Landing& landing);

}  // namespace plumb::cli
