#include "plumb/atlas/map_line.h"

#include <algorithm>
#include <array>

#include "plumb/atlas/internal/stretch.h"

namespace plumb {

std::string_view name(LineKind kind) {
    constexpr std::array names{"patrol", "path", "gap"};
    return names[static_cast<std::size_t>(kind)];
}

bool crosses(const MapLine& line, const MapArea& area) {
    for (std::size_t i = 0; i < line.points.size(); ++i) {
        const CanonicalPosition from = line.points[i];
        const CanonicalPosition to = line.points[std::min(i + 1, line.points.size() - 1)];
        atlas_detail::Stretch inside;
        inside.keep_between(from.x(), to.x(), area.south_east.x(), area.north_west.x());
        inside.keep_between(from.y(), to.y(), area.south_east.y(), area.north_west.y());
        if (!inside.empty()) return true;
    }
    return false;
}

}  // namespace plumb
