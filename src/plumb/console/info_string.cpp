#include "plumb/console/info_string.h"

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"

namespace plumb {

InfoString::InfoString(std::string_view text) {
    if (text.starts_with('\\')) text.remove_prefix(1);
    auto parts = split(text, '\\');
    if (parts.size() % 2 != 0 && parts.back().empty()) parts.pop_back();
    if (parts.size() % 2 != 0) {
        throw Error(fmt::format("the key {} has no value", in_quotes(parts.back())),
                    R"(Write '\key\value\key\value', in quotes so that a shell keeps the backslashes.)");
    }
    for (std::size_t i = 0; i < parts.size(); i += 2) {
        if (get(parts[i]))
            throw Error(fmt::format("the key {} is given twice", in_quotes(parts[i])), "Keep one.");
        set(parts[i], parts[i + 1]);
    }
}

std::optional<std::string> InfoString::get(std::string_view key) const {
    for (const auto& [own, value] : entries_) {
        if (equal_ignoring_case(own, key)) return value;
    }
    return std::nullopt;
}

void InfoString::set(std::string_view key, std::string_view value) {
    for (const std::string_view part : {key, value}) {
        if (part.find('\\') == std::string_view::npos) continue;
        throw Error(fmt::format("{} holds a backslash", in_quotes(part)), "An info string cannot carry one.");
    }
    for (auto& [own, old_value] : entries_) {
        if (!equal_ignoring_case(own, key)) continue;
        old_value = value;
        return;
    }
    entries_.emplace_back(key, value);
}

std::string InfoString::text() const {
    std::string text;
    for (const auto& [key, value] : entries_) text += fmt::format("\\{}\\{}", key, value);
    return text;
}

}  // namespace plumb
