#include "plumb/world/internal/model_store.h"

#include <algorithm>
#include <utility>

#include "plumb/base/error.h"
#include "plumb/base/text.h"

namespace plumb::world_detail {

namespace {

void grow(std::optional<ModelBox>& box, const ModelBox& by) {
    box = box.value_or(by).grown_to(by.min).grown_to(by.max);
}

std::optional<ModelBox> bounds_of_mesh(const ModelGroup& group) {
    std::optional<ModelBox> around;
    if (!group.triangles.empty()) {
        ModelVertex min = group.vertices.front();
        ModelVertex max = min;
        for (const auto [x, y, z] : group.vertices) {
            min = {std::min(min.x, x), std::min(min.y, y), std::min(min.z, z)};
            max = {std::max(max.x, x), std::max(max.y, y), std::max(max.z, z)};
        }
        around = {min.position(), max.position()};
    }
    for (const auto& face : liquid_faces(group)) {
        for (const ModelPosition corner : face) grow(around, {corner, corner});
    }
    return around;
}

}  // namespace

LoadedModel::LoadedModel(Model read, EmbreeDevice& device, Ledger& ledger)
    : model(std::move(read)),
      group_bounds(model.groups.size()),
      rays(model.groups, group_bounds, device),
      charge(ledger) {
    std::ranges::transform(model.groups, group_bounds.begin(), bounds_of_mesh);
    for (const auto& around : group_bounds) {
        if (around) grow(bounds, *around);
    }
    for (ModelGroup& group : model.groups) {
        if (group.liquid) {
            has_liquid = true;
            grow(bounds, group.bounds);
            charge.add(group.liquid->heights);
        }
        group.vertices.reserve(group.vertices.size() + 1);  // As `ModelRays` needs.
        charge.add(group.vertices);
        charge.add(group.triangles);
    }
    charge.add(group_bounds);
    for (const auto& set : model.doodad_sets) charge.add(set);
}

std::shared_ptr<const LoadedModel> ModelStore::get(const std::string& name) {
    if (name.empty() || data_ == nullptr) return nullptr;
    std::unique_lock lock(mutex_);
    Entry& entry = entries_[to_lower(name)];
    lock.unlock();

    const std::lock_guard loading(entry.loading);
    if (auto loaded = entry.model.lock(); loaded || entry.unusable) return loaded;
    ModelProblem problem{name, std::nullopt};
    try {
        if (auto read = data_->model(name)) {
            warnings_->add(read->omissions.warnings);
            // Not make_shared: the entry's weak pointer would keep the whole block.
            const std::shared_ptr<const LoadedModel> loaded(
                new LoadedModel(*std::move(read), device_, *ledger_));
            entry.model = loaded;
            return loaded;
        }
    } catch (const Error& error) {
        problem.damage = error.what();
    }
    entry.unusable = true;
    lock.lock();
    problems_.push_back(std::move(problem));
    return nullptr;
}

std::vector<ModelProblem> ModelStore::take_problems() {
    const std::lock_guard lock(mutex_);
    return std::exchange(problems_, {});
}

}  // namespace plumb::world_detail
