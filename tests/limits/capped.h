#pragma once

/// The real program under a cap on memory and time. The figures in these tests are those of docs/limits.md.

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "cli/plumb.h"

namespace plumb::test {

inline constexpr std::uintmax_t mib = 1 << 20;

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all(times > 0 ? text : "");
    while (all.size() < text.size() * times) all.append(all, 0, text.size() * times - all.size());
    return all;
}

/// The program ended with this status, and said this on stderr.
inline ::testing::AssertionResult ended(const Finished& finished, int status, std::string_view said) {
    if (finished.status == status && finished.err.find(said) != std::string::npos)
        return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure()
           << "status " << finished.status << ": " << finished.err.substr(0, 600);
}

inline ::testing::AssertionResult refused(const Finished& finished, std::string_view said) {
    return ended(finished, 2, said);
}

class Capped : public ::testing::Test {
protected:
    /// Runs in `folder`.
    [[nodiscard]] Finished capped(const std::vector<std::string>& words,
                                  const std::string& input = "") const {
        return plumb(words, {.input = input, .folder = folder.path(), .cap = cap});
    }

    /// The same, with all that the shell command `writer` prints as its stdin.
    [[nodiscard]] Finished capped_after(const std::string& writer,
                                        const std::vector<std::string>& words) const {
        std::vector<std::string> command{"sh", "-c", writer + R"( | "$0" "$@")", PLUMB_PROGRAM};
        command.insert(command.end(), words.begin(), words.end());
        return run(command, isolated({.folder = folder.path(), .cap = cap}));
    }

    /// `start`, and then zeros that take no room on disk.
    void write_sparse(std::string_view name, std::string_view start, std::uintmax_t size) const {
        std::filesystem::resize_file(folder.write(name, start), size);
    }

    TempFolder folder;

    /// Too little memory to read any file that is past a limit on size. A test that needs more says so.
    Cap cap{.mebibytes = 200, .cpu_seconds = 30};
};

}  // namespace plumb::test
