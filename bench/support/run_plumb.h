#pragma once

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace plumb::bench {

struct Cost {
    double seconds;
    double megabytes;
    double processor_seconds = 0;  ///< Of all threads, in the program and in the kernel.
};

/// Runs the built program to its end, in silence, with the file `input` as stdin. Throws unless it exits with
/// 0.
inline Cost run_plumb(std::vector<std::string> words, const char* input = "/dev/null",
                      const std::string& program = PLUMB_PROGRAM) {
    words.insert(words.begin(), program);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, STDIN_FILENO, input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&silence, STDOUT_FILENO, STDERR_FILENO);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    const int error = posix_spawn(&child, program.c_str(), &silence, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&silence);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + program);
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) < 0)
        throw std::system_error(errno, std::generic_category(), "wait4");
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    if (status != 0) {
        throw std::runtime_error(fmt::format("`{}` ended with {} {}: run it to see why",
                                             fmt::join(words, " "), WIFEXITED(status) ? "status" : "signal",
                                             WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status)));
    }
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {elapsed.count(), static_cast<double>(usage.ru_maxrss) * 1024 / 1e6,
            seconds(usage.ru_utime) + seconds(usage.ru_stime)};
}

}  // namespace plumb::bench
