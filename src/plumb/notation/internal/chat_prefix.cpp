// What a chat window, a chat log or a forum puts before each line of a paste.

#include <algorithm>

#include "plumb/base/text.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation_detail {
namespace {

/// If `text` starts with `pattern`, removes that start. A 9 in the pattern stands for one or more digits.
bool take_prefix(std::string_view& text, std::string_view pattern) {
    std::string_view rest = text;
    for (const char wanted : pattern) {
        const auto length = wanted == '9' ? std::ranges::find_if_not(rest, is_digit) - rest.begin()
                                          : static_cast<int>(rest.starts_with(wanted));
        if (length == 0) return false;
        rest.remove_prefix(length);
    }
    text = rest;
    return true;
}

bool take_any_prefix(std::string_view& text, std::initializer_list<std::string_view> patterns) {
    return std::ranges::any_of(patterns, [&](auto pattern) { return take_prefix(text, pattern); });
}

/// Without "[21:03]", "9:03 PM" or "9/14 21:03:11.123", nor a "[System]:" after that time.
std::string_view without_time(std::string_view line) {
    std::string_view rest = line;
    const bool in_brackets = take_prefix(rest, "[");
    const bool has_date = take_any_prefix(rest, {"9/9 ", "9/9/9 ", "9-9-9 ", "9.9.9 "});
    if (!take_prefix(rest, "9:9")) return line;
    const bool has_seconds = take_any_prefix(rest, {":9.9", ":9"});
    const bool has_half_day = take_any_prefix(rest, {" AM", " PM"});
    if (!take_prefix(rest, in_brackets ? "]" : " ")) return line;
    rest = trim(rest);
    if (take_prefix(rest, "[System]:")) return trim(rest);
    // In "48:43 12", the first word may be two coordinates.
    const bool is_certain = in_brackets || has_date || has_seconds || has_half_day;
    return !rest.empty() && (is_certain || std::ranges::any_of(rest, is_letter)) ? rest : line;
}

}  // namespace

std::string without_chat_prefixes(std::string_view text) {
    if (text.find_first_of(":>") == std::string_view::npos) return std::string(text);
    std::string kept;
    for (std::string_view line : split(text, '\n')) {
        while (take_prefix(line, "> ")) line = trim(line);
        if (line != ">") kept.append(without_time(line));
        kept += '\n';
    }
    kept.pop_back();
    return kept;
}

}  // namespace plumb::notation_detail
