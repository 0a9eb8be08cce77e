#include "plumb/base/csv.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/internal/formatted_number.h"
#include "plumb/base/text.h"

namespace plumb {
namespace {

constexpr int rows_searched_for_header = 50;
constexpr std::size_t most_columns = 4096;
constexpr std::ptrdiff_t most_lines = 5'000'000;

std::optional<std::size_t> find_column(std::span<const std::string> cells, std::string_view name) {
    const auto found = std::ranges::find(cells, name_key(name), name_key);
    if (found == cells.end()) return std::nullopt;
    return found - cells.begin();
}

}  // namespace

CsvReader::CsvReader(std::string_view text, std::string name, const HeaderTest& is_header,
                     std::string_view expected)
    : text_(text), name_(std::move(name)) {
    if (std::ranges::count(text, '\n') > most_lines) {
        throw Error(fmt::format("{}: more than {} lines", name_, with_commas(most_lines)),
                    "Check that it is the right file.");
    }
    for (const char separator : {',', ';', '\t', '|'}) {
        separator_ = separator;
        if (find_header(is_header)) return;
    }
    throw Error(
        fmt::format("{}: {}", name_, trim(text).empty() ? "the file is empty" : "found no header row"),
        fmt::format("Start the table with a row that names {}.", expected));
}

CsvReader::CsvReader(std::string_view text, std::string name, const std::vector<std::string>& columns)
    : CsvReader(
          text, std::move(name),
          [&](std::span<const std::string> cells) {
              return std::ranges::all_of(
                  columns, [&](const auto& column) { return find_column(cells, column).has_value(); });
          },
          fmt::format("the columns {}", fmt::join(columns, ", "))) {}

bool CsvReader::find_header(const HeaderTest& is_header) {
    offset_ = 0;
    next_line_ = 1;
    for (int row = 0; row < rows_searched_for_header && read_row(); ++row) {
        if (!is_header(cells_)) continue;
        header_ = cells_;
        while (!header_.empty() && header_.back().empty()) header_.pop_back();
        std::set<std::string> keys;
        for (const std::string& name : header_) {
            if (!keys.insert(name_key(name)).second && !name.empty()) {
                fail(fmt::format("two columns are named {}", in_quotes(name)), "Rename or remove one.");
            }
        }
        return true;
    }
    return false;
}

std::optional<std::size_t> CsvReader::column(std::string_view name) const {
    return find_column(header_, name);
}

bool CsvReader::next() {
    while (read_row()) {
        if (unclosed_quote_)
            fail("a quote is never closed", "Close it, and double each quote inside a cell.");
        while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
        if (cells_.empty() || cells_ == header_) continue;
        if (cells_.front().starts_with("# ") || cells_ == std::vector<std::string>{"#"}) continue;
        if (cells_.size() > header_.size()) {
            fail(fmt::format("the row has {} cells and the header {}", cells_.size(), header_.size()),
                 fmt::format("Put quotes around each cell that holds {}.", in_quotes({&separator_, 1})));
        }
        cells_.resize(header_.size());
        return true;
    }
    return false;
}

bool CsvReader::read_row() {
    if (offset_ >= text_.size()) return false;
    const std::size_t start = offset_;
    row_line_ = next_line_;
    unclosed_quote_ = false;
    cells_.clear();
    do {
        if (cells_.size() == most_columns) {
            fail(fmt::format("more than {} columns", with_commas(most_columns)), "Check that it is a table.");
        }
        cells_.push_back(read_cell());
        ++offset_;
    } while (offset_ <= text_.size() && text_[offset_ - 1] == separator_);
    next_line_ += std::ranges::count(text_.substr(start, offset_ - start), '\n');
    return true;
}

std::string CsvReader::read_cell() {
    while (offset_ < text_.size() && text_[offset_] == ' ') ++offset_;
    std::string cell;
    // A doubled quote ends one quoted run and starts the next.
    for (bool first = true; offset_ < text_.size() && text_[offset_] == '"'; first = false) {
        if (!first) cell += '"';
        const std::size_t close = std::min(text_.find('"', offset_ + 1), text_.size());
        unclosed_quote_ = close == text_.size();
        cell += text_.substr(offset_ + 1, close - offset_ - 1);
        offset_ = std::min(close + 1, text_.size());
    }
    const std::size_t start = offset_;
    while (offset_ < text_.size() && text_[offset_] != separator_ && text_[offset_] != '\n') ++offset_;
    cell += text_.substr(start, offset_ - start);
    return std::string(trim(cell));
}

void CsvReader::learn_thousands_mark(std::span<const std::size_t> columns) {
    for (CsvReader ahead = *this; ahead.next();) {
        for (const std::size_t column : columns) {
            thousands_mark_ = thousands_mark_in(ahead.cell(column));
            if (thousands_mark_) return;
        }
    }
}

double CsvReader::number(std::size_t column) const {
    const std::string& text = cell(column);
    // Semicolons are what spreadsheets use where the comma is the decimal mark.
    if (const auto value = parse_formatted_number(text, thousands_mark_, separator_ == ';')) return *value;
    const std::string shown = fmt::format("{} is {}", printable(header_[column]), in_quotes(text));
    if (parse_formatted_number(text, thousands_mark_, true)) {
        fail(shown + ", whose comma may mark decimals or thousands",
             "Write it with a decimal point and no other mark.");
    }
    fail(shown + ", which is not a finite number", "Write a plain number, such as -618.5.");
}

std::int64_t CsvReader::integer(std::size_t column) const {
    if (const auto exact = parse_integer(cell(column))) return *exact;
    const double value = number(column);
    if (value != std::floor(value) || std::abs(value) > 0x1p53) {
        fail(fmt::format("{} is {}, which is not a whole number in range", printable(header_[column]),
                         in_quotes(cell(column))),
             "Write a whole number.");
    }
    return static_cast<std::int64_t>(value);
}

void CsvReader::fail(std::string_view cause, std::string_view advice) const {
    throw Error(fmt::format("{}:{}: {}", name_, row_line_, cause), std::string(advice));
}

}  // namespace plumb
