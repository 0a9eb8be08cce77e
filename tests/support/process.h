#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace plumb::test {

struct Finished {
    int status;  ///< 128 plus the signal, for a program that was killed.
    std::string out;
    std::string err;
};

struct RunOptions {
    std::string input;
    std::vector<std::string> environment;  ///< NAME=value, on top of ours.
    std::filesystem::path folder;
};

/// Runs a program, found on PATH, to its end. Each argument reaches it as given.
Finished run(const std::vector<std::string>& command, const RunOptions& options = {});

}  // namespace plumb::test
