#include "plumb/world/derived_cache.h"

#include <mutex>
#include <unordered_map>
#include <vector>

#include <tbb/task_arena.h>

#include "plumb/world/internal/world_state.h"

namespace plumb {

struct DerivedCache::Slots {
    explicit Slots(world_detail::TileCache& tiles) : cache(&tiles) {}

    world_detail::TileCache* cache;
    std::mutex mutex;
    std::unordered_map<std::uint64_t, world_detail::MapSlots::Slot> by_key;
};

DerivedCache::DerivedCache(const WorldMap& map) : slots_(std::make_unique<Slots>(map.world_->tiles)) {}

DerivedCache::~DerivedCache() {
    std::vector<const world_detail::MapSlots::Slot*> all;
    all.reserve(slots_->by_key.size());
    for (const auto& [key, slot] : slots_->by_key) all.push_back(&slot);
    slots_->cache->forget(std::move(all));
}

std::shared_ptr<const void> DerivedCache::get(std::uint64_t key, const std::function<Value()>& make) const {
    std::unique_lock lock(slots_->mutex);
    world_detail::MapSlots::Slot& slot = slots_->by_key[key];
    lock.unlock();
    // A thread that waits for parallel work inside `make` must not take on a task that asks for this key.
    const auto isolated = [&] { return tbb::this_task_arena::isolate(make); };
    return slots_->cache->derived(slot, isolated);
}

bool DerivedCache::has(std::uint64_t key) const {
    const std::lock_guard lock(slots_->mutex);
    const auto found = slots_->by_key.find(key);
    return found != slots_->by_key.end() && found->second.loaded != nullptr;
}

}  // namespace plumb
