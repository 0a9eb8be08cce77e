#include "plumb/notation/internal/table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plumb/base/csv.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation_detail {
namespace {

/// Code and database tools quote with ' or `. An apostrophe inside a name, as in Zul'Gurub, opens no cell.
char quote_in(std::string_view line, char separator) {
    for (const std::string_view piece : split(line, separator)) {
        if (trim(piece).find_first_of("\"'`") == 0) return trim(piece).front();
    }
    return '"';
}

/// Rejoins what the separator cut between brackets: "Inn (upstairs, left)" is one cell.
std::vector<std::string> with_brackets_whole(const std::vector<std::string>& pieces, char separator) {
    std::vector<std::string> cells;
    std::size_t open = 0;
    std::ptrdiff_t depth = 0;
    for (const std::string& piece : pieces) {
        if (depth <= 0) open = cells.size();
        cells.push_back(piece);
        depth = std::max<std::ptrdiff_t>(depth, 0) + std::ranges::count(piece, '(') -
                std::ranges::count(piece, ')');
        if (depth > 0) continue;
        cells[open] = fmt::format("{}", fmt::join(std::span(cells).subspan(open), {&separator, 1}));
        cells.resize(open + 1);
    }
    return cells;
}

std::vector<std::string> table_cells(std::string_view line, char separator) {
    if (separator != ' ')
        return with_brackets_whole(split_row(line, separator, quote_in(line, separator)).cells, separator);
    const auto words = words_of(line);
    return {words.begin(), words.end()};
}

/// Without the empty cells that spreadsheets leave past the last column, or that only lay the row out.
std::vector<std::string> row_cells(const TableHeader& header, std::string_view row) {
    auto cells = table_cells(row, header.separator);
    const std::size_t columns = header.names.size();
    while (cells.size() > columns && cells.back().empty()) cells.pop_back();
    const bool may_be_laid_out = header.is_plain && (header.separator == '\t' || header.separator == '|');
    if (may_be_laid_out && cells.size() > columns && cells.size() - std::ranges::count(cells, "") == columns)
        std::erase(cells, "");
    // The header alone was indented.
    if (header.separator == '\t' && header.names.front().empty() && cells.size() + 1 == columns)
        cells.emplace(cells.begin());
    return cells;
}

bool is_facing(std::string_view cell) {
    const auto radians = parse_number(cell);
    return radians && std::abs(*radians) <= largest_facing;
}

/// Under "# Spawn X Y Z", the row "-8949.95 -132.493 83.5312 1.5" has no id: it has a facing.
bool could_lack_first_column(const TableHeader& header, std::span<const std::string> cells) {
    const std::string first = name_key(header.names.front());
    const bool is_doubtful = first.empty() || (header.is_comment && header.separator == ' ');
    return is_doubtful && !role_of(first) && first != "t" && !first.starts_with("time") &&
           cells.size() == 4 && cells.front().find('.') != std::string::npos && parse_number(cells.front()) &&
           is_facing(cells.back());
}

TableHeader header_of(char separator, std::vector<std::string> names, bool is_comment) {
    constexpr std::array plain{"x", "y", "z", "facing"};
    const auto first = std::span(plain).first(std::min(names.size(), plain.size()));
    const bool is_plain = std::ranges::equal(names, first, {}, role_of, role_of);
    // Alone, position_x may be an engine's name as well as a server's.
    if (is_plain) names.assign(first.begin(), first.end());
    return {separator, std::move(names), is_comment, is_plain};
}

}  // namespace

std::optional<TableHeader> as_header(std::string_view line) {
    if (line.find_first_of("xX") == std::string_view::npos) return std::nullopt;
    // A tab at the start ends a column with no name, such as a data frame's index.
    const std::string_view text = trim(line);
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    const bool is_comment = text.starts_with('#') || text.starts_with("//") || text.starts_with("-- ");
    if (is_comment) line = trim(text.substr(text.starts_with('#') ? 1 : 2));
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        auto names = table_cells(line, separator);
        // "X (yards)" is X.
        for (std::string& name : names) name = std::string(trim(name.substr(0, name.find_first_of("(["))));
        const auto count = [&](std::optional<Role> role) { return std::ranges::count(names, role, role_of); };
        const bool has_values =
            line.find_first_of(":=") != std::string_view::npos ||
            std::ranges::any_of(names, [](const auto& n) { return parse_number(n).has_value(); });
        // Spaces also part the words of a sentence about x and y.
        const auto is_joining_word = [](const std::string& word) {
            return word == "and" || word == "of" || word == "the" || word == "in" || word == "are" ||
                   word.ends_with(',');
        };
        const bool is_prose = separator == ' ' && std::ranges::any_of(names, is_joining_word);
        if (count(Role::x) > 0 && count(Role::y) > 0 && !has_values && !is_prose) {
            return header_of(separator, std::move(names), is_comment);
        }
    }
    return std::nullopt;
}

bool could_be_remark(const TableHeader& header) {
    const auto is_column = [](const std::string& name) {
        const std::string key = name_key(name);
        return role_of(key) || key == "id" || key == "guid" || key == "entry" || key == "name";
    };
    return header.is_comment && header.separator == ' ' &&
           std::ranges::count(header.names, Role::z, role_of) == 0 &&
           !std::ranges::all_of(header.names, is_column);
}

bool is_row(const TableHeader& header, std::string_view line) {
    if (!header.is_plain) return true;
    const auto cells = row_cells(header, line);
    if (cells.size() == 4 && parse_number(cells.back()) && !is_facing(cells.back()) &&
        std::ranges::count(cells, "") == 0)
        return false;
    const auto is_numeric = [](const std::string& cell) {
        return cell.find_first_not_of("0123456789+-.,eE") == std::string::npos;
    };
    const auto is_gap = [](const std::string& cell, const std::string& next) {
        return cell.empty() && !next.empty();
    };
    return std::ranges::all_of(cells, is_numeric) &&
           (cells.size() == header.names.size() || std::ranges::adjacent_find(cells, is_gap) != cells.end());
}

bool is_rule(std::string_view line) {
    return line.find_first_not_of("|+-:= \t") == std::string_view::npos &&
           (line.find("---") != std::string_view::npos || line.starts_with('|'));
}

std::optional<std::string> totals_label(const TableHeader& header, std::string_view row) {
    constexpr std::array labels{"total", "totals", "subtotal", "grandtotal", "sum", "average", "mean"};
    if (std::ranges::none_of(row, is_letter)) return std::nullopt;
    const auto cells = row_cells(header, row);
    const auto first = std::ranges::find_if(cells, [](const std::string& cell) { return !cell.empty(); });
    if (first == cells.end() || std::ranges::count(labels, name_key(*first)) == 0) return std::nullopt;
    return *first;
}

bool ColumnSums::add(std::string_view row) {
    constexpr double rounding = 0.01;  // A spreadsheet may show a sum with two decimals.
    std::size_t matches = 0;
    for (const std::string_view cell : words_of(row)) {
        const std::size_t mark = cell.find('=');
        const auto role = role_of(cell.substr(0, mark));
        if (mark == std::string_view::npos || (role != Role::x && role != Role::y)) continue;
        std::string digits(cell.substr(mark + 1));
        std::ranges::replace(digits, ',', '.');
        const double value = parse_number(digits).value_or(0);
        double& sum = sums_.at(role == Role::x ? 0 : 1);
        if (std::abs(value) > 1 && std::abs(value - sum) <= rounding) ++matches;
        sum += value;
    }
    return ++rows_ > 2 && matches == sums_.size();
}

std::string labelled_row(const TableHeader& header, std::string_view row) {
    auto cells = row_cells(header, row);
    if (cells.size() != header.names.size()) {
        throw Error(
            fmt::format("the row has {} cells and the header {}", cells.size(), header.names.size()),
            "Give each column a cell, with quotes around any that holds the separator or a decimal comma.");
    }
    if (could_lack_first_column(header, cells)) {
        throw Error(fmt::format("{} may be x, or belong to a column before it", in_quotes(cells.front())),
                    "Name every column in a header such as id,x,y,z, or remove the line that names x and y.");
    }
    std::vector<std::string> labelled;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string key = name_key(header.names[i]);
        if (cells[i].empty() || (!role_of(key) && key != space_label && key != contract_label)) continue;
        if (header.separator == ';') std::ranges::replace(cells[i], ',', '.');
        labelled.push_back(key + "=" + cells[i]);
    }
    return fmt::format("{}", fmt::join(labelled, " "));
}

}  // namespace plumb::notation_detail
