#pragma once

#include <cstdio>
#include <exception>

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

}  // namespace plumb::bench
