#pragma once

#include <chrono>
#include <thread>
#include <utility>

namespace plumb::cli {

class FrameClock {
public:
    static constexpr std::chrono::microseconds period{1'000'000 / 60};

    /// Sleeps for what is left of this frame, and returns the seconds that it took in all.
    double wait() {
        std::this_thread::sleep_until(last_ + period);
        const auto before = std::exchange(last_, std::chrono::steady_clock::now());
        return std::chrono::duration<double>(last_ - before).count();
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace plumb::cli
