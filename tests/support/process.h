#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace plumb::test {

struct Finished {
    int status;  ///< 128 plus the signal, for a program that was killed.
    std::string out;
    std::string err;
};

/// What a program may use. Past its memory an allocation fails; past its time it is killed.
struct Cap {
    int mebibytes;    ///< Of data: what it allocates, and its threads' stacks.
    int cpu_seconds;  ///< Never of the clock, so a busy machine changes nothing.
};

struct RunOptions {
    std::string input;
    std::vector<std::string> environment;  ///< NAME=value, on top of ours.
    std::filesystem::path folder;
    std::optional<Cap> cap;
};

/// Runs a program, found on PATH, to its end. Each argument reaches it as given.
Finished run(const std::vector<std::string>& command, const RunOptions& options = {});

}  // namespace plumb::test
