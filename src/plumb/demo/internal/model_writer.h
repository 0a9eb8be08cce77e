#pragma once

/// WMO and M2 files of a 3.3.5a client, with no textures. A file holds at most 65,536 vertices.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "plumb/base/bytes.h"
#include "plumb/demo/internal/mesh.h"
#include "plumb/demo/internal/mpq_writer.h"
#include "plumb/formats/model.h"

namespace plumb::demo {

struct WmoGroup {
    std::uint32_t id;
    bool indoor;
    Mesh solid;
    Mesh trim;  ///< Drawn, and does not collide.
    std::optional<ModelLiquid> liquid;
};

struct Wmo {
    std::string name;  ///< The root file's, ending in `.wmo`.
    std::uint32_t root_id;
    std::vector<WmoGroup> groups;
    std::vector<std::vector<ModelDoodad>> doodad_sets;

    /// Every group's triangles, whether they collide or not.
    [[nodiscard]] Mesh whole() const;
};

/// The root file, and then a file for each group.
[[nodiscard]] std::vector<ArchivedFile> write_wmo(const Wmo& wmo);

/// An M2 of version 264 that has a collision mesh and nothing else. The mesh may be empty.
[[nodiscard]] Bytes write_m2(const Mesh& mesh);

}  // namespace plumb::demo
