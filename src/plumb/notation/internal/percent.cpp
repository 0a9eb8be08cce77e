// Percents of a zone's map, as addons take them and as players type them.

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation_detail {
namespace {

ZonePercent percent_of(std::span<const std::string> numbers) {
    constexpr const char* advice = "Give two percentages of the zone's map, such as 48.1 43.7.";
    if (numbers.size() != 2)
        throw Error(fmt::format("a zone percent has 2 numbers, not {}", numbers.size()), advice);
    const ZonePercent percent(read_number(numbers[0], "x"), read_number(numbers[1], "y"));
    if (std::min(percent.x(), percent.y()) < 0 || std::max(percent.x(), percent.y()) > 100)
        throw Error("the numbers of a zone percent run from 0 to 100", advice);
    return percent;
}

/// The values of "x: 48 y: 43" or "ZoneX: 48 ZoneY: 43". Empty if there is any other label.
std::vector<std::string> labelled_percents(std::string_view text) {
    auto labels = find_labels(text);
    if (labels.size() != 2) return {};
    std::ranges::sort(labels, {}, &Label::name);
    const auto are = [&](const char* x, const char* y) { return labels[0].name == x && labels[1].name == y; };
    if (!are("x", "y") && !are("zonex", "zoney")) return {};
    std::vector numbers{labels[0].value, labels[1].value};
    settle_decimal_commas(numbers);
    return numbers;
}

}  // namespace

PastedZonePoint read_way(std::string_view arguments) {
    const auto words = words_of(arguments);
    const auto is_numeric = [](std::string_view word) {
        return word.find_first_not_of("0123456789.,-") == std::string_view::npos &&
               std::ranges::any_of(word, is_digit);
    };
    auto first =
        std::ranges::adjacent_find(words, [&](auto a, auto b) { return is_numeric(a) && is_numeric(b); });
    if (first == words.end()) first = std::ranges::find_if(words, is_numeric);
    const auto last =
        std::find_if_not(first, words.end(), [&](auto word) { return is_numeric(word) || word == ","; });
    return {fmt::format("{}", fmt::join(words.begin(), first, " ")),
            percent_of(number_words(fmt::format("{}", fmt::join(first, last, " "))))};
}

PastedZonePoint read_zonexy(std::string_view arguments) {
    auto words = number_words(arguments);
    if (words.size() != 3) return {"", percent_of(words)};
    return {words[2], percent_of(std::span(words).first(2))};
}

ZonePercent read_bare_percent(std::string_view text) {
    std::string list(text);
    const auto is_ornament = [](char c) {
        return std::string_view("@~%()[]{}<>").find(c) != std::string_view::npos;
    };
    std::ranges::replace_if(list, is_ornament, ' ');
    if (const auto numbers = labelled_percents(list); !numbers.empty()) return percent_of(numbers);
    if (std::ranges::any_of(list, is_letter)) {
        throw Error(fmt::format("a zone takes two percentages, not {}", in_quotes(text)), "")
            .with(Remedy::omit_zone);
    }
    list.erase(list.find_last_not_of("., ") + 1);
    if (const auto dash = list.find(" - "); dash != std::string::npos) list[dash + 1] = ';';
    std::ranges::replace(list, '/', ';');
    // With a space after the semicolon, "48,1;43,7" is known to have decimal commas.
    if (const auto mark = list.find(';'); mark != std::string::npos) list.insert(mark + 1, " ");
    return percent_of(number_words(list));
}

std::vector<std::string> listed_pairs(std::string_view text) {
    if (text.substr(0, 1).find_first_of("[{(") != 0) return {};
    std::vector<std::string> pairs;
    int depth = 0;
    int deepest = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (std::string_view("[{(").find(text[at]) != std::string_view::npos) {
            deepest = std::max(deepest, ++depth);
            const std::size_t end = text.find_first_of("[{()}]", at + 1);
            if (end == std::string_view::npos) return {};
            if (std::string_view("[{(").find(text[end]) != std::string_view::npos) continue;
            const auto numbers = words_of(text.substr(at + 1, end - at - 1), ", \t\n");
            if (numbers.size() != 2 || !parse_number(numbers[0]) || !parse_number(numbers[1])) return {};
            pairs.push_back(fmt::format("{}{}, {}{}", text[at], numbers[0], numbers[1], text[end]));
            at = end - 1;
        } else if (std::string_view(")}]").find(text[at]) != std::string_view::npos) {
            --depth;
        } else if (!is_space(text[at]) && text[at] != ',' && text[at] != ';') {
            return {};
        }
    }
    if (depth != 0 || (pairs.size() == 1 && deepest == 1)) return {};
    return pairs;
}

}  // namespace plumb::notation_detail
