#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>

namespace plumb::cli {

/// On stderr, only on a terminal, and only once the work has taken long enough to need one.
class ProgressBar {
public:
    explicit ProgressBar(std::string label) : label_(std::move(label)) {}
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// For the library's `progress` options. It must not outlive the bar.
    [[nodiscard]] std::function<void(std::size_t done, std::size_t total)> callback() {
        return [this](std::size_t done, std::size_t total) { show(done, total); };
    }

private:
    void show(std::size_t done, std::size_t total);

    std::string label_;
    std::chrono::steady_clock::time_point due_ =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
    bool shown_ = false;
};

}  // namespace plumb::cli
