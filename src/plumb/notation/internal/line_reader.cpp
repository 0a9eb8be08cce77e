#include "plumb/notation/internal/line_reader.h"

#include <istream>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/encoding.h"
#include "plumb/base/error.h"
#include "plumb/base/limits.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation {
namespace {

/// How far the end of a refused line is looked for. A device such as /dev/zero has none.
constexpr std::size_t most_skipped_bytes = 16 * limits::mebibyte;

}  // namespace

void LineReader::read_byte_order_mark() {
    const int first = input_->peek();
    if (first != 0xFF && first != 0xFE) return;
    input_->ignore();
    if (input_->peek() == (first == 0xFF ? 0xFE : 0xFF)) {
        utf16_mark_ = {static_cast<char>(first), static_cast<char>(input_->get())};
    } else {
        input_->unget();
    }
}

int LineReader::read_unit(std::string& saved) {
    const int first = input_->get();
    if (first < 0) return first;
    saved += static_cast<char>(first);
    if (utf16_mark_.empty()) return first;
    const int second = input_->get();
    if (second < 0) return second;
    saved += static_cast<char>(second);
    return utf16_mark_[0] == '\xFF' ? second << 8 | first : first << 8 | second;
}

std::optional<std::string> LineReader::next() {
    if (failed_) return std::nullopt;
    if (line_++ == 0) read_byte_order_mark();
    std::string saved;
    std::size_t skipped = 0;
    for (int unit = read_unit(saved); unit >= 0; unit = read_unit(saved)) {
        const bool finishes_crlf = std::exchange(after_return_, unit == '\r') && unit == '\n';
        const bool ends_line = unit == '\r' || unit == '\n';
        if (finishes_crlf || inside_refused_line_) {
            inside_refused_line_ = inside_refused_line_ && !ends_line;
            skipped += saved.size();
            saved.clear();
            if (skipped > most_skipped_bytes) {
                failed_ = true;
                --line_;
                throw Error(fmt::format("it has not ended after {} MiB, so no more is read",
                                        most_skipped_bytes >> 20),
                            "Check that the input is text.");
            }
        } else if (ends_line) {
            saved.resize(saved.size() - (utf16_mark_.empty() ? 1 : 2));
            return decode_text(utf16_mark_ + saved);
        } else if (saved.size() > limits::position_text_bytes) {
            inside_refused_line_ = true;
            refuse_long_text();
        }
    }
    if (input_->bad()) {
        failed_ = true;
        throw Error("the input cannot be read", "Check that it is a text file or a pipe.");
    }
    if (saved.empty()) return std::nullopt;
    return decode_text(utf16_mark_ + saved);
}

}  // namespace plumb::notation
