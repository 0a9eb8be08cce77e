// A position as source code writes it.

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/notation/internal/paste.h"

namespace plumb::notation {
namespace {

/// `Vector3`, `FVector` or `vec3`, and not `RemoveCreature`.
bool names_a_vector(std::string_view code) {
    const std::string lower = to_lower(code);
    for (auto at = lower.find("vec"); at != std::string::npos; at = lower.find("vec", at + 1)) {
        const char next = at + 3 < code.size() ? code[at + 3] : ' ';
        if (next < 'a' || next > 'z' || lower.compare(at, 6, "vector") == 0) return true;
    }
    return false;
}

/// Whether the code before a bracket computes with it, as `origin + Vector3` does. A bullet is no minus.
bool is_operand(std::string_view before) {
    if (before.starts_with("- ") || before.starts_with("* ")) before.remove_prefix(2);
    const std::size_t equals = before.rfind('=');
    if (equals != std::string_view::npos) before.remove_prefix(equals > 0 ? equals - 1 : 0);
    if (before.ends_with(':')) return false;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const bool is_minus = before[i] == '-' && !before.substr(i).starts_with("->");
        if (is_minus || before[i] == '+' || before[i] == '*' || before[i] == '/') return true;
    }
    return false;
}

}  // namespace

Axes axes_of_type(std::string_view code, Axes assumed) {
    const std::string_view before = code.substr(0, code.find_first_of("({"));
    const auto words = words_of(before, " \t\n.:=&*<>");
    const auto names = [&](std::string_view type) { return std::ranges::count(words, type) > 0; };
    for (const Space space : all_spaces) {
        std::string type = fmt::format("{}Position", name(space));
        type[0] = static_cast<char>(std::toupper(type[0]));
        if (names(type)) return {space, contract_version};
    }
    if (names("PlacementV2Position")) return {Space::placement, 2};
    for (const std::string_view type : {"VmapPosition", "TileLocalPosition", "ModelPosition"}) {
        if (names(type))
            throw Error(fmt::format("a {} cannot be pasted", type), "Convert it to server space.");
    }
    return assumed;
}

std::string_view unwrap_list(std::string_view text) {
    const std::size_t open = text.find_first_of("({");
    if (open == std::string_view::npos || to_lower(text.substr(0, open)).ends_with("nan")) {
        const std::size_t mark = text.find_first_of(":=");
        return mark != std::string_view::npos && is_letter(text[0]) ? trim(text.substr(mark + 1)) : text;
    }
    const std::string_view code = trim(text.substr(0, open));
    const std::string before = to_lower(code);
    const auto mentions = [&](std::string_view word) { return before.find(word) != std::string::npos; };
    const bool introduces = before.empty() || before.ends_with('=') || before.ends_with(':') ||
                            mentions("position") || names_a_vector(code) || mentions("values");
    const std::size_t start = text.find_first_not_of("({ \t\n", open);
    const std::size_t end = text.find_last_not_of(")},; \t\n") + 1;
    if (!introduces || is_operand(code) || start >= end) refuse_paste(text);
    if (text.find_first_of(")}", end) == std::string_view::npos) {
        throw Error(fmt::format("{} does not end with its closing bracket", in_quotes(text)),
                    "Paste the whole position, and nothing after it.");
    }
    return text.substr(start, end - start);
}

}  // namespace plumb::notation
