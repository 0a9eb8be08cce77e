#pragma once

#include <atomic>
#include <memory>

namespace plumb::world_detail {

/// A value that is made when it is first wanted, with no lock. Threads that ask at once may each make the
/// value, and then all use the one that was finished first.
template <class Value>
class Lazy {
public:
    Lazy() = default;
    ~Lazy() { delete value_.load(); }
    Lazy(const Lazy&) = delete;
    Lazy& operator=(const Lazy&) = delete;

    /// `make` returns a `std::unique_ptr`.
    template <class Make>
    const Value& get(const Make& make) const {
        const Value* const known = value_.load(std::memory_order_acquire);
        return known != nullptr ? *known : first(make);
    }

private:
    template <class Make>
    [[gnu::noinline]] const Value& first(const Make& make) const {
        std::unique_ptr<const Value> made = make();
        const Value* other = nullptr;
        return value_.compare_exchange_strong(other, made.get()) ? *made.release() : *other;
    }

    mutable std::atomic<const Value*> value_ = nullptr;
};

}  // namespace plumb::world_detail
