#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace plumb {

/// Keys and values as one text: `\race\Orc\class\1`. Keys match in any letter case.
class InfoString {
public:
    InfoString() = default;

    /// Throws `Error` for a key with no value, or one that is given twice.
    explicit InfoString(std::string_view text);

    [[nodiscard]] std::optional<std::string> get(std::string_view key) const;

    /// Throws `Error` if either holds a backslash.
    void set(std::string_view key, std::string_view value);

    [[nodiscard]] std::string text() const;

private:
    std::vector<std::pair<std::string, std::string>> entries_;
};

}  // namespace plumb
