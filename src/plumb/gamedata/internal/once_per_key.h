#pragma once

#include <map>
#include <mutex>

namespace plumb {

/// Values that are made on first use and then kept, on any thread. A failure is not kept.
template <class Key, class Value>
class OncePerKey {
public:
    /// The reference is good for as long as this object.
    template <class Make>
    [[nodiscard]] const Value& get(const Key& key, Make make) const {
        const std::scoped_lock lock(mutex_);
        if (const auto known = values_.find(key); known != values_.end()) return known->second;
        return values_.emplace(key, make()).first->second;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<Key, Value> values_;
};

}  // namespace plumb
