#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "plumb/base/error.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/world/derived_cache.h"
#include "plumb/world/internal/model_scene.h"

namespace plumb::world_detail {

/// A tile's place in rows going south. Every tile off the grid has the one number after the last.
using TileNumber = std::uint16_t;
inline constexpr TileNumber off_grid_number = tiles_per_map * tiles_per_map;

[[nodiscard]] constexpr TileNumber tile_number(Tile tile) {
    return tile.is_within_map_grid() ? static_cast<TileNumber>(tile.y() * tiles_per_map + tile.x())
                                     : off_grid_number;
}
[[nodiscard]] constexpr Tile numbered_tile(TileNumber number) {
    return Tile(number % tiles_per_map, number / tiles_per_map);
}

struct HeightRange {
    float lowest;
    float highest;
};

/// A tile in memory. Its `ModelScene` is made when a query first needs the models.
class LoadedTile {
public:
    LoadedTile(TileContents read, Reading reading, Ledger& ledger);

    [[nodiscard]] const TileContents& contents() const { return contents_; }
    [[nodiscard]] const TerrainTile* terrain() const { return contents_.terrain.get(); }
    [[nodiscard]] bool has_holes() const { return has_holes_; }

    /// Whether `contents().models` has every model that touches the tile.
    [[nodiscard]] bool knows_models() const { return contents_.models && !contents_.omissions.lost_geometry; }

    /// A chunk's `holes`, from a table that is small enough to stay in the processor's cache.
    [[nodiscard]] std::uint16_t holes(std::size_t chunk) const { return holes_[chunk]; }

    /// Of a chunk's vertices. The tile must have terrain.
    [[nodiscard]] HeightRange chunk_range(int x, int y) const { return ranges_[y * chunks_per_tile + x]; }

private:
    friend class TileCache;

    TileContents contents_;
    bool has_holes_ = false;
    std::array<std::uint16_t, chunks_per_tile * chunks_per_tile> holes_{};
    std::vector<HeightRange> ranges_;
    Reading reading_;
    Charge charge_;
    std::shared_ptr<const void> derived_;  ///< Set where this stands for a value of a `DerivedCache`.
    mutable std::mutex building_;
    mutable std::optional<ModelScene> models_;
    mutable std::atomic<bool> built_ = false;
};

/// Where one map's tiles are kept. Each has a lock of its own, so threads on different tiles never meet.
struct MapSlots {
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const LoadedTile> tile;
        std::unique_ptr<const Error> damage;  ///< Why it cannot be loaded.
        std::atomic<std::uint64_t> last_used = 0;

        /// `tile`, to be read with no lock under a `SlotPin`. If it is null, ask under the lock.
        std::atomic<const LoadedTile*> loaded = nullptr;
        std::atomic<int> pins = 0;

        /// It has neither terrain nor models, as in most dungeons. Such a tile is never dropped.
        std::atomic<bool> blank = false;
    };

    MapKey key;

    /// Set for a map that is this model alone, such as a ship. Such a map has no files of its own.
    std::optional<PlacedModel> only_model;

    std::array<Slot, tiles_per_map * tiles_per_map> tiles;
    Slot own_models;
    std::atomic<bool> has_own_models = true;  ///< Until it is known otherwise.
};

/// Keeps a slot's tile from being dropped, at half the cost of its lock and a `shared_ptr`.
class SlotPin {
public:
    explicit SlotPin(MapSlots::Slot& slot) : slot_(&slot) { ++slot.pins; }
    ~SlotPin() { --slot_->pins; }
    SlotPin(const SlotPin&) = delete;
    SlotPin& operator=(const SlotPin&) = delete;

    [[nodiscard]] bool holds(const MapSlots::Slot& slot) const { return slot_ == &slot; }

private:
    MapSlots::Slot* slot_;
};

/// Loads tiles on demand, and drops those unused for longest to stay under a cap. A tile that a query holds
/// is never dropped, so the cap can be passed by those alone.
class TileCache {
public:
    /// `data` may be null: then there are no tiles.
    TileCache(const GameData* data, std::size_t cap);

    /// Never null. `tile` must be on the grid. A damaged one is read once, and throws its `Error` each time.
    [[nodiscard]] std::shared_ptr<const LoadedTile> tile(MapSlots& map, Tile tile);

    /// Null if it is not in memory.
    [[nodiscard]] std::shared_ptr<const LoadedTile> tile_if_loaded(MapSlots& map, TileNumber tile);

    /// The models that belong to the whole map, as if they were a tile's. Null if there are none.
    [[nodiscard]] std::shared_ptr<const LoadedTile> own_models(MapSlots& map);

    /// The models that `indices` choose from `placed`, as if they were a tile's, kept in `slot`. Never null.
    [[nodiscard]] std::shared_ptr<const LoadedTile> some_models(MapSlots::Slot& slot,
                                                                std::span<const PlacedModel> placed,
                                                                std::span<const std::uint32_t> indices);

    /// A value of a `DerivedCache`, kept in `slot`.
    [[nodiscard]] std::shared_ptr<const void> derived(MapSlots::Slot& slot,
                                                      const std::function<DerivedCache::Value()>& make);

    /// Call this before destroying slots while the cache lives on.
    void forget(MapSlots::Slot& slot);
    void forget(std::vector<const MapSlots::Slot*> slots);

    /// Moves `pin` to the slot, which counts as a use.
    void pin(std::optional<SlotPin>& pin, MapSlots::Slot& slot) const {
        pin.emplace(slot);
        touch(slot);
    }

    /// It lives as long as `tile`.
    [[nodiscard]] const ModelScene& models_of(const LoadedTile& tile) {
        if (!tile.built_.load(std::memory_order_acquire)) build_models(tile);
        return *tile.models_;
    }

    [[nodiscard]] std::size_t bytes() const { return static_cast<std::size_t>(ledger_.load()); }
    [[nodiscard]] std::vector<ModelProblem> take_problems() { return models_.take_problems(); }
    [[nodiscard]] std::vector<std::string> take_warnings() { return warnings_.take(); }

private:
    template <class Load>
    std::shared_ptr<const LoadedTile> fetch(MapSlots::Slot& slot, const Load& load);
    void touch(MapSlots::Slot& slot) const {
        slot.last_used.store(clock_.load(std::memory_order_relaxed), std::memory_order_relaxed);
    }
    [[nodiscard]] Reading reading_for(const MapSlots& map) const;
    void build_models(const LoadedTile& tile);
    void trim(MapSlots::Slot* added);

    const GameData* data_;
    std::size_t cap_;
    Ledger ledger_ = 0;
    Ledger uncounted_ = 0;
    WarningLog warnings_;
    ModelStore models_;

    /// Every blank slot shares one of these: the second if its models are known to be none.
    const std::array<std::shared_ptr<const LoadedTile>, 2> blanks_;

    /// Counts loads and not uses, so that a query that finds its tile writes to nothing shared.
    std::atomic<std::uint64_t> clock_ = 0;
    std::mutex trimming_;
    std::vector<MapSlots::Slot*> filled_;
};

}  // namespace plumb::world_detail
