#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plumb::hex {

/// A longer text is refused.
inline constexpr std::size_t neighbor_text_limit = std::size_t{4} << 20;

/// The way to one neighbour, as someone wrote it down.
struct TableEntry {
    std::vector<int> step;     ///< (dq, dr), (dq, dr, ds) or (dcol, drow), whichever order the text has.
    std::optional<int> index;  ///< None where only its place or its name says which direction it is.
    std::string name;          ///< Empty if it has none.
    std::size_t line = 0;
};

struct NeighborTable {
    using Six = std::array<TableEntry, 6>;

    std::string title;            ///< The declaration, heading or comment that leads up to it.
    std::vector<Six> sixes;       ///< One of axial or cube steps, or the even and then the odd offsets.
    bool keyed_by_name = false;   ///< So the order of its entries means nothing.
    bool parity_assumed = false;  ///< Nothing said which six is which; the first is taken as the even one.

    [[nodiscard]] std::size_t line() const;

    /// Whether it is the offsets of one parity alone. Those are also axial steps with one slip.
    [[nodiscard]] bool lacks_other_parity() const;
};

/// The neighbour tables in source code, JSON, CSV or Markdown, whatever else is around them. A table is any
/// six steps of which most are to a neighbour, so that one with a slip in it is still found.
/// `text` comes from `decode_text`. Throws an `Error` that starts with `name` if there is none,
/// or if one has lost or gained an entry.
[[nodiscard]] std::vector<NeighborTable> read_neighbor_tables(std::string_view text, const std::string& name);

}  // namespace plumb::hex
