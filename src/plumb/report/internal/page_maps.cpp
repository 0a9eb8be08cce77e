#include "plumb/report/internal/page_maps.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/box.h"
#include "plumb/report/internal/page_data.h"

namespace plumb::report_detail {
namespace {

constexpr double margin_yards = 300;

struct Sheet {
    std::optional<MapId> id;
    const WorldMap* map = nullptr;
    std::optional<MapArea> chosen;
    std::size_t findings = 0;
    std::vector<CanonicalPosition> markers;
    std::map<AreaId, std::vector<CanonicalPosition>> markers_by_area;
};

std::vector<Sheet> sheets_of(const World& world, const AuditResult& result, const PageOptions& options) {
    std::map<std::optional<MapId>, Sheet> by_id;
    for (const Finding& finding : result.findings) {
        if (!finding.map) continue;
        Sheet& sheet = by_id[finding.map];
        if (sheet.findings++ == 0) sheet.map = world.find_map(*finding.map);
        const auto marker = marker_of(finding);
        if (marker) sheet.markers.push_back(*marker);
        if (marker && finding.area) sheet.markers_by_area[finding.area->id].push_back(*marker);
    }
    if (options.view) {
        Sheet& sheet = by_id[options.view->map->id()];
        sheet.map = options.view->map;
        sheet.chosen = options.view->area;
    }
    std::vector<Sheet> sheets;
    for (auto& [id, sheet] : by_id) {
        sheet.id = id;
        sheets.push_back(std::move(sheet));
    }
    std::ranges::stable_sort(sheets, std::greater{}, [](const Sheet& sheet) {
        return std::pair(sheet.chosen.has_value(), sheet.findings);
    });
    return sheets;
}

std::string title_of(const Sheet& sheet) {
    std::string name;
    if (sheet.map != nullptr)
        name = sheet.map->row() != nullptr ? sheet.map->row()->name : sheet.map->directory();
    if (!sheet.id) return printable(name);
    return name.empty() ? fmt::format("Map {}", number(*sheet.id))
                        : fmt::format("{} ({})", printable(name), number(*sheet.id));
}

/// The least and the greatest of some coordinates, without strays. Strays are at most a twentieth of the
/// values, or one value, and lie beyond a gap that is half as wide as the rest are spread.
std::pair<double, double> range_without_strays(std::vector<double> values) {
    std::ranges::sort(values);
    const std::size_t last = values.size() - 1;
    const std::size_t most = values.size() < 3 ? 0 : std::max<std::size_t>(1, values.size() / 20);
    const double wide_gap = std::max(2 * margin_yards, (values[last - most] - values[most]) / 2);
    std::pair range(values.front(), values.back());
    for (std::size_t i = 1; i <= most; ++i) {
        if (values[i] - values[i - 1] > wide_gap) range.first = values[i];
        if (values[last - i + 1] - values[last - i] > wide_gap) range.second = values[last - i];
    }
    return range;
}

/// The part of `whole` around the markers that are on it and are not strays; all of it if no marker is on it.
MapArea cropped(MapArea whole, const std::vector<CanonicalPosition>& markers) {
    const auto limits = CanonicalBox::spanning(whole.north_west.at_height(0), whole.south_east.at_height(0));
    std::vector<double> xs;
    std::vector<double> ys;
    for (const CanonicalPosition marker : markers) {
        if (!covers(limits, to_point(marker))) continue;
        xs.push_back(marker.x());
        ys.push_back(marker.y());
    }
    if (xs.empty()) return whole;
    const auto [south, north] = range_without_strays(std::move(xs));
    const auto [east, west] = range_without_strays(std::move(ys));
    return {CanonicalPoint(std::min(north + margin_yards, limits.max.x()),
                           std::min(west + margin_yards, limits.max.y())),
            CanonicalPoint(std::max(south - margin_yards, limits.min.x()),
                           std::max(east - margin_yards, limits.min.y()))};
}

/// The longer side of a map's picture, in pixels. `bytes` is the map's share of the page.
int side_within(double bytes, const MapArea& area) {
    constexpr double bytes_per_pixel = 0.2;  // A WebP of shaded terrain takes less.
    constexpr double most_pixels_per_yard = 2;
    constexpr double smallest_side = 256;
    constexpr double largest_side = 4096;
    const auto [shorter, longer] =
        std::minmax({area.north_west.x() - area.south_east.x(), area.north_west.y() - area.south_east.y()});
    const double affordable = std::sqrt(bytes / bytes_per_pixel * longer / shorter);
    return static_cast<int>(
        std::clamp(std::fmin(affordable, longer * most_pixels_per_yard), smallest_side, largest_side));
}

/// The names that the terrain gives, and those that only findings give, as a dungeon's rooms have.
nlohmann::json places_json(const World& world, const Sheet& sheet, std::vector<PlaceLabel> labels) {
    constexpr double room_yards = 100;
    for (const auto& [area, markers] : sheet.markers_by_area) {
        if (std::ranges::count(labels, area, &PlaceLabel::area) == 0)
            labels.push_back({area, to_point(markers[markers.size() / 2]), room_yards});
    }
    std::ranges::stable_sort(labels, std::greater{}, &PlaceLabel::yards);
    nlohmann::json places = nlohmann::json::array();
    for (const auto& [id, point, yards] : labels) {
        const auto& areas = world.tables().areas;
        const auto row = std::ranges::find(areas, id, &AreaRow::id);
        if (row == areas.end()) continue;
        places.push_back({{"name", printable(row->name)},
                          {"at", {std::lround(point.x()), std::lround(point.y())}},
                          {"yards", std::lround(yards)},
                          {"isZone", !row->parent}});
    }
    return places;
}

/// The names of the missing buildings that make up a whole map.
std::vector<std::string> missing_buildings(const WorldMap& map) {
    std::vector<std::string> names;
    for (const ModelInstance& instance : map.own_models()) {
        if (!instance.model && !instance.inner) names.push_back(instance.placed.model);
    }
    return names;
}

nlohmann::json undrawn(const Sheet& sheet, const std::string& problem) {
    const MapArea grid = tile_area(Tile(0, 0), Tile(tiles_per_map - 1, tiles_per_map - 1));
    nlohmann::json json = picture_json(sheet.chosen.value_or(cropped(grid, sheet.markers)));
    json["problem"] = problem;
    return json;
}

nlohmann::json drawn(const World& world, const Sheet& sheet, double bytes, const PageOptions& options,
                     PageAlbum& album) try {
    const auto nothing_to_draw = [&] {
        const auto missing =
            sheet.map != nullptr ? missing_buildings(*sheet.map) : std::vector<std::string>();
        return undrawn(sheet,
                       missing.empty() ? "There is no terrain for this map." : missing_models_text(missing));
    };
    const auto whole = sheet.map != nullptr ? whole_map_area(*sheet.map) : std::nullopt;
    if (!whole) return nothing_to_draw();
    const MapArea area = sheet.chosen.value_or(cropped(*whole, sheet.markers));
    const Backdrop backdrop = draw_backdrop(
        *sheet.map, area, {.longest_side = side_within(bytes, area), .progress = options.progress});
    album.report_damage(*sheet.map, backdrop.damaged);
    if (backdrop.webp.empty()) return nothing_to_draw();

    nlohmann::json json = picture_json(backdrop);
    json["places"] = places_json(world, sheet, backdrop.places);
    if (album.admit(json)) return json;
    return undrawn(sheet,
                   "This map's picture is left out to keep the page small. Audit this map alone to see it.");
} catch (const Error& error) {
    return undrawn(sheet,
                   printable(fmt::format("This map is not drawn: {}. {}", error.what(), error.advice())));
}

}  // namespace

nlohmann::json page_maps(const World& world, const AuditResult& result, const PageOptions& options,
                         PageAlbum& album) {
    // Most of the room is kept for the close-ups. The maps share the rest by their numbers of findings.
    const double bytes = static_cast<double>(album.bytes_left()) / 4;
    nlohmann::json maps = nlohmann::json::array();
    for (const Sheet& sheet : sheets_of(world, result, options)) {
        const double share =
            sheet.chosen ? 1
                         : static_cast<double>(sheet.findings) / static_cast<double>(result.findings.size());
        nlohmann::json json = drawn(world, sheet, bytes * share, options, album);
        json["title"] = title_of(sheet);
        if (sheet.id) json["id"] = number(*sheet.id);
        maps.push_back(std::move(json));
    }
    return maps;
}

}  // namespace plumb::report_detail
