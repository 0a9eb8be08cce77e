#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <span>

#include "plumb/nav/internal/patch.h"
#include "plumb/nav/internal/squares.h"
#include "plumb/nav/nav_mesh.h"
#include "plumb/world/derived_cache.h"

namespace plumb::nav_detail {

/// A map's navigation mesh for one size of body: the patches, read or built on demand. Safe on any thread.
class Layer {
public:
    Layer(const WorldMap& map, MeshSource source, const Walker& body)
        : map_(&map), source_(source), body_(body), cache_(map) {}

    [[nodiscard]] const WorldMap& map() const { return *map_; }
    [[nodiscard]] bool is_built() const { return source_ == MeshSource::built; }
    [[nodiscard]] SquaresPerTile squares() const { return is_built() ? chunk_squares : tile_squares; }
    [[nodiscard]] bool fits(const Walker& walker) const;

    /// Never null. A patch that cannot be made has no polygons, and says why in its `gaps`.
    [[nodiscard]] std::shared_ptr<const Patch> patch(Square square) const;

    [[nodiscard]] bool is_in_memory(Square square) const { return cache_.has(square.key()); }

    /// Brings patches into the cache, on every core.
    void prepare(std::span<const Square> squares) const;

private:
    [[nodiscard]] std::shared_ptr<const Patch> make(Square square) const;
    [[nodiscard]] std::shared_ptr<const Patch> read(Tile tile) const;

    const WorldMap* map_;
    MeshSource source_;
    Walker body_;
    DerivedCache cache_;
};

/// The layers of a `NavMesh`: one for a server's mesh, and one for each size of body on a built mesh.
class Layers {
public:
    Layers(const WorldMap& map, MeshSource source) : map_(&map), source_(source) {}

    [[nodiscard]] const WorldMap& map() const { return *map_; }
    [[nodiscard]] MeshSource source() const { return source_; }

    /// Throws `Error` if a member of `walker` is out of range.
    [[nodiscard]] const Layer& of(const Walker& walker);

private:
    const WorldMap* map_;
    MeshSource source_;
    std::mutex mutex_;
    std::list<Layer> layers_;
};

/// Whether the map has any terrain or model on a tile. Throws `Error` if the tile is damaged.
[[nodiscard]] bool has_geometry(const WorldMap& map, Tile tile);

/// Throws an `Error` that names `what` unless `value` is from `least` to `most`.
void require_range(std::string_view what, double value, double least, double most);

}  // namespace plumb::nav_detail
