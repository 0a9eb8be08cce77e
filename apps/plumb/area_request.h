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
    std::optional<MapArea> area;                ///< None if the map has nothing there.
    std::string file_stem;                      ///< Such as "map-0-zone-12".
    std::optional<AreaId> zone = std::nullopt;  ///< Set if --zone chose the area.
};

/// The options that choose a part of a map, and what to mark on it.
class AreaRequest {
public:
    /// Adds --map, --zone, --tiles, --corners and --no-markers.
    void declare(Command& command);

    [[nodiscard]] ChosenArea choose(const World& world) const;

    /// Whether no option chooses a part of the map.
    [[nodiscard]] bool is_whole_map() const { return !zone_ && !tiles_ && corners_.empty(); }

    /// None if there are no tables, or if they are needed neither for markers nor `otherwise`.
    [[nodiscard]] std::optional<WorldDb> read_tables(const Sources& sources, bool otherwise = false) const;

    /// The spawns, starts and teleports that the tables have in the area.
    [[nodiscard]] std::vector<MapMarker> markers(const std::optional<WorldDb>& db, const WorldMap& map,
                                                 const MapArea& area) const;

    /// Why `choose` found no area.
    [[nodiscard]] std::string_view why_empty() const;

private:
    std::optional<std::string> map_;
    std::optional<std::string> zone_;
    std::optional<std::string> tiles_;
    std::vector<std::string> corners_;
    bool no_markers_ = false;
};

}  // namespace plumb::cli
