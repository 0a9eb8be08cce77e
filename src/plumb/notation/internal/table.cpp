#include "plumb/notation/internal/table.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation {
namespace {

std::vector<std::string> table_cells(std::string_view line, char separator) {
    if (separator != ' ') return cells_of(line, separator);
    const auto words = words_of(line);
    return {words.begin(), words.end()};
}

}  // namespace

std::optional<TableHeader> as_header(std::string_view line) {
    if (line.find_first_of("xX") == std::string_view::npos) return std::nullopt;
    if (line.starts_with('#')) line = trim(line.substr(1));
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
            return TableHeader{separator, std::move(names)};
        }
    }
    return std::nullopt;
}

bool is_plain_order(const TableHeader& header) {
    constexpr std::array plain{Role::x, Role::y, Role::z, Role::facing};
    return header.names.size() <= plain.size() &&
           std::ranges::equal(header.names, std::span(plain).first(header.names.size()), {}, role_of);
}

std::string labelled_row(const TableHeader& header, std::string_view row) {
    auto cells = table_cells(row, header.separator);
    while (cells.size() > header.names.size() && cells.back().empty()) cells.pop_back();
    if (cells.size() != header.names.size()) {
        throw Error(
            fmt::format("the row has {} cells and the header {}", cells.size(), header.names.size()),
            "Give each column a cell, with quotes around any that holds the separator or a decimal comma.");
    }
    std::vector<std::string> labelled;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!role_of(header.names[i]) || cells[i].empty()) continue;
        if (header.separator == ';') std::ranges::replace(cells[i], ',', '.');
        labelled.push_back(name_key(header.names[i]) + "=" + cells[i]);
    }
    return fmt::format("{}", fmt::join(labelled, " "));
}

}  // namespace plumb::notation
