// Pasted text, tidied and cut into words.

#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/limits.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation_detail {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> plain_spellings{{
    {"\u2212", "-"},   // minus sign
    {"\u2013", "-"},   // en dash
    {"\u2011", "-"},   // no-break hyphen
    {"\u00A0", " "},   // no-break space
    {"\u202F", " "},   // narrow no-break space
    {"\u200B", ""},    // zero-width space
    {"\uFEFF", ""},    // byte order mark, where files were joined
    {"\uFF0C", ", "},  // full-width comma
}};

/// `|cAARRGGBB`
constexpr std::size_t colour_code_bytes = 10;

}  // namespace

bool starts_with_colour_code(std::string_view text) {
    return text.starts_with("|c") && text.size() >= colour_code_bytes &&
           text.substr(2, colour_code_bytes - 2).find_first_not_of("0123456789abcdefABCDEF") ==
               std::string_view::npos;
}

void refuse_paste(std::string_view text) {
    throw Error(text.empty() ? "the position is empty" : fmt::format("{} is not a position", in_quotes(text)),
                "Give X Y Z, such as -8949.95 -132.493 83.5312.");
}

void refuse_long_text() {
    throw Error(fmt::format("the position's text is longer than the limit of {} bytes",
                            with_commas(limits::position_text_bytes)),
                "Give one position at a time, each on a line of its own.");
}

std::string with_plain_characters(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return std::string(text);
    std::string plain;
    while (!text.empty()) {
        const auto* spelling = std::ranges::find_if(plain_spellings, [&](const auto& row) {
            return row.first[0] == text[0] && text.starts_with(row.first);
        });
        if (spelling != plain_spellings.end()) {
            plain += spelling->second;
            text.remove_prefix(spelling->first.size());
        } else {
            plain += text[0];
            text.remove_prefix(1);
        }
    }
    return plain;
}

std::string clean_paste(std::string_view pasted) {
    constexpr std::string_view colour_end = "|r";
    constexpr std::string_view line_break = "|n";
    const std::string plain = with_plain_characters(pasted);
    if (plain.find('|') == std::string::npos) return std::string(trim(without_chat_prefixes(trim(plain))));
    std::string clean;
    for (std::string_view text = plain; !text.empty();) {
        if (text.starts_with(colour_end)) {
            text.remove_prefix(colour_end.size());
        } else if (text.starts_with(line_break)) {
            clean += '\n';
            text.remove_prefix(line_break.size());
        } else if (starts_with_colour_code(text)) {
            text.remove_prefix(colour_code_bytes);
        } else {
            clean += text[0];
            text.remove_prefix(1);
        }
    }
    return std::string(trim(without_chat_prefixes(trim(clean))));
}

std::string without_comments(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        if (text.starts_with("//") || text.starts_with("-- ") || text.starts_with("# ")) {
            text.remove_prefix(std::min(text.find('\n'), text.size()));
        } else if (text.starts_with("/*")) {
            text.remove_prefix(std::min(text.find("*/", 2), text.size() - 2) + 2);
            kept += ' ';
        } else {
            kept += text[0];
            text.remove_prefix(1);
        }
    }
    return std::string(trim(kept));
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
    std::bitset<256> separates;
    for (const char c : separators) separates[static_cast<unsigned char>(c)] = true;
    std::vector<std::string_view> words;
    for (std::size_t start = 0, end = 0; end <= text.size(); ++end) {
        if (end < text.size() && !separates[static_cast<unsigned char>(text[end])]) continue;
        if (end > start) words.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return words;
}

}  // namespace plumb::notation_detail
