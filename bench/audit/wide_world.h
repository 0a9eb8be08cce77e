#pragma once

#include <cstdint>
#include <filesystem>
#include <random>
#include <string_view>
#include <vector>

#include "plumb/demo/internal/adt_writer.h"
#include "plumb/demo/internal/land.h"
#include "plumb/demo/internal/models.h"

namespace plumb::bench {

/// A generated client of 1,000 tiles: hills with ten inns on each tile.
class WideWorld {
public:
    static constexpr std::string_view directory = "Wide";

    /// Writes the client's archives to `folder`/Data.
    explicit WideWorld(const std::filesystem::path& folder);

    [[nodiscard]] const std::vector<Tile>& tiles() const { return land_.tiles; }

    /// Places for creatures, `each_tile` on every tile, in random order. One in ten is upstairs in an inn,
    /// one in a hundred is buried, and the rest are on the terrain.
    [[nodiscard]] std::vector<CanonicalPosition> scatter(int each_tile);

private:
    /// A random place on the terrain of `tile`, clear of `inns`.
    CanonicalPosition in_the_open(Tile tile, const std::vector<CanonicalPosition>& inns);
    Bytes make_tile(Tile tile);

    demo::Land land_{.map = MapId{0},
                     .tiles = demo::tiles_between(Tile(10, 20), Tile(49, 44)),
                     .elevation = 100,
                     .relief = 20};
    demo::Wmo inn_ = demo::make_inn();
    std::mt19937 random_{1};
    std::uint32_t inn_count_ = 0;
    std::vector<std::vector<CanonicalPosition>> inns_;  ///< For each tile.
};

}  // namespace plumb::bench
