#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "plumb/base/text.h"
#include "plumb/world/internal/model_store.h"

namespace plumb::world_detail {

/// Counts the placements of each model in one scene, to find those that are crowded.
///
/// A placement keeps its own copy of its model's floors, so two small files could ask for gigabytes: a large
/// model, and a tile that places the model thousands of times. A crowded placement keeps no copy. The rule
/// depends only on the files, so an answer never depends on earlier queries.
class Crowd {
public:
    explicit Crowd(std::span<const PlacedModel> placed) {
        for (const PlacedModel& one : placed) add(one.model);
    }

    void add(const std::string& model) {
        ++placements_[to_lower(model)];
        ++size_;
    }

    /// The number of placements.
    [[nodiscard]] std::size_t size() const { return size_; }

    /// A model is crowded if `may_be_crowded` and `has_many` both hold. This test needs no count by name.
    [[nodiscard]] static bool may_be_crowded(const LoadedModel* loaded, std::size_t placements_in_scene) {
        constexpr std::size_t most_triangles = 4'000'000;
        constexpr std::size_t triangles_a_group_costs = 4;
        if (loaded == nullptr) return false;
        const std::size_t each =
            loaded->rays.triangles() + triangles_a_group_costs * loaded->group_bounds.size();
        return each * placements_in_scene > most_triangles;
    }

    /// `model` must have been counted.
    [[nodiscard]] bool has_many(const std::string& model) const {
        constexpr std::size_t few = 16;
        return placements_.at(to_lower(model)) > few;
    }

private:
    std::unordered_map<std::string, std::size_t> placements_;
    std::size_t size_ = 0;
};

}  // namespace plumb::world_detail
