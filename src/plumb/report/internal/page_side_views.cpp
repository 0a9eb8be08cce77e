#include "plumb/report/internal/page_side_views.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include "plumb/coords/measure.h"
#include "plumb/report/internal/page_album.h"
#include "plumb/report/internal/page_data.h"

namespace plumb::report_detail {
namespace {

constexpr auto due_north = CanonicalYaw::from_radians(0);

/// Where a side view is cut.
struct SidePlane {
    std::string_view title;
    CanonicalPosition centre;
    CanonicalYaw facing;
    SectionPoint reach;
};

std::string look_of(const SectionLine& line) {
    if (line.liquid) return std::string(name(*line.liquid));
    if (line.kind == SurfaceKind::terrain) return "terrain";
    return std::string(line.kind == SurfaceKind::building ? "building" : "doodad") +
           (line.is_floor ? "" : "-wall");
}

/// The lowest and the highest height that a side view must show.
std::pair<double, double> heights_to_show(const Finding& finding, const Ground& ground) {
    constexpr double farthest_surface = 60;
    constexpr double farthest_floor = 2000;
    const double z = marker_of(finding)->z();
    std::vector<double> heights{z, finding.ground_z.value_or(z), finding.fixed_z.value_or(z)};
    const auto gap = [&](double height) { return std::abs(height - z); };
    if (const auto floor = nearest_floor(ground, z); floor && gap(*floor) < farthest_surface)
        heights.push_back(*floor);
    // A pool at the foot of a cliff does not bear on a row that stands on the cliff.
    if (ground.liquid && ground.liquid->z > std::ranges::min(heights) &&
        ground.liquid->z < z + farthest_surface)
        heights.push_back(ground.liquid->z);
    std::erase_if(heights, [&](double height) { return gap(height) > farthest_floor; });
    const auto [low, high] = std::ranges::minmax(heights);
    return {low, high};
}

/// A plane that shows `length` yards around `middle`, and the heights from `low` to `high`.
SidePlane plane_through(std::string_view title, CanonicalPoint middle, CanonicalYaw facing, double length,
                        double low, double high) {
    constexpr double least_reach = 12;
    const double tall = 0.65 * (high - low) + 4;
    const double wide = std::clamp(std::max(0.6 * length + 4, tall), least_reach, 0.6 * longest_shown_leg);
    return {title, middle.at_height((low + high) / 2), facing, {wide, std::max(tall, wide)}};
}

std::array<SidePlane, 2> planes_of(const Finding& finding, const Ground& ground) {
    const CanonicalPoint row = to_point(*marker_of(finding));
    const auto [low, high] = heights_to_show(finding, ground);
    const auto through_row = [&](std::string_view title, double radians) {
        return plane_through(title, row, CanonicalYaw::from_radians(radians), 0, low, high);
    };
    const auto leg = leg_of(finding);
    if (!leg) return {through_row("West to east", -std::numbers::pi / 2), through_row("South to north", 0)};

    const auto [from, to] = *leg;
    const FacingOffset run = offset_from(from, due_north, to);
    const auto along = CanonicalYaw::from_radians(std::atan2(run.left, run.forward));
    const SidePlane across = through_row("Across the leg", along.radians() - std::numbers::pi / 2);
    const double length = distance(to_point(from), to_point(to));
    if (length > longest_shown_leg) return {through_row("Along the leg", along.radians()), across};
    return {plane_through("Along the leg", to_point(moved(from, along, {length / 2, 0, 0})), along, length,
                          std::min({low, from.z(), to.z()}), std::max({high, from.z(), to.z()})),
            across};
}

nlohmann::json side_view_json(const SidePlane& plane, const Section& section, const Finding& finding) {
    const auto right_of = [&](CanonicalPosition position) {
        return to_thousandths(offset_from(plane.centre, plane.facing, position).forward);
    };
    const auto end = [&](double right) {
        const CanonicalPosition position = moved(plane.centre, plane.facing, {right, 0, 0});
        return nlohmann::json{to_thousandths(position.x()), to_thousandths(position.y())};
    };
    nlohmann::json json{{"title", plane.title},
                        {"z", to_thousandths(plane.centre.z())},
                        {"reach", {to_thousandths(plane.reach.right), to_thousandths(plane.reach.up)}},
                        {"ends", {end(-plane.reach.right), end(plane.reach.right)}},
                        {"row", right_of(*marker_of(finding))},
                        {"lines", lines_json(section)}};
    if (const auto leg = leg_of(finding); leg && plane.title.starts_with("Along"))
        json["leg"] = {right_of(leg->first), right_of(leg->second)};
    return json;
}

/// The missing models on the line through a row, or else those whose bounds are within `yards` of that line.
std::vector<std::string> missing_models_near(const WorldMap& map, CanonicalPosition row, const Ground& ground,
                                             double yards) {
    if (!ground.missing_models.empty()) return ground.missing_models;
    std::set<std::string> names;
    for (const auto& instances : {map.models_on(to_tile(row)), map.own_models()}) {
        for (const ModelInstance& each : instances) {
            if (!each.model && each.bounds && covers(each.bounds->padded(yards), to_point(row)))
                names.insert(each.placed.model);
        }
    }
    return {names.begin(), names.end()};
}

}  // namespace

std::optional<double> nearest_floor(const Ground& ground, double z) {
    if (ground.floors.empty()) return std::nullopt;
    return std::ranges::min(ground.floors, {}, [&](double floor) { return std::abs(floor - z); });
}

nlohmann::json lines_json(const Section& section) {
    nlohmann::json looks = nlohmann::json::object();
    for (const SectionLine& line : section.lines) {
        std::vector<long> steps;
        SectionPoint last{0, 0};
        for (const SectionPoint point : line.points) {
            steps.push_back(std::lround((point.right - last.right) / section_step));
            steps.push_back(std::lround((point.up - last.up) / section_step));
            last = point;
        }
        looks[look_of(line)].push_back(steps);
    }
    return looks;
}

nlohmann::json sounding_json(const WorldMap& map, const Finding& finding) {
    const CanonicalPosition row = *marker_of(finding);
    Ground ground = map.ground_at(row);
    // A row under the bed of a lake is not in the lake, but its floor is.
    if (!ground.liquid && finding.ground_z > row.z())
        ground.liquid = map.ground_at(row.with_z(*finding.ground_z)).liquid;
    nlohmann::json json{{"floors", nlohmann::json::array()}};
    for (const double floor : ground.floors) json["floors"].push_back(to_thousandths(floor));
    if (ground.terrain_z) json["terrain"] = to_thousandths(*ground.terrain_z);
    if (ground.liquid)
        json["liquid"] = {{"kind", name(ground.liquid->kind)}, {"z", to_thousandths(ground.liquid->z)}};

    bool is_incomplete = ground.incomplete;
    bool is_empty = true;
    double reach = 0;
    for (const SidePlane& plane : planes_of(finding, ground)) {
        const Section section = side_section(map, plane.centre, plane.facing, plane.reach);
        is_incomplete = is_incomplete || section.incomplete;
        reach = std::max(reach, plane.reach.right);
        is_empty = is_empty && section.lines.empty();
        json["views"].push_back(side_view_json(plane, section, finding));
    }
    if (is_incomplete) {
        const std::vector<std::string> names = missing_models_near(map, row, ground, reach);
        json["problem"] = names.empty()
                              ? "The game data lacks a model or a file near here, so a floor may be missing."
                              : missing_models_text(names);
    } else if (is_empty) {
        json["problem"] = ground.floors.empty()
                              ? "The map has no terrain and no model here."
                              : "Every floor here is too far from the row for the side views.";
    }
    return json;
}

}  // namespace plumb::report_detail
