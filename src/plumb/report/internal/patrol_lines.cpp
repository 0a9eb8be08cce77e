#include "plumb/report/internal/patrol_lines.h"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "plumb/coords/convert.h"

namespace plumb::report_detail {

PatrolLines patrol_lines(const WorldDb& db, const WorldMap& map) {
    struct StoredPath {
        bool has_map = false;
        std::vector<CanonicalPosition> points_here;
    };
    // By table, id and variant.
    std::map<std::tuple<std::string_view, std::uint32_t, std::uint32_t>, StoredPath> paths;
    const auto add = [&](const auto& row, std::uint32_t id, std::uint32_t variant, std::optional<MapId> own) {
        StoredPath& path = paths[{row.origin.table->name, id, variant}];
        path.has_map = path.has_map || own || !row.maps.empty();
        if ((own && own == map.id()) ||
            std::ranges::any_of(row.maps, [&](MapId on) { return on == map.id(); }))
            path.points_here.push_back(to_canonical(row.position));
    };
    for (const WaypointRow& row : db.waypoints) add(row, row.path, 0, row.map);
    for (const PointRow& row : db.points) {
        if (row.step) add(row, row.step->path, row.step->variant, std::nullopt);
    }

    PatrolLines found;
    for (auto& [key, path] : paths) {
        if (!path.has_map) ++found.on_no_map;
        if (path.points_here.empty()) continue;
        const auto& [table, id, variant] = key;
        const std::string suffix = variant == 0 ? "" : fmt::format("-{}", variant);
        found.lines.push_back(
            {LineKind::patrol, std::move(path.points_here), fmt::format("{} {}{}", table, id, suffix)});
    }
    return found;
}

}  // namespace plumb::report_detail
