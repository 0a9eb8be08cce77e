#include "streams.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "plumb/base/error.h"

namespace plumb::cli {
namespace {

/// The `errno` of stdout's first failure, or 0.
std::atomic<int> stdout_error = 0;

bool sigpipe_was_ignored = false;

void note_stdout_error(int error) {
    int none = 0;
    stdout_error.compare_exchange_strong(none, error != 0 ? error : EIO);
}

void try_to_flush_stdout() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) note_stdout_error(errno);
}

void throw_if_stdout_failed() {
    if (!stdout_failed()) return;
    throw StdoutFailed("the output could not be written: " + std::generic_category().message(stdout_error));
}

bool stdout_has_no_reader() {
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    return poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

}  // namespace

void guard_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) >= 0) continue;
        // `open` gives the lowest free number. Opened for the other direction, the stream still fails.
        if (open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream)
            throw Error("a standard stream is closed, and /dev/null cannot be opened",
                        "Leave the stream open.");
    }
    sigpipe_was_ignored = std::signal(SIGPIPE, SIG_IGN) == SIG_IGN;
    std::signal(SIGXFSZ, SIG_IGN);
}

void widen_stdout_buffer() {
    static std::array<char, std::size_t{64} << 10> buffer;
    std::setvbuf(stdout, buffer.data(), _IOFBF, buffer.size());
}

void write_stdout(std::string_view bytes) {
    throw_if_stdout_failed();
    if (bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::ferror(stdout) != 0)
        note_stdout_error(errno);
    throw_if_stdout_failed();
}

void flush_stdout() {
    try_to_flush_stdout();
    throw_if_stdout_failed();
}

bool write_stderr(std::string_view bytes) noexcept {
    try_to_flush_stdout();
    if (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stderr) == bytes.size()) return true;
    // Under `2>&1 | head`, a command that has only errors to print would otherwise never stop.
    if (errno == EPIPE && stdout_has_no_reader()) note_stdout_error(EPIPE);
    return false;
}

bool stdout_failed() { return stdout_error != 0; }

void end_if_pipe_closed() {
    if (stdout_error != EPIPE || sigpipe_was_ignored) return;
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
}

}  // namespace plumb::cli
