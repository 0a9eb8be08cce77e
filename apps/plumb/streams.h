#pragma once

/// The standard streams, and what happens when they fail. A failed stdout ends the command. A failed stderr
/// loses its messages and nothing else.

#include <stdexcept>
#include <string_view>

namespace plumb::cli {

/// Not an `Error`, so that code which reports a bad line and goes on does not catch it.
class StdoutFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Call it before any file is opened. The number of a closed stream is kept from being given to a file, and
/// a write that would have killed the program with a signal fails instead.
void guard_standard_streams();

/// For a command that prints a long list to a file or a pipe. Call it before anything is printed.
void widen_stdout_buffer();

/// These two throw `StdoutFailed`.
void write_stdout(std::string_view bytes);
void flush_stdout();

/// Flushes stdout first, to keep the order on a terminal. False if the bytes were lost; it never throws.
bool write_stderr(std::string_view bytes) noexcept;

[[nodiscard]] bool stdout_failed();

/// If stdout's reader has gone, as in `plumb ... | head`, ends the program by SIGPIPE as other filters do.
/// Returns if the program was started with that signal ignored.
void end_if_pipe_closed();

}  // namespace plumb::cli
