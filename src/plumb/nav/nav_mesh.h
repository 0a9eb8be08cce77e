#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "plumb/coords/box.h"
#include "plumb/nav/path.h"
#include "plumb/world/world_map.h"

namespace plumb {

namespace nav_detail {
class Layers;
class ReachMemory;
}  // namespace nav_detail

enum class MeshSource {
    server,  ///< The files in a server's `mmaps/`, on which that server's creatures really walk.
    built,   ///< Built from the map's collision mesh, a chunk at a time, where a query goes.
};

/// "server" or "built".
[[nodiscard]] std::string_view name(MeshSource source);

/// Whether the game data has a server's navigation mesh for this map.
[[nodiscard]] bool has_server_mesh(const WorldMap& map);

/// A triangle of a navigation mesh, for drawing. It can be a yard or so off the real floor.
struct NavTriangle {
    std::array<CanonicalPosition, 3> corners;  ///< Counter-clockwise as seen from above.
    NavSurface surface;

    /// The connected piece of the mesh: the walker can go to and fro between triangles with the same number.
    /// Pieces count from 0, the largest first. Ways that leave the box are not always followed.
    std::uint32_t piece;
};

struct NavTriangles : NavGaps {
    std::vector<NavTriangle> triangles;
};

/// Where one can walk on a map. Every query is safe to call from any thread. The mesh is read or built on
/// demand, and kept in the `World`'s cache, under that cache's cap.
///
///     const NavMesh mesh(world.map("Azeroth"));
///     const Path path = mesh.path(northshire, goldshire, {.walker = creature_walker});
///
/// A damaged file is not an `Error` here: the answers that need the file are `incomplete`, and name it. A
/// `Walker` or an option outside its stated range is an `Error`, and so is a position that is not finite.
class NavMesh {
public:
    /// With no `source`, the mesh is the server's if `has_server_mesh`, and otherwise built. Asking for a
    /// server's mesh that the data lacks is an `Error`. `map` must outlive this object. If `map` is a view
    /// `with_objects`, the objects are part of a built mesh.
    explicit NavMesh(const WorldMap& map, std::optional<MeshSource> source = std::nullopt);
    NavMesh(NavMesh&&) noexcept;
    NavMesh& operator=(NavMesh&&) noexcept;
    ~NavMesh();

    [[nodiscard]] const WorldMap& map() const;
    [[nodiscard]] MeshSource source() const;

    /// A short way from one position to another; not always the shortest. A walker that may drop does so only
    /// where the way on foot is much longer. An end under water counts as at the surface, for a swimmer.
    [[nodiscard]] Path path(CanonicalPosition from, CanonicalPosition to,
                            const SearchOptions& options = {}) const;

    /// Whether there is a path, found without working out its points.
    [[nodiscard]] Reach reach(CanonicalPosition from, CanonicalPosition to,
                              const SearchOptions& options = {}) const;

    /// The walkable position nearest to `position`, no more than `within` yards away, which is at most 100.
    [[nodiscard]] Walkable nearest_walkable(CanonicalPosition position, const Walker& walker = player_walker,
                                            double within = 5) const;

    /// A random position that can be reached from `centre`, and is within `radius` yards of `centre` as seen
    /// from above. `radius` is at most 2,000. The same seed gives the same position. None if `centre` is off
    /// the mesh, or 200 tries fail.
    [[nodiscard]] Walkable random_walkable(CanonicalPosition centre, double radius, std::uint64_t seed,
                                           const Walker& walker = player_walker) const;

    /// The triangles that touch a box and that the walker can use. Infinite bounds are allowed. A built mesh
    /// is built on every core, for up to 64 tiles, and `progress` is called with a count of chunks.
    [[nodiscard]] NavTriangles triangles(
        const CanonicalBox& box, const Walker& walker = player_walker,
        const std::function<void(std::size_t done, std::size_t total)>& progress = nullptr) const;

private:
    friend class Reachability;
    std::unique_ptr<nav_detail::Layers> layers_;
};

/// Answers "can this place be reached from any of these starts?" for many places. Each answer makes the later
/// answers faster. Safe to call from any thread, but calls take turns.
///
///     const Reachability players(mesh, graveyards);
///     for (const CanonicalPosition herb : herbs) report(players.reach(herb));
class Reachability {
public:
    /// Starts that are off the mesh are left out. `options.max_length` has no effect, and `options.max_tiles`
    /// holds for each call. `mesh` must outlive this object.
    Reachability(const NavMesh& mesh, std::span<const CanonicalPosition> starts, SearchOptions options = {});
    Reachability(Reachability&&) noexcept;
    Reachability& operator=(Reachability&&) noexcept;
    ~Reachability();

    /// The outcome is `start_off_mesh` if no start is on the mesh.
    [[nodiscard]] Reach reach(CanonicalPosition to) const;

private:
    std::unique_ptr<nav_detail::ReachMemory> memory_;
};

}  // namespace plumb
