#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plumb/console/console.h"

namespace plumb::test {

/// Keeps what is logged to it.
struct LogLines {
    std::string all;
    std::vector<std::string> problems;  ///< The warnings and errors.

    [[nodiscard]] Log log() {
        return [this](LogLevel level, std::string_view line) {
            all.append(line).append("\n");
            if (level != LogLevel::info) problems.emplace_back(line);
        };
    }
};

}  // namespace plumb::test
