#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.h"
#include "plumb/atlas/map_area.h"
#include "plumb/atlas/map_marker.h"
#include "sources.h"

namespace plumb::cli {

struct ChosenArea {
    const WorldMap& map;
    std::optional<MapArea> area;  ///< None if the map has nothing there.
    std::string file_stem;        ///< Such as "map-0-zone-12".
};

/// The options that choose a part of a map, and what to mark on it.
class AreaRequest {
public:
    /// Adds --map, --zone, --tiles and --no-markers.
    void declare(Command& command);

    [[nodiscard]] ChosenArea choose(const World& world) const;

    /// The spawns, starts and teleports that the tables have in the area, which must exist.
    [[nodiscard]] std::vector<MapMarker> markers(const Sources& sources, const ChosenArea& chosen) const;

    /// Why `choose` found no area.
    [[nodiscard]] std::string_view why_empty() const;

private:
    std::optional<std::string> map_;
    std::optional<std::string> zone_;
    std::optional<std::string> tiles_;
    bool no_markers_ = false;
};

}  // namespace plumb::cli
