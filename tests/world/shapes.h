#pragma once

#include <memory>
#include <string>

#include "plumb/formats/model.h"

namespace plumb::test {

/// A closed box whose faces look outward.
inline void add_box(ModelGroup& group, ModelVertex low, ModelVertex high) {
    const auto first = static_cast<std::uint32_t>(group.vertices.size());
    for (int i = 0; i < 8; ++i) {
        group.vertices.push_back(
            {(i & 1) != 0 ? high.x : low.x, (i & 2) != 0 ? high.y : low.y, (i & 4) != 0 ? high.z : low.z});
    }
    using Face = std::array<std::uint32_t, 4>;
    for (const auto& [a, b, c, d] : {Face{4, 5, 7, 6}, Face{0, 2, 3, 1}, Face{0, 1, 5, 4}, Face{2, 6, 7, 3},
                                     Face{0, 4, 6, 2}, Face{1, 3, 7, 5}}) {
        group.triangles.push_back({first + a, first + b, first + c});
        group.triangles.push_back({first + a, first + c, first + d});
    }
    group.bounds = group.bounds.grown_to(low.position()).grown_to(high.position());
}

inline ModelGroup empty_group(std::uint32_t id = 0, bool indoor = false) {
    return {id, indoor, {ModelPosition(0, 0, 0), ModelPosition(0, 0, 0)}};
}

inline PlacedModel placed_at(ModelKind kind, std::string model, CanonicalPosition position,
                             PlacementAngles angles = {0, 180, 0}, double scale = 1) {
    return {kind, std::move(model), 1, ModelTransform::of_record(to_placement(position), angles, scale)};
}

}  // namespace plumb::test
