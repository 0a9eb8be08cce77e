#include "plumb/atlas/section.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <tuple>

#include "plumb/atlas/internal/stretch.h"
#include "plumb/base/error.h"
#include "plumb/coords/measure.h"

namespace plumb {
namespace {

constexpr auto due_north = CanonicalYaw::from_radians(0);

/// A vertex, as a point of the plane and a signed distance from the plane.
struct Projected {
    SectionPoint point;
    double depth;
};

/// The start and the end of each edge. Edges that meet share their points exactly.
using Edges = std::multimap<SectionPoint, SectionPoint>;

SectionPoint point_between(SectionPoint from, SectionPoint to, double share) {
    return {std::lerp(from.right, to.right, share), std::lerp(from.up, to.up, share)};
}

SectionPoint on_step(SectionPoint point) {
    return {std::round(point.right / section_step) * section_step,
            std::round(point.up / section_step) * section_step};
}

/// Where a triangle crosses the plane within `reach`. The triangle's winding sets the edge's direction, so
/// the edges of one surface follow each other.
std::optional<Edges::value_type> crossing(const std::array<Projected, 3>& corners, SectionPoint reach) {
    std::optional<SectionPoint> from;
    std::optional<SectionPoint> to;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Projected& a = corners[i];
        const Projected& b = corners[(i + 1) % corners.size()];
        if ((a.depth < 0) == (b.depth < 0)) continue;
        (a.depth < 0 ? from : to) = point_between(a.point, b.point, a.depth / (a.depth - b.depth));
    }
    if (!from || !to) return std::nullopt;
    atlas_detail::Stretch inside;
    inside.keep_between(from->right, to->right, -reach.right, reach.right);
    inside.keep_between(from->up, to->up, -reach.up, reach.up);
    if (inside.empty()) return std::nullopt;
    const SectionPoint first = on_step(point_between(*from, *to, inside.first));
    const SectionPoint last = on_step(point_between(*from, *to, inside.last));
    return first == last ? std::nullopt : std::optional<Edges::value_type>({first, last});
}

/// Whether a triangle faces up, and is less steep than about 72 degrees.
bool faces_up(CanonicalPosition a, CanonicalPosition b, CanonicalPosition c) {
    const auto [x1, y1, z1] = offset_from(a, due_north, b);
    const auto [x2, y2, z2] = offset_from(a, due_north, c);
    const double up = x1 * y2 - y1 * x2;
    return up > 0.3 * std::hypot(y1 * z2 - z1 * y2, z1 * x2 - x1 * z2, up);
}

/// How far a point is from the straight edge between two others.
double distance_from_edge(SectionPoint point, SectionPoint from, SectionPoint to) {
    const SectionPoint run{to.right - from.right, to.up - from.up};
    const double squared = std::max(run.right * run.right + run.up * run.up, 1e-12);
    const double along = ((point.right - from.right) * run.right + (point.up - from.up) * run.up) / squared;
    const SectionPoint nearest = point_between(from, to, std::clamp(along, 0.0, 1.0));
    return std::hypot(point.right - nearest.right, point.up - nearest.up);
}

/// Leaves out the points that are within a step of a straight line between their neighbours.
std::vector<SectionPoint> straightened(std::span<const SectionPoint> points) {
    std::vector<SectionPoint> kept{points.front()};
    std::size_t start = 0;
    for (std::size_t end = 2; end < points.size(); ++end) {
        const auto strays = [&](SectionPoint p) {
            return distance_from_edge(p, points[start], points[end]) > section_step;
        };
        if (std::ranges::none_of(points.subspan(start, end - start), strays)) continue;
        start = end - 1;
        kept.push_back(points[start]);
    }
    kept.push_back(points.back());
    return kept;
}

std::vector<std::vector<SectionPoint>> joined(Edges edges) {
    std::multimap<SectionPoint, std::vector<SectionPoint>> by_start;
    while (!edges.empty()) {
        std::vector<SectionPoint> line{edges.begin()->first};
        for (auto next = edges.begin(); next != edges.end(); next = edges.find(line.back())) {
            line.push_back(next->second);
            edges.erase(next);
        }
        if (const auto rest = by_start.find(line.back()); rest != by_start.end()) {
            line.insert(line.end(), rest->second.begin() + 1, rest->second.end());
            by_start.erase(rest);
        }
        const SectionPoint start = line.front();
        by_start.emplace(start, std::move(line));
    }
    std::vector<std::vector<SectionPoint>> lines;
    lines.reserve(by_start.size());
    for (const auto& [start, line] : by_start) lines.push_back(straightened(line));
    return lines;
}

/// `place` gives the position of a point of the plane, and `project` is its inverse.
template <class Place, class Project>
Section cut_by_plane(const WorldMap& map, SectionPoint reach, const Place& place, const Project& project) {
    if (!(reach.right >= 0 && reach.up >= 0))
        throw Error("the reach of a section is negative, or not a number", "Give two distances in yards.");
    const CollisionMesh mesh = map.collision_mesh(
        CanonicalBox::spanning(place(reach), place({-reach.right, -reach.up})).padded(section_step));

    std::vector<Projected> projected;
    projected.reserve(mesh.vertices.size());
    for (const CanonicalPosition vertex : mesh.vertices) projected.push_back(project(vertex));

    std::map<std::tuple<SurfaceKind, std::optional<LiquidKind>, bool>, Edges> by_look;
    for (const MeshTriangle& triangle : mesh.triangles) {
        const auto [a, b, c] = triangle.corners;
        const auto edge = crossing({projected[a], projected[b], projected[c]}, reach);
        if (!edge) continue;
        const bool is_floor = triangle.kind == SurfaceKind::terrain ||
                              faces_up(mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]);
        by_look[{triangle.kind, triangle.liquid, is_floor}].insert(*edge);
    }

    Section section{.incomplete = mesh.incomplete};
    for (auto& [look, edges] : by_look) {
        const auto& [kind, liquid, is_floor] = look;
        for (auto& points : joined(std::move(edges)))
            section.lines.push_back({kind, liquid, is_floor, std::move(points)});
    }
    return section;
}

}  // namespace

Section side_section(const WorldMap& map, CanonicalPosition centre, CanonicalYaw facing, SectionPoint reach) {
    return cut_by_plane(
        map, reach, [&](SectionPoint point) { return moved(centre, facing, {point.right, 0, point.up}); },
        [&](CanonicalPosition vertex) {
            const auto [forward, left, up] = offset_from(centre, facing, vertex);
            return Projected{{forward, up}, left};
        });
}

Section level_section(const WorldMap& map, CanonicalPosition centre, SectionPoint reach) {
    return cut_by_plane(
        map, reach, [&](SectionPoint point) { return moved(centre, due_north, {point.up, -point.right, 0}); },
        [&](CanonicalPosition vertex) {
            const auto [forward, left, up] = offset_from(centre, due_north, vertex);
            return Projected{{-left, forward}, up};
        });
}

}  // namespace plumb
