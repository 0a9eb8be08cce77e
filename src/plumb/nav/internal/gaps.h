#pragma once

#include <algorithm>

#include "plumb/base/error.h"
#include "plumb/nav/path.h"

namespace plumb::nav_detail {

[[gnu::cold]] inline void add_problems(NavGaps& to, const NavGaps& more) {
    for (const std::string& problem : more.problems) {
        if (std::ranges::find(to.problems, problem) == to.problems.end()) to.problems.push_back(problem);
    }
}

inline void add_gaps(NavGaps& to, const NavGaps& more) {
    to.incomplete = to.incomplete || more.incomplete;
    if (!more.problems.empty()) add_problems(to, more);
}

[[nodiscard]] inline NavGaps gaps_of(const Error& damage) { return {true, {damage.what()}}; }

}  // namespace plumb::nav_detail
