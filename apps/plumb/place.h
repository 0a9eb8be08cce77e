#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "command.h"
#include "plumb/travel/pasted_place.h"

namespace plumb::cli {

/// The options that say how to read a position, and on which map.
class PlaceOptions {
public:
    /// Adds --map and --from.
    void declare(Command& command);

    /// The options as `read_place` takes them. Throws for a --map that is not there.
    [[nodiscard]] PlaceContext context(const World& world) const;

    /// Reads the place of a question that needs the map's id. A place without one is an `Error`.
    [[nodiscard]] Place read_on_map(const World& world, const std::vector<std::string>& words) const;

    /// Reads the two ends of a line or a path, from half of `words` each. Both places get the map that either
    /// names; no map, or two maps, is an `Error`. With `spawns`, an end may be `.go creature GUID`.
    [[nodiscard]] std::pair<Place, Place> read_ends(const World& world, const std::vector<std::string>& words,
                                                    const SpawnIndex* spawns = nullptr) const;

private:
    std::optional<std::string> map_;
    std::optional<std::string> from_;
};

}  // namespace plumb::cli
