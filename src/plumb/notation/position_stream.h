#pragma once

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

namespace plumb {

/// Cuts a file or a pipe into the texts that `parse_position` takes. It holds one position at a time, and
/// hands it over without waiting for the line after it.
///
/// It skips blank lines, comments, a title, and the lines of a `.gps` that hold no position. Under a header
/// such as `name,y,x`, each row comes back labelled: `y=2 x=1`.
class PositionStream {
public:
    struct Entry {
        std::size_t line;  ///< Where it starts, from 1.
        std::string text;
    };

    /// `input` must outlive the stream. It may be UTF-8, UTF-16 with a byte order mark, or Windows-1252.
    explicit PositionStream(std::istream& input);
    PositionStream(PositionStream&&) noexcept;
    PositionStream& operator=(PositionStream&&) noexcept;
    ~PositionStream();

    /// None at the end. Throws an `Error` that starts "line N: " for text past `limits::position_text_bytes`
    /// and for a row that does not fit its header; the next call goes on from the line after, if there is one
    /// within reach.
    [[nodiscard]] std::optional<Entry> next();

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

}  // namespace plumb
