#include "plumb/report/map_overlay.h"

#include <algorithm>
#include <limits>
#include <set>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"
#include "plumb/report/internal/patrol_lines.h"
#include "plumb/report/map_view.h"

namespace plumb {
namespace {

void warn_once(MapOverlay& overlay, const std::string& sentence) {
    if (std::ranges::count(overlay.warnings, sentence) == 0) overlay.warnings.push_back(sentence);
}

void warn_of_gaps(MapOverlay& overlay, const NavGaps& gaps, std::string_view subject) {
    for (const std::string& problem : gaps.problems) warn_once(overlay, problem);
    if (gaps.incomplete)
        warn_once(overlay, fmt::format("{} is incomplete: a model or a file is missing or damaged", subject));
}

void refuse_too_much_mesh(const WorldMap& map, const MapArea& area) {
    const std::size_t tiles = count_tiles(map, area);
    if (tiles <= most_overlay_tiles) return;
    throw Error(fmt::format("the area has {} tiles, and the navigation mesh of at most {} can be shown",
                            with_commas(tiles), most_overlay_tiles),
                "Choose a zone or a smaller range of tiles.");
}

void add_path(MapOverlay& overlay, const NavMesh& mesh, PathEnds ends, const OverlayRequest& request) {
    const SearchOptions search{.walker = request.walker, .progress = request.progress};
    const Path& path = overlay.paths.emplace_back(mesh.path(ends.from, ends.to, search));
    const std::string label = fmt::format("path_{}", overlay.paths.size());
    warn_of_gaps(overlay, path, fmt::format("path {}", overlay.paths.size()));

    const Path walked = !path.found() && path.nearest ? mesh.path(ends.from, *path.nearest, search) : path;
    if (walked.found()) overlay.lines.push_back({LineKind::path, walked.points, label, walked.jumps});
    if (!path.found()) {
        const CanonicalPosition reached = walked.found() ? walked.points.back() : ends.from;
        overlay.lines.push_back({LineKind::gap, {reached, ends.to}, label + "_gap"});
    }
}

MapArea area_around(const WorldMap& map, std::span<const MapLine> lines) {
    std::optional<CanonicalBox> box;
    for (const MapLine& line : lines) {
        for (const CanonicalPosition point : line.points) {
            if (is_valid(to_server(point))) box = box.value_or(CanonicalBox{point, point}).grown_to(point);
        }
    }
    if (!box) {
        if (const auto whole = whole_map_area(map)) return *whole;
        throw Error("the map has no tiles and no building", "Choose another map.");
    }
    constexpr double least_border_yards = 30;
    const double longest = std::max(box->max.x() - box->min.x(), box->max.y() - box->min.y());
    const CanonicalBox padded = box->padded(std::max(least_border_yards, longest / 10));
    return {to_point(padded.max), to_point(padded.min)};
}

void add_nav_mesh(MapOverlay& overlay, const NavMesh& mesh, const OverlayRequest& request) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    // A box includes its faces, so an area of whole tiles would take in the edges of the neighbours.
    constexpr double inset_yards = 0.001;
    const CanonicalBox box{overlay.area.south_east.at_height(-infinity),
                           overlay.area.north_west.at_height(infinity)};
    const NavTriangles& found =
        overlay.mesh.emplace(mesh.triangles(box.padded(-inset_yards), request.walker, request.progress));
    std::set<std::uint32_t> pieces;
    for (const NavTriangle& triangle : found.triangles) pieces.insert(triangle.piece);
    overlay.pieces = pieces.size();
    warn_of_gaps(overlay, found, "the navigation mesh");
    if (pieces.empty())
        warn_once(overlay, fmt::format("the {} mesh has no triangle in this area", name(mesh.source())));
}

void add_patrols(MapOverlay& overlay, const WorldDb& db, const WorldMap& map) {
    auto [lines, on_no_map] = report_detail::patrol_lines(db, map);
    std::erase_if(lines, [&](const MapLine& line) { return !crosses(line, overlay.area); });
    overlay.patrols = lines.size();
    std::ranges::move(lines, std::back_inserter(overlay.lines));
    if (on_no_map > 0) {
        warn_once(overlay,
                  fmt::format("patrols that are left out, because the tables do not give their map: {}",
                              with_commas(on_no_map)));
    }
}

}  // namespace

MapOverlay make_overlay(const WorldMap& map, std::optional<MapArea> area, const OverlayRequest& request) {
    if (area && request.mesh) refuse_too_much_mesh(map, *area);
    MapOverlay overlay{.area = tile_area(Tile(0, 0), Tile(0, 0))};  // Set once the paths are known.
    std::optional<NavMesh> mesh;
    if (request.mesh || !request.paths.empty()) {
        const NavMesh& opened = mesh.emplace(map, request.source);
        overlay.source = opened.source();
        for (const PathEnds& ends : request.paths) add_path(overlay, opened, ends, request);
    }
    overlay.area = area ? *area : area_around(map, overlay.lines);
    for (const MapLine& line : overlay.lines) {
        if (!crosses(line, overlay.area))
            warn_once(overlay, fmt::format("{} is left out, because it lies outside the area", line.name));
    }
    if (mesh && request.mesh) {
        if (!area) refuse_too_much_mesh(map, overlay.area);
        add_nav_mesh(overlay, *mesh, request);
    }
    if (request.patrols != nullptr) add_patrols(overlay, *request.patrols, map);
    return overlay;
}

}  // namespace plumb
