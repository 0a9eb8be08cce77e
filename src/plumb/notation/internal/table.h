#pragma once

/// A table of positions, read a line at a time.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plumb::notation {

struct TableHeader {
    char separator;
    std::vector<std::string> names;
};

/// `line` as a header, if it names an x and a y column.
[[nodiscard]] std::optional<TableHeader> as_header(std::string_view line);

/// Whether rows under `header` read the same without it.
[[nodiscard]] bool is_plain_order(const TableHeader& header);

/// The cells that belong to a position, as `y=2 x=1`. Throws `Error` if the row does not fit the header.
[[nodiscard]] std::string labelled_row(const TableHeader& header, std::string_view row);

}  // namespace plumb::notation
