#pragma once

#include <chrono>
#include <string>

#include "plumb/console/console.h"

namespace plumb::cli {

/// Commands typed on stdin, read without holding up a frame.
class Prompt {
public:
    /// Make it before opening any file: if stdin is closed, or gets closed, a file would take its place.
    Prompt();
    ~Prompt();
    Prompt(const Prompt&) = delete;
    Prompt& operator=(const Prompt&) = delete;

    /// Queues the whole lines that have come, waiting up to `wait` for some.
    void read_into(Console& console, std::chrono::milliseconds wait);

    /// Shows `] ` on a terminal, once for each line read.
    void invite();

    [[nodiscard]] bool ended() const { return ended_; }

private:
    int input_;  ///< A copy of stdin.
    std::string partial_;
    bool ended_;
    bool invited_ = false;
};

/// Prints a console's log: on stdout, but for warnings and errors. With `quiet_stdout`, all goes to stderr.
Log terminal_log(bool quiet_stdout);

/// From the first call on, Ctrl-C and SIGTERM make this true, and no longer end the program.
bool interrupted();

}  // namespace plumb::cli
