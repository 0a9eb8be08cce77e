#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>

namespace plumb::notation {

/// What `decode_text` does for a whole file, a line at a time and in bounded memory.
class LineReader {
public:
    explicit LineReader(std::istream& input) : input_(&input) {}

    /// As UTF-8, without its ending. Throws `Error` as soon as a line passes `limits::position_text_bytes`.
    [[nodiscard]] std::optional<std::string> next();

    /// The line last read or refused, from 1.
    [[nodiscard]] std::size_t line() const { return line_; }

private:
    /// The next byte, or UTF-16 unit, with its bytes added to `saved`. Negative at the end.
    int read_unit(std::string& saved);
    void read_byte_order_mark();

    std::istream* input_;
    std::string utf16_mark_;
    std::size_t line_ = 0;
    bool after_return_ = false;
    bool inside_refused_line_ = false;
    bool failed_ = false;
};

}  // namespace plumb::notation
