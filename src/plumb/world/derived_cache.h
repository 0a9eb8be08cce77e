#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "plumb/world/world_map.h"

namespace plumb {

/// Keeps values that are worked out from a map, such as the parts of a navigation mesh, in the `World`'s
/// cache. The values count towards the cache's cap, and are evicted like tiles when no caller holds them.
/// Safe to call from any thread.
class DerivedCache {
public:
    struct Value {
        std::shared_ptr<const void> data;
        std::size_t bytes;  ///< The memory that `data` holds.
    };

    /// This object, and the values that it returns, must not outlive the map's `World`.
    explicit DerivedCache(const WorldMap& map);
    DerivedCache(const DerivedCache&) = delete;
    DerivedCache& operator=(const DerivedCache&) = delete;
    ~DerivedCache();

    /// The value with this key. If the value is not in memory, `make` is called, while other callers with the
    /// same key wait. `make` may query the map, and must not call this object.
    [[nodiscard]] std::shared_ptr<const void> get(std::uint64_t key,
                                                  const std::function<Value()>& make) const;

    /// Whether `get` would return without calling `make` or waiting.
    [[nodiscard]] bool has(std::uint64_t key) const;

private:
    struct Slots;
    std::unique_ptr<Slots> slots_;
};

}  // namespace plumb
