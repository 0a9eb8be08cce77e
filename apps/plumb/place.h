#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "command.h"
#include "plumb/world/world.h"

namespace plumb::cli {

/// A place that a user named.
struct Place {
    const WorldMap* map;  ///< Null if nothing named one.
    CanonicalPoint point;
    std::optional<double> z;
};

/// The names of a place, whose map must be known.
std::optional<Region> region_of(const Place& place);

/// The options that say how to read a position, and on which map.
class PlaceOptions {
public:
    /// Adds --map and --from.
    void declare(Command& command);

    /// `zone` makes two plain numbers a percent of that zone's map.
    [[nodiscard]] Place read(const World& world, std::string_view text,
                             const std::optional<std::string>& zone = std::nullopt) const;

    /// As `read`, for a question that needs the map's id. A place without one is an `Error`.
    [[nodiscard]] Place read_on_map(const World& world, const std::vector<std::string>& words) const;

    /// Throws for a --map that is not there, before any input is read.
    void check(const World& world) const;

private:
    [[nodiscard]] const WorldMap* choose_map(const World& world, std::optional<MapId> pasted) const;

    std::optional<std::string> map_;
    std::optional<std::string> from_;
};

}  // namespace plumb::cli
