#pragma once

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plumb {

/// Cuts a file or a pipe into one text for each position, to pass to `parse_position`.
///
///     PositionStream stream(std::cin);
///     while (const auto entry = stream.next()) use(parse_position(entry->text));
///
/// The stream keeps one position in memory, and returns the position without waiting for the next line. It
/// skips blank lines, comments, a title, and the lines of a server's reply that hold no position. Under a
/// header such as `name,y,x`, the row `Inn,2,1` is returned with labels, as `y=2 x=1`.
///
/// A facing or a transport's offset on a later line of a reply joins the position if that line has arrived,
/// as `in_avail` of the input's buffer tells.
class PositionStream {
public:
    struct Entry {
        std::size_t line;  ///< The line on which the position starts, from 1.
        std::string text;
    };

    /// `input` must outlive the stream. The text may be UTF-8, UTF-16 with a byte order mark, or
    /// Windows-1252.
    explicit PositionStream(std::istream& input);
    PositionStream(PositionStream&&) noexcept;
    PositionStream& operator=(PositionStream&&) noexcept;
    ~PositionStream();

    /// The next position's text, or none at the end of the input. An `Error` has its `line()`, and its
    /// message starts with "line N: ".
    ///
    /// After text longer than `limits::position_text_bytes`, or a row that does not fit its header, the next
    /// call continues with the following line. The stream ends after an `Error` about a line that has not
    /// ended within 16 MiB, more than 1,000 title lines, or more than 2,000,000 skipped lines in a row.
    [[nodiscard]] std::optional<Entry> next();

    /// The warnings since the last call, each with its message in `text`: a table's row of totals that was
    /// left out, or a row that was read although it may be such a row.
    [[nodiscard]] std::vector<Entry> take_warnings();

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

struct SplitPositions {
    std::vector<PositionStream::Entry> entries;
    std::vector<PositionStream::Entry> warnings;  ///< As `PositionStream::take_warnings` gives them.
};

/// Cuts text that was given in one piece, such as an argument, as `PositionStream` does. One position that is
/// spread over lines in any way stays whole, and so does text with no position: there is always an entry.
/// Throws `Error` as `PositionStream::next` does.
[[nodiscard]] SplitPositions split_positions(std::string_view text);

}  // namespace plumb
