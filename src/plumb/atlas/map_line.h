#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/atlas/map_area.h"
#include "plumb/coords/position.h"

namespace plumb {

/// What a line stands for, which sets its look. In a picture, a later kind lies on top of an earlier kind.
enum class LineKind {
    patrol,  ///< Stored waypoints, joined by straight legs.
    path,    ///< A way that a search found.
    gap,     ///< Joins two places between which no way was found.
};

/// "patrol", "path" or "gap".
[[nodiscard]] std::string_view name(LineKind kind);

/// A line to show in a map's picture or in a glTF scene.
struct MapLine {
    LineKind kind;
    std::vector<CanonicalPosition> points;  ///< In the order of travel.
    std::string name = {};                  ///< The name of the line's node in a scene.
    std::vector<std::size_t> jumps = {};    ///< As `Path::jumps`. A picture shows these legs dashed.
};

/// Whether any point or leg of the line is in the area, as seen from above.
[[nodiscard]] bool crosses(const MapLine& line, const MapArea& area);

}  // namespace plumb
