#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>

#include "plumb/base/encoding.h"

namespace plumb::notation_detail {

/// What `decode_text` does for a whole file, a line at a time and in bounded memory.
class LineReader {
public:
    explicit LineReader(std::istream& input) : input_(&input) {}

    /// As UTF-8, without its ending. Throws `Error` as soon as a line passes `limits::position_text_bytes`.
    [[nodiscard]] std::optional<std::string> next();

    /// Whether some of another line has arrived. Never waits for the input.
    [[nodiscard]] bool has_more();

    /// The line last read or refused, from 1.
    [[nodiscard]] std::size_t line() const { return line_; }

private:
    /// Adds some of the input to `text_`, and never reads past the end of a line. Sets `ended_` at the end.
    void read_more(bool may_wait = true);
    void skip_refused_line();

    std::istream* input_;
    TextDecoder decoder_;
    std::string text_;  ///< Read, and not yet returned.
    std::size_t line_ = 0;
    bool inside_refused_line_ = false;
    bool ended_ = false;
};

}  // namespace plumb::notation_detail
