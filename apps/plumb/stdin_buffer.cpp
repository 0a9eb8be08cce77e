#include "stdin_buffer.h"

#include <algorithm>
#include <cerrno>

#include <poll.h>
#include <unistd.h>

namespace plumb::cli {
namespace {

/// How long a writer that is in the middle of its text gets to send more.
constexpr int writer_pause_ms = 20;

/// A writer that sent this many bytes at once is sending a list, and not waiting for an answer.
constexpr std::streamsize bulk_bytes = 2048;

bool stdin_is_ready(int milliseconds) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, milliseconds) > 0;
}

}  // namespace

std::streamsize StdinBuffer::fill() {
    if (ended_) return 0;
    do {
        last_read_ = read(STDIN_FILENO, bytes_.data(), bytes_.size());
    } while (last_read_ < 0 && errno == EINTR);
    if (last_read_ < 0) error_ = errno;
    ended_ = last_read_ <= 0;
    if (ended_) return 0;
    setg(bytes_.data(), bytes_.data(), bytes_.data() + last_read_);
    unanswered_lines_ += std::count(gptr(), egptr(), '\n');
    return last_read_;
}

void StdinBuffer::note_answered() {
    if (gptr() == egptr()) unanswered_lines_ = 0;
}

StdinBuffer::int_type StdinBuffer::underflow() {
    if (!ended_ && !stdin_is_ready(last_read_ >= bulk_bytes ? writer_pause_ms : 0)) before_waiting_();
    return fill() > 0 ? traits_type::to_int_type(bytes_.front()) : traits_type::eof();
}

std::streamsize StdinBuffer::showmanyc() {
    const bool may_go_on = unanswered_lines_ > 1 || last_read_ >= bulk_bytes;
    return !ended_ && stdin_is_ready(may_go_on ? writer_pause_ms : 0) ? fill() : 0;
}

}  // namespace plumb::cli
