#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <streambuf>
#include <utility>

namespace plumb::cli {

/// Reads stdin, and knows whether input has arrived: `std::cin` does not.
class StdinBuffer : public std::streambuf {
public:
    /// `before_waiting` is called whenever the next read would block.
    explicit StdinBuffer(std::function<void()> before_waiting) : before_waiting_(std::move(before_waiting)) {}

    /// Says that everything read so far has been answered.
    void note_answered();

    /// The `errno` of the read that ended the input, or 0.
    [[nodiscard]] int error() const { return error_; }

protected:
    int_type underflow() override;

    /// In the middle of a text of several lines, gives the writer a moment to send the rest.
    std::streamsize showmanyc() override;

private:
    /// Reads once, and returns the number of bytes: 0 at the end.
    std::streamsize fill();

    std::function<void()> before_waiting_;
    std::array<char, std::size_t{64} << 10> bytes_{};
    std::streamsize last_read_ = 0;
    std::ptrdiff_t unanswered_lines_ = 0;
    bool ended_ = false;
    int error_ = 0;
};

}  // namespace plumb::cli
