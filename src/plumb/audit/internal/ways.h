#pragma once

/// The facts behind the rules about paths: the legs of patrols, and the places that players must reach.

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "plumb/audit/internal/subject.h"
#include "plumb/nav/nav_mesh.h"

namespace plumb::audit_detail {

/// The navigation mesh of each map that has a row for the rules about paths.
class Meshes {
public:
    Meshes(const Sources& sources, const Subjects& subjects);

    /// Null if the rules do not run on the map.
    [[nodiscard]] const NavMesh* find(MapId map) const;

    /// Whether the rules run at all: some map of the game data has a mesh, or meshes are built.
    [[nodiscard]] bool any() const { return any_; }

    /// Why the rules do not run where `find` gives null.
    [[nodiscard]] const std::string& why_absent() const { return why_absent_; }

private:
    std::map<MapId, NavMesh> meshes_;
    bool any_ = false;
    std::string why_absent_;
};

/// What an answer of a mesh lacked, as the reason for an unchecked row.
[[nodiscard]] std::string what_the_mesh_lacks(const NavGaps& gaps);

/// How one server project moves a creature from a point of a path to the next.
struct Pathing {
    ServerProject project;
    bool searches;           ///< Otherwise the creature goes straight, whatever is in the way.
    std::size_t most_steps;  ///< The most polygons in a path, and the most points.
    bool grows_in_dungeons;  ///< There the limit is up to four times as high, by the distance between the
                             ///< ends.
    bool skips_long_legs;    ///< Past the limit the point is skipped. Otherwise the creature goes straight.

    /// Servers put the points of a path this many yards apart.
    static constexpr double step_yards = 4;
};

/// The way of the tables' project. If the tables fit several projects, the way that allows the most.
[[nodiscard]] Pathing pathing_of(const WorldDb& db);

/// Whether the row is a point of a path.
[[nodiscard]] bool is_path_point(const Subject& subject);

enum class Gait : std::uint8_t {
    walks,
    flies,  ///< Or is an invisible helper, whose height means nothing.
    swims,  ///< Both ends are in a liquid, and one is far from the mesh.
    rides,  ///< The leg is on the deck of a ship, which has no mesh.
};

enum class Route : std::uint8_t {
    unknown,   ///< See `Leg::why_unknown`.
    no_mesh,   ///< The rules do not run on the map.
    straight,  ///< The creature does not walk on the mesh.
    found,
    off_mesh,           ///< An end has no mesh near it.
    none,               ///< The mesh has no way, or none within the limit.
    too_long,           ///< The ends are farther apart than the limit.
    too_many_polygons,  ///< The way crosses more of the server's polygons than the server keeps.
};

/// What a body meets on a straight line.
struct Line {
    /// Where the line meets a wall or a hill. None if a body passes, or passes over.
    std::optional<CanonicalPosition> obstacle = {};
    bool meets_terrain = false;
    bool unknown = false;      ///< The line passes a missing model or tile.
    bool crosses_air = false;  ///< A clear line leaves the floor. Tested only if no way was found.

    [[nodiscard]] bool fails() const { return obstacle || crosses_air; }
};

/// The way from one point of a path to the next.
struct Leg {
    const Subject* from;
    const Subject* to;
    std::uint32_t from_point;
    std::uint32_t to_point;
    PathUse use;          ///< Of the point that the leg leaves.
    bool closes = false;  ///< From the last point back to the first.

    Gait gait = Gait::walks;
    Route route = Route::unknown;
    std::string why_unknown = {};
    std::optional<Rule> end_misplaced_by = {};  ///< Set if the route is unknown for that reason.
    std::size_t most_steps = 0;                 ///< The server's limit for this leg.
    double length = 0;                          ///< Of the way, if the way was traced. Otherwise 0.
    std::size_t polygons = 0;                   ///< The same.

    /// With no way: the yards from where the mesh ends to the leg's end, if that stretch can be walked.
    std::optional<double> falls_short_by = {};
    Line line = {};

    [[nodiscard]] double most_yards() const { return static_cast<double>(most_steps) * Pathing::step_yards; }
};

/// Why players were not shown to reach a row.
struct Access {
    std::string why_unknown = {};  ///< Empty if the search tried every way.
    std::optional<Rule> misplaced_by = {};
    bool off_mesh = false;  ///< There is nothing to stand on within reach of the row.
};

/// Whether the row is a node, a chest, a quest giver or a named teleport.
[[nodiscard]] bool must_be_reached(const Subject& subject);

}  // namespace plumb::audit_detail
