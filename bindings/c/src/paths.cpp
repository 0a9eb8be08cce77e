/// Navigation meshes and their queries.

#include <limits>

#include "answers.h"
#include "handles.h"
#include "plumb/base/text.h"
#include "plumb/nav/nav_mesh.h"
#include "plumb/travel/pasted_place.h"
#include "values.h"

using namespace plumb;
using namespace plumb::c;

struct PlumbNavMesh {
    NavMesh mesh;
};

namespace {

constexpr double unknown_coordinate = std::numeric_limits<double>::quiet_NaN();
constexpr PlumbCanonicalPosition no_position{unknown_coordinate, unknown_coordinate, unknown_coordinate};

const NavMesh& mesh_of(const PlumbNavMesh* handle) { return required(handle, "mesh").mesh; }

std::optional<MeshSource> mesh_source_of(PlumbMeshSource source) {
    switch (source) {
        case PLUMB_MESH_DEFAULT: return std::nullopt;
        case PLUMB_MESH_SERVER: return MeshSource::server;
        case PLUMB_MESH_BUILT: return MeshSource::built;
        default: refuse_argument("source", fmt::format("is {}, which is no PLUMB_MESH constant", source));
    }
}

Walker walker_of(PlumbWalker w) {
    return {w.radius, w.height, w.step, w.slope, w.swims != 0, w.may_drop != 0};
}

PlumbWalker c_walker(const Walker& w) { return {w.radius, w.height, w.step, w.slope, w.swims, w.may_drop}; }

SearchOptions search_of(const PlumbSearch& search) {
    return {.walker = walker_of(search.walker),
            .end_reach = search.end_reach,
            .max_length = search.max_length,
            .max_tiles = search.max_tiles == 0 ? std::nullopt : std::optional(search.max_tiles)};
}

PlumbPathOutcome outcome_code(PathOutcome outcome) {
    switch (outcome) {
        case PathOutcome::found: return PLUMB_PATH_FOUND;
        case PathOutcome::no_path: return PLUMB_PATH_NONE;
        case PathOutcome::cut_off: return PLUMB_PATH_CUT_OFF;
        case PathOutcome::start_off_mesh: return PLUMB_PATH_START_OFF_MESH;
        case PathOutcome::end_off_mesh: return PLUMB_PATH_END_OFF_MESH;
    }
    throw std::logic_error("an outcome of a search has no constant");
}

PlumbSurface surface_code(NavSurface surface) {
    switch (surface) {
        case NavSurface::ground: return PLUMB_SURFACE_GROUND;
        case NavSurface::steep: return PLUMB_SURFACE_STEEP;
        case NavSurface::water: return PLUMB_SURFACE_WATER;
        case NavSurface::magma: return PLUMB_SURFACE_MAGMA;
    }
    throw std::logic_error("a surface has no constant");
}

/// Fills in the members that `PlumbReach` and `PlumbPath` share. See answers.h.
template <class Answer>
class OwnedOutcome : public Answer {
public:
    explicit OwnedOutcome(const Reach& found) : Answer{}, reason_(found.reason), problems_(found.problems) {
        this->outcome = outcome_code(found.outcome);
        this->incomplete = found.incomplete;
        this->reason = reason_.c_str();
        this->problems = &problems_;
    }

private:
    std::string reason_;
    OwnedTexts problems_;
};

using OwnedReach = OwnedOutcome<PlumbReach>;

class OwnedPath : public OwnedOutcome<PlumbPath> {
public:
    explicit OwnedPath(const Path& found) : OwnedOutcome(found) {
        for (const CanonicalPosition point : found.points) points_.push_back(to_c(point));
        for (const std::size_t index : found.jumps) jumps_.push_back(static_cast<uint32_t>(index));
        points = points_.data();
        jumps = jumps_.data();
        point_count = static_cast<uint32_t>(points_.size());
        jump_count = static_cast<uint32_t>(jumps_.size());
        length = found.length;
        nearest = found.nearest ? to_c(*found.nearest) : no_position;
        polygons = static_cast<uint32_t>(found.polygons);
    }

private:
    std::vector<PlumbCanonicalPosition> points_;
    std::vector<uint32_t> jumps_;
};

class OwnedWalkable : public PlumbWalkable {
public:
    explicit OwnedWalkable(const Walkable& found) : PlumbWalkable{}, problems_(found.problems) {
        surface = found.place ? surface_code(found.place->surface) : PLUMB_SURFACE_NONE;
        incomplete = found.incomplete;
        position = found.place ? to_c(found.place->position) : no_position;
        problems = &problems_;
    }

private:
    OwnedTexts problems_;
};

}  // namespace

PlumbStatus plumb_nav_mesh_open(const PlumbMap* map, PlumbMeshSource source, PlumbNavMesh** mesh) {
    return guarded(__func__, [&] {
        PlumbNavMesh*& answer = cleared(mesh, "mesh");
        if (source == PLUMB_MESH_SERVER && !has_server_mesh(map_of(map)))
            throw Failure(PLUMB_NOT_FOUND,
                          "the game data has no mmaps/ for " + printable(map_label(map_of(map))));
        answer = new PlumbNavMesh{NavMesh(map_of(map), mesh_source_of(source))};
    });
}

void plumb_nav_mesh_free(PlumbNavMesh* mesh) { delete mesh; }

PlumbStatus plumb_nav_mesh_source(const PlumbNavMesh* mesh, PlumbMeshSource* source) {
    return guarded(__func__, [&] {
        required(source, "source") =
            mesh_of(mesh).source() == MeshSource::server ? PLUMB_MESH_SERVER : PLUMB_MESH_BUILT;
    });
}

PlumbWalker plumb_player_walker() { return c_walker(player_walker); }
PlumbWalker plumb_creature_walker() { return c_walker(creature_walker); }

PlumbSearch plumb_default_search() {
    const SearchOptions defaults;
    return {c_walker(defaults.walker), defaults.end_reach, defaults.max_length, 0};
}

PlumbStatus plumb_reach(const PlumbNavMesh* mesh, PlumbCanonicalPosition from, PlumbCanonicalPosition to,
                        PlumbSearch search, PlumbReach** reach) {
    return guarded(__func__, [&] {
        PlumbReach*& answer = cleared(reach, "reach");
        answer = new OwnedReach(
            mesh_of(mesh).reach(finite_place(from, "from"), finite_place(to, "to"), search_of(search)));
    });
}

void plumb_reach_free(PlumbReach* reach) { delete static_cast<OwnedReach*>(reach); }

PlumbStatus plumb_find_path(const PlumbNavMesh* mesh, PlumbCanonicalPosition from, PlumbCanonicalPosition to,
                            PlumbSearch search, PlumbPath** path) {
    return guarded(__func__, [&] {
        PlumbPath*& answer = cleared(path, "path");
        answer = new OwnedPath(
            mesh_of(mesh).path(finite_place(from, "from"), finite_place(to, "to"), search_of(search)));
    });
}

void plumb_path_free(PlumbPath* path) { delete static_cast<OwnedPath*>(path); }

PlumbStatus plumb_nearest_walkable(const PlumbNavMesh* mesh, PlumbCanonicalPosition position, double within,
                                   PlumbWalker walker, PlumbWalkable** walkable) {
    return guarded(__func__, [&] {
        PlumbWalkable*& answer = cleared(walkable, "walkable");
        answer = new OwnedWalkable(
            mesh_of(mesh).nearest_walkable(finite_place(position, "position"), walker_of(walker), within));
    });
}

PlumbStatus plumb_random_walkable(const PlumbNavMesh* mesh, PlumbCanonicalPosition centre, double radius,
                                  uint64_t seed, PlumbWalker walker, PlumbWalkable** walkable) {
    return guarded(__func__, [&] {
        PlumbWalkable*& answer = cleared(walkable, "walkable");
        answer = new OwnedWalkable(
            mesh_of(mesh).random_walkable(finite_place(centre, "centre"), radius, seed, walker_of(walker)));
    });
}

void plumb_walkable_free(PlumbWalkable* walkable) { delete static_cast<OwnedWalkable*>(walkable); }
