#include "plumb/world/internal/tile_cache.h"

#include <algorithm>
#include <utility>

namespace plumb::world_detail {
namespace {

/// Keeps a range for each of several lanes, which the compiler turns into vector instructions.
HeightRange range_of(const TerrainChunk& chunk) {
    constexpr std::size_t lanes = 8;
    static_assert(TerrainChunk::vertex_count % lanes == 1);
    std::array<float, lanes> lowest{};
    lowest.fill(chunk.heights.back());
    std::array<float, lanes> highest = lowest;
    for (std::size_t first = 0; first + 1 < chunk.heights.size(); first += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            lowest[lane] = std::min(lowest[lane], chunk.heights[first + lane]);
            highest[lane] = std::max(highest[lane], chunk.heights[first + lane]);
        }
    }
    return {std::ranges::min(lowest), std::ranges::max(highest)};
}

}  // namespace

LoadedTile::LoadedTile(TileContents read, Reading reading, Ledger& ledger)
    : contents_(std::move(read)), reading_(reading), charge_(ledger) {
    charge_.add(sizeof(LoadedTile) + (contents_.terrain ? sizeof(TerrainTile) : 0));
    if (contents_.terrain) {
        for (const TerrainChunk& chunk : contents_.terrain->chunks) {
            holes_[ranges_.size()] = chunk.holes;
            ranges_.push_back(range_of(chunk));
            has_holes_ = has_holes_ || chunk.holes != 0;
        }
    }
    charge_.add(ranges_);
    charge_.add(contents_.liquid);
    if (!contents_.models) return;
    charge_.add(*contents_.models);
    for (const PlacedModel& placed : *contents_.models) charge_.add(placed.model.size());
}

TileCache::TileCache(const GameData* data, std::size_t cap)
    : data_(data),
      cap_(cap),
      models_(data, ledger_, warnings_, [this] { trim(nullptr); }),
      blanks_{std::make_shared<const LoadedTile>(TileContents{}, Reading::at_once, uncounted_),
              std::make_shared<const LoadedTile>(TileContents{.models = std::vector<PlacedModel>{}},
                                                 Reading::at_once, uncounted_)} {
    if (data != nullptr) warnings_.add(data->warnings());
}

template <class Load>
std::shared_ptr<const LoadedTile> TileCache::fetch(MapSlots::Slot& slot, const Load& load) {
    std::unique_lock lock(slot.mutex);
    touch(slot);
    if (slot.tile) return slot.tile;
    if (slot.damage) throw Error(*slot.damage);
    try {
        slot.tile = load();
    } catch (const Error& error) {
        slot.damage = std::make_unique<const Error>(error);
        throw;
    }
    std::shared_ptr<const LoadedTile> loaded = slot.tile;
    slot.loaded = loaded.get();
    slot.blank = std::ranges::count(blanks_, loaded) > 0;
    ++clock_;
    lock.unlock();
    if (loaded) trim(slot.blank ? nullptr : &slot);
    return loaded;
}

std::shared_ptr<const LoadedTile> TileCache::tile(MapSlots& map, Tile tile) {
    return fetch(map.tiles[tile_number(tile)], [&] {
        TileContents read = data_ != nullptr && !map.only_model ? data_->tile(map.key, tile) : TileContents{};
        warnings_.add(read.omissions.warnings);
        if (!read.terrain && read.liquid.empty() && (!read.models || read.models->empty()))
            return blanks_[read.models && !read.omissions.lost_geometry ? 1 : 0];
        return std::make_shared<const LoadedTile>(std::move(read), reading_for(map), ledger_);
    });
}

std::shared_ptr<const LoadedTile> TileCache::tile_if_loaded(MapSlots& map, TileNumber tile) {
    MapSlots::Slot& slot = map.tiles[tile];
    const std::lock_guard lock(slot.mutex);
    touch(slot);
    return slot.tile;
}

std::shared_ptr<const LoadedTile> TileCache::own_models(MapSlots& map) {
    if (data_ == nullptr || !map.has_own_models.load(std::memory_order_relaxed)) return nullptr;
    return fetch(map.own_models, [&]() -> std::shared_ptr<const LoadedTile> {
        std::vector<PlacedModel> placed =
            map.only_model ? std::vector{*map.only_model} : data_->map_models(map.key);
        map.has_own_models = !placed.empty();
        if (placed.empty()) return nullptr;
        return std::make_shared<const LoadedTile>(TileContents{.models = std::move(placed)}, reading_for(map),
                                                  ledger_);
    });
}

std::shared_ptr<const LoadedTile> TileCache::some_models(MapSlots::Slot& slot,
                                                         std::span<const PlacedModel> placed,
                                                         std::span<const std::uint32_t> indices) {
    return fetch(slot, [&] {
        std::vector<PlacedModel> chosen;
        chosen.reserve(indices.size());
        for (const std::uint32_t index : indices) chosen.push_back(placed[index]);
        return std::make_shared<const LoadedTile>(TileContents{.models = std::move(chosen)}, Reading::at_once,
                                                  ledger_);
    });
}

std::shared_ptr<const void> TileCache::derived(MapSlots::Slot& slot,
                                               const std::function<DerivedCache::Value()>& make) {
    const std::shared_ptr<const LoadedTile> holder = fetch(slot, [&] {
        DerivedCache::Value value = make();
        auto made = std::make_shared<LoadedTile>(TileContents{}, Reading::at_once, ledger_);
        made->derived_ = std::move(value.data);
        made->charge_.add(value.bytes);
        return made;
    });
    return {holder, holder->derived_.get()};
}

void TileCache::forget(std::vector<const MapSlots::Slot*> slots) {
    std::ranges::sort(slots);
    const std::lock_guard lock(trimming_);
    std::erase_if(filled_,
                  [&](const MapSlots::Slot* slot) { return std::ranges::binary_search(slots, slot); });
}

void TileCache::forget(MapSlots::Slot& slot) {
    const std::lock_guard lock(trimming_);
    std::erase(filled_, &slot);
}

Reading TileCache::reading_for(const MapSlots& map) const {
    return !map.only_model && data_->has_exact_placements() ? Reading::when_touched : Reading::at_once;
}

void TileCache::build_models(const LoadedTile& tile) {
    {
        const std::lock_guard lock(tile.building_);
        if (tile.models_) return;
        std::span<const PlacedModel> placed;
        if (tile.contents_.models) placed = *tile.contents_.models;
        tile.models_.emplace(placed, tile.reading_, models_);
        tile.built_.store(true, std::memory_order_release);
    }
    trim(nullptr);
}

void TileCache::trim(MapSlots::Slot* added) {
    // A tile's size is known only once it is read, so room is kept for those that are on their way.
    const auto has_room = [&] { return bytes() <= cap_ - cap_ / 16; };
    if (added == nullptr && has_room()) return;
    const std::lock_guard lock(trimming_);
    if (added != nullptr) filled_.push_back(added);
    if (has_room()) return;

    std::vector<std::pair<std::uint64_t, MapSlots::Slot*>> by_age;
    by_age.reserve(filled_.size());
    for (MapSlots::Slot* slot : filled_) by_age.emplace_back(slot->last_used.load(), slot);
    std::ranges::sort(by_age);
    // More than that is freed, so that the next load does not sort again.
    const std::size_t goal = cap_ - cap_ / 8;
    filled_.clear();
    for (const auto& [last_used, slot] : by_age) {
        // Loading a slot can lead here with that slot locked, so this must never wait for a slot.
        const std::unique_lock slot_lock(slot->mutex, std::try_to_lock);
        if (slot_lock && bytes() > goal && slot->tile.use_count() == 1) {
            // A reader raises the pin count and then loads the pointer; eviction clears the pointer and then
            // reads the count. All four are sequentially consistent, so a tile is never freed while in use.
            slot->loaded = nullptr;
            if (slot->pins == 0) slot->tile.reset();
            slot->loaded = slot->tile.get();
        }
        if (!slot_lock || slot->tile) filled_.push_back(slot);
    }
}

}  // namespace plumb::world_detail
