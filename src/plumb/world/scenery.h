#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "plumb/formats/model.h"

namespace plumb {

/// A placed model, with its mesh.
struct ModelInstance {
    PlacedModel placed;
    std::shared_ptr<const Model> model;  ///< Null if it is missing or damaged.

    /// As stored, else around the mesh. None for an M2 that is missing or has nothing to collide with.
    std::optional<CanonicalBox> bounds;

    /// A doodad that a WMO brings along. It has that WMO's `unique_id`.
    bool inner;
};

/// The surface of a group's liquid, as four-sided faces that are counter-clockwise as seen from above.
[[nodiscard]] std::vector<std::array<ModelPosition, 4>> liquid_faces(const ModelGroup& group);

/// A model that could not be used.
struct ModelProblem {
    std::string model;
    std::optional<std::string> damage;  ///< None if its file is absent.
};

}  // namespace plumb
