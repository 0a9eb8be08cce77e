// An SQL INSERT that names its columns.

#include <algorithm>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation {
namespace {

/// The text up to its first closing bracket. Empty unless it is an `INSERT` that has a pair.
std::string_view through_first_list(std::string_view text) {
    const std::string verb = to_lower(text.substr(0, std::string_view("replace").size()));
    if (!verb.starts_with("insert") && verb != "replace") return {};
    const std::size_t close = text.find(')', text.find('('));
    return close == std::string_view::npos ? std::string_view() : text.substr(0, close + 1);
}

std::vector<std::string> cells_in_brackets(std::string_view text) {
    const std::size_t start = text.find('(') + 1;
    return cells_of(text.substr(start, text.size() - 1 - start), ',');
}

/// From the bracket that starts `text` to the one that ends its last row. Empty if that is never closed.
std::string_view rows_of(std::string_view text) {
    std::size_t end = 0;
    int depth = 0;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (quote != 0) {
            if (c == '\\') ++i;
            if (c == quote) quote = 0;
        } else if (text.substr(i).starts_with("/*")) {
            i = std::min(text.find("*/", i + 2), text.size()) + 1;
        } else if (c == '(') {
            ++depth;
        } else if (c == ')') {
            if (--depth == 0) end = i + 1;
        } else if (depth <= 0 && (c == '-' || c == '#' || c == '/')) {
            break;
        } else if (c == '\'' || c == '"') {
            quote = c;
        }
    }
    // With a stray quote, as in Zul'Gurub, the last bracket is the best there is.
    return text.substr(0, end > 0 ? end : text.rfind(')') + 1);
}

}  // namespace

std::string_view insert_head(std::string_view text) {
    const std::string_view head = through_first_list(text);
    const bool names_x = !head.empty() && std::ranges::count(cells_in_brackets(head), Role::x, role_of) > 0;
    return names_x ? head : std::string_view();
}

std::vector<Label> insert_labels(std::string_view text) {
    const std::string_view head = through_first_list(text);
    const std::size_t row_start = text.find('(', to_lower(text).find("value", head.size()));
    if (head.empty() || row_start == std::string_view::npos) return {};
    const std::string_view row = rows_of(text.substr(row_start));
    if (row.empty()) return {};
    const auto names = cells_in_brackets(head);
    const auto values = cells_in_brackets(row);
    if (names.size() != values.size()) {
        throw Error(fmt::format("the INSERT names {} columns and has {} values", names.size(), values.size()),
                    "Paste it with one whole row.");
    }
    std::vector<Label> labels;
    labels.reserve(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) labels.push_back({name_key(names[i]), '=', values[i]});
    return labels;
}

}  // namespace plumb::notation
