#pragma once

#include <algorithm>
#include <cstdio>
#include <exception>
#include <initializer_list>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace plumb::bench {

/// The exit status of a benchmark: 1, with the cause after `name` on stderr, if `report` throws.
template <class Report>
int run_reporting_failure(const char* name, const Report& report) {
    try {
        report();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", name, error.what());
        return 1;
    }
}

/// Returns a test of whether to run a part. With no argument every part runs. Throws for an argument that
/// names none of `parts`.
inline auto chosen_parts(int argc, char** argv, std::initializer_list<std::string_view> parts) {
    const std::string_view chosen = argc > 1 ? argv[1] : "";
    if (argc > 2 || (argc > 1 && std::ranges::count(parts, chosen) == 0))
        throw std::runtime_error(fmt::format("give no argument, or one of: {}", fmt::join(parts, ", ")));
    return [chosen](std::string_view part) { return chosen.empty() || chosen == part; };
}

}  // namespace plumb::bench
