#include "support/process.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "plumb/base/file.h"
#include "support/files.h"

namespace plumb::test {

namespace {

/// The words that, after `env`, put the command that follows them under the cap.
std::vector<std::string> capping_words(Cap cap) {
    std::vector<std::string> words{"prlimit", fmt::format("--data={}", cap.mebibytes * limits::mebibyte),
                                   fmt::format("--cpu={}", cap.cpu_seconds)};
    // On one core, or a machine with many would spend the memory on its threads' stacks.
    words.insert(words.end(), {"--core=0", "taskset", "--cpu-list", std::to_string(sched_getcpu())});
    return words;
}

}  // namespace

Finished run(const std::vector<std::string>& command, const RunOptions& options) {
    const TempFolder streams;
    const auto in = streams.write("in", options.input);
    const auto out = streams.write("out", "");
    const auto err = streams.write("err", "");

    std::vector<std::string> words{"env"};
    if (!options.folder.empty()) words.push_back("--chdir=" + options.folder.string());
    words.insert(words.end(), options.environment.begin(), options.environment.end());
    if (options.cap) std::ranges::copy(capping_words(*options.cap), std::back_inserter(words));
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY, 0);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, "env", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    if (failure != 0 || waitpid(child, &status, 0) != child)
        throw std::runtime_error("cannot run " + command.front());

    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            std::string(as_text(read_file(out))), std::string(as_text(read_file(err)))};
}

}  // namespace plumb::test
