#include "plumb/travel/internal/object_placer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <string>
#include <utility>

#include "plumb/coords/convert.h"

namespace plumb::travel_detail {
namespace {

constexpr std::uint32_t door_type = 0;

/// Placements are alike if they differ by less than this many yards: in position along each axis, and in
/// where their facing and their size put the model's rim.
constexpr double alike_yards = 0.05;

constexpr std::size_t most_in_a_cubic_yard = 32;

/// A model of a greater size would cover a map. Such a template counts as unknown.
constexpr double greatest_size = 1000;

const ObjectModel unknown_model{Solidity::unknown};
const ObjectModel no_model{Solidity::nothing_collides};

bool is_open_door(const GameObjectRow& row, const ObjectTemplate& kind) {
    return kind.type == door_type && (row.state ? *row.state != ObjectState::closed : kind.starts_open);
}

bool is_everyday(const GameObjectRow& row) {
    return !row.disabled &&
           std::ranges::none_of(row.presence->events, [](std::int32_t id) { return id > 0; });
}

bool has_usable_pose(const GameObjectRow& row) {
    return is_valid(row.location.position) && std::isfinite(row.location.facing.radians());
}

PlacedModel placed_model(const ObjectModel& model, const ModelTransform& transform, std::uint32_t id) {
    return {model.kind, model.name, id, transform,
            model.bounds ? std::optional(transform.to_world(*model.bounds)) : std::nullopt};
}

ModelTransform transform_of(const GameObjectRow& row, double size) {
    return ModelTransform::of_object(to_canonical(row.location.position), to_canonical(row.location.facing),
                                     size);
}

/// Equal for placements that are alike. A model of unknown shape has no facing to tell apart.
using Likeness = std::pair<std::string, std::array<std::int64_t, 5>>;

Likeness likeness_of(const PlacedModel& placed, const ObjectModel& model, CanonicalYaw facing) {
    const auto steps = [](double yards) { return std::llround(yards / alike_yards); };
    const CanonicalPosition at = placed.transform.position();
    double rim = placed.transform.scale();
    if (model.bounds) {
        const auto [low, high] = *model.bounds;
        rim *= std::hypot(std::max(-low.x(), high.x()), std::max(-low.y(), high.y()),
                          std::max(-low.z(), high.z()));
    }
    return {placed.model,
            {steps(at.x()), steps(at.y()), steps(at.z()), steps(rim),
             model.bounds ? steps(rim * facing.radians()) : 0}};
}

/// Collects placements, and keeps few enough at any one spot that a ray through the spot stays cheap.
class ThinnedPlacements {
public:
    void add(PlacedModel placed, Likeness likeness) {
        if (!seen_.insert(std::move(likeness)).second) return;
        const CanonicalPosition at = placed.transform.position();
        Crowd& crowd = crowds_[{std::llround(at.x()), std::llround(at.y()), std::llround(at.z())}];
        if (++crowd.count <= most_in_a_cubic_yard) {
            models_.push_back(std::move(placed));
            return;
        }
        // The rest of the crowd is one model of unknown shape, so that no answer omits them in silence.
        const CanonicalBox bounds = placed.bounds.value_or(
            CanonicalBox{at, at}.padded(unknown_model_reach * placed.transform.scale()));
        if (!crowd.rest) {
            crowd.rest = models_.size();
            models_.push_back({placed.kind, "", placed.unique_id, placed.transform, bounds});
        }
        CanonicalBox& all = *models_[*crowd.rest].bounds;
        all = all.grown_to(bounds.min).grown_to(bounds.max);
    }

    [[nodiscard]] std::vector<PlacedModel> take() { return std::move(models_); }

private:
    struct Crowd {
        std::size_t count = 0;
        std::optional<std::size_t> rest;  ///< An index into `models_`.
    };

    std::vector<PlacedModel> models_;
    std::set<Likeness> seen_;
    std::map<std::array<std::int64_t, 3>, Crowd> crowds_;
};

}  // namespace

ObjectPlacer::Look ObjectPlacer::look_of(const ObjectTemplate& kind) const {
    if (kind.display_id == 0 || kind.size <= 0) return {&no_model, 1};
    if (data_ == nullptr || !(kind.size <= greatest_size)) return {&unknown_model, 1};
    const std::lock_guard lock(mutex_);
    auto known = models_.find(kind.display_id);
    if (known == models_.end())
        known = models_.emplace(kind.display_id, object_model(*data_, kind.display_id)).first;
    if (known->second.solidity == Solidity::nothing_collides) return {&no_model, 1};
    return {&known->second, kind.size};
}

std::vector<ObjectPlacer::Look> ObjectPlacer::looks_of(const GameObjectRow& row, ObjectChoice choice) const {
    std::vector<Look> looks;
    for (const std::uint32_t entry : row.entries) {
        Look look{&unknown_model, 1};
        if (const auto kind = db_->object_templates.find(entry); kind != db_->object_templates.end()) {
            const bool is_open = choice == ObjectChoice::everyday && is_open_door(row, kind->second);
            look = is_open ? Look{&no_model, 1} : look_of(kind->second);
        }
        if (std::ranges::count(looks, look) == 0) looks.push_back(look);
    }
    if (looks.empty()) looks.push_back({&unknown_model, 1});
    return looks;
}

/// A server skips a row whose template does not exist.
bool ObjectPlacer::is_never_spawned(const GameObjectRow& row) const {
    const auto exists = [&](std::uint32_t entry) { return db_->object_templates.contains(entry); };
    return !row.entries.empty() && std::ranges::none_of(row.entries, exists) &&
           db_->has_whole(TableKind::object_templates);
}

std::vector<PlacedModel> ObjectPlacer::place(std::span<const std::uint32_t> rows, ObjectChoice choice) const {
    // Everyday objects go first, so that an everyday object is the one kept among those that are alike.
    std::vector<std::uint32_t> chosen(rows.begin(), rows.end());
    const auto others = std::ranges::stable_partition(
        chosen, [&](std::uint32_t i) { return is_everyday(db_->game_objects[i]); });
    if (choice == ObjectChoice::everyday) chosen.erase(others.begin(), others.end());

    ThinnedPlacements models;
    for (const std::uint32_t index : chosen) {
        const GameObjectRow& row = db_->game_objects[index];
        if (!has_usable_pose(row) || is_never_spawned(row)) continue;
        const std::vector<Look> looks = looks_of(row, choice);
        for (const auto& [model, size] : looks) {
            if (model->solidity == Solidity::nothing_collides) continue;
            PlacedModel placed = placed_model(*model, transform_of(row, size), index);
            // Which of several models blocks the way is not known until the server picks a template.
            if (choice == ObjectChoice::everyday && looks.size() > 1) placed.model.clear();
            Likeness likeness = likeness_of(placed, *model, to_canonical(row.location.facing));
            models.add(std::move(placed), std::move(likeness));
        }
    }
    return models.take();
}

ObjectBody ObjectPlacer::body_of(const GameObjectRow& row) const {
    const std::vector<Look> looks = looks_of(row, ObjectChoice::all);
    ObjectBody body{looks.front().model->solidity};
    for (const auto& [model, size] : looks) {
        if (model->solidity != body.solidity) return {Solidity::unknown};
        if (model->solidity != Solidity::solid) continue;
        if (!has_usable_pose(row)) return {Solidity::unknown};
        const CanonicalBox box = transform_of(row, size).to_world(*model->bounds);
        body.bounds = body.bounds.value_or(box).grown_to(box.min).grown_to(box.max);
    }
    return body;
}

std::optional<PlacedModel> ObjectPlacer::ship(const ObjectTemplate& transport) const {
    const auto [model, size] = look_of(transport);
    if (model->solidity != Solidity::solid) return std::nullopt;
    return placed_model(
        *model, ModelTransform::of_object(CanonicalPosition(0, 0, 0), CanonicalYaw::from_radians(0), size),
        0);
}

}  // namespace plumb::travel_detail
