#pragma once

/// The parts that several commands' answers share, as text.

#include <optional>
#include <string>

#include "plumb/travel/landing.h"
#include "plumb/travel/places.h"
#include "plumb/world/world.h"
#include "sources.h"

namespace plumb::cli {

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

/// The ground, and the position in every space.
void print_landing(const World& world, const Landing& landing);

}  // namespace plumb::cli
