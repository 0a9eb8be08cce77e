#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "plumb/gamedata/game_data.h"
#include "plumb/world/internal/model_rays.h"
#include "plumb/world/internal/warning_log.h"
#include "plumb/world/scenery.h"

namespace plumb::world_detail {

/// A model, with what all its placements share.
struct LoadedModel {
    LoadedModel(Model read, EmbreeDevice& device, Ledger& ledger);

    Model model;

    /// Around what `group_mesh` gives for each group. The bounds that a model's file stores can be wrong.
    std::vector<std::optional<ModelBox>> group_bounds;
    std::optional<ModelBox> bounds;  ///< None if it has neither triangles nor liquid.
    bool has_liquid = false;
    ModelRays rays;
    Charge charge;
};

/// Each model is in memory once, for as long as some tile uses it.
class ModelStore {
public:
    /// `on_growth` is what `note_growth` calls.
    ModelStore(const GameData* data, Ledger& ledger, WarningLog& warnings, std::function<void()> on_growth)
        : data_(data),
          ledger_(&ledger),
          warnings_(&warnings),
          on_growth_(std::move(on_growth)),
          device_(ledger) {}

    /// Null for a model that is missing or damaged, which becomes a problem the first time. Also null for
    /// an empty name, which stands for a model that is unknown.
    [[nodiscard]] std::shared_ptr<const LoadedModel> get(const std::string& name);

    [[nodiscard]] std::vector<ModelProblem> take_problems();

    /// Adds to what `World::take_warnings` gives.
    void warn(const std::string& warning) const { warnings_->add({&warning, 1}); }

    /// Call this when a query has added to the ledger, so that the cache can make room. The query's own tile
    /// must be held.
    void note_growth() const { on_growth_(); }

    [[nodiscard]] Ledger& ledger() { return *ledger_; }

private:
    struct Entry {
        std::mutex loading;
        std::weak_ptr<const LoadedModel> model;
        bool unusable = false;
    };

    const GameData* data_;
    Ledger* ledger_;
    WarningLog* warnings_;
    std::function<void()> on_growth_;
    EmbreeDevice device_;
    std::mutex mutex_;
    std::unordered_map<std::string, Entry> entries_;
    std::vector<ModelProblem> problems_;
};

}  // namespace plumb::world_detail
