#pragma once

/// A server's `mmaps/` in memory. The tests and the fuzz target share this file.

#include <memory>
#include <optional>
#include <stdexcept>

#include "nav/mmtile_sample.h"
#include "plumb/gamedata/file_names.h"
#include "plumb/nav/nav_mesh.h"
#include "plumb/world/world.h"
#include "support/fake_game_data.h"

namespace plumb::test {

/// The meshes of map 0.
class MmapsFolder {
public:
    MmapsFolder() {
        data_->placed.emplace();
        data_->files[mmap_name(MapId{0})] = write_mmap();
    }

    [[nodiscard]] FakeGameData& data() { return *data_; }

    /// Adds a tile's file, and level terrain at height 0 under the mesh.
    void add(Tile tile, Bytes file) {
        data_->add_tile(MapId{0}, tile, 0);
        data_->files[mmtile_name(MapId{0}, tile)] = std::move(file);
    }
    void add(const MmtilePlan& plan) { add(plan.tile, write_mmtile(plan)); }

    /// Ends the adding of files.
    const NavMesh& mesh() {
        if (!mesh_) mesh_.emplace(world_.emplace(std::move(data_)).map(MapId{0}), MeshSource::server);
        return *mesh_;
    }

private:
    std::unique_ptr<FakeGameData> data_ = std::make_unique<FakeGameData>();
    std::optional<World> world_;
    std::optional<NavMesh> mesh_;
};

/// Runs every kind of query on a `file` that stands in for `sample_mmtile`, with a sound tile to its east.
/// Returns how many paths were found. Throws `std::logic_error` for an answer that no mesh could justify.
inline int query_mmtile(Bytes file) {
    const MmtilePlan plan = sample_mmtile();
    MmapsFolder folder;
    folder.add(plan.tile, std::move(file));
    folder.add({.tile = Tile(33, 32), .floors = {{.columns = 1, .rows = 1}}, .squares_per_side = 4});
    const NavMesh& mesh = folder.mesh();
    const auto at = [&](double east, double south, double z = 0) {
        return mmtile_position(plan, east, south, z);
    };

    std::vector<CanonicalPosition> places{at(0.2, 0.3), at(1.5, 3.5), at(4.5, 0.5)};
    const auto triangles = mesh.triangles(CanonicalBox::spanning(at(0, 0, -1e6), at(4, 4, 1e6))).triangles;
    if (!triangles.empty()) places.push_back(triangles[triangles.size() / 2].corners[0]);

    int found = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const SearchOptions options{.walker = i % 2 == 0 ? creature_walker : player_walker};
        const CanonicalPosition from = places[i];
        const CanonicalPosition to = places[(i + 1) % places.size()];
        const Path path = mesh.path(from, to, options);
        if (path.found() == path.points.empty() || !std::isfinite(path.length))
            throw std::logic_error("a path's points disagree with its outcome");
        if (mesh.reach(from, to, options).found() != path.found())
            throw std::logic_error("reach disagrees with path");
        found += path.found() ? 1 : 0;
    }
    (void)mesh.nearest_walkable(places.back(), creature_walker, 20);
    (void)mesh.random_walkable(places.back(), 30, 1, creature_walker);
    return found;
}

}  // namespace plumb::test
