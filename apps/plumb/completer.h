#pragma once

#include <span>
#include <string>
#include <vector>

#include "outline.h"

namespace plumb::cli {

struct Completion {
    std::string word;
    std::string help;
};

/// What the last of `words` may become; they are those after the program's name. None where it is a path, a
/// number or anything else that cannot be listed.
std::vector<Completion> complete(const Outline& program, std::span<const std::string> words);

}  // namespace plumb::cli
