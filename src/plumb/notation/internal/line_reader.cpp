#include "plumb/notation/internal/line_reader.h"

#include <algorithm>
#include <istream>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/limits.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation_detail {
namespace {

/// How far the end of a refused line is looked for. A device such as /dev/zero has none.
constexpr std::size_t most_skipped_bytes = 16 * limits::mebibyte;

}  // namespace

void LineReader::read_more(bool may_wait) {
    constexpr std::size_t piece_bytes = 1024;
    std::string piece;
    // In every encoding, the last byte of a line ending is LF, CR or zero.
    while (piece.size() < piece_bytes && (piece.empty() || static_cast<unsigned char>(piece.back()) > '\r')) {
        if (!may_wait && input_->rdbuf()->in_avail() <= 0) break;
        const int byte = input_->get();
        ended_ = byte < 0;
        if (ended_) break;
        piece += static_cast<char>(byte);
    }
    if (input_->bad()) {
        text_.clear();
        throw Error("the input cannot be read", "Check that it is a text file or a pipe.");
    }
    text_ += decoder_.decode(std::move(piece), ended_);
}

void LineReader::skip_refused_line() {
    for (std::size_t skipped = 0; !ended_ && text_.find('\n') == std::string::npos; read_more()) {
        skipped += std::exchange(text_, {}).size();
        if (skipped <= most_skipped_bytes) continue;
        ended_ = true;
        throw Error(
            fmt::format("it has not ended after {} MiB, so no more is read", most_skipped_bytes >> 20),
            "Check that the input is text.");
    }
    text_.erase(0, std::min(text_.find('\n'), text_.size()) + 1);
}

bool LineReader::has_more() {
    // The second half of a CRLF is input, but no text.
    while (text_.empty() && !ended_ && input_->rdbuf()->in_avail() > 0) read_more(false);
    return !text_.empty();
}

std::optional<std::string> LineReader::next() {
    if (std::exchange(inside_refused_line_, false)) skip_refused_line();
    ++line_;
    std::size_t end = text_.find('\n');
    while (end == std::string::npos && !ended_ && text_.size() <= limits::position_text_bytes) {
        const std::size_t searched = text_.size();
        read_more();
        end = text_.find('\n', searched);
    }
    if (text_.empty()) return std::nullopt;
    end = std::min(end, text_.size());
    inside_refused_line_ = end > limits::position_text_bytes;
    if (inside_refused_line_) refuse_long_text();
    std::string line = to_utf8(std::string_view(text_).substr(0, end));
    text_.erase(0, end + 1);
    return line;
}

}  // namespace plumb::notation_detail
