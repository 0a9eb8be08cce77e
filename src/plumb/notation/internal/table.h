#pragma once

/// A table of positions, read a line at a time.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plumb::notation_detail {

struct TableHeader {
    char separator;
    std::vector<std::string> names;
    bool is_comment;
    bool is_plain;  ///< Its columns are x and y, then perhaps z and the facing.
};

/// `line` as a header, if it names an x and a y column.
[[nodiscard]] std::optional<TableHeader> as_header(std::string_view line);

/// Whether it may only be a comment about x and y, such as "# check x y later".
[[nodiscard]] bool could_be_remark(const TableHeader& header);

/// Under a plain header, a line that is not a number for each column may be a position in another form.
[[nodiscard]] bool is_row(const TableHeader& header, std::string_view line);

/// Whether `line` only rules a table, as `|---|---|` and `+---+---+` do.
[[nodiscard]] bool is_rule(std::string_view line);

/// The cell that marks `row` as a spreadsheet's row of totals, such as "Total". None for any other row.
[[nodiscard]] std::optional<std::string> totals_label(const TableHeader& header, std::string_view row);

/// Notices a row of totals that has no label, or a label in another language or column.
class ColumnSums {
public:
    /// Adds a row from `labelled_row`. True if its x and y are the sums of two or more rows before.
    [[nodiscard]] bool add(std::string_view row);

private:
    std::array<double, 2> sums_{};
    std::size_t rows_ = 0;
};

/// The cells that belong to a position, as `y=2 x=1`. Throws `Error` if the row does not fit the header.
[[nodiscard]] std::string labelled_row(const TableHeader& header, std::string_view row);

}  // namespace plumb::notation_detail
