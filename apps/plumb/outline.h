#pragma once

#include <string>
#include <vector>

namespace plumb::cli {

struct ArgumentOutline {
    std::vector<std::string> names;  ///< "-o" and "--output"; none for a positional argument.
    std::string value;               ///< "FILE"; empty for a flag.
    std::string help;
    bool required;
    bool repeats;
};

/// A command as it was declared, for the man page and for completion.
struct Outline {
    std::string name;
    std::string summary;
    std::vector<ArgumentOutline> positionals;
    std::vector<ArgumentOutline> options;
    std::vector<std::string> examples;
    std::vector<Outline> subcommands;
};

}  // namespace plumb::cli
