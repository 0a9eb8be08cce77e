#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plumb {

/// Reads a table as spreadsheets and database tools save it: commas, semicolons, tabs or bars; quoted cells;
/// title lines above the header; blank rows and `#` comments. Numbers may be as a spreadsheet shows
/// them: with a decimal comma, their thousands parted, or their minus behind them or as brackets.
///
///     CsvReader csv(text, "herbs.csv", {"x", "y"});
///     while (csv.next()) use(csv.number(*csv.column("x")));
class CsvReader {
public:
    using HeaderTest = std::function<bool(std::span<const std::string> cells)>;

    /// `text` comes from `decode_text`, and must outlive the reader. The header is the first of the first
    /// 50 rows that passes `is_header`; `expected` describes it for the error when none does.
    CsvReader(std::string_view text, std::string name, const HeaderTest& is_header,
              std::string_view expected);

    /// The header is the first row that has all of `columns`.
    CsvReader(std::string_view text, std::string name, const std::vector<std::string>& columns);

    [[nodiscard]] const std::vector<std::string>& header() const { return header_; }

    /// Matches as `name_key` does: in any letter case, with or without spaces and underscores.
    [[nodiscard]] std::optional<std::size_t> column(std::string_view name) const;

    /// Moves to the next row that is not blank; false at the end.
    bool next();

    /// The line on which the current row starts, from 1.
    [[nodiscard]] std::size_t line() const { return row_line_; }

    /// Trimmed; empty where the row stops short.
    [[nodiscard]] const std::string& cell(std::size_t column) const { return cells_.at(column); }

    /// Looks through these columns of the rows to come: one "8,833.38" settles what "1,000" means in all.
    void learn_thousands_mark(std::span<const std::size_t> columns);

    /// These throw an `Error` that names the line and the column.
    [[nodiscard]] double number(std::size_t column) const;
    [[nodiscard]] std::int64_t integer(std::size_t column) const;

    /// Throws an `Error` about the current row.
    [[noreturn]] void fail(std::string_view cause, std::string_view advice) const;

private:
    bool find_header(const HeaderTest& is_header);
    bool read_row();
    std::string read_cell();

    std::string_view text_;
    std::string name_;
    char separator_ = ',';
    std::optional<char> thousands_mark_;
    std::size_t offset_ = 0;
    std::size_t next_line_ = 1;
    std::size_t row_line_ = 0;
    bool unclosed_quote_ = false;
    std::vector<std::string> header_;
    std::vector<std::string> cells_;
};

}  // namespace plumb
